"""Games, their logs, and what servers share."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game_key() -> sa.Column[str]:
    return sa.Column(
        "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("invite", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("played", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("step_began_at", sa.Double),
        sa.Column("due_at", sa.Double),
        sa.Index("games_by_invite", "invite", unique=True),
        sa.Index("games_by_due_at", "due_at"),
        sa.Index("games_by_played", "played", "created_at"),
    )
    op.create_table(
        "log",
        _game_key(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("key_digest", sa.Text),
        sa.Column("action_digest", sa.Text),
    )
    op.create_table(
        "holders",
        sa.Column("browser", sa.Text, primary_key=True),
        _game_key(),
        sa.Index("holders_by_game", "game_id"),
    )
    op.create_table(
        "transfers",
        sa.Column("code_digest", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "signals",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("server", sa.Text, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
