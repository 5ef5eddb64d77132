import pytest
from msgspec.structs import replace

from tests.support.invariants import every_card_is_in_one_place
from tests.support.rulebook import CARDS, WILL, Seat, seated
from twisted_skies import Game
from twisted_skies.cards.decks import head_to_head, read_deck, starters
from twisted_skies.cards.files import built_in, mixed
from twisted_skies.engine import events as ev
from twisted_skies.lab.simulation import plan, simulate

POOL = mixed([CARDS, built_in("overgrowth")])
RED_FORK, OVERGROWTH = starters(["imperial", "overgrowth"])
EMPERORS = [
    f"the-emperor-{each}"
    for each in ("ascendant", "in-brass", "at-leisure", "incognito", "penitent")
]
FILLER = "30 Deckhand\n2 Medic\n1 Bombardier\n1 Will of the People\n1 Heavy Revolver\n"
DECK = "Ship: Barge\n" + FILLER + "".join(f"1 {each}\n" for each in EMPERORS)


def duel(you, rival=None, powers=None, **position):
    """Both seats play one list. Cards are named as in any game, and belong to whoever has them."""

    def own(seat, number):
        def mine(card):
            if not isinstance(card, str):
                return tuple(map(mine, card))
            return card if "@" in card or card == "clockwork-assassin" else f"{card}@{number}"

        return Seat(
            mine("barge"),
            *([mine(card) for card in cards] for cards in (seat.crew, seat.exhausted, seat.hand)),
        )

    cards = head_to_head(POOL, [DECK, DECK])
    cards = replace(cards, powers=powers or cards.powers)
    decks = ["deckhand@0", "deckhand@1"] * 5
    return seated(
        own(you, 0), own(rival or Seat(), 1), cards=cards, manifest_deck=decks, **position
    )


def test_r1_two_seats_each_with_the_deck_they_built():
    cards = head_to_head(POOL, starters(["imperial", "overgrowth"]))
    game = Game.new(2, 0, cards=cards)
    seats = game.position()["seats"]
    assert [seat["ship"] for seat in seats] == ["the-assembly-line@0", "the-hanging-garden@1"]
    assert [{card[-1] for card in seat["hand"]} for seat in seats] == [{"0"}, {"1"}]
    every_card_is_in_one_place(game.position(), game.look(0).box)
    assert Game.loads(game.dumps()).position() == game.position()
    with pytest.raises(ValueError, match="2 to 2"):
        Game.new(3, 0, cards=cards)


def test_r2_every_blue_faction_is_the_red_fork_empire():
    decks = [read_deck(text, POOL) for text in starters(["imperial", "overgrowth"])]
    assert [(deck.power, deck.problems) for deck in decks] == [
        ("Red Fork Empire", []),
        ("Overgrowth", []),
    ]


@pytest.mark.parametrize(("powers", "winner"), [(None, 0), (("Overgrowth", "Overgrowth"), None)])
def test_r3_a_red_fork_deck_wins_at_once_with_five_emperors(powers, winner):
    table = duel(Seat(crew=EMPERORS[:4], hand=EMPERORS[4:]), Seat(crew=EMPERORS[:1]), powers)
    assert not table.game.over
    table.you.drops(f"{EMPERORS[4]}@0")
    table.you.passes()
    assert table.game.winner == winner


def test_r3_it_really_happens_in_bot_games():
    pool = mixed([built_in("imperial"), built_in("overgrowth")])
    assert (
        0
        < simulate(plan(pool, 2, ["standard"], 0, starters(["imperial", "overgrowth"])), 60)[
            "emperor_victories"
        ]
        < 30
    )


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("1 Jonas Merriweather\n", "", "has 40 cards; this has 39"),
        (
            "Jonas Merriweather",
            "Creeping Ivy",
            "one power; this has Red Fork Empire and Overgrowth",
        ),
        ("The Assembly Line", "The Prize Marrow", "one power"),
        ("Jonas Merriweather", "Heavy Revolver", "only 2 of Heavy Revolver; this has 3"),
        ("Jonas Merriweather", "Jonas Meriwether", "did you mean Jonas Merriweather?"),
        ("Jonas Merriweather", "Sky Pirates", "that deck is shared"),
        ("Ship: The Assembly Line\n", "", "Choose a Ship"),
        ("Format: 1", "Format: 2", "format 1 only"),
    ],
)
def test_r4_what_makes_a_deck_illegal(old, new, problem):
    assert problem in " ".join(map(str, read_deck(RED_FORK.replace(old, new), POOL).problems))


def test_r4_a_list_may_be_typed_loosely():
    loose = (
        RED_FORK.upper().replace("\n1 ", "\r\n  ").replace("2 HEAVY REVOLVER", "heavy revolver x2")
    )
    assert read_deck(loose, POOL).cards == read_deck(RED_FORK, POOL).cards


def test_r4_no_trading_and_no_aid_but_the_swap_is_always_open():
    table = duel(
        Seat(crew=["bombardier"], hand=["medic"]),
        Seat(crew=["medic"], hand=["deckhand"]),
        phase="open_trading",
        missions=["rescue"],
    )
    assert {action.kind for action in table.game.legal_actions()} == {"pass", "swap"}
    table.you.does("swap", "medic@0")
    assert table.you.hand == ["deckhand@0"]


def test_r4_a_discarded_card_goes_to_its_owners_pile():
    table = duel(
        Seat(crew=[("medic", "heavy-revolver@1")]), Seat(hand=["clockwork-assassin"]), dice=[2]
    )
    table.rival.interrupts("clockwork-assassin")
    piles = {pile["owner"]: pile["discards"] for pile in table.game.view(None)["piles"]}
    assert (piles[0], piles[1]) == (["medic@0"], ["heavy-revolver@1"])


def test_r4_the_next_emperor_comes_from_the_winners_own_deck():
    table = duel(Seat(crew=EMPERORS[:1]), Seat(hand=["clockwork-assassin"]), dice=[2, 2, 5])
    table.rival.interrupts("clockwork-assassin")
    assert table.rival.options("pick") == sorted(f"{each}@1" for each in EMPERORS)


@pytest.mark.parametrize(
    ("crew", "moved_to"),
    [
        ([("medic", WILL), EMPERORS[1]], [1]),
        ([EMPERORS[0], (EMPERORS[1], WILL)], []),
        ([("medic", WILL)], [0]),
    ],
)
def test_r4_the_will_stays_on_an_emperor_and_otherwise_prefers_its_holders(crew, moved_to):
    table = duel(
        Seat(crew=EMPERORS[:1], hand=["medic"]), Seat(crew=crew), phase="second_drop", dice=[3, 3]
    )
    table.you.passes()
    assert [move.target.seat for move in table.told(ev.Moved) if move.why == "will"] == moved_to
