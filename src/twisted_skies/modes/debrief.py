"""After a game: the turns in which a seat gained or lost most, and playing on from one."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.bots import make_bot
from twisted_skies.bots.evaluation.win_chance import chance_of_winning
from twisted_skies.cards.model import CardSet
from twisted_skies.engine import events as ev
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, set_positions
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.model.places import NOBODY, Place
from twisted_skies.modes.refusals import NoSuchTurn
from twisted_skies.refusals import RefusalError
from twisted_skies.table.history import archive
from twisted_skies.table.history.archive import GameFile
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.occasions import PlayingOn
from twisted_skies.table.model.record import Chair, Scenario
from twisted_skies.table.play import scenarios
from twisted_skies.table.table import Table

_MOST_MOMENTS = 3
_MOST_TOLD = 8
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
    """In an own turn that cost the seat, what that bot Drops instead; and below, attempts."""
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
    """The turns that moved the seat's chances most, a free Emperor, and the deciding roll."""
    turns, emperors = _turns(file), box_of(file.cards).emperors
    ended = next((each for each in file.entries if isinstance(each, ev.GameEnded)), None)
    winner = ended.winner if ended else None
    looks = (set_positions.look(turn.game, file.cards, seat) for turn in turns)
    chances = [*(round(chance_of_winning(look), 3) for look in looks), float(winner == seat)]
    if not ended or ended.ending in ("concession", "out_of_time"):
        turns = turns[:-1]  # No move in it brought the end about.
    found = [
        Moment(n, turn.began.round, turn.began.seat, chances[n], chances[n + 1], told)
        for n, turn in enumerate(turns)
        if (told := _worth_telling(turn, seat, emperors)) or turn.began.seat == seat
    ]
    last = [each for each in found if each.turn == len(chances) - 2]
    deciding = [each for each in last if any(isinstance(e, ev.CombatSettled) for e in each.entries)]
    crowning = [each for each in found if _free_emperor(each.entries, emperors) in {seat, winner}]
    if winner == seat and len(found) > 1:
        found = [each for each in found if each not in last]  # Nobody needs telling that they won.
    kept = {each.turn: each for each in (*_largest(found), *crowning[-1:], *deciding)}
    for each in kept.values():
        if each.attempter == seat and each.after < each.before:
            _add_advice(each, turns[each.turn], file.cards)
    return sorted(kept.values(), key=lambda each: each.turn)


def _largest(found: list[Moment]) -> list[Moment]:
    """The best, the worst and the next largest. After the first, a slight change is left out."""
    by_gain = sorted(found, key=lambda each: each.after - each.before)
    ends = by_gain[:1] + by_gain[1:][-1:]
    chosen = [*ends, *sorted(by_gain[1:-1], key=_size, reverse=True)][:_MOST_MOMENTS]
    chosen.sort(key=_size, reverse=True)
    return chosen[:1] + [each for each in chosen[1:] if _size(each) >= _WORTH_TELLING]


def _size(moment: Moment) -> float:
    return abs(moment.after - moment.before)


def _free_emperor(entries: list[Entry], emperors: Collection[str]) -> int:
    """The seat that won the roll for a fallen Emperor, and took the next (E4)."""
    rolled = False
    for entry in entries:
        rolled |= isinstance(entry, ev.Rolled) and entry.purpose == "emperor"
        match entry:
            case ev.Moved(source=Place(zone="deck")) if rolled and entry.card in emperors:
                return entry.target.seat
    return NOBODY


def _add_advice(moment: Moment, turn: _Turn, cards: CardSet) -> None:
    """Only what the bot does and the player did not."""
    seat = moment.attempter
    theirs = _as_the_hard_bot_plays(hosting.unpack(turn.game, cards), seat)
    moment.would_drop = [*(_drops(theirs, seat) - _drops(turn.entries, seat)).elements()]
    moment.would_attempt = [*(_attempts(theirs) - _attempts(turn.entries)).elements()]


def _as_the_hard_bot_plays(game: Game, attempter: int) -> list[Entry]:
    """The events of the turn, with the same cards to draw."""
    turn, bots = game.look(0).turn, [make_bot("standard", "") for _ in game.look(0).seats]
    bots[attempter] = make_bot("hard", "")
    events: list[Entry] = []
    for _ in range(_LONGEST_TURN):
        if (seat := game.to_act) is None or game.look(0).turn != turn:
            break
        events += game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
    return events


def _drops(entries: list[Entry], seat: int) -> Counter[str]:
    moves = (each for each in entries if isinstance(each, ev.Moved) and each.why == "drop")
    return Counter(each.card for each in moves if each.card and each.target.seat == seat)


def _attempts(entries: list[Entry]) -> Counter[str]:
    return Counter(each.mission for each in entries if isinstance(each, ev.AttemptBegan))


def _worth_telling(turn: _Turn, seat: int, emperors: Collection[str]) -> list[Entry]:
    """A long turn loses the seat's trades and Drops before anything that decided it."""
    decisive = [each for each in turn.entries if _is_decisive(each, seat, emperors)]
    told = [e for e in turn.entries if _is_decisive(e, seat, emperors) or _is_routine(e, seat)]
    return told if len(told) <= _MOST_TOLD else decisive or told[:_MOST_TOLD]


def _is_decisive(entry: Entry, seat: int, emperors: Collection[str]) -> bool:
    match entry:
        case ev.Rolled():
            return entry.purpose == "emperor"
        case ev.Moved(why="loss" | "steal" | "give" | "recall", source=source, target=target):
            own_crew = source.zone == "crew" and seat in (source.seat, target.seat)
            return own_crew or entry.card in emperors
        case ev.Moved():
            return entry.why == "play" or entry.card in emperors
    outcomes = ev.MissionCompleted | ev.AttemptFailed | ev.CombatSettled | ev.Cancelled
    return isinstance(entry, outcomes | ev.PointsGained | ev.PointsChanged)


def _is_routine(entry: Entry, seat: int) -> bool:
    if isinstance(entry, ev.Traded):
        return seat in (entry.terms.by, entry.terms.to)
    return isinstance(entry, ev.Moved) and entry.why == "drop" and entry.target.seat == seat


def game_at(file: GameFile, turn: int) -> tuple[bytes, int]:
    """The packed game as that turn began, and its round."""
    turns = _turns(file)
    if turn not in range(len(turns)):
        raise RefusalError(NoSuchTurn(len(turns)))
    return turns[turn].game, turns[turn].began.round


def open_table(old: Table, start: tuple[bytes, int], seat: int, owner: str, now: float) -> Table:
    """Bots take the other people's seats."""
    chairs, settings = old.record.chairs, replace(old.record.settings, clock="none")
    rivals = [
        Chair(chair.name, bot=chair.bot or settings.bot, captain=chair.captain)
        for number, chair in enumerate(chairs)
        if number != seat
    ]
    scenario = Scenario(
        "practice", old.code, "", back=f"t/{old.code}", occasion=PlayingOn(start[1])
    )
    player = Chair(chairs[seat].name, owner)
    table = scenarios.open_at(start[0], old.cards, settings, scenario, player, now, rivals, seat)
    table.mark_as_practice()
    return table
