"""The wording of what an effect waits for or depends on: triggers and conditions."""

from typing import assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel

from . import nouns
from .nouns import OneCard, Player, Quantity
from .phrasebook import Phrasebook, yes_or_no

_BY: dict[str, Player] = {"you": "you", "rival": "a_rival", "anyone": "any_player"}


def heading(book: Phrasebook, deed: fx.AnyDeed, it: OneCard) -> str:
    assert deed.when
    if not isinstance(deed, fx.Ability):
        return trigger(book, deed.when, it)
    text = (
        book.say(f"text-during-{deed.during}")
        if deed.during
        else trigger(book, deed.when, it, _BY[deed.by], deed.phase or "ready")
    )
    return book.say("text-once", {"rest": text}, once=deed.once) if deed.once else text


def trigger(
    book: Phrasebook, when: fx.Trigger, it: OneCard, by: Player = "you", phase: sel.Phase = "ready"
) -> str:
    if when == "use":
        return ""
    phrases = {
        "who": nouns.player(book, by, "subject"),
        "whose": nouns.player(book, by, "owner"),
        "it": nouns.one_card(book, it, "object" if when == "exhaust" else "subject"),
    }
    return book.say(f"text-when-{when}", phrases, person=nouns.person(by), phase=phase)


def condition(book: Phrasebook, met: sel.Condition) -> str:
    quantity: Quantity
    match met:
        case sel.HasCrew(count=count):
            quantity = "counted" if count == 1 else "or_more"
            crew = nouns.cards(book, "crew", count, "object", (met.crew,), quantity)
            return book.say("text-condition-has-crew", {"cards": crew})
        case sel.Behind():
            return book.say("text-condition-behind")
        case sel.Ahead():
            return book.say("text-condition-ahead")
        case sel.SmallHand():
            return book.say("text-condition-small-hand", count=met.count)
        case sel.ThereAre(least=least, most=most):
            quantity = "at_least" if most is None else "exactly" if least == most else "at_most"
            count = least if most is None else most
            there = nouns.described(book, met.cards, quantity, count, "subject")
            return book.say("text-condition-there-are", {"cards": there}, count=count)
        case sel.Is():
            return _is(book, met, negated=False)
        case sel.Not(condition=inner):
            if isinstance(inner, sel.Is):
                return _is(book, inner, negated=True)
            return book.say("text-condition-not", {"condition": condition(book, inner)})
    assert_never(met)


def _is(book: Phrasebook, met: sel.Is, *, negated: bool) -> str:
    phrases = {
        "card": nouns.one_card(book, met.card, "subject"),
        "what": nouns.one_labelled(book, met.labels, "complement"),
    }
    state = met.state or "labelled"
    return book.say("text-condition-is", phrases, state=state, negated=yes_or_no(negated))
