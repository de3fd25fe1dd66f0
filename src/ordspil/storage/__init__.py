"""The database: connections, the schema, migrations, signals and backups.

A feature keeps its own queries in its own package.
"""
