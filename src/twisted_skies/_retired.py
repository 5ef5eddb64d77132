"""Names of release 0.1 that the project no longer uses. Only `_moved` hands them out."""

from .engine.core.state import State
from .engine.formats.views import View, view_of
from .engine.game import Game

RATIO_RULE = "A trade is 1 for 1, 2 for 1 or 3 for 1."
NOT_STORED = "The server could not store that, so nothing has changed. Try again in a moment."
UNAVAILABLE = "The database is busy, full or out of reach. Try again in a moment."


def needs_sentence(needs: tuple[str, ...]) -> str:
    return f"The party still needs: {', '.join(needs)}."


class Viewer:
    def view(self, state: State) -> View:
        return view_of(state, None)


def next_view(game: Game, viewer: Viewer) -> View:
    return viewer.view(game._state)
