"""The phrases of the deeds that pick no card and leave nothing lasting."""

from typing import Any, cast

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards

from . import card_deeds, pointing
from .clause import Clause, Unclear, phrase


@phrase(
    "draw <number> (extra | more | new)? <deck>? card (from (top of)? <deck> deck)?",
    "draw a extra NUM? <deck> card",
    "draw <number> <deck>",
    "(draw | take) top card of <deck> deck",
)
def _draw(clause: Clause) -> fx.AnyDeed:
    decks = {each.name.removeprefix("deck_") for each in clause.node.all("deck_")}
    if len(decks) != 1:
        raise Unclear("it could mean a Manifest card or a Catalyst card; say which")
    return fx.Draw(cast(fx.Deck, decks.pop()), clause.node.number(), who=clause.actor)


@phrase("draw <number> <deck> card? and <prize>")
def _draw_both(clause: Clause) -> fx.AnyDeed:
    first, second = (
        _draw(clause._replace(node=node)) for node in (clause.node, clause.node.all("prize")[0])
    )
    clause.done.append(first)
    return second


@phrase(
    "<_rolls> a <roll_kind> roll <_against>",
    "(<_roller> | choose <_roller> to) <_rolls> a <personal> roll <_against>",
)
def _combat(clause: Clause) -> fx.AnyDeed:
    kind: fx.RollKind = "personal" if clause.node.has("personal") else "ship"
    return fx.Combat(kind, clause.node.number(), who=clause.actor)


@phrase(
    "and <player> each? make a opposed <roll_kind> roll",
    "make a opposed <roll_kind> roll (against | with) <player>",
)
def _duel(clause: Clause) -> fx.AnyDeed:
    if clause.actor != "you":
        raise Unclear("an opposed roll is between the card's player and another")
    other = pointing.player(pointing.said_who(clause.node) or "", clause.scope)
    return fx.Duel("personal" if clause.node.has("personal") else "ship", who=other)


@phrase(
    "(pay | spend | cash out) a? extra? NUM coal",
    "(discard | cash out) tech worth (at least)? NUM (or more)? coal",
)
def _pay(clause: Clause) -> fx.AnyDeed:
    return fx.Pay(clause.node.number(), who=clause.actor)


@phrase("roll (a | 1)? die")
def _roll_die(clause: Clause) -> fx.AnyDeed:
    return fx.RollDie((), who=clause.actor)


@phrase("(choose | pick | select) <player>")
def _choose_player(clause: Clause) -> fx.AnyDeed:
    who = pointing.player(pointing.said_who(clause.node) or "", clause.scope)
    if clause.actor != "you" or who not in ("rival", "player"):
        raise Unclear("only the card's player can choose a player")
    return fx.Ability(who=who)


@phrase("choose 1 (of following | option)? COLON?")
def _choose_one(clause: Clause) -> fx.AnyDeed:
    return fx.ChooseOne((), who=clause.actor)


@phrase(
    "look at <owner> hand", "look at (hand of | card in) <player>", "look at card in <owner> hand"
)
def _look_at_hand(clause: Clause) -> fx.AnyDeed:
    if clause.actor != "you":
        raise Unclear("only the card's player can look at a hand")
    return fx.LookAtHand(who=pointing.player(pointing.said_who(clause.node) or "", clause.scope))


@phrase("(reveal | show) (your | their) hand (to (all players | everyone))?")
def _reveal_hand(clause: Clause) -> fx.AnyDeed:
    return fx.LookAtHand(reveal=True, who=clause.actor)


@phrase("(reveal | show) their hand to you", "show you their hand")
def _show_hand(clause: Clause) -> fx.AnyDeed:
    return fx.LookAtHand(who=clause.actor)


@phrase("(look at | <reveal>) <_top>")
def _look_at_deck(clause: Clause) -> fx.AnyDeed:
    deck, reveal = cast(fx.Deck, clause.node.which("deck_")), clause.node.has("reveal")
    return fx.LookAtDeck(deck, clause.node.number(), reveal=reveal, who=clause.actor)


def _arrange(clause: Clause, **change: Any) -> None:
    def changed(deeds: tuple[fx.AnyDeed, ...]) -> fx.AnyDeed:
        looked = deeds[-1] if deeds else None
        if isinstance(looked, fx.Ability):
            return replace(looked, deeds=(*looked.deeds[:-1], changed(looked.deeds)))
        if not isinstance(looked, fx.LookAtDeck):
            raise Unclear("it can only follow a look at a deck")
        if looked.rest != "top" or clause.node.which("deck_") not in (None, looked.deck):
            raise Unclear("it says twice where the cards go")
        return replace(looked, **change)

    clause.done[-1] = changed(tuple(clause.done))


@phrase(
    "(put | take | add | place) NUM (of (them | those card) | card)? <of_choice>? <_to_hand>",
    "(keep | take) NUM (of them | card)?",
)
def _keep(clause: Clause) -> None:
    _arrange(clause, keep=clause.node.number())


@phrase(
    "(put | place | return) <_rest> <_back> in any order (you (choose | like))?",
    "(rearrange | reorder) them (in any order | as you like)?",
    "return <_rest> (to top (of deck)?)? in any order",
)
def _in_any_order(clause: Clause) -> None:
    _arrange(clause, rest="any_order")


@phrase("(put | place | return) <_rest> <_back> (in same order)?")
def _back_on_top(clause: Clause) -> None:
    _arrange(clause, rest="top")


@phrase("(put | place | return)? <_rest> <_bottom>")
def _on_the_bottom(clause: Clause) -> None:
    _arrange(clause, rest="bottom")


@phrase(
    "may (<_leave> or)? (put | place | move) it <_bottom> (or <_leave>)?",
    "may? (put | place) any (number)? of <_rest> <_bottom>",
)
def _maybe_on_the_bottom(clause: Clause) -> None:
    _arrange(clause, rest="top_or_bottom")


@phrase("discard (rest | other card? | others | remaining card)")
def _discard_the_rest(clause: Clause) -> None:
    _arrange(clause, rest="discard")


@phrase("discard <_top>")
def _discard_from_deck(clause: Clause) -> fx.AnyDeed:
    return fx.DiscardFromDeck(
        cast(fx.Deck, clause.node.which("deck_")), clause.node.number(), who=clause.actor
    )


@phrase(
    "put next mission (in | from) catalyst deck (on table | in mission row)",
    "replace (it | that mission) with (a new mission | next mission) (from catalyst deck)?",
    "<_dig> until you (reveal | find | draw) a new? mission <_to_the_row>? (<_and> <_unseen>)?",
    "search catalyst deck for next mission <_to_the_row>",
)
def _scout(clause: Clause) -> fx.AnyDeed:
    return fx.Scout()


@phrase("replace <cards> with (a new (mission | 1) | next mission) (from catalyst deck)?")
def _replace_mission(clause: Clause) -> fx.AnyDeed:
    deed = card_deeds.on_cards(clause, fx.DiscardCards)
    if not (
        isinstance(deed, fx.DiscardCards)
        and isinstance(deed.cards, Cards)
        and deed.cards.kind == "mission"
    ):
        raise Unclear("only a Mission can be replaced")
    return replace(deed, then=(fx.Scout(),))


@phrase(
    "shuffle <deck> discard pile back? into (its | <deck>) deck",
    "shuffle discard pile back? into <deck> deck",
)
def _reshuffle(clause: Clause) -> fx.AnyDeed:
    return fx.Reshuffle(cast(fx.Deck, clause.node.which("deck_")))


@phrase(
    "drop again",
    "(make | take | get) (a extra | another | 1 extra) drop phase? <this_turn>?",
    "drop (a extra | another | 1 extra) card <this_turn>?",
)
def _extra_drop(clause: Clause) -> fx.AnyDeed:
    return fx.ExtraDrop(who=clause.actor)


@phrase("(skip | lose | miss) ((your | their) next | a) turn")
def _skip_turn(clause: Clause) -> fx.AnyDeed:
    return fx.SkipTurn(who=clause.actor)


@phrase("(skip | lose | miss) (your | their)? <next_>? <phase> <this_turn>?")
def _skip_phase(clause: Clause) -> fx.AnyDeed:
    phase = pointing.phase(clause.node)
    assert phase
    return fx.SkipPhase(
        phase, not clause.node.has("next_") or clause.node.has("this_turn"), who=clause.actor
    )


@phrase(
    "(take | make | get | have) (a extra | a second | another | 1 extra) <phase> <this_turn>?",
    "repeat (your | their) <phase> <this_turn>?",
)
def _extra_phase(clause: Clause) -> fx.AnyDeed:
    phase = pointing.phase(clause.node)
    assert phase
    return fx.ExtraPhase(phase, who=clause.actor)


@phrase("attempt (a second | another | a extra) mission <this_turn>?")
def _extra_attempt(clause: Clause) -> fx.AnyDeed:
    return fx.ExtraPhase("mission_attempt", who=clause.actor)


@phrase("reverse (order of play | direction of play | turn order)")
def _reverse(clause: Clause) -> fx.AnyDeed:
    return fx.Reverse()


@phrase(
    "(this | that | their | current)? (mission | attempt) (fail | is failed) automatically?",
    "fail (this | that | their)? (mission | attempt)",
)
def _fail(clause: Clause) -> fx.AnyDeed:
    return fx.FailMission()


@phrase(
    "(cancel | negate | counter) (effect of)? (that | a | 1 | any 1? | another) interrupt <_fresh>?"
)
def _cancel(clause: Clause) -> fx.AnyDeed:
    return fx.Cancel()
