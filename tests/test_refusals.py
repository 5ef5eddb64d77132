import pickle
import subprocess
import sys
from typing import Literal, get_args, get_origin

import msgspec
import pytest

from twisted_skies.app.protocol.refusals import AnyRefusal, BadInput
from twisted_skies.cards.refusals import IllegalDeck, NoShip, SecondShip
from twisted_skies.engine.refusals import WrongTurn, YouLack
from twisted_skies.refusals import Refusal, RefusalError
from twisted_skies.table.model.refusals import EmptyText, OfferGone

EXAMPLES = {int: [7], bool: [True, False], str: ["Ada"], tuple[str, ...]: [("Ada", "Bram")]}


def values_of(kind):
    return get_args(kind) if get_origin(kind) is Literal else EXAMPLES.get(kind, [(NoShip(),)])


@pytest.mark.parametrize("kind", Refusal.__subclasses__())
def test_every_refusal_can_be_sent_and_has_a_sentence_that_depends_on_each_fact(kind):
    assert kind in get_args(AnyRefusal)
    fields = {each.name: values_of(each.type) for each in msgspec.structs.fields(kind)}
    first = {name: values[0] for name, values in fields.items()}
    sentence = str(kind(**first))
    assert sentence
    for name, values in fields.items():
        if len(values) > 1:
            assert len({str(kind(**first | {name: each})) for each in values}) == len(values)
        elif name != "card":
            assert str(kind(**first | {name: values[0] * 2})) != sentence


def test_lists_and_choices_read_well():
    assert str(YouLack(("Pilot", "Gunner"))) == "You lack Pilot and Gunner."
    assert str(YouLack(("Pilot", "Cook", "Gunner"))) == "You lack Pilot, Cook and Gunner."
    assert str(WrongTurn(own=False)) == "That can be played only in a rival’s turn."
    assert str(EmptyText("club_name")) == "A club's name can't be empty."
    assert str(IllegalDeck("Mine", (SecondShip(3), NoShip()))) == (
        "'Mine' can't be played with these sets. Line 3: a deck has only one Ship. Choose a Ship."
    )


def test_the_sentence_that_a_record_of_format_1_holds_is_shown():
    assert str(OfferGone("Bram declined it.")) == "That offer no longer stands. Bram declined it."
    assert str(OfferGone("trading_over")) == "That offer no longer stands. Trading is over."


def test_a_very_long_fact_is_cut_short():
    assert 1000 < len(str(BadInput("x" * 10_000))) < 2500


def test_an_error_keeps_its_refusal_between_processes():
    error = pickle.loads(pickle.dumps(RefusalError(NoShip())))
    assert (error.refusal, str(error)) == (NoShip(), "Choose a Ship.")


def test_a_refused_move_is_not_put_into_words_until_it_is_shown():
    program = """
import sys
from twisted_skies import Game, IllegalAction
from twisted_skies.engine.actions import Action
try:
    Game.new(2, 0).apply(Action("attempt", "nothing"))
except IllegalAction as error:
    assert "fluent.runtime" not in sys.modules
    print(error)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith(".\n")
