"""The database, which is the truth: SQLite or PostgreSQL, through SQLAlchemy Core."""
