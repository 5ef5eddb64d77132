"""How long things take, in seconds: the chances to Interrupt, and the clocks."""

from .record import Clock, Pace

WINDOW: dict[Pace, float] = {"slow": 9.0, "normal": 6.0, "fast": 4.0, "instant": 2.0}
"""How long a chance to Interrupt stays open in company, whatever anyone holds."""
BRIEF_WINDOW = 0.6
"""The share of that for people who are asked only when a card matters."""
WINNING_WINDOW = 3
"""How many times as long it stays open when the attempt would win the game."""

DAY = 24 * 3600.0
BY_POST: dict[Clock, float] = {"day": DAY, "three_days": 3 * DAY, "week": 7 * DAY}

PATIENCE: dict[Clock, float] = {"none": 120.0, "relaxed": 60.0, "brisk": 25.0, **BY_POST}
"""How long an offer, a call, a claim or a vote waits for an answer in company."""
MOVE: dict[Clock, float | None] = {"none": None, "relaxed": 180.0, "brisk": 45.0, **BY_POST}
"""How long a player has for a decision before a bot stands in."""
NOTICE = 30.0
"""How long a player has to say that they are still here, before a bot stands in."""
HOST_AWAY = 45.0
"""How long the host can be gone before someone who is here takes over."""
ADVERT_CHECK = 30.0
"""How often a table that is open to strangers notes that its host is still here."""
OBJECTION = 300.0
"""How long a player who was lately playing has to stop one person from giving their seat away."""
LATELY = 900.0
TICKET = 900.0
"""How long a link that moves a seat works."""
ALERT_AGAIN = 1800.0
"""How long before the same push message is sent again to someone who has not looked in."""
ALERT_AFTER = 5.0
"""How long a page must have been closed for a push message, so that a reload sends none."""

SECRET_THOUGHT = 0.6
"""How long a searching bot takes over a chance to Interrupt, so that its speed says nothing."""

MOST_CHANGES_A_TURN = 3000
"""A table that makes more has run away, and is halted until a person says to play on."""
