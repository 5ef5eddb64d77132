## Your clubs, and founding one

club-clubs = Clubs
club-found = Found a club
    .about = A club is one lasting link for your group, with its own tables, history, ratings and league nights.
    .button = Found it
club-name = The club’s name
club-your-name = Your name

## A club's page

# Its title, until its name has arrived.
club-title = Club
club-join = Join the club
club-sign-in = A member already? <devices>Sign in on this device</devices>.
club-open-table = Open a table
club-new-link = <b>This club has a new link.</b> Anyone who watched one of its tables could read the old one, so that now opens only for members. Check the list of members, and invite people with the link below.
    .dismiss = All right
club-tables = Open tables
# How far a table has got, after its title.
club-table-not-started = not started
club-table-round = round { $round }
club-table-yours = Go to your table
club-table-join = Join
club-table-watch = Watch
club-ratings = Ratings
    .about = A game at the club’s tables is rated if two members or more play it. A “?” marks fewer than five.
club-column-member = Member
club-column-rating = Rating
club-column-games = Games
club-column-wins = Wins
club-link = The club’s link
club-replace-link = Replace the link
    .warning = Members will keep their places. For anyone else, the old link will stop working.
    .yes = Replace it
    .no = Keep it

## Its history

club-history = History
# One player in a game's list. $place is like "2nd".
club-placing = { $place } { $name }
club-placing-bot = { $place } a bot
# In brackets after a player.
club-absence-left = gave up
club-absence-stood_in = a stand-in played
club-absence-late = joined late
club-entered-by = Entered by { $name }
club-earlier = Earlier games

## Its settings. A button's .label is for a screen reader.

club-settings = Settings
club-its-tables = Its tables
club-its-members = Its members
club-organiser = { $name }, organiser
club-make-organiser = Make organiser
    .label = Make organiser: { $name }
club-leave = Leave
    .label = Leave: { $name }
club-remove = Remove
    .label = Remove: { $name }
# Confirms leaving, or removing a member.
club-lose-rating = Yes: the rating goes too
# The same, for the last member.
club-lose-club = Yes: the club goes too
club-save = Save
