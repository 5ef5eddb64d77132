### The dock: the buttons that answer the game’s questions, and the hand.

dock-answers = Your answers
dock-your-time = Your time
dock-ask-for-seat = You are watching. Ask for a seat
dock-results = See the results
dock-still-here = I’m still here
dock-take-seat-back = Take my seat back
dock-refuse = Refuse
dock-agree = Agree

## A turn. On a phone, the first four and dock-pass-open_trading share one row, so keep them short.

dock-undo = Undo
dock-trade = Trade
# Stands for either of the two after dock-end-turn.
dock-pirate-short = Pirate
dock-end-turn = End turn
dock-pirate-trade = Pirate trade
dock-pirate-swap = Pirate swap
dock-use = Use { $card }
dock-set-out = Set out
dock-call = Call for Aid
dock-offer-aid = Offer aid
dock-take-aid = Take { $name }’s aid
dock-honour = Keep the promise
dock-give-instead =
    { $deck ->
        [manifest] Give a Manifest card instead
       *[catalyst] Give a Catalyst card instead
    }
dock-pay-with = Pay with { $cards }
dock-roll-with = Roll with { $crew }
dock-roll-with-odds = Roll with { $crew } ({ $odds })

## Trading

dock-accept = Accept
dock-decline = Decline
# To answer an offer with another.
dock-counter = Counter
dock-done-trading = Done trading
dock-ask-to-trade = Ask to trade
dock-asked-to-trade = You have asked to trade
dock-send-offer = Send the offer
dock-send-bid = Send the bid
dock-make-trade = Make the trade
# “It” is a card, in these two.
dock-ask-price = What would you take for it?
dock-ask-bids = What would you give for it?
# $goods is such as “a Doctor”.
dock-who-has = Who has { $goods }?
dock-take-bid = Take { $goods } from { $name }

## A chance to Interrupt

dock-play = Play { $card }
dock-not-for-card = Not for this card
    .title = Stop for { $card } only when an attempt would win
dock-pass-until-turn = Pass until my turn
dock-pass-attempt = Pass the whole attempt
dock-stop-passing = Stop passing

## The button that passes, for each kind of question

dock-continue = Continue
dock-end-drop = End the Drop
dock-pass-drop = No Drop
dock-pass-extra_drop = No extra Drop
dock-pass-keywords = No more keywords
dock-pass-open_trading = Go on
dock-pass-pirate_trading = No more trades
dock-pass-answer_pirate = { dock-decline }
dock-pass-pick_pirate = Take none
dock-pass-mission = No attempt
dock-pass-answer_call = { dock-decline }
dock-pass-pick_aid = Take none
dock-pass-honour = Break the promise
dock-pass-chance = Pass
dock-pass-play_or_keep = Keep it
dock-pass-coal = Don’t pay
dock-pass-will = Leave it
dock-pass-pick_card = No more
dock-pass-may = { dock-decline }
dock-pass-use = Pass
dock-pass-look = Done looking
dock-pass-arrange = Leave the rest on top

## A card that has been picked up

dock-put-down = Put down
dock-read = Read
dock-read-or-choose = Read, or choose…
dock-trade-it = Trade it
dock-play-next = Play at the next chance
dock-keep-after-all = Keep it after all

## Warnings, and the buttons that make the move in spite of them

dock-go-back = Go back
dock-warn-coal-short = You are { $coal } Coal short. If you can’t pay, the Mission fails.
dock-warn-unpaid = If you don’t pay the Coal, the Mission fails.
dock-warn-discards = This discards { $cards }.
dock-warn-skips = That skips your Mission Attempt, and you could call for aid.
dock-warn-in-reach = { $mission } is within your reach.
dock-warn-would-win = { $mission } is within your reach, and would win the game.
dock-warn-berth = You have a berth for { $card }.
dock-anyway = Do it anyway
dock-anyway-set-out = Set out anyway
dock-anyway-end-turn = End turn anyway
dock-anyway-pirate = Pirate Trading anyway
dock-anyway-drop = Skip it, and Drop
dock-anyway-unpaid = Don’t pay, all the same
dock-anyway-no-attempt = No attempt, all the same

## The hand

dock-empty-hand = No cards in hand.
# These two are written across a card.
dock-on-tray = On the tray
dock-played = Played

## A device that several people share

dock-hands-hidden = Hands are hidden.
dock-pass-device = Pass the device to { $who }.
dock-hide-hand = Hide my hand
dock-interrupt-as = { $name }: Interrupt!
dock-i-am = I am { $name }
dock-hand-to = Pass to { $name }
