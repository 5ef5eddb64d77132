"""What each screen is told of a table."""
