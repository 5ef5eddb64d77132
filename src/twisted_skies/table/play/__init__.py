"""What people and bots do at a table."""
