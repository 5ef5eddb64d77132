"""Finding cards that set each other off for ever, by playing a few quick games."""

from collections import Counter
from collections.abc import Iterator

from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in, mixed
from twisted_skies.cards.model import CardSet, Ship
from twisted_skies.engine import events as ev
from twisted_skies.engine.game import Game

GAMES = 12
_MOST_DECISIONS = 3000
_OFTEN = 10


def warnings(cards: CardSet) -> list[str]:
    ships = sum(card.copies for card in cards.cards if isinstance(card, Ship))
    playable = cards if ships >= 2 else mixed([cards, built_in()])
    names = {card.id: card.name for card in playable.cards}
    loops = {
        loop for seed in range(GAMES) for loop in _loops(playable, seed, 3 if ships != 2 else 2)
    }
    return [
        f"{', '.join(names[card] for card in loop)} can go on for ever; "
        "the game stops that for the rest of the turn"
        for loop in sorted(loops)
    ]


def _loops(cards: CardSet, seed: int, players: int) -> Iterator[tuple[str, ...]]:
    game, fired = Game.new(players, seed, cards=cards), Counter[str]()
    bots = [make_bot(name, str(seed)) for name in ("standard", "random", "standard")]
    for _ in range(_MOST_DECISIONS):
        if (seat := game.to_act) is None:
            return
        game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
        for event in game.last_events:
            match event:
                case ev.TurnBegan():
                    fired.clear()
                case ev.Triggered(card=card) | ev.Moved(card=str(card), why="play"):
                    fired[card] += 1
                case ev.ChainStopped():
                    often = sorted(card for card, times in fired.items() if times >= _OFTEN)
                    yield tuple(often or [event.card])
                    return
