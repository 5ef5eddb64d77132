### The Missions on the table, parties, and Calls for Aid.

mission-all = Missions
mission-none = No Missions are on the table. The Catalyst deck will bring more.

## The foot of a Mission’s tile. On a small tile, what is inside <i> is hidden, and an icon remains.

mission-coal = { $coal } <i>Coal</i>
mission-ship-roll = <i>Ship roll</i> { $number }
mission-crew-roll = <i>Crew roll</i> { $number }
mission-bounty = <i>Bounty</i> { $cards }
mission-no-aid = No aid
# The player can attempt it only with aid.
mission-with-aid = with aid
# $players is a list of those who would win by completing it. The next message may be among them.
mission-wins-for = Wins for { $players }
mission-wins-for-you = you

## A Mission, as it is read aloud

mission-aid-forbidden = No aid is allowed.
mission-reward = Reward: { $reward }.
mission-open = Can be attempted.
mission-open-with-aid = Can be attempted with aid.

## Planning an attempt

mission-read = Read { $mission }
mission-party = The party
mission-member-as = { $crew }, as { $keywords }
mission-points =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
mission-points-to-win =
    { $points ->
        [one] { $points } point: it would win the game.
       *[other] { $points } points: it would win the game.
    }
mission-your-odds = Your chance at the roll: { $odds }.
mission-you-lack = You lack { $keywords }.
# “That” is what the player lacks. $count is the number of $people.
mission-could-lend = { $people } could lend that.
mission-coal-short = You are { $coal } Coal short.
mission-coal-to-ask = Coal to ask for
mission-spare = A spare goes along, in case an Interrupt strikes.
mission-tap-crew = Tap your Crew to add them to the party, or leave them out.

## Answering a rival’s Call for Aid

mission-stakes =
    { $points ->
        [one] { $mission }: { $points } point for { $who }, <b>leaving { $left } to go.</b>
       *[other] { $mission }: { $points } points for { $who }, <b>leaving { $left } to go.</b>
    }
mission-stakes-game =
    { $points ->
        [one] { $mission }: { $points } point for { $who }, <b>and the game!</b>
       *[other] { $mission }: { $points } points for { $who }, <b>and the game!</b>
    }
mission-share = Bounty for you
mission-share-manifest = Manifest cards for you
mission-share-catalyst = Catalyst cards for you
mission-coal-you-pay = Coal you pay
# Promises to ask of the one player who called.
mission-owe-aid = They owe aid
mission-owe-bounty = They owe Bounty
mission-i-roll = I make the roll
mission-i-roll-odds = I make the roll: { $odds }

## The answers to one’s own call. $price is such as “1 card of the Bounty”, or “nothing”.

mission-answers = Answers to your call
mission-offers = Offers of aid
mission-sends = { $who } sends { $crew }, for <b>{ $price }.</b>
    .paying = { $who } sends { $crew }, paying { $coal } Coal, for <b>{ $price }.</b>
    .rolling = { $who } sends { $crew }, making the roll, for <b>{ $price }.</b>
    .paying-rolling = { $who } sends { $crew }, paying { $coal } Coal, making the roll, for <b>{ $price }.</b>
mission-aided-odds = The roll: { $odds }.
mission-still-short = Still { $coal } Coal short.
mission-haggle = Haggle
    .spoken = Haggle with { $name }
