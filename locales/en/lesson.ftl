### The coach, in the guided voyage.

lesson-label = Lesson
lesson-heading = { $number } of { $count }: { $title }
lesson-skip = Skip lessons
lesson-missed = That chance has gone by. Have another go.
lesson-again = Try again
lesson-next = Next lesson
lesson-real-game = Play a real game
lesson-points =
    { $points ->
        [one] That makes { $points } point.
       *[other] That makes { $points } points.
    }

## Each lesson’s title, its task, and what is said once it is done. $rival is the bot, Sprocket.
## $card is a card’s name. In order: Jonas Merriweather, Heavy Revolver, Look for the Last Expedition
## (twice), Séance for a Living Duke, Exorcise the Boiler, Orders Countermanded, Forged Commission.
## Sabre is short for the card Regulation Sabre. Doctor and Performer are keywords.

lesson-drop = Take on Crew
    .task = You win by sending Crew on Missions, so first you need Crew. Drag { $card } from your hand to your Ship, or tap him and press { move-drop }.
    .moral = He is aboard. You get two Drops a turn. Missions ask for keywords, and the ones that he brings have turned green.
lesson-equip = Equip Tech
    .task = A Drop can also be a piece of Tech. Drag the { $card } onto Jonas, or tap it and then him.
    .moral = Tech tucks under its bearer, and helps in Combat Rolls. Any Tech can also be burned as Coal.
lesson-trade = Haggle
    .task = { $card } still needs a Doctor. Press { dock-trade }, put your Sabre on the tray, and ask for a Doctor.
    .moral = Done! Trades are 1, 2 or 3 cards for 1. You may add promises, and nobody can make you keep them.
lesson-attempt = Attempt a Mission
    .task = Everything on { $card } is green: your Crew have all it needs. Tap it, and set out.
    .moral = Your party is Exhausted until your next turn. Reach your Ship’s Victory Total and you win.
lesson-aid = Call for Aid
    .task = You lack a Performer for { $card }, but { $rival } has one. Tap it, call for aid, and take the answer.
    .moral = The points are all yours. A helper asks for Bounty or a promise, and the table remembers who keeps their word.
lesson-combat = Make a Combat Roll
    .task = { $card } ends in a roll. Set out on it, and let your best armed Crew roll: the odds are shown first.
    .moral = The die plus the roller’s own Tech must reach the number. A 1 always fails, and a 6 burns out one Tech.
lesson-interrupt = Interrupt!
    .task = { $rival } is setting out on a Mission. You hold { $card }: play it.
    .moral = Sabotage! Interrupts can answer one another, and the last one played happens first. Most call for a roll, which Tech helps to pass.
lesson-pirate = Trade like a pirate
    .task = Pirate trades are blind: only the type of each card is told. Offer your { $card }, and take what comes.
    .moral = That is the whole game. In a real one, choosing a Mission skips trading, { dock-end-turn } skips all that is left, and a { table-hint } is always there.
