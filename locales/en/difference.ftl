### What differs in a card between two versions of a set, shown as "Coal: 2 → 3".

difference-field-name = Name
difference-field-type = Type
difference-field-copies = Copies
difference-field-text = Text
difference-field-emblem = Emblem
difference-field-flavour = Flavour
difference-field-manual = Manual
difference-field-plays_as = Plays as
difference-field-picture = Picture
difference-field-faction = Faction
difference-field-keywords = Keywords
difference-field-tech_rating = Tech rating
difference-field-crew_rating = Crew rating
difference-field-victory_total = Victory total
difference-field-offense = Offense
difference-field-defense = Defense
difference-field-coal = Coal
difference-field-victory_points = Victory points
difference-field-keepable = Keepable
difference-field-logo = Logo

## Values

difference-yes = yes
difference-no = no
# What is left of something that has been emptied.
difference-none = none
