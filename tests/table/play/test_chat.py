import msgspec
import pytest

from tests.support.company import Company
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Said


def test_a_quick_phrase_is_kept_as_its_code_and_typed_chat_as_text():
    company = Company(2)
    company.send(0, intents.Say(phrase="deal"))
    company.send(1, intents.Say("Deal!"))
    assert company.told(Said) == [Said(0, "Ada", "", "deal"), Said(1, "Bram", "Deal!")]


def test_saying_nothing_is_refused():
    with pytest.raises(Refused):
        Company(2).send(0, intents.Say())


@pytest.mark.parametrize("fields", [{"phrase": "ahoy"}, {"phrase": "deal", "text": "Deal!"}])
def test_a_phrase_must_be_known_and_come_alone(fields):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"type": "Say", **fields}, intents.Intent)


def test_chat_that_was_stored_without_a_phrase_is_text():
    stored = {"type": "Said", "seat": 0, "name": "Ada", "text": "Deal!"}
    assert msgspec.convert(stored, Said) == Said(0, "Ada", "Deal!")
