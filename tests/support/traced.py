"""The command line, with a server that reports the engine actions behind seat 0's moves.

Each goes to standard error as a line of JSON: its topic, its kind, and the kinds that were legal.
"""

import json
import sys
from unittest.mock import patch

from twisted_skies.cli import main
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.table import dispatch
from twisted_skies.table.model import intents


def stands_for(intent):
    """Offers stand outside the engine, so it never hears these two actions from a table."""
    if isinstance(intent, intents.Propose) and intent.counters is not None:
        return [("answer_offer", "counter", [])]
    if isinstance(intent, intents.Claim) and intent.what == "floor" and not intent.on:
        return [("floor", "pass", [])]
    return []


def serve(table, caller, request, version, intent, sound=dispatch.serve):
    taken = stands_for(intent)

    def apply(game, action, sound=Game.apply):
        if game.to_act == 0:
            legal = sorted({each.kind for each in game.legal_actions()})
            taken.append((hosting.question(game).topic, action.kind, legal))
        return sound(game, action)

    with patch.object(Game, "apply", apply):
        answer = sound(table, caller, request, version, intent)
    if caller.seat == 0 and not isinstance(intent, intents.Query):
        sys.stderr.writelines(json.dumps(each) + "\n" for each in taken)
        sys.stderr.flush()
    return answer


if __name__ == "__main__":
    dispatch.serve = serve
    main()
