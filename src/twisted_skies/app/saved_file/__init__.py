"""The file that holds all that a player has. Its work is slow, and is done by `Workers`."""
