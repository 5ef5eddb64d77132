### The first page.

home-edition = Imperial Edition
home-motto = Crew an airship. Strike a bargain. Break your word.
home-play = Play against bots
home-host = Host a table
home-learn = Learn in ten minutes
home-resume-lessons = Go on with the lessons
# The heading of the options, which sums them up while they are folded away.
home-options =
    { $ships ->
        [any] Options: { $seats } seats, any Ship
        [two] Options: { $seats } seats, a choice of two Ships
       *[blind] Options: { $seats } seats, Ships drawn blind
    }
home-options-retribution = Options: Retribution
# Above the box for one's name.
home-play-as = Play as
home-your-deck = Your deck
home-your-ship = Your Ship
home-code = Table code
home-code-hint = A friend’s table code or link
home-join = Join

## Links to the other pages

home-more-to-play = More to play
home-voyage = Today's voyage
home-campaign = Campaign
home-puzzles = Puzzles
home-log = Captain's log
home-clubs = Clubs
home-workshop =
    { EDITION() ->
        [web] Your sets
       *[server] Workshop
    }
home-more = More
home-sign-in = Sign in
home-manual = Manual
home-cards = Cards
home-decks = Decks
# The scores of today's voyage.
home-board =
    { EDITION() ->
        [web] Today’s result
       *[server] Today’s board
    }
home-open-file = Open a game file
home-credits = Credits
home-small-print = An unofficial edition: the published rules, with an original set of cards. Icons from game-icons.net, CC BY 3.0.

## Tables that are open to strangers

home-open = Tables looking for players
# Follows the host's name.
home-open-seats =
    { $free ->
        [one] { $free } seat free of { $seats }
       *[other] { $free } seats free of { $seats }
    }
home-open-own-cards = Home-made cards
home-open-no-clock = No clock
# $name is the host's.
home-open-sit = Sit down
    .spoken = Sit down with { $name }

## Your games

home-games = Your games
# $count games, always more than one, are waiting for the reader's move.
home-games-next = Play the next of { $count } that want you
home-games-more = More games
home-games-all = All { $count } games
home-games-earlier = Earlier games
home-game-not-started = Not started
home-game-won = Won by { $name }
home-game-broken = Ended by an error
home-game-round = Round { $round }
home-game-your-move = Your move
home-game-stood-in = A bot has your seat until you come back
home-game-expires = It will be deleted on or after { $when }, unless someone plays on.
home-game-remove = Remove the game { $code }

## Removing a game. "It" is the game.

home-remove-title = Remove this game
home-remove-over = It goes from your list, and stays on the other players’.
home-remove-not-started = It has not started, so your seat is simply freed.
home-remove-playing = It is not over, so you would leave it for good, and that counts as a loss. If others are playing, a bot takes your seat.
home-remove-confirm = Remove it
home-remove-leave = Leave and remove it
home-remove-keep = Keep it
