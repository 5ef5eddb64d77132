"""Rules text in the game's own wording, generated from a card's effects through `text.ftl`."""

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, PersonalTech, Ship, Tech
from twisted_skies.languages import ENGLISH

from . import lasting, nouns
from .circumstances import heading
from .deeds import in_order, series, word
from .nouns import OneCard, Player
from .phrasebook import Phrasebook, capital, phrasebook, signed
from .voices import OWNER, Voice

_WHOSE_TURN: dict[str | None, Player] = {"own": "you", "rival": "a_rival", None: "any_player"}


def rules_text(card: Card, language: str = ENGLISH) -> str:
    book, effects = phrasebook(language), card.effects
    if isinstance(card, Mission) and _has_two_kinds_of_bounty(card):
        rest = fx.outcomes(effects[0])[1:]
        effects = (fx.Ability(rest),) * bool(rest) + effects[1:]
    sentences = [*_printed(book, card), *_sentences(book, effects, card.type)]
    if card.manual:
        sentences.append(book.say("text-manual", {"text": card.manual}))
    return book.join("text-sentences", filter(None, sentences))


def column_text(card: Card, *, whole: bool = False) -> str:
    """For a sheet's Text column. Unless it is `whole`, what has a column of its own is left out."""
    if isinstance(card, Tech):
        card = replace(card, offense=0, defense=0)
    elif isinstance(card, Interrupt):
        card = replace(card, keepable=True)
    elif isinstance(card, Mission) and not whole:
        card = replace(card, coal=0, faction=None)
    book = phrasebook(ENGLISH)
    text = (
        rules_text(replace(card, manual=""))
        .removeprefix(book.say("text-emperor"))
        .removesuffix(book.say("text-no-bounty"))
        .strip()
    )
    if text and card.manual:
        return book.join("text-sentences", [text, book.say("text-manual", {"text": card.manual})])
    return text or card.manual


def effects_text(effects: tuple[fx.Effect, ...], card_type: str, language: str = ENGLISH) -> str:
    book = phrasebook(language)
    return book.join("text-sentences", _sentences(book, effects, card_type))


def describe(deeds: fx.Outcomes, language: str = ENGLISH) -> str:
    """Some deeds as orders to whoever does them, for a button."""
    return _as_orders(phrasebook(language), deeds)


def in_brief(mission: Mission, when: fx.Trigger, language: str = ENGLISH) -> str:
    """A Mission's price or its reward, for where its text has no room."""
    book = phrasebook(language, brief=True)
    found = (e for e in mission.effects if not isinstance(e, fx.Passive) and e.when == when)
    deeds = tuple(
        part for e in found for part in (e.costs + e.deeds if isinstance(e, fx.Ability) else (e,))
    )
    if deeds and all(isinstance(each, fx.Scout) for each in deeds):
        return book.say("text-new-mission")
    return _as_orders(book, deeds)


def _as_orders(book: Phrasebook, deeds: fx.Outcomes) -> str:
    bare = tuple(replace(deed, when=None) for deed in deeds)
    return capital(in_order(book, bare, OWNER).replace("[", "").replace("]", ""))


def _sentences(book: Phrasebook, effects: tuple[fx.Effect, ...], card_type: str) -> list[str]:
    voice = Voice("attempter") if card_type == "interrupt" else OWNER
    it: OneCard = "bearer" if card_type == "personal_tech" else "this_crew"
    return [
        book.say("text-sentence", {"clause": capital(_effect(book, effect, voice, it))})
        for effect in effects
    ]


def _effect(book: Phrasebook, effect: fx.Effect, voice: Voice, it: OneCard) -> str:
    if isinstance(effect, fx.Passive):
        return lasting.word(book, effect, series, it)
    if not effect.when:
        return word(book, effect, voice)
    if isinstance(effect, fx.Ability) and effect.when == "price":
        return book.say("text-price", {"deeds": series(book, effect.costs, voice)})
    phrases = {"heading": heading(book, effect, it), "deeds": word(book, effect, voice)}
    return book.say("text-triggered", phrases)


def _printed(book: Phrasebook, card: Card) -> list[str]:
    """Sentences for what a card says through its fields and traits. Some may be empty."""
    match card:
        case Ship():
            return []
        case Crew():
            return [book.say("text-emperor")] if card.is_emperor else []
        case Mission():
            return [*_needs(book, card), _bounty(book, card)]
        case Interrupt():
            return _timing(book, card) if card.keepable else [book.say("text-play-at-once")]
    return _tech(book, card)


def _timing(book: Phrasebook, card: Interrupt) -> list[str]:
    def say(message: str) -> str:
        player = _WHOSE_TURN[card.turn]
        whose = {"whose": nouns.player(book, player, "owner")}
        return book.say(message, whose, person=nouns.person(player), phase=card.phase or "ready")

    if card.phase:
        is_first = card.phase == "ready"
        return [say("text-play-as-turn-starts" if is_first else "text-play-as-phase-starts")]
    if card.turn and card.timing == "attempt":
        return [say("text-play-in-attempt")]
    return [
        say("text-play-in-turn") if card.turn else "",
        book.say(f"text-timing-{card.timing}") if card.timing != "any" else "",
    ]


def _tech(book: Phrasebook, card: Tech) -> list[str]:
    return [
        book.say(f"text-offense-{card.type}", {"by": signed(card.offense)}) if card.offense else "",
        book.say(f"text-defense-{card.type}", {"by": f"−{card.defense}"}) if card.defense else "",
        book.say("text-will") if isinstance(card, PersonalTech) and card.trait == "will" else "",
    ]


def _has_two_kinds_of_bounty(card: Mission) -> bool:
    """Unless the second kind is its first effect, to word them together would reorder its text."""
    return card.rewards[0] is not None and getattr(card.effects[0], "when", None) == "bounty"


def _needs(book: Phrasebook, card: Mission) -> list[str]:
    def one(message: str, kind: str, label: str) -> str:
        return book.say(message, {"cards": nouns.cards(book, kind, 1, "object", (label,))})

    combat = card.combat
    return [
        one("text-needs-faction", "crew", card.faction) if card.faction else "",
        one("text-needs-tech", "tech", card.tech) if card.tech else "",
        book.say("text-needs-crew", count=card.crew) if card.crew else "",
        book.say("text-no-aid") if card.no_aid else "",
        book.say("text-needs-coal", count=card.coal) if card.coal else "",
        book.say("text-needs-roll", roll=combat.roll, number=combat.number) if combat else "",
    ]


def _bounty(book: Phrasebook, card: Mission) -> str:
    if not card.bounty:
        has_another = card.manual or card.deeds("bounty")
        return "" if has_another else book.say("text-no-bounty")
    first = nouns.cards(book, card.bounty_deck, card.bounty, "subject")
    if (draw := card.rewards[0]) and _has_two_kinds_of_bounty(card):
        second = nouns.cards(book, draw.deck, draw.count, "subject")
        return book.say("text-two-bounties", {"first": first, "second": second})
    return book.say("text-bounty", {"cards": first})
