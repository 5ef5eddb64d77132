"""A simulation's summary as one HTML page that needs nothing else."""

from collections.abc import Iterable, Iterator
from html import escape
from math import sqrt
from typing import Any

from twisted_skies.cards.model import CardSet

Summary = dict[str, Any]
Row = tuple[str, int, int]
"""A name, its successes and its trials."""

_SELDOM, _DEAD = 0.3, 0.05
# The share by which a figure must miss its par, at the near end of its interval, to be named.
_NOTABLE = 0.15
_STYLE = """
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: #fbf5e4; color: #2a1c0e;
  font: 16px/1.4 Georgia, serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: 2px 8px 2px 0; border-bottom: 1px solid #e2d0a2; text-align: left }
th[scope=row] { width: 17rem; font-weight: normal } td:last-child { width: 35% }
svg { display: block; width: 100%; height: 14px } h2 { margin-top: 2rem }
"""


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    if not trials:
        return 0.0, 1.0
    z, share = 1.96, successes / trials
    centre = share + z * z / (2 * trials)
    spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials**2))
    return max((centre - spread) / (1 + z * z / trials), 0.0), (centre + spread) / (
        1 + z * z / trials
    )


def report(summary: Summary, cards: CardSet) -> str:
    games, par = summary["games"], 1 / len(summary["by_turn_order"])
    printed = {card.id: card for card in cards.cards}
    ships = [
        (printed[ship].name, each["wins"], each["games"])
        for ship, each in summary["by_ship"].items()
    ]
    order = [
        (f"Turn order {n}", each["wins"], games)
        for n, each in enumerate(summary["by_turn_order"], 1)
    ]
    figures = [(printed[card], each) for card, each in summary["by_card"].items()]
    missions = [(c.name, each["used"], each["drawn"]) for c, each in figures if c.type == "mission"]
    others = [(c.name, each) for c, each in figures if c.type != "mission"]
    use = [(name, each["used"], each["drawn"]) for name, each in others]
    winning = [(name, each["user_wins"], each["users"]) for name, each in others if each["users"]]
    lengths = [(f"{rounds} rounds", count, games) for rounds, count in summary["by_rounds"].items()]
    findings = list(_findings(summary, par, ships + order, winning, missions, use))
    sections = [
        f"<h1>{escape(cards.name)}: balance report</h1><p>{_headline(summary)}</p>",
        "<h2>What stands out</h2><ul>",
        *(f"<li>{escape(each)}</li>" for each in findings or ["Nothing, at this number of games."]),
        "</ul>",
        _chart("Length of games", "The share of games of each length.", lengths),
        _chart("Wins by Ship", "The line is an equal share.", _ranked(ships), par),
        _chart("Wins by turn order", "The line is an equal share.", order, par),
        _chart(
            "Missions completed", "Of the games in which each came to the table.", _ranked(missions)
        ),
        _chart(
            "Use of each card", "Played or spent, of the games in which it was drawn.", _ranked(use)
        ),
        _chart(
            "Wins by those who used each card",
            "Winners get more Drops and draws, so every card looks a little better than it is.",
            _ranked(winning),
            par,
        ),
    ]
    head = '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return f"{head}<title>Balance report</title><style>{_STYLE}</style><main>{''.join(sections)}</main></html>"


def _headline(summary: Summary) -> str:
    bots = escape(", ".join(each["bot"] for each in summary["by_bot"]))
    leader, failed = (
        summary["half_time_leader"],
        summary["failed_attempts"] / max(summary["attempts"], 1),
    )
    return (
        f"{summary['games']:,} games between {bots}. The median game took {summary['rounds']['median']} "
        f"rounds, with {summary['median_trades']} trades and {summary['median_aided_missions']} aided "
        f"Missions. {failed:.0%} of attempts failed. The leader at half time won "
        f"{leader['wins'] / max(leader['games'], 1):.0%}. Ranges are 95% intervals."
    )


def _findings(
    summary: Summary,
    par: float,
    seats: list[Row],
    winning: list[Row],
    missions: list[Row],
    use: list[Row],
) -> Iterator[str]:
    usual = sum(row[1] for row in winning) / max(sum(row[2] for row in winning), 1)
    for rows, expected, whose in ((seats, par, "it wins"), (winning, usual, "its users win")):
        for name, wins, games in _ranked(rows):
            low, high = interval(wins, games)
            if low > expected * (1 + _NOTABLE) or high < expected * (1 - _NOTABLE):
                verdict = "strong" if low > expected else "weak"
                yield f"{name} looks too {verdict}: {whose} {wins / games:.0%}, where {expected:.0%} is usual."
    for rows, least, words in (
        (missions, _SELDOM, "is seldom completed"),
        (use, _DEAD, "is hardly used"),
    ):
        for name, used, drawn in rows:
            if interval(used, drawn)[1] < least:
                yield f"{name} {words}: in {used / drawn:.0%} of the games in which it is drawn."
    if summary["stalemates"] > 0.005 * summary["games"]:
        yield f"{summary['stalemates']} games ended with nobody at their Victory Total."
    if summary["ignored"]:
        yield f"Manual text was ignored on: {', '.join(summary['ignored'])}."


def _ranked(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: -row[1] / row[2])


def _chart(title: str, note: str, rows: list[Row], par: float | None = None) -> str:
    widest = max((interval(hits, trials)[1] for _, hits, trials in rows), default=1.0)

    def x(share: float) -> str:
        return f"{100 * share / widest:.1f}%"

    def line(name: str, hits: int, trials: int) -> str:
        low, high = interval(hits, trials)
        mark = (
            f'<line x1="{x(par)}" x2="{x(par)}" y2="14" stroke="#93261f" stroke-width="2"/>'
            if par
            else ""
        )
        return (
            f'<tr><th scope="row">{escape(name)}</th><td>{hits / trials:.1%}</td><td>{low:.0%} to {high:.0%}</td>'
            f'<td><svg aria-hidden="true"><rect width="{x(hits / trials)}" height="14" fill="#dcae52"/>'
            f'<line x1="{x(low)}" x2="{x(high)}" y1="7" y2="7" stroke="#2a1c0e"/>{mark}</svg></td></tr>'
        )

    return f"<h2>{title}</h2><p>{note}</p><table>{''.join(line(*row) for row in rows)}</table>"
