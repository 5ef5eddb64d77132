### A card's face, wherever it is drawn or spoken of.

## Read out by screen readers

# $facts is a list: the card's type, faction, keywords and figures.
face-summary = { $name }: { $facts }.
face-crew_rating = Crew rating { $number }
face-tech_rating = Tech rating { $number }
face-coal = Coal { $number }
face-victory_total = Victory Total { $number }
face-victory_points = Victory Points { $number }
# A Tech that adds nothing to a roll. The mark is one letter, in a corner of the card.
face-unique = Unique
    .mark = U

## How a keyword that a Mission asks for stands with the reader's Crew

face-supply-ready = Ready
face-supply-exhausted = Exhausted
face-supply-in_hand = in hand
face-supply-lacking = lacking
# $supply is one of the four above.
face-keyword-supply = { $keyword }: { $supply }
# Shown among a Mission's keywords: how many Crew must go.
face-party = Party of { $count }

## A card that is described in a trade, as in "Who has a Gunner?"

face-some-card = a card
face-some-ship = a Ship
face-some-crew = a Crew
face-some-personal_tech = a Personal Tech
face-some-ship_tech = a Ship Tech
face-some-mission = a Mission
face-some-interrupt = an Interrupt
# $initial is the first letter of $keyword. To choose a gender, select on $id, which is the keyword
# in English, such as Gunner. Players make up keywords too, so keep a default.
face-some-keyword =
    { $initial ->
        [A] an { $keyword }
        [E] an { $keyword }
        [I] an { $keyword }
        [O] an { $keyword }
        [U] an { $keyword }
       *[other] a { $keyword }
    }

## Beside a card that is enlarged

# Comes before what the game really does with a card whose text says something else.
face-plays-as = Plays as:
face-no-effect = No effect.
face-manual = The game does not carry out this card’s manual text. The players do, by asking the table to correct cards; bots ignore it.
face-origin = From the set <bdi>{ $set }</bdi>.
