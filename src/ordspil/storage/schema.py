"""The tables of the database as they are now. A change here needs a migration.

Times are seconds since 1970. JSON is kept as text: the database never looks inside it.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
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

# An index over the holders in `games.seats`.
holders = Table(
    "holders",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Index("holders_by_game", "game_id"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("code_digest", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("browser", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

# What SQLite has in place of NOTIFY. Rows live for a minute.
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
