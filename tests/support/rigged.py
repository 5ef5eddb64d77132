"""The command line, with faults and small limits built in for the tests."""

from twisted_skies.app.protocol.limits import Limits, Rate
from twisted_skies.bots import BOTS
from twisted_skies.cli import main
from twisted_skies.engine.rules.trading import open_trading
from twisted_skies.server import running


class Faulty:
    def __init__(self, seed):
        pass

    def choose(self, look, actions):
        raise RuntimeError("a bot's fault")


def options(self, state, sound=open_trading.OpenTrading.options):
    if state.seats[self.seat].ship == "the-vigil":
        raise RuntimeError("an engine's fault")
    return sound(self, state)


if __name__ == "__main__":
    BOTS["easy"], open_trading.OpenTrading.options, run = Faulty, options, running.run
    limits = Limits(sockets=5, sockets_an_address=3, connections=Rate(8, 0.01), unsent_bytes=9000)
    running.run = lambda listener, options: run(listener, options._replace(limits=limits))
    main()
