### The strip above a table that was laid for something other than a plain game.

# After the table's title.
briefing-this-turn = win this turn
briefing-by-round = win by round { $round }

briefing-first-try = Everybody here has this Ship, these rivals and this deal today. Your first try counts if you finish it today, unless you take back a roll or a draw.
briefing-later-try = You have had your first try today, so this one is for practice.
briefing-puzzle = Win this turn. There is a way that needs no roll and no lucky draw.
briefing-puzzle-rivals = Your rivals hold no cards, and their Crew are Exhausted.
briefing-playing-on = The cards lie as they did, and the dice are new. This game counts for nothing.

## Trying a card from the workshop

briefing-card-ship = You sail { $card }, and your turn begins.
briefing-card-missions = { $card } is among the Missions.
briefing-card-deck = { $card } is on top of the Catalyst deck. Go on from trading to draw it.
briefing-card-hand = { $card } is in your hand.
briefing-card-hand_with_stops = { $card } is in your hand. The table will stop at every chance to play it.
briefing-unplayable = No moment was found at which it can be played, so you may have to make one.
