"""The tables of the database as they are now. A change here needs a migration.

Times are seconds since 1970. JSON is kept as text: the database never looks inside it.
A column named `browser` holds one of a player's ids: see `ordspil.ids.Player`.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    true,
)

metadata = MetaData()

# Seats are kept here and not in the log, so that a name can be erased.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("invite", Text),
    Column("rematch", Text),
    Column("played", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("step_began_at", Double),
    Column("due_at", Double),
    Column("creation_key", Text),
    Column("screens", Text, nullable=False, server_default="[]"),
    Index("games_by_creation_key", "creation_key", unique=True),
    Index("games_by_invite", "invite", unique=True),
    Index("games_by_due_at", "due_at"),
    Index("games_by_played", "played", "created_at"),
)

# One row for each version of a game. Its key settles races between servers.
log = Table(
    "log",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("events", Text, nullable=False),
    Column("seat", Integer),
    Column("key_digest", Text),
    Column("action_digest", Text),
)

# An index over the holders in `games.seats`. `ended_at` is the `updated_at` of a game that is over,
# so that a list need not read a player's thousands of finished games to find the latest.
holders = Table(
    "holders",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("ended_at", Double),
    Index("holders_by_game", "game_id"),
    Index("holders_by_ending", "browser", "ended_at", "game_id"),
)

# An index over the players whom `games.seats` invites.
challenges = Table(
    "challenges",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Index("challenges_by_game", "game_id"),
)

# An index over the devices in `games.screens`.
screens = Table(
    "screens",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Index("screens_by_game", "game_id"),
)

# A device has a row once it has been linked, or has stored something of its own.
# A removed device keeps its row, since seats may be held under its id.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("removed", Boolean, nullable=False),
    Index("devices_by_player", "player"),
)

profiles = Table(
    "profiles",
    metadata,
    Column("player", ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text),
    Column("settings", Text, nullable=False),
)

# Codes that link a device to the player of `device`. A recovery code has no `expires_at`.
link_codes = Table(
    "link_codes",
    metadata,
    Column("code_digest", Text, primary_key=True),
    Column("device", ForeignKey("devices.id", ondelete="CASCADE"), nullable=False),
    Column("expires_at", Double),
    Column("used_by", Text),
    Index("link_codes_by_device", "device"),
)

# `name` and `last_played` are as at the time of blocking, for when no game between the two remains.
blocks = Table(
    "blocks",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("blocked", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("last_played", Double, nullable=False),
    Index("blocks_by_blocked", "blocked"),
)


def _goes_with_the_seat() -> ForeignKeyConstraint:
    """The row is deleted in the commit by which its `browser` leaves the game."""
    return ForeignKeyConstraint(
        ["browser", "game_id"], [holders.c.browser, holders.c.game_id], ondelete="CASCADE"
    )


messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("browser", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("key_digest", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    _goes_with_the_seat(),
    Index("messages_by_key", "game_id", "browser", "key_digest", unique=True),
    sqlite_autoincrement=True,
)

# How far a player has read a table's messages, and whether they have muted them.
chat_readers = Table(
    "chat_readers",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("read_until", Integer, nullable=False),
    Column("muted", Boolean, nullable=False),
    _goes_with_the_seat(),
)

# One row: the key with which every server signs its alerts.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# `id` is the digest of `endpoint`, and `service` its origin.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device", ForeignKey("devices.id", ondelete="CASCADE"), nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("service", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
    Index("push_subscriptions_by_device", "device"),
)

# The outbox: see `ordspil.players.alerts.outbox`.
alerts = Table(
    "alerts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "subscription", ForeignKey("push_subscriptions.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("kind", Text, primary_key=True),
    Column("revision", Text, nullable=False),
    Column("first_due_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("held_until", Double, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("sent", Boolean, nullable=False),
    Index("alerts_by_due_at", "due_at"),
    Index("alerts_by_subscription", "subscription"),
)

# A finished game's deep review, without the players' names.
reviews = Table(
    "reviews",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("common", Boolean, primary_key=True),
    Column("review", Text, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("code_digest", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("used_by", Text),
)

presence = Table(
    "presence",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("browser", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("looking", Boolean, nullable=False, server_default=true()),
    Column("expires_at", Double, nullable=False),
)

# What SQLite has in place of NOTIFY. Rows live for a minute. `game_id` holds topics, with spaces.
signals = Table(
    "signals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server", Text, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_autoincrement=True,
)

# Rows are never deleted, so the sum of their revisions tells a server that it is behind.
word_edits = Table(
    "word_edits",
    metadata,
    Column("word", Text, primary_key=True),
    Column("valid", Boolean, nullable=False),
    Column("common", Boolean),
    Column("rude", Boolean),
    Column("revision", Integer, nullable=False),
)

suggestions = Table(
    "suggestions",
    metadata,
    Column("word", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("last_at", Double, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("day", Date, primary_key=True),
    Column("puzzle", Text, nullable=False),
)

# The key lets no two tries sent at once have the same number.
puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("placement", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
)

extra_puzzles = Table(
    "extra_puzzles",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("puzzle", Text, nullable=False),
)

# As `puzzle_tries`, but towards no streak. `puzzle` is an earlier day, or an extra's number.
archive_tries = Table(
    "archive_tries",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("placement", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
)

# The games that have been searched for a player's missed moves.
practice_games = Table(
    "practice_games",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    _goes_with_the_seat(),
)

# A card has no `due_on` once its move has been found. `revision` settles races between requests.
practice_cards = Table(
    "practice_cards",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("missed", Text, nullable=False),
    Column("showing", Text, nullable=False),
    Column("due_on", Date),
    Column("revision", Integer, nullable=False),
    _goes_with_the_seat(),
)
