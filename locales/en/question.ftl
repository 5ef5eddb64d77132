### The line above the dock’s buttons, which says whose decision it is.
### A $deal is both sides of a trade, such as “a Pilot for a Doctor”.

## The state of the game

question-won =
    { PERSON($who) ->
        [you] <who>You</who> won the game!
       *[other] { $who } won the game!
    }
question-solved = Solved!
question-not-solved = The turn is over, and the puzzle is not solved.
question-halted = The table has stopped on an error.
question-abandoned = This game has ended.
question-lesson-done = Well done!
question-lesson-missed = Not quite: try the lesson again.
question-turn =
    { PERSON($who) ->
        [you] <who>Your</who> turn.
       *[other] <who>{ $who }’s</who> turn.
    }
question-idle = Nothing is asked of you.

## Drops

question-drop =
    { $phase ->
        [first_drop] Your first Drop: play a Crew or a Tech.
       *[second_drop] Your second Drop: play a Crew or a Tech.
    }
question-drop-stuck = Your Drop: you have nothing to play.
question-drop-made = Use an ability, or end the Drop.
question-extra_drop = You may make an extra Drop.
question-make_room = You have no room for all of these: discard one.
question-overboard = Your Ship is full: send a Crew Over the Side.
question-bearer = Choose the Crew who will bear { $card }.
# “It” is a Tech.
question-bearer-unnamed = Choose the Crew who will bear it.
question-keywords =
    { $keywords ->
        [one] Choose up to { $keywords } more keyword for your Emperor.
       *[other] Choose up to { $keywords } more keywords for your Emperor.
    }

## Trading

question-open_trading = Your Open Trading: make or answer offers.
question-trade-or-attempt = Choose a Mission, or trade first.
question-trade-or-drop = No Mission is in reach. Trade, or end your turn with a Drop.
question-offered = { $who } offers you { $deal }.
question-your-offer = Your offer to { $who }.
question-offer-stands = Waiting for { $who } to answer your offer.
question-held-open =
    { PERSON($who) ->
        [you] <who>Your</who> Open Trading is held for you: make an offer.
       *[other] <who>{ $who }’s</who> Open Trading is held for you: make an offer.
    }
# $count is the number of $people.
question-would-trade = { $people } would like to trade.
question-pirate_trading = Your Pirate Trading: offer a blind trade, or go on.
question-pirate-swap = Your Pirate Trading: you may swap a card with its deck.
question-pirate-or-drop = Make your second Drop, trade blind, or end your turn.
question-answer_pirate = { $who } offers a blind trade: { $deal }.
question-pick_pirate = Choose whose cards to take, blind.

## Missions

question-mission = Your Mission Attempt: choose a Mission.
question-mission-stuck = You can’t attempt any Mission this turn.
question-party = { $mission }: choose your party.
question-answer_call = { $who } calls for aid on { $mission }. Will you help?
# $needs is a list of keywords, which may end with the next message.
question-answer_call-lacking = { $who } calls for aid on { $mission }, lacking { $needs }. Will you help?
question-coal-lacking = { $coal } Coal
question-owes-aid = You promised them aid.
question-honour = You promised { $who } a card of this Bounty. Will you keep your word?
question-overheat = Your 6 overheats: discard one Tech.

## A chance to Interrupt or to use an ability. One of the first five is followed by one of the rest.

question-at-interrupt = { $card } is about to take effect.
question-at-roll =
    { PERSON($who) ->
        [you] <who>You</who> rolled a { $die }.
       *[other] { $who } rolled a { $die }.
    }
question-at-resolved = That Interrupt has resolved.
question-at-attempt =
    { PERSON($who) ->
        [you] <who>You</who> set out on { $mission }.
       *[other] { $who } set out on { $mission }.
    }
# $phase is the name of a phase.
question-at-phase =
    { PERSON($who) ->
        [you] <who>Your</who> { $phase } phase begins.
       *[other] <who>{ $who }’s</who> { $phase } phase begins.
    }
question-chance = Will you Interrupt?
question-chance-stuck = You have no Interrupt for this.
question-chance-anyone = Will anyone Interrupt?
question-use = Will you use an ability?
question-use-stuck = You can’t pay for an ability.

## Other questions

question-play_or_keep = You drew { $card }. Play it now, or keep it?
question-play_or_keep-stuck = You drew { $card }. It has to wait for its moment.
question-emperor = You won the roll: choose the next Emperor.
question-emperor-stuck = You won the roll, but the deck holds no Emperor.
question-take-now = Now choose a card to take.
question-finish = Finish your move.

## What a card asks. Each sentence here is shown as the $question of the first, after a colon.

question-from-card = { $card }: { $question }
question-pick_aid =
    { $offers ->
        [1] will you take this offer of aid?
       *[other] will you take one of these offers of aid?
    }
question-roller = choose who makes the Combat Roll of { $number }.
question-roller-opposed = choose who makes the opposed roll.
question-loss-crew = discard { $cards } Crew.
question-loss-tech = discard { $cards } Tech.
question-loss-personal_tech = discard { $cards } Personal Tech.
question-loss-ship_tech = discard { $cards } Ship Tech.
question-loss-card =
    { $cards ->
        [one] discard { $cards } card.
       *[other] discard { $cards } cards.
    }
question-loss-hand =
    { $cards ->
        [one] discard { $cards } card from your hand.
       *[other] discard { $cards } cards from your hand.
    }
question-loss-stuck = you have nothing more to discard.
question-coal = pay { $coal } Coal by discarding Tech.
question-coal-stuck = you can’t raise { $coal } Coal.
question-rival = choose a rival.
question-player = choose a player.
question-ready = choose a Crew to Ready.
question-exhaust = choose a Crew to Exhaust.
question-recall = choose a Crew to return to your hand.
# “It” is the Emperor’s Will.
question-will = you may give it to one of your Crew.
question-take-stuck = you find nothing to take.
question-may = will you do this?
question-may-stuck = you can’t pay for this.
question-choose = choose one.
question-look = take a look.
question-name_keyword = name a keyword.
question-pick-choose = choose a card{ question-to-go }.
question-pick-discard = choose a card to discard{ question-to-go }.
question-pick-ready = choose a card to Ready{ question-to-go }.
question-pick-exhaust = choose a card to Exhaust{ question-to-go }.
question-pick-return = choose a card to return to its owner’s hand{ question-to-go }.
question-pick-take = choose a card to take{ question-to-go }.
question-pick-play = choose a card to put into play{ question-to-go }.
question-pick-shuffle = choose a card to shuffle into its deck{ question-to-go }.
question-pick-give = choose a card to give{ question-to-go }.
question-pick-top = choose the card to go highest of these{ question-to-go }.
question-pick-bottom = choose a card to put on the bottom{ question-to-go }.
question-pick-stuck = there is no card for this.
# How many cards are still to be chosen, when it is more than one.
question-to-go =
    { $cards ->
        [1] { "" }
       *[other] { " " }({ $cards } to go)
    }

## Waiting. $people is a list of names, never the reader’s, and $count is how many there are.

question-waiting = Waiting for { $people }.
question-waiting-in-market = Waiting for { $people } in Open Trading.
question-waiting-drop = Waiting for { $people } to make a Drop.
question-waiting-extra_drop = Waiting for { $people } to make an extra Drop.
question-waiting-bearer = Waiting for { $people } to Equip a Tech.
question-waiting-make_room = Waiting for { $people } to make room.
question-waiting-overboard = Waiting for { $people } to send a Crew Over the Side.
question-waiting-keywords = Waiting for { $people } to choose the Emperor’s keywords.
question-waiting-restore = Waiting for { $people } to make room.
question-waiting-resurrect = Waiting for { $people } to raise a Crew.
question-waiting-open_trading = Waiting for { $people } to trade.
question-waiting-partner = Waiting for { $people } to trade.
question-waiting-floor = Waiting for { $people } to trade.
question-waiting-offer = Waiting for { $people } to trade.
question-waiting-answer_offer = Waiting for { $people } to answer an offer.
question-waiting-pirate_trading = Waiting for { $people } to consider a Pirate trade.
question-waiting-pirate_offer = Waiting for { $people } to make a Pirate offer.
question-waiting-answer_pirate = Waiting for { $people } to answer the Pirate offer.
question-waiting-pick_pirate = Waiting for { $people } to choose a Pirate trade.
question-waiting-mission = Waiting for { $people } to choose a Mission.
question-waiting-party = Waiting for { $people } to choose a party.
question-waiting-answer_call = Waiting for { $people } to answer the Call for Aid.
question-waiting-pick_aid = Waiting for { $people } to choose a helper.
question-waiting-honour = Waiting for { $people } to keep or break a promise.
question-waiting-chance = Waiting for { $people } to Interrupt.
question-waiting-play_or_keep = Waiting for { $people } to play or keep an Interrupt.
question-waiting-roller = Waiting for { $people } to choose who rolls.
question-waiting-overheat = Waiting for { $people } to discard a Tech.
question-waiting-loss = Waiting for { $people } to discard.
question-waiting-coal = Waiting for { $people } to pay Coal.
question-waiting-rival = Waiting for { $people } to choose a rival.
question-waiting-ready = Waiting for { $people } to Ready a Crew.
question-waiting-exhaust = Waiting for { $people } to Exhaust a Crew.
question-waiting-recall = Waiting for { $people } to take a Crew back.
question-waiting-steal = Waiting for { $people } to take a card.
question-waiting-search = Waiting for { $people } to search the deck.
question-waiting-salvage = Waiting for { $people } to take a discarded card.
question-waiting-emperor = Waiting for { $people } to choose the next Emperor.
question-waiting-will = Waiting for { $people } to claim the Will.
question-waiting-pick_card = Waiting for { $people } to choose a card.
question-waiting-may = Waiting for { $people } to decide on an ability.
question-waiting-choose = Waiting for { $people } to make a choice.
question-waiting-use = Waiting for { $people } to consider an ability.
question-waiting-look = Waiting for { $people } to look at some cards.
question-waiting-arrange = Waiting for { $people } to arrange a deck.
question-waiting-name_keyword = Waiting for { $people } to name a keyword.
