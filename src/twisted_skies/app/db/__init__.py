"""The database: its schema, its migrations, and reading and writing tables."""
