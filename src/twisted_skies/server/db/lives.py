"""How long each thing is kept. docs/hosting.md lists these for people."""

DAY = 24 * 3600

LOBBY = 30 * DAY
"""From its last change. Lessons, puzzles and try-outs have as long."""
UNFINISHED = 180 * DAY
WARNING = 14 * DAY
FINISHED = 90 * DAY
"""At least; and then for as long as it is among the latest of one of its players."""
GAMES_A_DEVICE = 200
UPLOAD = 180 * DAY
UNUSED_CARDS = 7 * DAY
BOARD = 30 * DAY
TRANSFER = 15 * 60
DEVICE = 400 * DAY
"""From its last visit. No browser keeps a cookie for longer."""
