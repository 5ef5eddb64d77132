"""How a clause speaks of the player that its deed falls on."""

from functools import lru_cache
from typing import Literal, NamedTuple

from . import nouns
from .nouns import Player
from .phrasebook import NO_PHRASES, Phrasebook, Phrases

Form = Literal["imperative", "statement", "may", "purpose"]


class Voice(NamedTuple):
    who: Player
    form: Form = "statement"
    again: bool = False
    """The clause before this one had the same subject."""

    @property
    def afresh(self) -> "Voice":
        """For sentences of their own, which "may" and "to" do not reach into."""
        return Voice(self.who, "statement" if self.form == "statement" else "imperative")

    @property
    def after(self) -> "Voice":
        """For the same player, once named."""
        return self.afresh if self.who == "you" else THEY

    @property
    def as_purpose(self) -> "Voice":
        return self if self.form == "statement" else Voice(self.who, "purpose")


OWNER = Voice("you", "imperative")
THEY = Voice("they")


def clause(
    book: Phrasebook,
    voice: Voice,
    message: str,
    phrases: Phrases = NO_PHRASES,
    /,
    **facts: str | int,
) -> str:
    doer, person = _doer(book, voice)
    return book.say(message, {**doer, **phrases}, form=voice.form, person=person, **facts).lstrip()


@lru_cache(maxsize=1024)
def _doer(book: Phrasebook, voice: Voice) -> tuple[Phrases, str]:
    person, who = nouns.person(voice.who), ""
    if voice.again:
        who = book.say("text-player-again", person=person)
    elif voice.form == "statement":
        who = nouns.player(book, voice.who, "subject")
    return {"who": who, "whose": nouns.player(book, voice.who, "owner")}, person


def in_order_to(book: Phrasebook, costs: str, deeds: str, voice: Voice) -> str:
    """`voice` is the one that the deeds were worded in."""
    form = "statement" if deeds.startswith("[") else voice.form
    return book.say("text-to", {"costs": costs, "deeds": deeds}, form=form)
