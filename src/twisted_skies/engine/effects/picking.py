"""Picking the cards that a deed is done to, and doing it to each."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core import known_cards
from twisted_skies.engine.core.dice import pick_at_random, shuffle
from twisted_skies.engine.core.limits import why_not_aboard
from twisted_skies.engine.core.moving import is_spared, move, turn_crew
from twisted_skies.engine.core.selecting import is_exhausted, is_there, select, them
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Why
from twisted_skies.engine.model.pieces import Cue, Spent
from twisted_skies.engine.model.places import DECK, DISCARD, IN_PLAY, Place
from twisted_skies.engine.question import Question, Verb
from twisted_skies.engine.rules.abilities import lose
from twisted_skies.engine.rules.drawing import ShuffleDeck, take
from twisted_skies.engine.rules.drops import arrival, why_not_drop

from .choices import set_off

_MOST_PICKS = 99
VERBS: dict[type[fx.OnCards], Verb] = {
    fx.ChooseCards: "choose",
    fx.DiscardCards: "discard",
    fx.ReadyCards: "ready",
    fx.ExhaustCards: "exhaust",
    fx.ReturnCards: "return",
    fx.TakeCards: "take",
    fx.PlayCards: "play",
    fx.ShuffleCards: "shuffle",
    fx.GiveCards: "give",
}


def _deed_of(cue: Cue) -> fx.CardsDeed:
    assert isinstance(cue.deed, fx.CardsDeed)
    return cue.deed


def can_be_done(state: State, cue: Cue, card: Spent) -> bool:
    place, box = card.place, state.box
    if card.card in box.ships and not isinstance(cue.deed, fx.ReadyCards | fx.ExhaustCards):
        return False
    match cue.deed:
        case fx.ReadyCards() | fx.ExhaustCards():
            turned = is_exhausted(state, card) == isinstance(cue.deed, fx.ReadyCards)
            return place.zone in IN_PLAY and turned
        case fx.DiscardCards():
            return place.zone != "discard" and not is_spared(state, card.card)
        case fx.PlayCards() if place.zone in IN_PLAY:
            if place.zone == "crew":
                return place.seat != cue.subject and card.card not in box.emperors
            own = place == Place("ship_tech", cue.subject)
            return not (own or why_not_drop(state, cue.subject, card.card, but=place.crew))
        case fx.PlayCards() if card.card in box.crew:
            return not why_not_aboard(state, cue.subject, card.card)
        case fx.PlayCards():
            return card.card in box.missions or not why_not_drop(state, cue.subject, card.card)
    return True


class PickCards(Decision, frozen=True, tag="PickCards"):
    """Each card is dealt with before the next is picked."""

    holds_secrets = True
    cue: Cue
    picked: tuple[Spent, ...] = ()
    done: int = 0

    @property
    def _wanted(self) -> Cards:
        cards = _deed_of(self.cue).cards
        return Cards() if isinstance(cards, str) else cards

    def candidates(self, state: State) -> list[Spent]:
        found = select(state, self.cue, _deed_of(self.cue).cards)
        wanted, attempt = self._wanted, state.attempt
        strikes = (
            isinstance(self.cue.deed, fx.DiscardCards | fx.ReturnCards) and wanted.count != "all"
        )
        if attempt and strikes and self.cue.hits_party and wanted.where == "table":  # I4
            found = [
                c
                for c in found
                if c.place.seat != state.attempter or c.place.crew in (0, *attempt.party)
            ]
        return [c for c in found if c not in self.picked and can_be_done(state, self.cue, c)]

    def options(self, state: State) -> list[Action]:
        wanted, found = self._wanted, self.candidates(state)
        if wanted.at_random:
            return [PASS]
        options = [Action("pick", each.card, each.place) for each in dict.fromkeys(found)]
        if wanted.count == "all" and not wanted.up_to:
            return options[:1] or [PASS]
        return [PASS, *options] if wanted.up_to or not options else options

    def secret(self, state: State) -> bool:
        wanted = self._wanted
        hidden = wanted.where in ("hand", "table_or_hand", "deck")
        return hidden and not wanted.at_random and (wanted.count != "all" or wanted.up_to)

    def choose(self, state: State, action: Action) -> None:
        wanted = self._wanted
        card = None if action == PASS else Spent(action.card, action.at)
        if wanted.at_random and (found := self.candidates(state)):
            name = pick_at_random(state, [each.card for each in found])
            card = next(each for each in found if each.card == name)
        most = _MOST_PICKS if wanted.count == "all" else wanted.count
        if card and self.done + 1 < most:
            picked = self.picked + (card,) * self.may_stay(state, card)
            state.push(replace(self, picked=picked, done=self.done + 1))
        elif wanted.where == "deck":
            catalyst = wanted.kind in ("mission", "interrupt", "catalyst")
            state.push(
                ShuffleDeck(state.box.pile_for(self.seat, "catalyst" if catalyst else "manifest"))
            )
        if card:
            self.deal_with(state, card)

    def deal_with(self, state: State, card: Spent) -> None:
        state.push(DoToCard(replace(self.cue, it=card)))

    def may_stay(self, state: State, card: Spent) -> bool:
        """If so it must not be picked again, unless that would pass over a copy beside it."""
        if isinstance(self.cue.deed, fx.ChooseCards):
            return True
        return card.place.zone in IN_PLAY and self.candidates(state).count(card) == 1

    def question(self, state: State) -> Question:
        count = self._wanted.count
        left = 0 if count == "all" else count - self.done
        return Question(
            "pick_card", self.cue.card, cards=left, verb=VERBS[type(_deed_of(self.cue))]
        )


class DoToCard(Step, frozen=True, tag="DoToCard"):
    holds_secrets = True
    cue: Cue

    def run(self, state: State) -> None:
        cue, deed, it = self.cue, _deed_of(self.cue), self.cue.it
        assert it
        card, place, seat = it.card, it.place, cue.subject
        if deed.then:
            state.push(FollowUp(cue))
        if place.zone == "deck":
            known_cards.disordered(state, state.box.home[card])
        match deed:
            case fx.ChooseCards():
                pass
            case fx.DiscardCards():
                own_doing = place.seat == cue.you and cue.card not in state.box.interrupts
                if own_doing and not (cue.roller or cue.ship_roll):
                    move(state, card, place, DISCARD, "loss")
                else:
                    lose(state, it, "loss", cue)
            case fx.ReadyCards() | fx.ExhaustCards():
                _turn(state, it, exhausted=isinstance(deed, fx.ExhaustCards))
            case fx.ReturnCards() if place.zone in IN_PLAY:
                move(state, card, place, Place("hand", place.seat), "recall")
            case fx.TakeCards() | fx.ReturnCards():
                _to_hand(state, it, seat)
            case fx.GiveCards():
                _to_hand(state, it, _receiver(state, cue, deed), "give")
            case fx.PlayCards():
                _play(state, it, seat)
            case fx.ShuffleCards():
                if place.zone != "deck":
                    move(state, card, place, DECK, "effect")
                shuffle(state, state.box.home[card])
            case _:
                assert_never(deed)


class FollowUp(Step, frozen=True, tag="FollowUp"):
    """A card that has come aboard is "it" where it now lies."""

    cue: Cue

    def run(self, state: State) -> None:
        cue, it = self.cue, self.cue.it
        assert it
        if not is_there(state, it) or isinstance(cue.deed, fx.PlayCards | fx.TakeCards):
            own = select(state, cue, Cards(where="table_or_hand", count="all"))
            it = next((each for each in reversed(own) if each.card == it.card), it)
        owner = cue.it.place.seat if cue.it and cue.it.place.seat not in (-1, cue.you) else cue.them
        set_off(state, replace(cue, it=it, them=owner), _deed_of(cue).then)


def _turn(state: State, card: Spent, *, exhausted: bool) -> None:
    place = card.place
    if place.zone == "crew" or (place.crew in state.exhausted and not exhausted):
        turn_crew(state, place.seat, [place.crew], exhausted=exhausted)
    if place.zone != "crew":
        others = tuple(each for each in state.marks(place.seat).exhausted if each != card.card)
        state.mark(place.seat, exhausted=others + (card.card,) * exhausted)


def _receiver(state: State, cue: Cue, deed: fx.GiveCards) -> int:
    beside = (cue.subject + (1 if deed.to == "left" else -1)) % len(state.seats)
    return {"you": cue.you, "them": them(cue), "attempter": state.attempter}.get(deed.to, beside)


def _to_hand(state: State, card: Spent, seat: int, why: Why = "steal") -> None:
    place, hand = card.place, Place("hand", seat)
    if place.zone in ("deck", "discard"):
        take(state, seat, card.card, place, "search" if place.zone == "deck" else "salvage")
    elif place != hand and place.zone != "missions":
        move(state, card.card, place, hand, "recall" if place.seat == seat else why)


def _play(state: State, card: Spent, seat: int) -> None:
    place = card.place
    if card.card in state.box.missions:
        _to_hand(state, card, seat)
    elif place.zone == "crew":
        move(state, card.card, place, replace(place, seat=seat), "steal")
    else:
        why: Why = "drop" if place.seat in (seat, -1) else "steal"
        state.push(replace(arrival(state, seat, Action("drop", card.card, place)), why=why))
