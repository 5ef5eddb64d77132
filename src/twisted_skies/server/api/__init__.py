"""The routes and guards that only a computer has."""
