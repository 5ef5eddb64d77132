### How a game's file departs from its seed, the secret from which all its dice and shuffles follow.
### $card is a card's name, and $number counts the uses of the seed unless a comment says otherwise.

mismatch-seed = The seed is not the one whose hash the table showed at the start.
mismatch-unfinished = The file does not hold a whole game.
mismatch-first_dice = The game began with dice that are not the seed's.
mismatch-reordered = A deck was reordered with other cards than its own.
# $number is what the die showed.
mismatch-settled = The roll for { $card } was settled with a { $number } that was not rolled.
mismatch-winner = The seat that is named as the winner had not won.
mismatch-drawn = { $card } was drawn, but was not on top.
mismatch-shuffled_cards = Shuffle { $number } did not use the cards of its deck.
mismatch-roll = The roll at use { $number } of the seed is not what the seed gives.
mismatch-ships = The draw of Ships at use { $number } of the seed is not what the seed gives.
mismatch-shuffle = The shuffle at use { $number } of the seed is not what the seed gives.
mismatch-pick = The blind pick at use { $number } of the seed is not what the seed gives.
