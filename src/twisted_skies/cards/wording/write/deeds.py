"""Each deed's wording."""

from collections.abc import Iterable
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.wording.terms import NOUNS

from . import lasting, nouns
from .circumstances import condition
from .phrasebook import Phrasebook, capital, signed
from .voices import Voice, clause, in_order_to

_STATEMENTS = fx.ChangeRoll | fx.Modify | fx.NameKeyword | fx.FailMission
_WITHOUT_A_DOER = (
    fx.Ready
    | fx.Exhaust
    | fx.Steal
    | fx.Scout
    | fx.Reshuffle
    | fx.Reverse
    | fx.Cancel
    | fx.Reroll
    | _STATEMENTS
)
_OF_SEVERAL_CLAUSES = fx.Ability | fx.Combat | fx.Toll | fx.RollDie | fx.LookAtDeck | fx.Duel
_MESSAGES = {
    fx.Ready: "text-ready",
    fx.Exhaust: "text-exhaust",
    fx.Recall: "text-recall",
    fx.Search: "text-search",
    fx.Salvage: "text-salvage",
    fx.Scout: "text-scout",
    fx.ExtraDrop: "text-extra-drop",
    fx.SkipTurn: "text-skip-turn",
    fx.Reverse: "text-reverse",
    fx.FailMission: "text-fail-mission",
    fx.Cancel: "text-cancel",
    fx.ChooseCards: "text-choose-cards",
    fx.DiscardCards: "text-discard-cards",
    fx.ReadyCards: "text-ready-cards",
    fx.ExhaustCards: "text-exhaust-cards",
    fx.ReturnCards: "text-return-cards",
    fx.TakeCards: "text-take-cards",
    fx.PlayCards: "text-play-cards",
    fx.ShuffleCards: "text-shuffle-cards",
    fx.GiveCards: "text-give-cards",
}


def word(book: Phrasebook, deed: fx.AnyDeed, voice: Voice) -> str:
    """With its condition, but without its trigger. `voice` is for a deed that names nobody."""
    text = _word(book, deed, Voice(deed.who) if deed.who else voice)
    if deed.per:
        each = nouns.each(book, deed.per)
        text = (
            book.say("text-for-each", {"clause": text, "cards": each})
            if _is_one_clause(replace(deed, per=None, provided=None))
            else book.say("text-for-each-of-several", {"clauses": text, "cards": each})
        )
    if deed.provided:
        text = book.say("text-if", {"condition": condition(book, deed.provided), "deed": text})
    return text


def _word(book: Phrasebook, deed: fx.AnyDeed, voice: Voice) -> str:
    say = partial(clause, book, voice)
    match deed:
        case fx.Ability():
            return _ability(book, deed, voice)
        case fx.OnCards():
            return _picking(book, deed, voice)
        case fx.Draw():
            return say("text-draw", {"cards": nouns.cards(book, deed.deck, deed.count, "object")})
        case fx.Discard(what="hand"):
            lost = nouns.cards(book, "card", deed.count, "object")
            return say("text-discard-from-hand", {"cards": lost})
        case fx.Discard():
            lost = nouns.cards(book, deed.what, deed.count, "object")
            return say("text-discard", {"cards": lost})
        case fx.Pay():
            return say("text-pay", count=deed.coal)
        case fx.Ready() | fx.Exhaust():
            return say(_MESSAGES[type(deed)], count=deed.count)
        case fx.Steal():
            return say(f"text-steal-{deed.what}", taker="winner" if voice.who == "loser" else "you")
        case fx.Search() | fx.Salvage():
            kind, labels = (deed.find, ()) if deed.find in NOUNS else ("card", (deed.find,))
            role: nouns.Role = "sought" if isinstance(deed, fx.Search) else "object"
            return say(_MESSAGES[type(deed)], {"cards": nouns.cards(book, kind, 1, role, labels)})
        case fx.Recall() | fx.Scout() | fx.ExtraDrop() | fx.SkipTurn() | fx.Reverse():
            return say(_MESSAGES[type(deed)])
        case fx.FailMission() | fx.Cancel():
            return say(_MESSAGES[type(deed)])
        case fx.Reshuffle():
            return say("text-reshuffle", deck=deed.deck)
        case fx.ChangeRoll():
            by = {"by": signed(deed.by)}
            return say("text-change-roll", by, roller=deed.whose, roll=deed.roll or "any")
        case fx.Reroll():
            return say("text-reroll", roller=deed.whose, roll=deed.roll or "any")
        case fx.Combat() | fx.Duel() | fx.Toll():
            return _contest(book, deed, voice)
        case fx.LookAtHand():
            return say("text-reveal-hand" if deed.reveal else "text-look-at-hand")
        case fx.LookAtDeck():
            return _looking(book, deed, voice)
        case fx.DiscardFromDeck():
            return say("text-discard-from-deck", deck=deed.deck, count=deed.count)
        case fx.Modify():
            return _modification(book, deed, voice)
        case fx.NameKeyword():
            card, but = (
                nouns.one_card(book, deed.on, "subject"),
                nouns.any_of(book, deed.but, "name"),
            )
            message = "text-name-keyword-but" if deed.but else "text-name-keyword"
            gains = say(message, {"card": card, "labels": but})
            return lasting.for_a_while(book, gains, deed.until)
        case fx.SkipPhase():
            message = "text-skip-phase-this-turn" if deed.this_turn else "text-skip-next-phase"
            return say(message, phase=deed.phase)
        case fx.ExtraPhase():
            return say("text-extra-phase", phase=deed.phase)
        case fx.ChooseOne():
            options = (_block(book, each, voice.after) for each in deed.options)
            return say("text-choose-one", {"options": book.join("text-or", options)})
        case fx.RollDie():
            results = (_result(book, each, voice.after) for each in deed.results)
            return _then(book, say("text-roll-die"), results)
    assert_never(deed)


def in_order(book: Phrasebook, deeds: fx.Outcomes, voice: Voice) -> str:
    voice = voice.afresh
    first, *rest = [word(book, deed, voice) for deed in deeds] or [""]
    return _then(book, first, rest)


def series(book: Phrasebook, deeds: fx.Outcomes, voice: Voice) -> str:
    """Join deeds with "and", naming their subject once."""
    if not all(map(_is_one_clause, deeds)) or any(
        each.who not in (None, "you") for each in deeds[:-1]
    ):
        return f"[{in_order(book, deeds, voice)}]"
    clauses, named = [], False
    for deed in deeds:
        is_theirs = voice.form == "statement" and deed.who in (None, voice.who)
        if named and is_theirs:
            clauses.append(_word(book, deed, Voice(voice.who, again=True)))
        else:
            clauses.append(word(book, deed, voice))
        named = is_theirs and _has_a_doer(deed)
    return book.join("text-and", clauses)


def _block(book: Phrasebook, deeds: fx.Outcomes, voice: Voice) -> str:
    """Square brackets hold together whatever could otherwise be read in two ways."""
    alone = len(deeds) == 1 and voice.who == "you" and _is_one_clause(deeds[0]) and not deeds[0].who
    alone = alone and (not isinstance(deeds[0], _STATEMENTS) or bool(fx.points_gained(deeds[0])))
    if alone and not (voice.form == "statement" and isinstance(deeds[0], fx.ExtraDrop)):
        return word(book, deeds[0], voice)
    return f"[{in_order(book, deeds, voice)}]"


def _then(book: Phrasebook, first: str, rest: Iterable[str]) -> str:
    return book.join("text-then", [first, *map(capital, rest)])


def _is_one_clause(deed: fx.AnyDeed) -> bool:
    several = isinstance(deed, _OF_SEVERAL_CLAUSES)
    if isinstance(deed, fx.Modify) and lasting.on_every_roll(deed.effects) is None:
        several = len(deed.effects) > 1
    return not (several or deed.provided or deed.per or fx.outcomes(deed))


def _has_a_doer(deed: fx.AnyDeed) -> bool:
    """Whether the player that it falls on is the subject of its clause."""
    if isinstance(deed, fx.Modify):
        return bool(fx.points_gained(deed)) or lasting.on_every_roll(deed.effects) is not None
    return deed.reveal if isinstance(deed, fx.LookAtHand) else not isinstance(deed, _WITHOUT_A_DOER)


def _ability(book: Phrasebook, deed: fx.Ability, voice: Voice) -> str:
    after = voice.after
    if deed.costs:
        payer = Voice(after.who, "imperative" if deed.when == "use" else "may")
        text = book.join("text-and", [word(book, each, payer) for each in deed.costs])
        if payer.form == "may":
            text = clause(book, voice, "text-may", {"costs": text})
        if deed.deeds:
            purpose = after.as_purpose
            text = in_order_to(book, text, _block(book, deed.deeds, purpose), purpose)
    elif deed.optional:
        text = clause(book, voice, "text-may-do", {"deeds": in_order(book, deed.deeds, after)})
    elif deed.who:
        player = nouns.player(book, deed.who, "beneficiary")
        deeds = in_order(book, deed.deeds, after)
        text = book.say("text-for-player", {"player": player, "deeds": deeds})
    elif deed.when and not deed.provided:
        text = in_order(book, deed.deeds, voice)
    else:
        text = _block(book, deed.deeds, voice)
    if not deed.otherwise:
        return text
    otherwise = book.say("text-otherwise", {"deeds": series(book, deed.otherwise, after)})
    return _then(book, text, [otherwise])


def _contest(book: Phrasebook, deed: fx.Combat | fx.Duel | fx.Toll, voice: Voice) -> str:
    match deed:
        case fx.Combat():
            opening = clause(book, voice, "text-combat", roll=deed.roll, number=deed.number)
            branches = [
                ("text-on-failure", deed.failure, voice.after),
                ("text-on-success", deed.success, voice.after),
            ]
        case fx.Duel():
            opening = clause(book, voice, "text-duel", roll=deed.roll)
            branches = [
                ("text-after-duel", deed.loser, Voice("loser")),
                ("text-after-duel", deed.winner, Voice("winner")),
            ]
        case fx.Toll():
            opening = clause(book, voice, "text-toll", count=deed.coal)
            branches = [("text-unpaid", deed.otherwise, voice.after)]
    outcomes = (
        book.say(message, {"deeds": series(book, deeds, doer)})
        for message, deeds, doer in branches
        if deeds
    )
    return _then(book, opening, outcomes)


def _result(book: Phrasebook, result: fx.Result, voice: Voice) -> str:
    deeds = series(book, result.deeds, voice) or book.say("text-nothing-happens")
    message = "text-on-numbers" if result.most > result.least else "text-on-number"
    return book.say(message, {"deeds": deeds}, least=result.least, most=result.most)


def _picking(book: Phrasebook, deed: fx.CardsDeed, voice: Voice) -> str:
    phrases = {"cards": nouns.target(book, deed.cards, "object", voice.who)}
    if isinstance(deed, fx.GiveCards):
        phrases["recipient"] = nouns.player(book, deed.to, "recipient", voice.who)
    text = clause(book, voice, _MESSAGES[type(deed)], phrases, count=nouns.count_of(deed.cards))
    return book.join("text-and", [text, _block(book, deed.then, voice)]) if deed.then else text


def _looking(book: Phrasebook, deed: fx.LookAtDeck, voice: Voice) -> str:
    message = "text-reveal-deck" if deed.reveal else "text-look-at-deck"
    text = clause(book, voice, message, deck=deed.deck, count=deed.count)
    if deed.keep:
        text = clause(book, voice, "text-keep-some", {"looking": text}, count=deed.keep)
    if deed.rest != "top":
        text = clause(book, voice, "text-put-the-rest", {"looking": text}, rest=deed.rest)
    return text


def _modification(book: Phrasebook, deed: fx.Modify, voice: Voice) -> str:
    if gained := fx.points_gained(deed):
        return clause(book, voice, "text-gain-points", count=gained)
    if (by := lasting.on_every_roll(deed.effects)) is not None:
        gets = clause(book, voice, "text-every-roll", {"by": signed(by)})
        return lasting.for_a_while(book, gets, deed.until)
    it = deed.on or "this"
    effects = (lasting.word(book, each, series, it, voice.who, deed.until) for each in deed.effects)
    return book.join("text-and", effects)
