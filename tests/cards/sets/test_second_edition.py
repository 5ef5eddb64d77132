"""Each Ship's plan and each Emperor's promise, played out; and the second edition as a whole."""

from collections import Counter

import pytest

from tests.support.invariants import play_checked
from tests.support.marks import few_when_quick
from tests.support.rulebook import APE_MEN, JONAS, REVOLVER, Seat
from tests.support.second_edition import CARDS, attempting, seated
from twisted_skies.cards.decks import read_deck, starters, starters_for
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION, built_in, load_mixed
from twisted_skies.cards.wording.write import rules_text
from twisted_skies.engine import events as ev
from twisted_skies.lab.composition import composition

GUNNER = ["bombardier"]


def uses(player, card):
    player.does("activate", card)


@pytest.mark.parametrize(
    ("you", "points"),
    [
        (Seat("the-perpetual-prototype", ship_tech=["bunting"] * 3), 3),
        (Seat("the-grand-tour", crew=["courtier", "page-of-cups", "medic"]), 2),
        (Seat("the-hanging-garden", crew=["sprig", ("medic", "magic-bean"), "pilot"]), 2),
        (Seat("hma-due-process", completed=["audit", "errand"]), 2 + 1 + 1),
        (Seat("the-errant-teacup", completed=["audit", "errand"]), 2 + 1 + 2),
        (Seat("the-great-dandelion", completed=["run-the-aether-blockade"]), 3 + 1),
        (Seat(ship_tech=["gilded-figurehead"]), 1),
    ],
    ids=lambda each: getattr(each, "ship", ""),
)
def test_points_for_what_is_aboard_or_done(you, points):
    assert seated(you).you.victory_points == points


def test_the_unanswerable_scores_for_a_ship_roll_that_it_wins():
    table = attempting(Seat("hma-unanswerable", GUNNER), Seat(hand=["sky-pirates"]), dice=[5])
    table.rival.interrupts("sky-pirates")
    assert table.settle().you.victory_points == 0
    armed = Seat("hma-unanswerable", GUNNER, ship_tech=["broadside-battery"])
    table = attempting(armed, Seat(hand=["sky-pirates"]), dice=[5])
    table.rival.interrupts("sky-pirates")
    assert table.settle().you.victory_points == 1 + 1
    assert table.told(ev.PointsGained) == [ev.PointsGained(0, "hma-unanswerable", 1, 1)]


def test_the_perseverance_tries_again_once():
    table = attempting(Seat("hma-perseverance", GUNNER), mission="brawl", dice=[2, 2])
    table.you.attempts("brawl")
    assert len(table.told(ev.AttemptFailed)) == 2 and table.topic != "mission"


def test_old_clinker_burns_fuel_for_points():
    table = seated(Seat("old-clinker", hand=["sack-of-best-anthracite"]))
    uses(table.you, "old-clinker")
    table.you.does("pay", "sack-of-best-anthracite")
    assert table.you.victory_points == 2


def test_automatons_take_no_berth_on_the_assembly_line():
    table = seated(Seat("the-assembly-line", ["mister-tock", "stoker-unit-nine", "medic"]))
    assert table.you.crew_rating == 4 + 2


@pytest.mark.parametrize(
    ("ship", "newcomer", "fits"),
    [
        ("the-assembly-line", "mister-tock", True),
        ("the-assembly-line", "pilot", False),
        ("the-vigil", "the-late-mrs-pennywhistle", True),
    ],
)
def test_a_crew_that_brings_its_own_berth_sends_nobody_over_the_side(ship, newcomer, fits):
    table = seated(Seat(ship, ["deckhand", "medic", "courtier", "mechanic"], hand=[newcomer]))
    table.you.drops(newcomer)
    assert (table.topic != "overboard", len(table.you.aboard)) == (fits, 4 + fits)


def test_the_gilded_courtesy_draws_for_a_trade():
    table = seated(
        Seat("the-gilded-courtesy", hand=["medic"]), Seat(hand=["pilot"]), phase="open_trading"
    )
    table.you.offers(table.rival, ["medic"], ("any",))
    table.rival.gives("pilot")
    assert sorted(table.you.hand) == ["deckhand", "pilot"]


def test_lady_bountiful_scores_for_her_aid():
    table = seated(
        Seat(crew=GUNNER),
        Seat("lady-bountiful", ["medic"]),
        phase="mission_attempt",
        missions=["rescue"],
    )
    table.you.attempts("rescue", call=True)
    table.rival.aids()
    table.you.does("accept", seat=1)
    assert (table.you.victory_points, table.rival.victory_points) == (3, 1)


def test_the_vigil_buys_a_second_attempt_for_the_same_crew():
    you = Seat("the-vigil", GUNNER, hand=["medic", "pilot"])
    table = seated(you, phase="mission_attempt", missions=["errand"] * 2)
    table.you.attempts("errand")
    uses(table.skip_to("drop").you, "the-vigil")
    table.you.picks("medic", "pilot")
    table.skip_to("mission", 0).you.attempts("errand")
    assert (table.you.victory_points, table.game.look(0).turn <= 1) == (2, True)


def test_second_coming_raises_a_crew_without_using_the_drop():
    table = seated(Seat("second-coming", hand=["bunting", "pilot"]), manifest_discard=["medic"])
    uses(table.you, "second-coming")
    table.you.picks("bunting")
    table.you.drops("pilot")
    assert table.you.aboard == ["medic", "pilot"]


def test_the_glorious_martyr_scores_for_a_crew_sent_over_the_side():
    crew = ["novice-wick", "medic", "medic", "medic"]
    table = seated(Seat("the-glorious-martyr", crew, hand=["pilot"]))
    table.you.drops("pilot")
    table.you.picks("novice-wick")
    assert table.you.victory_points == 2


def test_the_plausible_denial_scores_for_one_interrupt_a_turn():
    table = attempting(Seat(crew=GUNNER), Seat("the-plausible-denial", hand=["windfall"] * 2))
    table.rival.interrupts("windfall")
    table.rival.interrupts("windfall")
    assert table.settle().rival.victory_points == 1


@pytest.mark.parametrize(("dice", "taker"), [([5, 2], 0), ([2, 5], 1)])
def test_the_magpies_raid_can_go_either_way(dice, taker):
    table = seated(Seat("the-magpie", hand=["medic"]), Seat(hand=["pilot"]), dice=dice)
    uses(table.you, "the-magpie")
    assert [each.target.seat for each in table.told(ev.Moved) if each.why == "steal"] == [taker]


@pytest.mark.parametrize(("die", "asked"), [(3, False), (4, True)])
def test_the_long_shot_rolls_for_a_keyword(die, asked):
    table = seated(Seat("the-long-shot"), phase="ready", dice=[die])
    assert (table.topic == "name_keyword") == asked


def test_the_prize_marrow_and_the_compost_mentis():
    marrow = seated(Seat("the-prize-marrow", hand=["bunting"]))
    marrow.you.drops("bunting")
    compost = seated(Seat("the-compost-mentis", hand=["bunting", "medic"]))
    uses(compost.you, "the-compost-mentis")
    compost.you.picks("bunting")
    assert (marrow.you.victory_points, compost.you.victory_points) == (1, 1)


def test_the_emperor_ascendant_adds_two_to_every_roll():
    seat = seated(Seat(crew=["the-emperor-ascendant", "medic"])).game.view(0)["seats"][0]
    assert [seat["offense"], *(each["offense"] for each in seat["crew"])] == [2, 2, 2]


@pytest.mark.parametrize(
    ("emperor", "lying", "where"),
    [("the-emperor-in-brass", "bunting", "ship_tech"), ("the-emperor-penitent", "medic", "aboard")],
)
def test_an_emperor_brings_a_card_back_with_him(emperor, lying, where):
    table = seated(Seat(hand=[emperor]), manifest_discard=[lying])
    table.you.drops(emperor)
    table.you.passes()
    assert lying in getattr(table.you, where)


@pytest.mark.parametrize(("party", "points"), [(GUNNER, 2), (None, 1)])
def test_the_emperor_at_leisure_scores_if_he_stays_at_home(party, points):
    table = attempting(Seat(crew=[*GUNNER, "the-emperor-at-leisure"]), party=party)
    table.pass_until(lambda: table.game.look(0).turn > 0)
    assert table.you.victory_points == points


def test_the_emperor_incognito_cancels_an_attack():
    you = Seat(crew=[*GUNNER, "the-emperor-incognito"], hand=["medic"])
    table = attempting(you, Seat(hand=["orders-countermanded"]))
    table.rival.interrupts("orders-countermanded")
    uses(table.you, "the-emperor-incognito")
    table.you.picks("medic")
    assert table.settle().you.completed == ["errand"]


@pytest.mark.parametrize(
    "card",
    ["doctor-belladonna-sweet", "doctor-anaesthesia-crow", "infernal-device", "venus-ships-cook"],
)
def test_the_throne_can_be_emptied(card):
    table = seated(Seat(crew=["medic"], hand=[card]), Seat(crew=["pilot", "the-emperor-in-brass"]))
    table.you.drops(card)
    assert table.rival.aboard == ["pilot"]


def test_an_errand_leaves_the_ship_better_for_good():
    table = attempting(Seat(crew=["sergeant-bulwark", "medic"]), mission="inspect-the-queue")
    table.pass_until(lambda: table.game.look(0).turn > 3)
    assert table.game.view(None)["seats"][0]["ship_keywords"] == ["Officer"]


def test_x1_plays_as_the_rulebook_tells_it():
    you = Seat(crew=[(JONAS, REVOLVER)], hand=["medic", "pilot"])
    table = attempting(you, Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    table.you.picks("medic", "pilot")
    assert (table.last_roll.total, table.discards) == (5, [REVOLVER, JONAS, "medic", "pilot"])


def test_few_cards_only_fetch_and_one_fails_a_mission_outright():
    made = composition(built_in("imperial-2"))
    assert made["ships"]["only_fetch"] <= 4 and made["outright_failures"] == 1
    assert 4 * made["crew"]["only_fetch"] <= made["crew"]["different"]
    assert made["victory_totals"]["most"] - made["victory_totals"]["least"] <= 5


def test_every_mission_asks_for_no_more_than_the_crew_cards_have():
    cards = built_in("imperial-2").cards
    printed = Counter(label for card in cards for label in card.labels * card.copies)
    needs = [Counter(card.needs) for card in cards if card.type == "mission"]
    assert [each for each in needs if (each - printed).keys() - {"Crew"}] == []


def test_no_card_needs_brackets_to_be_read():
    assert [card.id for card in CARDS.cards if "[" in rules_text(card)] == []


@pytest.mark.parametrize("edition", [FIRST_EDITION, SECOND_EDITION])
def test_each_edition_is_dealt_its_own_starters(edition):
    pool = load_mixed(edition)
    assert [read_deck(text, pool).problems for text in starters(edition)] == [[], []]
    assert [*starters_for(pool, edition).values()] == starters(edition)


@pytest.mark.parametrize("seed", few_when_quick(range(4), 1))
def test_random_games_keep_every_invariant(seed):
    play_checked(seed, cards=load_mixed(SECOND_EDITION[: 1 + seed % 2]), share=0.2)
