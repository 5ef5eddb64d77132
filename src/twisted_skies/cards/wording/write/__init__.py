"""Rules text in the game's own wording, generated from a card's effects."""

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, PersonalTech, Ship, Tech
from twisted_skies.cards.wording import terms
from twisted_skies.cards.wording.terms import (
    EMPEROR_TEXT,
    OWNER,
    TIMINGS,
    VOICES,
    WILL_TEXT,
    capital,
    cards,
    some,
)

from .deeds import in_order, passive, series, word


def rules_text(card: Card) -> str:
    effects = card.effects
    if isinstance(card, Mission) and _has_two_kinds_of_bounty(card):
        rest = fx.outcomes(effects[0])[1:]
        effects = (fx.Ability(rest),) * bool(rest) + effects[1:]
    sentences = [*_printed(card), effects_text(effects, card.type)]
    return " ".join(filter(None, [*sentences, card.manual and f"Manual: {card.manual}"]))


def column_text(card: Card, *, whole: bool = False) -> str:
    """For a sheet's Text column. Unless it is `whole`, what has a column of its own is left out."""
    if isinstance(card, Tech):
        card = replace(card, offense=0, defense=0)
    elif isinstance(card, Interrupt):
        card = replace(card, keepable=True)
    elif isinstance(card, Mission) and not whole:
        card = replace(card, coal=0, faction=None)
    text = (
        rules_text(replace(card, manual=""))
        .removeprefix(EMPEROR_TEXT)
        .removesuffix("No Bounty.")
        .strip()
    )
    return f"{text} Manual: {card.manual}" if text and card.manual else text or card.manual


def effects_text(effects: tuple[fx.Effect, ...], card_type: str) -> str:
    voice = VOICES["attempter"] if card_type == "interrupt" else OWNER
    it = "its bearer" if card_type == "personal_tech" else "this Crew"
    return " ".join(capital(_sentence(effect, voice, it)) + "." for effect in effects)


def describe(deeds: tuple[fx.AnyDeed, ...]) -> str:
    """Some deeds as orders to whoever does them, for a button."""
    bare = tuple(replace(deed, when=None) for deed in deeds)
    return capital(in_order(bare, OWNER).replace("[", "").replace("]", "")) if deeds else ""


def in_brief(mission: Mission, when: fx.Trigger) -> str:
    """A Mission's price or its reward, for where its text has no room."""
    found = (e for e in mission.effects if not isinstance(e, fx.Passive) and e.when == when)
    deeds = tuple(
        part for e in found for part in (e.costs + e.deeds if isinstance(e, fx.Ability) else (e,))
    )
    if all(isinstance(each, fx.Scout) for each in deeds):
        return "A new Mission" * bool(deeds)
    return describe(deeds).replace(f" {terms.UNTIL['game']}", "").replace(" the keyword", "")


def _sentence(effect: fx.Effect, voice: terms.Voice, it: str) -> str:
    if isinstance(effect, fx.Passive):
        return passive(effect, it)
    if not effect.when:
        return word(effect, voice)
    heading = [terms.trigger(effect, it)]
    if isinstance(effect, fx.Ability):
        if effect.when == "price":
            return f"{heading[0]}, {series(effect.costs, voice)}"
        heading = [
            f"once a {effect.once}" if effect.once else "",
            terms.DURING[effect.during] if effect.during else heading[0],
        ]
        heading[1] = heading[1][0].lower() + heading[1][1:] if effect.once else heading[1]
    return f"{', '.join(filter(None, heading))}: {word(effect, voice)}"


def _printed(card: Card) -> list[str]:
    """Sentences for what a card says through its fields and traits."""
    match card:
        case Ship():
            return []
        case Crew():
            return [EMPEROR_TEXT] if card.is_emperor else []
        case Mission():
            return _mission(card)
        case Interrupt():
            return [_timing(card) if card.keepable else "Play at once."]
    return _tech(card)


def _timing(card: Interrupt) -> str:
    whose = {"own": "your", "rival": "a rival's", None: "any player's"}[card.turn]
    if card.phase:
        moment = "turn" if card.phase == "ready" else terms.phase_name(card.phase)
        return f"Play at the start of {whose} {moment}."
    if card.turn and card.timing == "attempt":
        return f"Play during {whose} Mission Attempt."
    return " ".join(
        filter(None, [card.turn and f"Play during {whose} turn.", TIMINGS[card.timing]])
    )


def _tech(card: Tech) -> list[str]:
    personal = isinstance(card, PersonalTech)
    rolls = "its bearer's Combat Rolls" if personal else "your Ship Combat Rolls"
    return [
        f"+{card.offense} to {rolls}." if card.offense else "",
        f"−{card.defense} to the opposing number in {rolls}." if card.defense else "",
        WILL_TEXT if isinstance(card, PersonalTech) and card.trait == "will" else "",
    ]


def _has_two_kinds_of_bounty(card: Mission) -> bool:
    """Unless the second kind is its first effect, to word them together would reorder its text."""
    return card.rewards[0] is not None and getattr(card.effects[0], "when", None) == "bounty"


def _mission(card: Mission) -> list[str]:
    combat, bounty = card.combat, cards(card.bounty, card.bounty_deck)
    if (second := card.rewards[0]) and _has_two_kinds_of_bounty(card):
        bounty += f" and {cards(second.count, second.deck)}"
    plain = not card.manual and all(getattr(e, "when", None) != "bounty" for e in card.effects)
    return [
        f"The party needs {some(1, f'{card.faction} Crew')}." if card.faction else "",
        f"The party or your Ship needs {some(1, f'{card.tech} Tech')}." if card.tech else "",
        f"This Mission needs any {card.crew} Crew." if card.crew else "",
        "No aid is allowed." if card.no_aid else "",
        f"Pay {card.coal} Coal." if card.coal else "",
        f"Pass a {combat.roll.title()} Combat Roll of {combat.number}." if combat else "",
        f"Bounty: {bounty}." if card.bounty else "No Bounty." * plain,
    ]
