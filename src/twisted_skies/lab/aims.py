"""A simulation's figures, each beside what a good set shows at four seats of `standard` bots."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from twisted_skies.cards.model import CardSet, Crew

Summary = dict[str, Any]


class Figure(NamedTuple):
    name: str
    value: str
    aim: str
    met: bool


def figures(summary: Summary, cards: CardSet) -> list[Figure]:
    """Aims for a share of the wins are scaled to the number of seats."""
    scale = 4 / len(summary["by_turn_order"])
    return [
        *_lengths(summary),
        *_race(summary, scale),
        *_play(summary),
        *_composition(summary["composition"]),
        *_experiments(summary.get("experiments", {}), cards, scale),
    ]


def _span(values: list[float], form: str) -> str:
    return " to ".join(dict.fromkeys(format(each, form) for each in (min(values), max(values))))


def _shares(
    name: str, ratios: list[tuple[int, int]], least: float, most: float
) -> Iterator[Figure]:
    """A ratio of no games says nothing, and is left out."""
    if values := [part / whole for part, whole in ratios if whole]:
        most = min(most, 1)
        aim = f"{least:.0%} to {most:.0%}"
        aim = (
            f"at least {least:.0%}"
            if most == 1
            else aim
            if least
            else f"under {most:.1%}".replace(".0", "")
        )
        yield Figure(name, _span(values, ".1%"), aim, least <= min(values) and max(values) <= most)


def _won(each: Summary) -> tuple[int, int]:
    return each["wins"], each["games"]


def _lengths(summary: Summary) -> Iterator[Figure]:
    others = summary.get("experiments", {}).get("by_players", {})
    sizes = [len(summary["by_turn_order"]), *map(int, others)]
    runs, at = [summary, *others.values()], f"at {_span([*sizes], 'd')} seats"
    medians, longest = ([run["rounds"][key] for run in runs] for key in ("median", "p99"))
    usual = min(medians) >= 7 and max(medians) <= 11
    yield Figure(f"Median rounds, {at}", _span(medians, "d"), "7 to 11", usual)
    yield Figure("Rounds within which 99% end", _span(longest, "d"), "20", max(longest) <= 20)
    stalemates = [(run["stalemates"], run["games"]) for run in runs]
    yield from _shares("Games that end with nobody at their Total", stalemates, 0, 0.005)


def _race(summary: Summary, scale: float) -> Iterator[Figure]:
    ships = [_won(each) for each in summary["by_ship"].values()]
    order = [(each["wins"], summary["games"]) for each in summary["by_turn_order"]]
    yield from _shares("Wins by Ship", ships, 0.21 * scale, 0.29 * scale)
    yield from _shares("Wins by turn order", order, 0.21 * scale, 0.3 * scale)
    leader, first = summary["half_time_leader_by_share"], summary["first_to_try_for_the_win"]
    yield from _shares("The leader at half time wins", [_won(leader)], 0.38, 0.55)
    yield from _shares("The first to try for the win takes it", [_won(first)], 0.5, 0.7)


def _play(summary: Summary) -> Iterator[Figure]:
    turns, kept, offers = summary["turns"], summary["interrupts"], summary["offers"]
    early = kept["played_in_the_first_half"], kept["kept"]
    yield from _shares("Kept Interrupts played in the first half", [early], 0.25, 1)
    skipped = turns["skipped"] / summary["games"]
    yield Figure("Turns skipped, a game", f"{skipped:.1f}", "under 0.5", skipped < 0.5)
    idle = turns["played"] - turns["with_an_attempt"], turns["played"]
    yield from _shares("Turns with no attempt", [idle], 0, 0.18)
    failed = summary["failed_attempts"], summary["attempts"]
    yield from _shares("Attempts that fail", [failed], 0.15, 0.3)
    hand = summary["median_final_hand"]
    yield Figure("Median hand at the end", str(hand), "at most 5", hand <= 5)
    yield from _shares("Open offers accepted", [(offers["accepted"], offers["made"])], 0.4, 1)
    for name, key, least in (
        ("Trades", "median_trades", 6),
        ("Aided Missions", "median_aided_missions", 3),
    ):
        count = summary[key]
        yield Figure(f"{name} in the median game", str(count), f"at least {least}", count >= least)
    use = [(each["used"], each["drawn"]) for each in summary["by_card"].values()]
    yield from _shares("Use of each card, when drawn", use, 0.1, 1)


def _composition(made: Summary) -> Iterator[Figure]:
    least, most = made["victory_totals"]["least"], made["victory_totals"]["most"]
    yield Figure("Victory Totals", _span([least, most], "d"), "at most 5 apart", most - least <= 5)
    for name, each in (("Ships", made["ships"]), ("Crew", made["crew"])):
        fetch, count = each["only_fetch"], each["different"]
        yield Figure(
            f"{name} that only fetch cards",
            f"{fetch} of {count}",
            "at most a quarter",
            4 * fetch <= count,
        )
    fails = made["outright_failures"]
    yield Figure("Interrupts that fail a Mission outright", str(fails), "at most 1", fails <= 1)


def _experiments(found: Summary, cards: CardSet, scale: float) -> Iterator[Figure]:
    for key, name, most in (
        ("late_starter", "A bot that attempts nothing for three rounds wins", 0.17),
        ("loner", "A bot that refuses all trade and aid wins", 0.18),
    ):
        yield from _shares(name, [_won(found[key])] if key in found else [], 0, most * scale)
    tested = found.get("by_card", {})
    emperors = [
        c.id for c in cards.cards if isinstance(c, Crew) and c.is_emperor and c.id in tested
    ]
    if gains := [tested[card]["gain"] for card in emperors]:
        yield Figure(
            "What each Emperor adds to its holder's wins",
            _span(gains, "+.1%"),
            "more than 0",
            min(gains) > 0,
        )
