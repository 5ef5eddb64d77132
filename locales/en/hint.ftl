### A hint: what to do, and then why.

# $advice is several sentences, of which the first is a step.
hint-advice = <b>Hint:</b> { $advice }
hint-hide = Hide the hint

## Steps. Each is a whole sentence, and always comes after a colon.

# $button is the words on a button.
hint-press = press “{ $button }”.
hint-back-first = press “{ common-back }”. Then: { $step }
hint-drop = Drop { $card }.
hint-drop-choosing = Drop { $card }, choosing { $choice }.
hint-move = move { $card }.
hint-move-borne = open { $bearer }, and move { $card }.
hint-use = use { $card }.
hint-use-borne = open { $bearer }, and use { $card }.
hint-attempt = attempt { $mission } with { $party }.
hint-attempt-drafted = send { $party }, and press “{ dock-set-out }”.
hint-call = call for aid on { $mission }, sending { $party }.
hint-call-drafted = send { $party }, and press “{ dock-call }”.
hint-no-attempt = make no attempt.
hint-aid = offer aid with { $party }.
hint-interrupt = play { $card }.
hint-resurrect = raise a Crew with { $card }.
hint-pay = burn { $card }.
hint-pick = choose { $card }.
# $deal is both sides of a trade, such as “a Pilot for a Doctor”.
hint-trade = press “{ dock-trade }”, and offer { $who } { $deal }.
hint-trade-drafted = offer { $who } { $deal }.
hint-accept = press “{ dock-accept }”, and give { $cards }.
hint-accept-drafted = give { $cards }.
hint-pirate = press “{ dock-pirate-trade }”, and offer { $cards } blind.
hint-pirate-drafted = offer { $cards } blind.
hint-bid = offer { $cards }.
hint-swap = swap { $card } with its deck.
hint-swap-later = press “{ dock-pirate-swap }”, and swap { $card } with its deck.
hint-finish = finish your move.

## What follows the step. “It” is the move that is advised.

hint-then-drop = Then Drop { $card }.
hint-because-wins = It would win the game.
hint-because-points = It is the best prize within reach, counting the odds.
hint-because-brings = It brings you nearer to { $missions }.
hint-because-fair = You gain more than you give.
hint-because-unfair = It would do more for them than for you.
hint-because-leader = What it costs them, and brings you, is worth the card.
# “It” is a card, in these two.
hint-because-save = It is worth more later.
hint-because-least = It is what you will miss least.
hint-because-best = Nothing else does more for you just now.
hint-because-only = There is nothing else to do.
hint-close-call = It is a close call. You could as well do this: { $step }
hint-tried-out = Tried out, it leaves you { $odds } to win the game, against { $other_odds } if you do this: { $step }

## Why to decline an offer. “They” is the one player who made it.

hint-objection-wronged = They broke their word to you.
hint-objection-too_close = They are too close to winning.
hint-objection-leader = They lead already.
hint-objection-wary = What they hide has been junk before.
hint-objection-has_none = You can’t meet it.
hint-objection-needs_it = You need that yourself.
hint-objection-no_use = You have no use for it.
hint-objection-too_little = You would give more than you get.
hint-objection-final = { hint-objection-too_little }
