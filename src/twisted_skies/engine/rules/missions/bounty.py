"""Dealing a Bounty: the helper's share (M6), promised cards (O4), and the Attempter's rest."""

from msgspec.structs import replace

from twisted_skies.cards.effects import Deck
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.promises import settle
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.model.pieces import Attempt
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.drawing import DrawCards


def unshared(bounty: tuple[Deck, ...], share: int, decks: tuple[Deck, ...]) -> list[Deck]:
    """What a share leaves. One that names no decks is of the first cards."""
    left = list(bounty)
    for deck in decks or bounty[:share]:
        left.remove(deck)
    return left


def deal_bounty(state: State, attempt: Attempt) -> list[Step]:
    bounty = state.box.bounties[attempt.mission]
    left = unshared(bounty, attempt.share, attempt.shared_decks)
    first = left.count(state.box.missions[attempt.mission].bounty_deck)
    shares = ((deck, bounty.count(deck) - left.count(deck)) for deck in dict.fromkeys(bounty))
    return [
        *(DrawCards(attempt.helper, deck, count, "bounty") for deck, count in shares if count),
        ShareBounty(attempt.mission, first, others=len(left) - first),
    ]


class ShareBounty(Step, frozen=True, tag="ShareBounty"):
    """Before the Attempter draws, it is asked once about each share that it has promised."""

    mission: str
    cards: int
    asked: tuple[int, ...] = ()
    others: int = 0
    """`cards` are left of the Bounty's first kind, and these of its second."""

    def left(self, state: State) -> dict[Deck, int]:
        bounty = state.box.bounties[self.mission]
        kinds = zip(dict.fromkeys(bounty), (self.cards, self.others), strict=False)
        return {deck: count for deck, count in kinds if count}

    def run(self, state: State) -> None:
        seat, left = state.attempter, self.left(state)
        for other in state.rivals(seat) if left else ():
            if other not in self.asked and Promise(seat, other, "bounty") in state.promises:
                state.push(Honour(seat, other, replace(self, asked=(*self.asked, other))))
                return
        state.push(*(DrawCards(seat, deck, count, "bounty") for deck, count in left.items()))


class Honour(Decision, frozen=True, tag="Honour"):
    """A plain "honour" gives the first card that is left. One that names a deck gives the other."""

    to: int
    rest: ShareBounty

    def options(self, state: State) -> list[Action]:
        _, *others = self.rest.left(state)
        return [PASS, Action("honour"), *(Action("honour", value=deck) for deck in others)]

    def choose(self, state: State, action: Action) -> None:
        rest, decks = self.rest, [*self.rest.left(state)]
        settle(state, Promise(self.seat, self.to, "bounty"), kept=action != PASS)
        if action == PASS:
            state.push(rest)
        elif action.value or not rest.cards:
            rest = replace(rest, others=rest.others - 1)
            state.push(DrawCards(self.to, decks[-1], 1, "bounty"), rest)
        else:
            rest = replace(rest, cards=rest.cards - 1)
            state.push(DrawCards(self.to, decks[0], 1, "bounty"), rest)

    def question(self, state: State) -> Question:
        promise, left = Promise(self.seat, self.to, "bounty"), self.rest.cards + self.rest.others
        return Question("honour", self.rest.mission, bounty=left, promise=promise)
