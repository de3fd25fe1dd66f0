"""The tables of the database as they are now. A change here needs a migration.

Times are seconds since 1970. JSON is kept as text: the database never looks inside it.
"""

from sqlalchemy import (
    Boolean,
    Column,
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

# SQLite's stand-in for NOTIFY. Rows live for a minute.
signals = Table(
    "signals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server", Text, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_autoincrement=True,
)
