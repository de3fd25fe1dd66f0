"""Extra puzzles, tries that count towards no streak, and the missed moves that players practise."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "extra_puzzles",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
    op.create_table(
        "archive_tries",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("placement", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
    op.create_table(
        "practice_games",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        _goes_with_the_seat(),
    )
    op.create_table(
        "practice_cards",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("missed", sa.Text, nullable=False),
        sa.Column("showing", sa.Text, nullable=False),
        sa.Column("due_on", sa.Date),
        sa.Column("revision", sa.Integer, nullable=False),
        _goes_with_the_seat(),
    )


def _goes_with_the_seat() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["browser", "game_id"], ["holders.browser", "holders.game_id"], ondelete="CASCADE"
    )
