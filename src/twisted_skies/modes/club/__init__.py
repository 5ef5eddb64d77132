"""A club: its members, their ratings and their games, and its league nights."""
