"""The command line, with chances to Interrupt so short that a game in company takes seconds."""

from twisted_skies.cli import main
from twisted_skies.table.model import timing

if __name__ == "__main__":
    timing.WINDOW["instant"] = 0.1
    main()
