"""Players with several devices, challenges, blocks, messages and alerts."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("creation_key", sa.Text))
    op.create_index("games_by_creation_key", "games", ["creation_key"], unique=True)
    op.add_column("holders", sa.Column("ended_at", sa.Double))
    op.execute(
        "UPDATE holders SET ended_at ="
        " (SELECT updated_at FROM games WHERE games.id = holders.game_id AND status = 'over')"
    )
    op.create_index("holders_by_ending", "holders", ["browser", "ended_at", "game_id"])
    op.add_column("transfers", sa.Column("used_by", sa.Text))
    op.add_column(
        "presence", sa.Column("looking", sa.Boolean, nullable=False, server_default=sa.true())
    )
    _create_devices()
    _create_people()
    _create_alerts()
    _add_last_moves()


def _add_last_moves() -> None:
    """Give each Ordkamp game under way the `last_move` that a list of games shows."""
    connection = op.get_bind()
    under_way = sa.text(
        "SELECT id, outcome, (SELECT events FROM log WHERE game_id = games.id AND events <> '[]'"
        " ORDER BY version DESC LIMIT 1) FROM games WHERE game = 'ordkamp' AND status = 'playing'"
    )
    changes = []
    for game_id, outcome, events in connection.execute(under_way).all():
        event = json.loads(events)[-1]
        if event["type"] != "deal":
            move = {"seat": event["seat"], "kind": event["type"]}
            if event["type"] == "play":
                move |= {"word": event["words"][0]["word"], "score": event["score"]}
            with_move = json.loads(outcome) | {"last_move": move}
            changes.append({"id": game_id, "outcome": json.dumps(with_move)})
    if changes:
        connection.execute(sa.text("UPDATE games SET outcome = :outcome WHERE id = :id"), changes)


def _create_devices() -> None:
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_table(
        "profiles",
        sa.Column("player", sa.Text, _owned_by("devices.id"), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("settings", sa.Text, nullable=False),
    )
    op.create_table(
        "link_codes",
        sa.Column("code_digest", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, _owned_by("devices.id"), nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Column("used_by", sa.Text),
    )
    op.create_index("link_codes_by_device", "link_codes", ["device"])


def _create_people() -> None:
    op.create_table(
        "challenges",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, _owned_by("games.id"), primary_key=True),
    )
    op.create_index("challenges_by_game", "challenges", ["game_id"])
    op.create_table(
        "blocks",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("blocked", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("last_played", sa.Double, nullable=False),
    )
    op.create_index("blocks_by_blocked", "blocks", ["blocked"])
    op.create_table(
        "messages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("browser", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("key_digest", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        _owned_by_a_holder(),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "messages_by_key", "messages", ["game_id", "browser", "key_digest"], unique=True
    )
    op.create_table(
        "chat_readers",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("read_until", sa.Integer, nullable=False),
        sa.Column("muted", sa.Boolean, nullable=False),
        _owned_by_a_holder(),
    )


def _create_alerts() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_key", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, _owned_by("devices.id"), nullable=False),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("contact", sa.Text, nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False),
    )
    op.create_index("push_subscriptions_by_device", "push_subscriptions", ["device"])
    op.create_table(
        "alerts",
        sa.Column("game_id", sa.Text, _owned_by("games.id"), primary_key=True),
        sa.Column("subscription", sa.Text, _owned_by("push_subscriptions.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("revision", sa.Text, nullable=False),
        sa.Column("first_due_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("held_until", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("sent", sa.Boolean, nullable=False),
    )
    op.create_index("alerts_by_due_at", "alerts", ["due_at"])
    op.create_index("alerts_by_subscription", "alerts", ["subscription"])


def _owned_by(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _owned_by_a_holder() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["browser", "game_id"], ["holders.browser", "holders.game_id"], ondelete="CASCADE"
    )
