"""`twisted-skies simulate`."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.cards.decks import LONGEST_LIST, starters, starters_for
from twisted_skies.cards.files import SECOND_EDITION
from twisted_skies.cards.io.findings import Findings
from twisted_skies.cards.io.grids import decode
from twisted_skies.cards.model import CardSet
from twisted_skies.lab import experiments, simulation
from twisted_skies.lab.aims import figures
from twisted_skies.lab.report import report

from .common import (
    Json,
    Sets,
    check_it_is_no_source,
    load_sets,
    print_json,
    progress_of,
    read_bytes,
    refusing_bad_input,
    write_bytes,
)

_USUAL_EXPERIMENTS = 200


def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    players: Annotated[
        int | None, typer.Option(help="Seats at each table.", show_default="4, or one per bot")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            help="random, easy, standard, hard or module:Class; one for all seats, or one each."
        ),
    ] = "standard",
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    sets: Sets = None,
    variant: Annotated[Literal["standard", "retribution"], typer.Option()] = "standard",
    decks: Annotated[
        list[Path] | None,
        typer.Option(
            "--deck", help="For Retribution, give two lists.", show_default="the starters"
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="every core")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    report_file: Annotated[
        Path | None, typer.Option("--report", help="An HTML page to write.")
    ] = None,
    as_json: Json = False,
    experiment_games: Annotated[
        int | None,
        typer.Option(
            "--experiments",
            min=0,
            help="Games for each experiment: cards against blanks, scripted bots, other tables.",
            show_default=f"up to {_USUAL_EXPERIMENTS} with --report or --card, or else none",
        ),
    ] = None,
    tested: Annotated[
        list[str] | None,
        typer.Option(
            "--card",
            help="The id of a card to test against a blank, or 'all'.",
            show_default="the Emperors, and those that look strongest and weakest",
        ),
    ] = None,
) -> None:
    """Play games between bots and report their statistics."""
    names = [name.strip() for name in bots.split(",")]
    retribution = variant == "retribution"
    if players is None:
        players = len(names) if len(names) > 1 else 2 if retribution else 4
    with refusing_bad_input():
        if decks and not retribution:
            raise ValueError("--deck needs --variant retribution.")
        lists = [_deck_list(path) for path in decks or []]
        check_it_is_no_source(report_file, [*(sets or ()), *(decks or ())])
        cards = load_sets(sets or (SECOND_EDITION if retribution else []))
        if retribution and not lists:
            lists = [*starters_for(cards, sets or ()).values()]
            lists = lists if len(lists) == 2 else starters()  # `plan` says what these lack.
        tested = experiments.chosen(cards, tested or [])
        trial = simulation.plan(cards, players, names, seed, lists)
    if experiment_games is None:
        experiment_games = min(games, _USUAL_EXPERIMENTS) if report_file or tested else 0

    jobs = jobs or os.cpu_count() or 1
    with refusing_bad_input(), progress_of("Playing", games) as progress:
        summary = simulation.simulate(trial, games, jobs, progress, scheduler)
    if experiment_games:
        tested = tested or experiments.suspects(cards, summary)
        needed = experiments.games_needed(trial, experiment_games)
        with refusing_bad_input(), progress_of("Experimenting", needed) as progress:
            summary["experiments"] = experiments.run(
                trial, experiment_games, tested, jobs, progress, scheduler
            )
    if as_json:
        print_json(summary)
    else:
        _show(summary, cards)
    if report_file:
        with refusing_bad_input():
            write_bytes(report_file, report(summary, trial.cards).encode())


def _deck_list(path: Path) -> str:
    data = read_bytes(path, 4 * LONGEST_LIST)
    try:
        return decode(data, Findings())
    except ValueError as error:
        raise ValueError(f"{path} {error}.") from None


def _show(summary: dict[str, Any], cards: CardSet) -> None:
    console, games, rounds = Console(highlight=False), summary["games"], summary["rounds"]
    names = {card.id: card.name for card in cards.cards}
    console.print(
        f"{games} games in {summary['seconds']:.1f} s. Rounds: median {rounds['median']}."
    )
    aims = Table("Measure", "Figure", "Aim", "")
    for figure in figures(summary, cards):
        aims.add_row(figure.name, figure.value, figure.aim, "" if figure.met else "missed")
    console.print(aims)
    if summary["emperor_victories"]:
        console.print(f"Won with all five Emperors: {summary['emperor_victories']}.")
    if summary["ignored"]:
        console.print(Text(f"Manual text was ignored on: {', '.join(summary['ignored'])}."))
    table = Table("Who", "Games", "Won")
    for each in summary["by_bot"]:
        table.add_row(Text(f"Bot: {each['bot']}"), str(games), f"{each['wins'] / games:.1%}")
    table.add_section()
    for place, each in enumerate(summary["by_turn_order"], start=1):
        table.add_row(f"Turn order: {place}", str(games), f"{each['wins'] / games:.1%}")
    table.add_section()
    for ship, each in summary["by_ship"].items():
        table.add_row(Text(names[ship]), str(each["games"]), f"{each['wins'] / each['games']:.1%}")
    console.print(table)
    if "experiments" not in summary:
        console.print("--experiments 200 also tests cards against blanks, and other tables.")
        return
    effects = Table("Card", "Games", "Wins, over a blank", "95% interval")
    for card, each in sorted(
        summary["experiments"]["by_card"].items(), key=lambda e: -e[1]["gain"]
    ):
        span = f"{each['low']:+.1%} to {each['high']:+.1%}"
        effects.add_row(Text(names[card]), str(each["games"]), f"{each['gain']:+.1%}", span)
    console.print(effects)
