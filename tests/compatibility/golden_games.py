"""Seeded games, each boiled down to a hash of its events."""

from functools import cache
from hashlib import sha256
from random import Random

import msgspec

from twisted_skies import Game, HouseRules
from twisted_skies.bots import make_bot
from twisted_skies.cards.decks import head_to_head, starters
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION, built_in, load_mixed

SEEDS = range(300)


@cache
def _card_sets():
    """Each with its share of the games. Stored games may still have the first edition's cards."""
    both = load_mixed(SECOND_EDITION)
    return {
        built_in(): 5,
        both: 2,
        head_to_head(both, starters(SECOND_EDITION)): 2,
        load_mixed(FIRST_EDITION): 1,
    }


def fingerprint(seed):
    """The seed also picks the cards, the seats, the house rules and the bots."""
    random, sets = Random(seed), _card_sets()
    (cards,) = random.choices([*sets], sets.values())
    players = 2 if cards.powers else random.randint(2, 6)
    rules = HouseRules(*(random.random() < 0.3 for _ in range(3)))
    game = Game.new(players, seed, fast_start=random.random() < 0.5, rules=rules, cards=cards)
    kinds = random.choices(["standard", "easy", "random"], [3, 1, 1], k=players)
    bots = [make_bot(kind, f"{seed}:{seat}") for seat, kind in enumerate(kinds)]
    events = list(game.last_events)
    while (seat := game.to_act) is not None:
        events += game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
    return sha256(msgspec.json.encode(events)).hexdigest()[:12]
