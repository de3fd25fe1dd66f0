"""Shared screens."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("screens", sa.Text, nullable=False, server_default="[]"))
    op.create_table(
        "screens",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
    )
    op.create_index("screens_by_game", "screens", ["game_id"])
