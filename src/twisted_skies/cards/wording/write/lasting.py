"""The wording of effects that last."""

from collections.abc import Callable
from typing import assert_never

from twisted_skies.cards import effects as fx

from . import nouns
from .circumstances import condition
from .nouns import OneCard, Player
from .phrasebook import Phrasebook, Phrases, signed, yes_or_no
from .voices import OWNER, Voice, in_order_to

Series = Callable[[Phrasebook, fx.Outcomes, Voice], str]

_CHANGES = {
    fx.Slots: "text-slots",
    fx.Prowess: "text-prowess",
    fx.Parry: "text-parry",
    fx.Berths: "text-berths",
    fx.ShipSlots: "text-ship-slots",
    fx.Gunnery: "text-gunnery",
    fx.Plating: "text-plating",
    fx.Total: "text-total",
    fx.Points: "text-points",
}


def word(
    book: Phrasebook,
    passive: fx.AnyPassive,
    series: Series,
    it: OneCard,
    owner: Player = "you",
    until: fx.Until | None = None,
) -> str:
    text = (
        _protection(book, passive, series)
        if isinstance(passive, fx.Protect)
        else _word(book, passive, it, owner)
    )
    text = for_a_while(book, text, until)
    if passive.per:
        text = book.say("text-for-each", {"clause": text, "cards": nouns.each(book, passive.per)})
    if passive.provided:
        met = condition(book, passive.provided)
        text = book.say("text-while", {"condition": met, "effect": text})
    return text


def for_a_while(book: Phrasebook, effect: str, until: fx.Until | None) -> str:
    if not until or (book.brief and until == "game"):
        return effect
    return book.say("text-until", {"effect": effect}, until=until)


def on_every_roll(effects: tuple[fx.AnyPassive, ...]) -> int | None:
    """The bonus, if they are the same one for the Ship and for all of its Crew."""
    by = getattr(effects[0], "by", 0)
    return by if effects == (fx.Prowess(by, crew=fx.ALL_CREW), fx.Gunnery(by)) else None


def _word(book: Phrasebook, passive: fx.AnyPassive, it: OneCard, owner: Player) -> str:
    assert not isinstance(passive, fx.Protect)
    whose, person = nouns.player(book, owner, "owner"), nouns.person(owner)

    def say(message: str, phrases: Phrases, count: nouns.Count = 1) -> str:
        phrases = {"whose": whose, **phrases}
        return book.say(message, phrases, person=person, count=count, brief=yes_or_no(book.brief))

    def of_crew(effect: fx.CrewPassive, message: str, phrases: Phrases) -> str:
        if effect.crew is None:
            return say(message, {"crew": nouns.one_card(book, it, "subject"), **phrases})
        labels = () if effect.crew == fx.ALL_CREW else (effect.crew,)
        crew = book.say(
            "text-all-crew",
            {"whose": whose, "labels": nouns.any_of(book, labels, "modifier")},
            person=person,
            other=yes_or_no(effect.other),
            labelled=yes_or_no(labels),
        )
        return say(message, {"crew": crew, **phrases}, "all")

    match passive:
        case fx.Grant():
            keyword = nouns.any_of(book, (passive.keyword,), "name")
            return of_crew(passive, "text-grant", {"keyword": keyword})
        case fx.Slots() | fx.Prowess() | fx.Parry():
            return of_crew(passive, _CHANGES[type(passive)], {"by": signed(passive.by)})
        case fx.Berths() | fx.ShipSlots() | fx.Gunnery() | fx.Plating() | fx.Total() | fx.Points():
            return say(_CHANGES[type(passive)], {"by": signed(passive.by)}, abs(passive.by))
        case fx.Thrift():
            return say("text-thrift", {}, passive.by)
        case fx.Renown(keyword=fx.ALL_CREW):
            return say("text-renown", {}, passive.by)
        case fx.Renown():
            which = nouns.any_of(book, (passive.keyword,), "modifier")
            return say("text-renown-labelled", {"labels": which}, passive.by)
        case fx.ShipKeyword():
            message = "text-provide-keyword" if passive.exhausts else "text-ship-keyword"
            return say(message, {"keyword": nouns.any_of(book, (passive.keyword,), "name")})
        case fx.Fits():
            bearer = nouns.one_labelled(book, passive.labels or passive.but, "recipient")
            return say("text-fits-only" if passive.labels else "text-fits-not", {"bearer": bearer})
    assert_never(passive)


def _protection(book: Phrasebook, passive: fx.Protect, series: Series) -> str:
    what, count = nouns.target(book, passive.cards, "subject"), nouns.count_of(passive.cards)
    if not passive.costs + passive.instead:
        return book.say("text-protect", {"cards": what}, count=count, cause=passive.cause)
    voice = Voice("you", "may") if passive.optional else OWNER
    deeds = series(book, passive.costs or passive.instead, voice)
    if passive.costs and passive.instead:
        purpose = voice.as_purpose
        deeds = in_order_to(book, deeds, series(book, passive.instead, purpose), purpose)
    message = "text-may-instead" if passive.optional else "text-instead"
    text = book.say(message, {"cards": what, "deeds": deeds}, count=count, cause=passive.cause)
    return book.say("text-once", {"rest": text}, once=passive.once) if passive.once else text
