### A club's league night. Here a round is one game for everybody, at several tables.

league-title = League night
league-title-round = League night: round { $round } of { $rounds }
league-past-night = Night { $night }, { $date }
league-earlier = Earlier nights
league-standings = Standings of night { $night }
league-column-place = Place
league-column-captain = Captain
league-column-points = Points
league-column-wins = Wins
league-column-games = Games

## Seating a round, and ending the night

league-begin = Begin a league night
league-seat-next = Seat the next round
league-about = Everyone is seated at tables of three to five, with new rivals where possible. First place gets 12 points, and last none. Two people get a bot as their third.
league-who = Who is here
league-rounds = Rounds
league-seat = Seat round { $round }
league-seat-early = Seat round { $round } without waiting
league-end = End the night here
    .title = End the league night
    .warning = No more rounds can then be seated. Games that are under way will still count.
    .yes = End it
    .no = Play on

## A round's tables. A button's .label is for a screen reader.

league-round = Round { $round } of night { $night }
league-seated = <b>Round { $round }, table { $table }:</b> { $names }
# After the names at a table.
league-finished = finished
league-unfinished = not finished
league-entered-by = result entered by { $name }
league-enter = Enter the result
    .label = Enter the result: round { $round }, table { $table }
league-correct = Correct the result
    .label = Correct the result: round { $round }, table { $table }
league-places = Round { $round }, table { $table }
    .about = Points and ratings will follow these places, however the game on screen ends. Members will see that you entered them.
    .button = Enter these places
