"""After a game: the turns in which a seat gained or lost most, and playing on from one."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.bots import make_bot
from twisted_skies.bots.evaluation.win_chance import chance_of_winning
from twisted_skies.engine import events as ev
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, set_positions
from twisted_skies.table.history import archive
from twisted_skies.table.history.archive import GameFile
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Chair, Scenario
from twisted_skies.table.play import scenarios
from twisted_skies.table.table import Table

_MOST_MOMENTS = 3
_MOST_TOLD = 5
_WORTH_TELLING = 0.03
_LONGEST_TURN = 300


class Moment(Struct):
    """`before` and `after` are the seat's chances of winning, as the `hard` bot judges them."""

    turn: int
    round: int
    attempter: int
    before: float
    after: float
    entries: list[Entry]
    would_drop: list[str] = []
    """In a turn of the seat's own that cost it, what that bot Drops; and below, attempts."""
    would_attempt: list[str] = []


class _Turn(NamedTuple):
    began: ev.TurnBegan
    game: bytes
    entries: list[Entry]


def _turns(file: GameFile) -> list[_Turn]:
    turns, undone = list[_Turn](), archive.undone(file.entries)
    for number, (entry, replay) in enumerate(archive.played_through(file)):
        if number in undone:
            continue
        if isinstance(entry, ev.TurnBegan):
            turns.append(_Turn(entry, replay.to_play_on(), []))
        elif turns:
            turns[-1].entries.append(entry)
    return turns


def moments(file: GameFile, seat: int) -> list[Moment]:
    """The best, the worst, and the next largest, of the turns in which the seat had a hand."""
    turns = _turns(file)
    won = any(isinstance(each, ev.GameEnded) and each.winner == seat for each in file.entries)
    looks = (set_positions.look(turn.game, file.cards, seat) for turn in turns)
    chances = [*(round(chance_of_winning(look), 3) for look in looks), float(won)]
    found = [
        Moment(n, turn.began.round, turn.began.seat, chances[n], chances[n + 1], told[:_MOST_TOLD])
        for n, turn in enumerate(turns)
        if (told := [*_worth_telling(turn, seat)]) or turn.began.seat == seat
    ]
    if won and len(found) > _MOST_MOMENTS:
        found = [each for each in found if each.turn < len(turns) - 1]  # Nobody needs telling that.
    found.sort(key=lambda each: each.after - each.before)
    others = sorted(found[1:-1], key=lambda each: -abs(each.after - each.before))
    chosen = {each.turn: each for each in [*found[:1], *found[-1:], *others][:_MOST_MOMENTS]}
    largest = sorted(chosen.values(), key=lambda each: -abs(each.after - each.before))
    kept = largest[:1] + [e for e in largest[1:] if abs(e.after - e.before) >= _WORTH_TELLING]
    for each in kept:
        if each.attempter == seat and each.after < each.before:
            _add_advice(each, hosting.unpack(turns[each.turn].game, file.cards))
    return sorted(kept, key=lambda each: each.turn)


def _add_advice(moment: Moment, game: Game) -> None:
    """The `hard` bot plays the turn, with the same cards to draw."""
    turn, bots = game.look(0).turn, [make_bot("standard", "") for _ in game.look(0).seats]
    bots[moment.attempter] = make_bot("hard", "")
    for _ in range(_LONGEST_TURN):
        if (seat := game.to_act) is None or game.look(0).turn != turn:
            return
        for event in game.apply(bots[seat].choose(game.look(seat), game.legal_actions())):
            if isinstance(event, ev.AttemptBegan):
                moment.would_attempt.append(event.mission)
            elif (
                isinstance(event, ev.Moved)
                and event.why == "drop"
                and event.card
                and seat == moment.attempter
            ):
                moment.would_drop.append(event.card)


def _worth_telling(turn: _Turn, seat: int) -> Iterator[Entry]:
    """In a rival's turn, nothing, unless the seat traded, gave aid or played an Interrupt."""
    own = [each for each in turn.entries if _is_by(each, seat)]
    if own or turn.began.seat == seat:
        for each in turn.entries:
            played = (
                isinstance(each, ev.Moved) and each.why == "play" and each.source.zone == "hand"
            )
            ended = isinstance(each, ev.MissionCompleted | ev.AttemptFailed)
            if ended or each in own or (played and turn.began.seat == seat):
                yield each


def _is_by(entry: Entry, seat: int) -> bool:
    match entry:
        case ev.Traded(terms=terms):
            return seat in (terms.by, terms.to)
        case ev.MissionCompleted(helper=helper):
            return helper == seat
        case ev.Moved(why="drop" | "play", source=source):
            return (source.zone, source.seat) == ("hand", seat)
    return False


def game_at(file: GameFile, turn: int) -> tuple[bytes, int]:
    """The packed game as that turn began, and its round."""
    turns = _turns(file)
    if turn not in range(len(turns)):
        raise ValueError(f"That game had {len(turns)} turns.")
    return turns[turn].game, turns[turn].began.round


def open_table(old: Table, start: tuple[bytes, int], seat: int, owner: str, now: float) -> Table:
    """Bots take the other people's seats."""
    chairs, settings = old.record.chairs, replace(old.record.settings, clock="none")
    rivals = [
        Chair(chair.name, bot=chair.bot or settings.bot, captain=chair.captain)
        for number, chair in enumerate(chairs)
        if number != seat
    ]
    brief = ("The cards lie as they did, and the dice are new. This game counts for nothing.",)
    scenario = Scenario(
        "practice", old.code, f"Playing on from round {start[1]}", brief, f"t/{old.code}"
    )
    player = Chair(chairs[seat].name, owner)
    table = scenarios.open_at(start[0], old.cards, settings, scenario, player, now, rivals, seat)
    table.mark_as_practice()
    return table
