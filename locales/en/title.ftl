### What a table is called: above the table, in lists of games and in the captain's log.

title-today = Today’s voyage
title-puzzle = Puzzle { $number }
# A finished game, taken up again from an earlier turn.
title-playing-on = Playing on from round { $round }
# A table at which a designer tries a card from the workshop.
title-trying = Trying { $card }
title-league = { $club }: round { $round }, table { $table }

## The voyages of the campaign, whose stories are in voyage.ftl

title-voyage-port-meridian = Port Meridian
title-voyage-the-floating-bazaar = The Floating Bazaar
title-voyage-the-lantern-reefs = The Lantern Reefs
title-voyage-gunmetal-strait = Gunmetal Strait
title-voyage-the-cold-furnace = The Cold Furnace
title-voyage-the-closing-door = The Closing Door
title-voyage-the-night-office = The Night Office
title-voyage-corsairs-rest = Corsair’s Rest
title-voyage-the-quiet-hospital = The Quiet Hospital
title-voyage-the-green-tide = The Green Tide
title-voyage-the-siege-of-upper-nether = The Siege of Upper Nether
title-voyage-the-grand-regatta = The Grand Regatta
title-voyage-the-brass-throne = The Brass Throne
title-voyage-the-will-of-the-people = The Will of the People
title-voyage-the-five-emperors = The Five Emperors
