"""Adding a log from elsewhere to one that may have some of its games, and counting each once."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from .book import Logbook, Logged, Scoreline, Scorelines, Visit, merged


def _identity(game: Logged) -> tuple[object, ...]:
    """Not its code, which it changes when it moves."""
    return game.ended, game.ship, game.place, game.rounds, *game.rivals


def taken_in(own: Logbook, other: Logbook, added_by: Callable[[Logged], Logbook]) -> Logbook:
    """`added_by` tells what one of the other's games added to its tallies."""
    # `book.repeats` would take two games with one code and one ending for the same game.
    known = {key for game in own.games for key in (_identity(game), (game.code, game.ended))}
    new = []
    for game in other.games:
        if known.isdisjoint(keys := (_identity(game), (game.code, game.ended))):
            known.update(keys)
            new.append(game)
    if not new:
        tallied = own
    elif len(new) == len(other.games):
        tallied = merged(other, own)
    else:
        added = _all_merged([replace(added_by(game), games=[]) for game in new])
        # A game that is no longer kept tells only a part of what it added.
        tallied = _at_least(merged(added, own), other)
    voyages = tallied.voyages.copy()
    for key, theirs in other.voyages.items():
        ours = voyages.get(key, Visit())
        tries, stars = max(ours.tries, theirs.tries), max(ours.stars, theirs.stars)
        voyages[key] = Visit(tries, stars, ours.crew or theirs.crew)
    won = Logbook(games=new, puzzles=other.puzzles, achievements=other.achievements)
    return merged(replace(tallied, games=own.games, voyages=voyages), won)


def _all_merged(books: Sequence[Logbook]) -> Logbook:
    """By halves, since each merge copies all that went before it."""
    half = len(books) // 2
    return merged(_all_merged(books[:half]), _all_merged(books[half:])) if half else books[0]


def _at_least(book: Logbook, least: Logbook) -> Logbook:
    totals = {key: max(count, book.totals.get(key, 0)) for key, count in least.totals.items()}
    return replace(
        book,
        totals=book.totals | totals,
        ships=_longer(book.ships, least.ships),
        captains=_longer(book.captains, least.captains),
        friends=_longer(book.friends, least.friends),
    )


def _longer(first: Scorelines, second: Scorelines) -> Scorelines:
    none = Scoreline("")
    return first | {k: line for k, line in second.items() if line.games > first.get(k, none).games}
