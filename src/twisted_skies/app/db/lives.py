"""How long each thing is kept, in running time. docs/hosting.md lists these for people."""

DAY = 24 * 3600

# These apply on every server, to things that hold nobody's work.
DISPOSABLE_TABLE = 30 * DAY
UNUSED_CARDS = 7 * DAY

# These apply only with --keep-days, and a longer --keep-days takes their place.
FINISHED = 0
UNFINISHED = 180 * DAY
UPLOAD = 180 * DAY
BOARD = 30 * DAY
PLAYER = 400 * DAY

WARNING = 14 * DAY
