import csv
import io
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from tests.support.rulebook import CARDS
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in, load_mixed, mixed, read
from twisted_skies.cards.wording.read_card import read_text
from twisted_skies.cards.wording.write import rules_text

PAGE = (Path(__file__).parents[3] / "docs" / "vocabulary.md").read_text("utf-8")
EXAMPLES = [
    row for row in re.findall(r"^\| (.+?) \| (.+) \|$", PAGE, re.MULTILINE) if row[0] != "On"
]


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


def test_each_example_of_the_reference_reads_and_prints_as_it_is_written():
    assert [rules_text(card) for card in examples_as_a_set().cards] == [
        text for _, text in EXAMPLES
    ]


def test_the_reference_has_an_example_of_every_entry():
    effects = [effect for card in examples_as_a_set().cards for effect in card.effects]
    deeds = [effect for effect in effects if isinstance(effect, fx.Deed)]
    assert {type(effect) for effect in effects} == set(get_args(fx.Effect))
    assert {deed.when for deed in deeds} == {None, *get_args(fx.Trigger)}
    assert {type(deed.provided) for deed in deeds} == {type(None), *get_args(fx.Condition)}
    assert {deed.who for deed in deeds} >= set(get_args(fx.Who)) - {"attempter"}


@pytest.mark.parametrize("seed", range(6))
def test_the_examples_can_be_played(seed):
    game, random = (
        Game.new(3, seed, cards=mixed([examples_as_a_set(), built_in("overgrowth")])),
        Random(seed),
    )
    bots = [make_bot(random.choice(["random", "standard"]), str(seed)) for _ in range(3)]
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
