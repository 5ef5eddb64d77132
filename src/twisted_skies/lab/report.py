"""A simulation's summary as one HTML page that needs nothing else."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from twisted_skies.cards.model import CardSet

from .aims import figures
from .intervals import interval

Summary = dict[str, Any]
Row = tuple[str, int, int]
"""A name, its successes and its trials."""

_SELDOM, _DEAD = 0.3, 0.05
# The share by which a figure must miss its par, at the near end of its interval, to be named.
_NOTABLE = 0.15
# A card is too strong if it surely turns this share of its holder's usual losses into wins.
_DECISIVE = 0.2
# A card that changes the result of fewer games than this, of at least so many, does nothing.
_INERT, _ENOUGH_GAMES = 0.05, 30
_STYLE = """
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: #fbf5e4; color: #2a1c0e;
  font: 16px/1.4 Georgia, serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: 2px 8px 2px 0; border-bottom: 1px solid #e2d0a2; text-align: left }
th[scope=row] { width: 17rem; font-weight: normal } td:has(svg) { width: 35% }
svg { display: block; width: 100%; height: 14px } h2 { margin-top: 2rem }
"""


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
    drawn = [(printed[card], each) for card, each in summary["by_card"].items()]
    missions = [(c.name, each["used"], each["drawn"]) for c, each in drawn if c.type == "mission"]
    others = [(c.name, each) for c, each in drawn if c.type != "mission"]
    use = [(name, each["used"], each["drawn"]) for name, each in others]
    tested = summary.get("experiments", {}).get("by_card", {})
    effects = sorted(((printed[c].name, e) for c, e in tested.items()), key=lambda e: -e[1]["gain"])
    lengths = [(f"{rounds} rounds", count, games) for rounds, count in summary["by_rounds"].items()]
    findings = [
        *_card_findings(effects, par),
        *_findings(summary, par, ships + order, missions, use),
    ]
    sections = [
        f"<h1>{escape(cards.name)}: balance report</h1><p>{_headline(summary)}</p>",
        "<h2>What stands out</h2><ul>",
        *(f"<li>{escape(each)}</li>" for each in findings or ["Nothing, at this number of games."]),
        "</ul>",
        _aims(summary, cards),
        _effects(effects),
        _chart("Length of games", "The share of games of each length.", lengths),
        _chart("Wins by Ship", "The line is an equal share.", _ranked(ships), par),
        _chart("Wins by turn order", "The line is an equal share.", order, par),
        _chart(
            "Missions completed", "Of the games in which each came to the table.", _ranked(missions)
        ),
        _chart(
            "Use of each card", "Played or spent, of the games in which it was drawn.", _ranked(use)
        ),
    ]
    return page("Balance report", sections)


def page(title: str, sections: list[str]) -> str:
    head = '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return f"{head}<title>{title}</title><style>{_STYLE}</style><main>{''.join(sections)}</main></html>"


def _headline(summary: Summary) -> str:
    bots = escape(", ".join(each["bot"] for each in summary["by_bot"]))
    return f"{summary['games']:,} games between {bots}. Ranges are 95% intervals."


def _aims(summary: Summary, cards: CardSet) -> str:
    rows = "".join(
        f'<tr><th scope="row">{each.name}</th><td>{each.value}</td>'
        f"<td>{each.aim}{'' if each.met else ': <strong>missed</strong>'}</td></tr>"
        for each in figures(summary, cards)
    )
    note = "The aims are for four standard bots. With few games, chance alone misses some."
    head = "<tr><th>Measure</th><th>Figure</th><th>Aim</th></tr>"
    return f"<h2>The set at a glance</h2><p>{note}</p><table>{head}{rows}</table>"


def _card_findings(effects: list[tuple[str, Summary]], par: float) -> Iterator[str]:
    for name, each in effects:
        changed, games = each["won_only_with_it"] + each["won_only_with_the_blank"], each["games"]
        if each["low"] > _DECISIVE * (1 - par):
            yield f"{name} is too strong: its holder wins {each['gain']:+.0%} of games, over a blank."
        elif each["high"] < 0:
            yield f"{name} is worse than a blank: its holder wins {each['gain']:+.0%} of games."
        elif games >= _ENOUGH_GAMES and changed < _INERT * games:
            yield f"{name} does next to nothing: a blank changed {changed} results in {games}."


def _effects(effects: list[tuple[str, Summary]]) -> str:
    title = "<h2>What a card adds to its holder's wins</h2>"
    if not effects:
        return f"{title}<p>No card was tested. <code>--experiments</code> does that.</p>"
    widest = max(max(each["high"], -each["low"]) for _, each in effects)

    def x(gain: float) -> str:
        return f"{50 + 50 * gain / widest:.1f}%"

    rows = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{each["gain"]:+.1%}</td>'
        f"<td>{each['low']:+.0%} to {each['high']:+.0%}</td><td>{each['games']} games</td>"
        '<td><svg aria-hidden="true"><line x1="50%" x2="50%" y2="14" stroke="#93261f"/>'
        f'<line x1="{x(each["low"])}" x2="{x(each["high"])}" y1="7" y2="7" stroke="#2a1c0e"/>'
        f'<circle cx="{x(each["gain"])}" cy="7" r="5" fill="#dcae52"/></svg></td></tr>'
        for name, each in effects
    )
    return (
        f"{title}<p>From the moment a card first reaches a hand, the game is played on twice: with "
        f"it, and with a blank in its place. The ranges allow for comparing {len(effects)} cards. "
        f"<code>--card</code> tests others.</p><table>{rows}</table>"
    )


def _findings(
    summary: Summary,
    par: float,
    seats: list[Row],
    missions: list[Row],
    use: list[Row],
) -> Iterator[str]:
    for name, wins, games in _ranked(seats):
        low, high = interval(wins, games, len(seats))
        if low > par * (1 + _NOTABLE) or high < par * (1 - _NOTABLE):
            verdict = "strong" if low > par else "weak"
            yield f"{name} looks too {verdict}: it wins {wins / games:.0%}, where {par:.0%} is usual."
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
