"""A table's data: its record, its log, and what people can ask of it."""
