"""The data of a game. Nothing here changes a game."""
