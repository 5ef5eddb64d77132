"""Each deed's wording."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.wording import terms
from twisted_skies.cards.wording.terms import (
    LOSER,
    NOUNS,
    OWNER,
    THEY,
    VOICES,
    WINNER,
    Voice,
    cards,
    signed,
    some,
)

from . import lasting

_STATEMENTS = fx.ChangeRoll | fx.Modify | fx.NameKeyword | fx.FailMission
_RESTS = {
    "top": "",
    "any_order": " and put the rest back in any order",
    "bottom": " and put the rest on the bottom",
    "top_or_bottom": " and put any of the rest on the bottom",
    "discard": " and discard the rest",
}


def word(deed: fx.AnyDeed, voice: Voice) -> str:
    """With its condition, but without its trigger. `voice` is for a deed that names nobody."""
    text = _word(deed, VOICES[deed.who] if deed.who else voice)
    if deed.per:
        each = f"for each {terms.described(deed.per, OWNER, plural=False)}"
        text = (
            f"{text} {each}"
            if _is_one_clause(replace(deed, per=None, provided=None))
            else f"{each}, [{text}]"
        )
    return f"if {terms.condition(deed.provided, OWNER)}, {text}" if deed.provided else text


def _word(deed: fx.AnyDeed, voice: Voice) -> str:
    match deed:
        case fx.Draw():
            return f"{voice.does('draw')} {cards(deed.count, deed.deck)}"
        case fx.Discard():
            lost = some(deed.count, NOUNS[deed.what]) if deed.what in NOUNS else cards(deed.count)
            return f"{voice.does('discard')} {lost}{' from hand' * (deed.what == 'hand')}"
        case fx.Ready() | fx.Exhaust():
            how_many = "one" if deed.count == 1 else deed.count
            return f"{type(deed).__name__} {how_many} of {voice.whose} Crew"
        case fx.Recall():
            return f"{voice.does('return')} a Crew and its Tech to {voice.own} hand"
        case fx.Steal():
            return _theft(deed, voice)
        case fx.Search():
            return f"{voice.does('search')} the Manifest deck for {_find(deed.find)}"
        case fx.Salvage():
            return f"{voice.does('take')} {_find(deed.find)} from the discard pile"
        case fx.Scout():
            return "put the next Mission in the Catalyst deck on the table"
        case fx.Reshuffle():
            return f"shuffle the {deed.deck.title()} discard pile into its deck"
        case fx.ExtraDrop():
            return f"{voice.subject} may make an extra Drop" if voice.subject else "Drop again"
        case fx.SkipTurn():
            return f"{voice.does('skip')} {voice.own} next turn"
        case fx.Reverse():
            return "reverse the order of play"
        case fx.FailMission():
            return "the Mission fails"
        case fx.Cancel():
            return "cancel that Interrupt"
        case fx.ChangeRoll():
            return f"{_roll(deed)} gets {signed(deed.by)}"
        case fx.Reroll():
            return "roll that die again" if _roll(deed) == "that roll" else f"reroll {_roll(deed)}"
        case fx.Combat() | fx.Duel() | fx.Toll():
            return _contest(deed, voice)
        case fx.OnCards():
            picking = _picking(deed, voice)
            return f"{picking} and {block(deed.then, voice)}" if deed.then else picking
        case fx.LookAtHand():
            return (
                f"{voice.does('reveal')} {voice.own} hand"
                if deed.reveal
                else f"look at {voice.whose} hand"
            )
        case fx.LookAtDeck():
            looks = voice.does("reveal") if deed.reveal else f"{voice.does('look')} at"
            keeps = f" and put {deed.keep} of them into {voice.own} hand" * bool(deed.keep)
            return f"{looks} {_top(deed)}{keeps}{_RESTS[deed.rest]}"
        case fx.DiscardFromDeck():
            return f"{voice.does('discard')} {_top(deed)}"
        case fx.Pay():
            return f"{voice.does('pay')} {deed.coal} Coal"
        case fx.Modify() if gained := fx.points_gained(deed):
            return f"{voice.does('gain')} {terms.points(gained)}"
        case fx.Modify():
            it, until = terms.REFS[deed.on or "this"], terms.UNTIL[deed.until]
            if (by := lasting.on_every_roll(deed.effects)) is not None:
                gets = voice.does("get") if voice.subject else "you get"
                return f"{gets} {signed(by)} on all Combat Rolls {until}"
            return " and ".join(f"{passive(each, it, voice.whose, until)}" for each in deed.effects)
        case fx.NameKeyword():
            but = f" except {' or '.join(deed.but)}" * bool(deed.but)
            it, until = terms.REFS[deed.on], terms.UNTIL[deed.until]
            return f"{it} gains a keyword of your choice{but} {until}"
        case fx.SkipPhase():
            name = terms.phase_name(deed.phase)
            which = f"{name} this turn" if deed.this_turn else f"next {name}"
            return f"{voice.does('skip')} {voice.own} {which}"
        case fx.ExtraPhase():
            return f"{voice.does('take')} an extra {terms.phase_name(deed.phase)} this turn"
        case fx.ChooseOne():
            options = " or ".join(block(each, _after(voice)) for each in deed.options)
            return f"{voice.does('choose')} one: {options}"
        case fx.RollDie():
            return ". ".join(
                [f"{voice.does('roll')} a die", *(_result(each, voice) for each in deed.results)]
            )
        case fx.Ability():
            return _ability(deed, voice)
    assert_never(deed)


def passive(effect: fx.AnyPassive, it: str, whose: str = "your", until: str = "") -> str:
    text = " ".join(
        filter(None, [lasting.word(effect, it, whose, lambda each: series(each, OWNER)), until])
    )
    text += f" for each {terms.described(effect.per, OWNER, plural=False)}" if effect.per else ""
    return f"while {terms.condition(effect.provided, OWNER)}, {text}" if effect.provided else text


def _after(voice: Voice) -> Voice:
    return voice if voice.own == "your" else THEY


def _is_one_clause(deed: fx.AnyDeed) -> bool:
    several = isinstance(
        deed, fx.Ability | fx.Combat | fx.Toll | fx.RollDie | fx.LookAtDeck | fx.Duel
    )
    if isinstance(deed, fx.Modify) and lasting.on_every_roll(deed.effects) is None:
        several = len(deed.effects) > 1
    return not (several or deed.provided or deed.per or fx.outcomes(deed))


def block(deeds: tuple[fx.AnyDeed, ...], voice: Voice) -> str:
    """Square brackets hold together whatever could otherwise be read in two ways."""
    alone = len(deeds) == 1 and _is_one_clause(deeds[0]) and not deeds[0].who
    alone = alone and (bool(fx.points_gained(deeds[0])) or not isinstance(deeds[0], _STATEMENTS))
    if alone and voice.own == "your" and not (voice.subject and isinstance(deeds[0], fx.ExtraDrop)):
        return word(deeds[0], voice)
    return f"[{in_order(deeds, voice)}]"


def in_order(deeds: tuple[fx.AnyDeed, ...], voice: Voice) -> str:
    worded = [word(deed, voice) for deed in deeds]
    return ". ".join([*worded[:1], *map(terms.capital, worded[1:])])


def series(deeds: tuple[fx.AnyDeed, ...], voice: Voice) -> str:
    """Join deeds with "and", naming their subject once."""
    if not all(map(_is_one_clause, deeds)) or any(
        each.who not in (None, "you") for each in deeds[:-1]
    ):
        return f"[{in_order(deeds, voice)}]"
    clauses, subject = [word(deed, voice) for deed in deeds], f"{voice.subject} "
    shortened = [
        clause.removeprefix(subject) if before.startswith(subject) else clause
        for before, clause in zip(["", *clauses], clauses, strict=False)
    ]
    return " and ".join(shortened)


def _ability(deed: fx.Ability, voice: Voice) -> str:
    who, after = voice.subject or "you", _after(voice)
    if deed.costs:
        paying = " and ".join(word(each, after._replace(subject="")) for each in deed.costs)
        text = paying if deed.when == "use" else f"{who} may {paying}"
        text += f" to {block(deed.deeds, after)}" if deed.deeds else ""
    elif deed.optional:
        text = f"{who} may do this: [{in_order(deed.deeds, after)}]"
    elif deed.who:
        text = f"for {who}: [{in_order(deed.deeds, after)}]"
    else:
        text = (
            in_order(deed.deeds, voice)
            if deed.when and not deed.provided
            else block(deed.deeds, voice)
        )
    return f"{text}. Otherwise, {series(deed.otherwise, after)}" if deed.otherwise else text


def _contest(deed: fx.Combat | fx.Duel | fx.Toll, voice: Voice) -> str:
    after = _after(voice)
    match deed:
        case fx.Combat():
            opening = f"{voice.does('make')} a {deed.roll.title()} Combat Roll of {deed.number}"
            branches = [
                ("On a failure, ", deed.failure, after),
                ("On a success, ", deed.success, after),
            ]
        case fx.Duel():
            opening = f"you and {voice.subject} make an opposed {deed.roll.title()} Combat Roll"
            branches = [("Then ", deed.loser, LOSER), ("Then ", deed.winner, WINNER)]
        case fx.Toll():
            opening = f"{voice.subject or 'you'} may pay {deed.coal} Coal"
            branches = [("If not, ", deed.otherwise, after)]
    return ". ".join(
        [opening, *(lead + series(deeds, actor) for lead, deeds, actor in branches if deeds)]
    )


def _result(result: fx.Result, voice: Voice) -> str:
    span = f"{result.least}" + f" to {result.most}" * (result.most > result.least)
    return (
        f"On {span}: {series(result.deeds, _after(voice)) if result.deeds else 'nothing happens'}"
    )


def _picking(deed: fx.CardsDeed, voice: Voice) -> str:
    what = terms.target(deed.cards, voice)
    match deed:
        case fx.ChooseCards():
            return f"{voice.does('choose')} {what}"
        case fx.DiscardCards():
            return f"{voice.does('discard')} {what}"
        case fx.ReadyCards():
            return f"{voice.does('Ready')} {what}"
        case fx.ExhaustCards():
            return f"{voice.does('Exhaust')} {what}"
        case fx.ReturnCards():
            return f"{voice.does('return')} {what} to its owner's hand"
        case fx.TakeCards():
            return f"{voice.does('take')} {what} into {voice.own} hand"
        case fx.PlayCards():
            return f"{voice.does('put')} {what} into play"
        case fx.ShuffleCards():
            return f"{voice.does('shuffle')} {what} into the deck"
        case fx.GiveCards():
            to = terms.VOICES[deed.to].subject.replace("your", voice.own)
            return f"{voice.does('give')} {what} to {to}"
    assert_never(deed)


def _theft(deed: fx.Steal, voice: Voice) -> str:
    take = f"{voice.taker} takes" if voice.taker else "take"
    own = "their" if voice.taker else "your"
    match deed.what:
        case "hand":
            return f"{take} a random card from {voice.whose} hand"
        case "personal_tech":
            return f"{take} one of {voice.whose} Equipped Personal Tech into {own} hand"
        case "crew":
            return f"{take} one of {voice.whose} Crew, other than an Emperor, aboard {own} Ship"
    assert_never(deed.what)


def _find(find: str) -> str:
    return some(1, NOUNS.get(find, f"{find} card"))


def _top(deed: fx.LookAtDeck | fx.DiscardFromDeck) -> str:
    top = f"{deed.count} cards" if deed.count > 1 else "card"
    return f"the top {top} of the {deed.deck.title()} deck"


def _roll(deed: fx.ChangeRoll | fx.Reroll) -> str:
    whose = {
        "anyone": "that",
        "yours": "one of your",
        "rivals": "one of a rival's",
        "this": "one of this Crew's",
    }[deed.whose]
    kind = f"{deed.roll.title()} Combat Roll" if deed.roll else "roll"
    return f"{whose} {kind}{'s' * (deed.whose != 'anyone')}"
