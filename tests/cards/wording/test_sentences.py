import csv
import io
import os
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.abilities import ABILITIES
from tests.support.invariants import play_checked
from tests.support.rulebook import CARDS
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in, load_mixed, mixed, read
from twisted_skies.cards.model import CardType
from twisted_skies.cards.selectors import Condition, HasCrew, Is, Who
from twisted_skies.cards.wording.offers import offers
from twisted_skies.cards.wording.read.abilities import stored
from twisted_skies.cards.wording.read.card import read_text
from twisted_skies.cards.wording.write import effects_text, rules_text
from twisted_skies.engine.host.prompts import prompt

PAGE = (Path(__file__).parents[3] / "docs" / "vocabulary.md").read_text("utf-8")
ROWS = [line[2:-2].split(" | ") for line in re.findall(r"^\| (?!On ).*", PAGE, re.MULTILINE)]
EXAMPLES, TYPED = ([row for row in ROWS if len(row) == width] for width in (2, 3))
NOT_A_HEADING = ("use", "price", "bounty", "roll_failed", "mission_failed")
fuzz = settings(
    max_examples=int(os.environ.get("FUZZ", "100")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def examples_as_a_set():
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(
        [
            "Type",
            "Name",
            "Text",
            "Keywords",
            "Tech rating",
            "Crew rating",
            "Victory total",
            "Victory points",
        ]
    )
    printed = {"Crew": ["Priest", 1], "Ship": ["", 2, 4, 12], "Mission": ["Priest", "", "", "", 3]}
    writer.writerows(
        [kind, f"Example {n}", text, *printed.get(kind, [])]
        for n, (kind, text) in enumerate(EXAMPLES)
    )
    return read(sheet.getvalue().encode(), "examples.csv").cards


@pytest.mark.parametrize(
    "card",
    [*load_mixed(["imperial", "overgrowth"]).cards, *CARDS.cards[-2:]],
    ids=lambda card: card.id,
)
def test_a_cards_text_reads_back_to_its_effects(card):
    _, effects, problems = read_text(rules_text(card), card.type)
    assert (tuple(effects), problems) == (card.effects, [])


def test_points_are_victory_points_as_they_are_in_the_log():
    short, full = (
        read_text(f"At Drop: gain 2 {it}.", "crew") for it in ("points", "Victory Points")
    )
    assert short == full and full[1] and not full[2]


def test_each_example_of_the_reference_reads_and_prints_as_it_is_written():
    assert [rules_text(card) for card in examples_as_a_set().cards] == [
        text for _, text in EXAMPLES
    ]


def test_the_reference_has_an_example_of_every_effect_and_condition():
    effects = [effect for card in examples_as_a_set().cards for effect in fx.within(card.effects)]
    conditions = {type(effect.provided) for effect in effects} | {Is}
    assert {type(effect) for effect in effects} == set(get_args(fx.Effect))
    assert conditions == {type(None), *get_args(Condition)}


@pytest.mark.parametrize(("kind", "typed", "plays_as"), TYPED)
def test_typed_text_plays_as_the_reference_says(kind, typed, plays_as):
    kind = kind.lower().replace(" ", "_")
    _, effects, problems = read_text(typed, kind, "Dr. Ada Wren")
    assert (effects_text(tuple(effects), kind), problems) == (plays_as, [])


@pytest.mark.parametrize(
    "when", [each for each in get_args(fx.Trigger) if each not in NOT_A_HEADING]
)
def test_every_trigger_reads_back(when):
    effect = stored(fx.Ability((fx.Draw(),), when=when, phase="ready" if when == "phase" else None))
    assert read_text(effects_text((effect,), "crew"), "crew")[1:] == ([effect], [])


@pytest.mark.parametrize("who", [each for each in get_args(Who) if each not in ("you", "them")])
def test_every_player_reads_back(who):
    effect = fx.Draw(when="drop", who=who)
    assert read_text(effects_text((effect,), "crew"), "crew")[1:] == ([effect], [])


@fuzz
@given(ABILITIES)
def test_the_wording_of_any_ability_reads_back_as_that_ability(ability):
    assert read_text(effects_text((ability,), "crew"), "crew") == ({}, [stored(ability)], [])


@fuzz
@given(st.lists(st.sampled_from(PAGE.split()), max_size=25), st.sampled_from(get_args(CardType)))
def test_any_words_are_read_or_refused(words, kind):
    fields, effects, problems = read_text(" ".join(words), kind, "Dr. Ada Wren")
    assert not (problems and (fields or effects))


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("crew", "At Drop: draw a card.", "a Manifest card or a Catalyst card"),
        ("crew", "At Drop: Exhaust a Crew.", "your own cards, or anyone's"),
        ("crew", "At Drop: this Crew gets +1 on Personal Combat Rolls.", "for how long"),
        (
            "crew",
            "At Drop: take a card from a rival's hand.",
            "at random, or the hand is looked at",
        ),
        (
            "interrupt",
            "The Attempter may pay 2 Coal. If not, discard a card from your hand.",
            "say who",
        ),
        ("crew", "At Drop: search the Manifest deck for a Crew or Tech card.", "stop short"),
        ("crew", "At Drop: Exhaust a rival's Crew.", "one of those cards, or all"),
        ("crew", "At Drop: draw a Manifest card, then discard it.", "just come off a deck"),
        ("interrupt", "The Attempter discards a Crew of your choice.", "chooses the cards"),
        ("interrupt", "The Attempter returns a Crew to your hand.", "only into their own hand"),
        (
            "interrupt",
            "The Attempter gets -1 on all rolls until your next turn.",
            "their next turn",
        ),
        ("interrupt", "The Attempter gives a card to the player on your left.", "their own left"),
        ("crew", "At Drop: draw a Manifst card.", "did you mean manifest?"),
        ("crew", "You may draw a Manifest card.", "without end"),
        ("crew", "At Drop: discard a card and draw a Manifest card if you are behind.", "' or '"),
        ("personal_tech", "Needs no slot and never overheats.", "Needs no slot"),
    ],
)
def test_what_is_left_open_is_not_guessed(kind, text, message):
    assert message in read_text(text, kind)[2][0]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_examples_keep_every_invariant(seed):
    play_checked(seed, cards=mixed([examples_as_a_set(), built_in("overgrowth")]), share=0.2)


def test_whatever_a_choice_says_is_in_the_catalogue():
    cards = mixed([examples_as_a_set(), built_in("overgrowth-2")])
    words, kinds = offers(cards, "en"), set()
    for seed in range(6):
        game, random = Game.new(3, seed, cards=cards), Random(seed)
        while not game.over and game.look(0).round < 25:
            actions = game.legal_actions()
            if {"activate", "agree", "option"} & {action.kind for action in actions}:
                saying = [each for each in prompt(game, game.to_act).choices if each.says]
                assert all(words[each.says] for each in saying)
                kinds |= {each.action.kind for each in saying}
            game.apply(random.choice(actions))
    assert kinds == {"activate", "agree", "option"}


def test_a_text_can_be_longer_than_fluent_lets_a_fact_be():
    options = ((fx.Draw(),) * 6,) * 6
    long = fx.Ability((fx.ChooseOne(options),) * 6, when="drop")
    assert effects_text((long,), "crew").lower().count("draw a manifest card") == 6**3


@pytest.mark.parametrize("seed", range(6))
def test_the_examples_can_be_played(seed):
    game, random = (
        Game.new(3, seed, cards=mixed([examples_as_a_set(), built_in("overgrowth")])),
        Random(seed),
    )
    bots = [make_bot(random.choice(["random", "standard", "easy"]), str(seed)) for _ in range(3)]
    while not game.over:
        game.apply(bots[game.to_act].choose(game.look(game.to_act), game.legal_actions()))
    assert game.winner in range(3)


@pytest.mark.parametrize(
    "text",
    [
        "At Drop: draw a Manifest card and sing.",
        "At Drop: draw a Manifest card. Sing.",
        "At dusk: draw a Manifest card.",
        "At Drop: if it rains, draw a Manifest card.",
        "On a failure, discard a Crew.",
        "At Drop: make a Ship Combat Roll of 3. On a failure, discard a Crew and sing.",
        "At Drop: they draw a Manifest card.",
    ],
)
def test_nothing_is_dropped_in_silence(text):
    assert read_text(text, "crew")[2]


@pytest.mark.parametrize("loss", ["a Crew", "one Crew card"])
def test_a_bare_order_after_a_roll_is_to_whoever_rolled(loss):
    roll = "The Attempter makes a Ship Combat Roll of 6. On a failure,"
    meant = read_text(f"{roll} they discard a Crew.", "interrupt")
    assert read_text(f"{roll} discard {loss}.", "interrupt") == meant


@pytest.mark.parametrize(
    ("kind", "text", "ending"),
    [
        ("crew", "When a rival Drops a Crew, return it to their hand.", "to its owner's hand."),
        ("personal_tech", "When its bearer joins an attempt, Ready it.", "Ready its bearer."),
        (
            "interrupt",
            "Choose one of the Attempter's Crew. They return it to their hand.",
            "the Attempter takes that card into their hand].",
        ),
    ],
)
def test_a_pronoun_means_what_a_reader_would_take_it_to(kind, text, ending):
    assert effects_text(tuple(read_text(text, kind)[1]), kind).endswith(ending)


@pytest.mark.parametrize(
    "text",
    [
        "This Crew gains the keyword Zephyr Guild.",
        "Your Sky-borne Crew get +1 Tech rating.",
        "Your Aeronaut Missions are each worth 1 more Victory Point.",
        "At Drop: if you have 2 or more Aeronaut Crew, search the Manifest deck for a Kite card.",
        "At Drop: take a Kite card from the discard pile.",
        "At Drop: this card gains the keyword Aeronaut until the end of the turn.",
    ],
)
def test_a_keyword_needs_no_declaring_where_nothing_else_can_stand(text):
    _, effects, problems = read_text(text, "crew")
    assert (effects_text(tuple(effects), "crew"), problems) == (text, [])


def test_a_mission_can_need_undeclared_labels():
    text = "The party needs an Aeronaut Crew. The party or your Ship needs a Kite Tech."
    assert read_text(text, "mission") == ({"faction": "Aeronaut", "tech": "Kite"}, [], [])


def test_elsewhere_an_unknown_word_is_not_taken_for_a_keyword():
    assert "the word 'wounded'" in read_text("At Drop: Ready a wounded Crew.", "crew")[2][0]


@pytest.mark.parametrize(
    ("word", "text"),
    [
        (
            "Pirate",
            "After your first Pirate trade in a turn: take a Pirate card from the discard pile.",
        ),
        ("Combat", "When you lose a Combat Roll: search the Manifest deck for a Combat card."),
        ("Ship", "Your Ship gets +1 Tech rating. This Crew gains the keyword Ship."),
        ("Personal", "At Drop: take one of a rival's Equipped Personal Tech into your hand."),
    ],
)
def test_a_name_or_a_keyword_can_be_a_word_of_the_game(word, text):
    _, effects, problems = read_text(text, "crew", f"{word} Jenny", [word])
    assert (effects_text(tuple(effects), "crew"), problems) == (text, [])


DUEL = "You and the Attempter make an opposed Ship Combat Roll."
DRAW = fx.Draw()


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        (
            "If you have 2 Priest Crew, the Attempter may pay 3 Coal. If not, the Mission fails.",
            fx.Toll(3, (fx.FailMission(),), provided=HasCrew("Priest", 2)),
        ),
        (
            "The Attempter may pay 1 Coal. "
            "If not, they may make an extra Drop and draw a Manifest card.",
            fx.Toll(1, (fx.ExtraDrop(), DRAW)),
        ),
        (
            "May pay 1 Coal. If not, you draw a Manifest card.",
            fx.Toll(1, (DRAW,), who="you"),
        ),
        (
            "The Attempter may pay 1 Coal. "
            "If not, they draw a Manifest card and take a random card from their hand.",
            fx.Toll(1, (DRAW, fx.Steal("hand"))),
        ),
        (
            "Each rival makes a Ship Combat Roll of 3. "
            "On a success, each rival draws a Manifest card.",
            fx.Combat("ship", 3, success=(fx.Draw(who="rivals"),), who="rivals"),
        ),
        (
            f"{DUEL} "
            "Then the winner takes one of the loser's Equipped Personal Tech into their hand.",
            fx.Duel("ship", loser=(fx.Steal("personal_tech"),)),
        ),
        (
            f"{DUEL} Then each rival draws a Manifest card. Then the winner draws a Manifest card.",
            fx.Duel("ship", winner=(fx.Draw(who="rivals"), DRAW)),
        ),
    ],
)
def test_sentences_in_the_set_files_of_earlier_releases(text, effect):
    assert read_text(text, "interrupt") == ({}, [effect], [])
