### The options of a table, and of a seat.

option-pace-slow = Slow
option-pace-normal = Normal
option-pace-fast = Fast
option-pace-instant = Instant

option-clock-none = None
option-clock-relaxed = Relaxed: 3 minutes a decision
option-clock-brisk = Brisk: 45 seconds a decision
option-clock-day = By post: a day a decision
option-clock-three_days = By post: 3 days a decision
option-clock-week = By post: a week a decision

option-house-rule-make_room = Tech may be discarded to make room
option-house-rule-six_succeeds = A 6 always succeeds
option-house-rule-emperor_returns = The next Emperor goes straight into play

option-asks-cards = When a card in my hand would matter
option-asks-always = Always stop, at every chance
option-asks-listed = At the moments that I tick

option-stop-attempt = At a Mission Attempt
option-stop-roll = When a Combat Roll’s die lands
option-stop-interrupt = When an Interrupt is played
option-stop-phase = As every phase begins
option-stop-trading = In every bot’s Open Trading

option-order-pass = Pass unless someone could win
option-order-decline_pirates = Decline Pirate offers
option-order-decline_offers = Decline open offers
option-order-sell_aid = Let a bot answer Calls for Aid for me
