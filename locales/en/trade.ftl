### Trading. A $want or a $told is a card's name, or a description such as "an Engineer".

## The tray, where an offer is put together

trade-tray = Trade tray
trade-you-give = You give
trade-you-get = You get
trade-take-back = Take back { $card }
trade-move-cards = Move cards here from your hand.
trade-move-count =
    { $count ->
        [one] Move { $count } card here from your hand.
       *[other] Move { $count } cards here from your hand.
    }
trade-cards-wanted = Cards you want
trade-blind = Only the type of each card is told, until the trade is done.
trade-with = Trade with { $name }

## Under a card on the tray: what the other player is told of it

trade-told-card = Face up
    .spoken = { $card } is Face up. Change what is told.
trade-told-any = Face down
    .spoken = { $card } is Face down. Change what is told.
trade-told-described = “{ $told }”
    .spoken = { $card } is “{ $told }”. Change what is told.
# Across the back of a card, in very little room: any card will do.
trade-any = Any

## What to ask for

trade-pick = Pick what you want below.
trade-wants = What to ask for
trade-want = Ask for { $want }
# A card that the reader has seen go into that player's hand.
trade-want-seen = { $want } (seen)
    .spoken = Ask for { $want } (seen)
# For screen readers, on a card that is asked for. A press takes it off the tray.
trade-unwant = Don’t ask for
trade-something-else = Something else
trade-by-name = A card by name…
    .spoken = Ask for a card by name

## Promises

trade-promises-aid = I owe aid
trade-promises-bounty = I owe Bounty
trade-demands-aid = They owe aid
trade-demands-bounty = They owe Bounty
trade-promise-needs-cards = A promise goes with a trade, so put a card on each side.
# A small note among the cards of an offer. One of the next two is its second line.
trade-iou = I.O.U.
trade-iou-aid = aid
trade-iou-bounty = bounty

## Suggested offers

trade-ideas = Suggested offers
# The first of two short lines.
trade-idea-get = Get <want>{ $want }</want>
# The second: what the reader would give.
trade-idea-give = for { $card }
trade-idea-ask = Ask { $name }
    .spoken = Ask { $name } for { $want }, and give { $card }

## Offers on the table. $deal is deal-bargain: "an Engineer for a Ship Tech".

trade-offer = Offer from { $name } to { $other }
trade-offered =
    { PERSON($who) ->
        [you] <who>You</who> offered { $deal }.
       *[other] { $who } offered { $deal }.
    }
trade-countered =
    { PERSON($who) ->
        [you] <who>You</who> countered with { $deal }.
       *[other] { $who } countered with { $deal }.
    }
trade-not-held = You don’t hold that.
trade-withdraw = Withdraw
trade-accept = Take this

## Questions to the whole table

trade-wish-selling =
    { PERSON($who) ->
        [you] <who>You</who>: “What would you give for { $want }?”
       *[other] { $who }: “What would you give for { $want }?”
    }
trade-wish-card =
    { PERSON($who) ->
        [you] <who>You</who>: “What would you take for { $want }?”
       *[other] { $who }: “What would you take for { $want }?”
    }
trade-wish-described =
    { PERSON($who) ->
        [you] <who>You</who>: “Who has { $want }?”
       *[other] { $who }: “Who has { $want }?”
    }
trade-wish-withdraw = Never mind
# A verb.
trade-wish-answer = Answer

## News

trade-news = What came of your offers
trade-news-hide = Hide this news
