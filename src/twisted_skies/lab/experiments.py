"""The figures that need games of their own: cards against blanks, scripted bots, other tables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from twisted_skies.cards.model import CardSet, Crew
from twisted_skies.engine.model.box import box_of

from . import blanks, scripted
from .intervals import interval, paired_interval
from .match import Trial
from .simulation import Scheduler, in_batches, simulate

SCRIPTED = {"late_starter": scripted.LateStarter, "loner": scripted.Loner}
SIZES = range(2, 7)
_STRONG_SUSPECTS, _WEAK_SUSPECTS = 5, 3
# The suspects are picked from one run of games, so they have to be tried on others.
_FRESH_SEEDS = 1_000_003


def chosen(cards: CardSet, ids: Sequence[str]) -> list[str]:
    """The cards that were asked for, where "all" is every one that can be tested."""
    testable = [card.id for card in cards.cards if blanks.can_be_held(card)]
    for card in ids:
        if card != "all" and card not in testable:
            raise ValueError(
                f"{card!r} is not the id of a Crew, a Tech or a keepable Interrupt of these sets. "
                "'cards list --json' gives the ids."
            )
    return testable if "all" in ids else list(dict.fromkeys(ids))


def suspects(cards: CardSet, summary: dict[str, Any]) -> list[str]:
    """The Emperors, the cards whose users won most often, and those that were used least."""
    seen = {c: summary["by_card"][c] for c in chosen(cards, ["all"]) if c in summary["by_card"]}
    strong = sorted(seen, key=lambda c: -interval(seen[c]["user_wins"], seen[c]["users"])[0])
    weak = sorted(seen, key=lambda c: interval(seen[c]["used"], seen[c]["drawn"])[1])
    emperors = [card.id for card in cards.cards if isinstance(card, Crew) and card.is_emperor]
    return list(dict.fromkeys([*emperors, *strong[:_STRONG_SUSPECTS], *weak[:_WEAK_SUSPECTS]]))


def games_needed(trial: Trial, games: int) -> int:
    """How far `run` counts its progress."""
    return games * (1 + len(_other_trials(trial)))


def run(
    trial: Trial,
    games: int,
    cards: Sequence[str],
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
    scheduler: Scheduler = None,
) -> dict[str, Any]:
    """Each experiment has this many games, between `standard` bots."""
    trial = replace(trial, bots=("standard",) * len(trial.bots), seed=trial.seed + _FRESH_SEEDS)
    found: dict[str, Any] = {
        "by_card": card_effects(trial, games, cards, jobs, on_progress, scheduler)
    }
    for done, (name, each) in enumerate(_other_trials(trial).items(), start=1):
        progress = partial(after, on_progress, done * games)
        summary = simulate(each, games, jobs, progress, scheduler)
        if name in SCRIPTED:
            found[name] = {"games": games, "wins": summary["by_bot"][0]["wins"]}
        else:
            kept = {key: summary[key] for key in ("games", "rounds", "stalemates")}
            found.setdefault("by_players", {})[name] = kept
    return found


def after(on_progress: Callable[[int], None], before: int, done: int) -> None:
    on_progress(before + done)


def _other_trials(trial: Trial) -> dict[str, Trial]:
    if trial.decks:
        return {}
    ships = sum(ship.copies for ship in box_of(trial.cards).ships.values())
    sizes = [size for size in SIZES if size <= ships and size != len(trial.bots)]
    return {
        name: replace(trial, bots=(f"{bot.__module__}:{bot.__name__}", *trial.bots[1:]))
        for name, bot in SCRIPTED.items()
    } | {str(size): replace(trial, bots=("standard",) * size) for size in sizes}


def card_effects(
    trial: Trial,
    games: int,
    cards: Sequence[str],
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
    scheduler: Scheduler = None,
) -> dict[str, dict[str, float]]:
    """How much each card adds to its holder's chance of winning, over a blank."""
    pairs, work = blanks.Pairs(), partial(blanks.play_pairs, trial, frozenset(cards))
    for done, batch in in_batches(
        work, games, jobs, scheduler, size=max(20 // max(len(cards), 1), 1)
    ):
        pairs += batch
        on_progress(done)
    return {card: _effect(pairs, card, len(cards)) for card in cards}


def _effect(pairs: blanks.Pairs, card: str, compared: int) -> dict[str, float]:
    gained, lost = pairs[card, True, False], pairs[card, False, True]
    games = gained + lost + pairs[card, True, True] + pairs[card, False, False]
    low, high = paired_interval(gained, lost, games, compared)
    return {
        "games": games,
        "won_only_with_it": gained,
        "won_only_with_the_blank": lost,
        "gain": round((gained - lost) / max(games, 1), 4),
        "low": round(low, 4),
        "high": round(high, 4),
    }
