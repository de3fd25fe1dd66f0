"""Word edits, suggestions, and the daily puzzle."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "word_edits",
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("valid", sa.Boolean, nullable=False),
        sa.Column("common", sa.Boolean),
        sa.Column("rude", sa.Boolean),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_table(
        "suggestions",
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
    )
    op.create_table(
        "puzzles",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
    op.create_table(
        "puzzle_tries",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("placement", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
