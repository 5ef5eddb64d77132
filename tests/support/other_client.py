"""The command line, serving the client that was built into the folder in $CLIENT."""

import os
from pathlib import Path

from twisted_skies.cli import main
from twisted_skies.server.api import pages

if __name__ == "__main__":
    pages.CLIENT = Path(os.environ["CLIENT"])
    pages.ROUTES[-1].app.all_directories = [pages.CLIENT]
    main()
