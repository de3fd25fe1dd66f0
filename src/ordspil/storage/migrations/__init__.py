"""Alembic migrations, applied when a server starts. A released one never changes."""
