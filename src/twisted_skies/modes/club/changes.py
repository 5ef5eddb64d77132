"""What people can do to a club. Each raises `RefusalError` if they may not."""

from typing import Annotated, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from twisted_skies.cards.model import CardSet
from twisted_skies.modes.refusals import (
    ClubFull,
    LeagueNeedsStandard,
    MemberGone,
    MemberNameTaken,
    NotAMember,
    NotOrganiser,
    RoundSeated,
    TooFewForLeague,
)
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.intents import LONGEST_NAME
from twisted_skies.table.model.occasions import LeagueGame
from twisted_skies.table.model.record import Chair, Scenario, Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.play.names import same_name, tidy
from twisted_skies.table.table import Table

from . import history, league
from .model import MOST_MEMBERS, Club, ClubMember, League, LeagueTable, Rounds

LONGEST_CLUB_NAME = 40


class _Change(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class JoinClub(_Change, frozen=True, tag="JoinClub"):
    """For a member, it changes their name."""

    name: str


class DropMember(_Change, frozen=True, tag="DropMember"):
    member: int


class MakeOrganiser(_Change, frozen=True, tag="MakeOrganiser"):
    member: int


class SetUpClub(_Change, frozen=True, tag="SetUpClub"):
    name: str
    settings: Settings


class SeatRound(_Change, frozen=True, tag="SeatRound"):
    """It names the night and the round that it is to begin, so a second press is refused."""

    league: int
    round: int
    members: Annotated[tuple[int, ...], Meta(max_length=MOST_MEMBERS)]
    planned: Rounds = 3


class CloseLeague(_Change, frozen=True, tag="CloseLeague"):
    league: int


class EnterResult(_Change, frozen=True, tag="EnterResult"):
    """For a league table whose game was finished on paper, or whose result is wrong."""

    league: int
    round: int
    table: int
    places: Annotated[dict[int, int], Meta(max_length=8)]
    """By member."""


ClubChange = (
    JoinClub | DropMember | MakeOrganiser | SetUpClub | SeatRound | CloseLeague | EnterResult
)


def found(name: str, owner: str, founder: str) -> Club:
    club = Club(tidy(name, "club_name", LONGEST_CLUB_NAME))
    _join(club, owner, founder)
    return club


def apply(club: Club, owner: str, change: ClubChange, now: float) -> None:
    own = club.member_of(owner)
    for_anyone = isinstance(change, JoinClub) or (
        isinstance(change, DropMember) and change.member == own
    )
    if not for_anyone:
        organiser(club, owner)
    match change:
        case JoinClub():
            _join(club, owner, change.name)
        case DropMember():
            drop(club, change.member)
        case MakeOrganiser():
            _member(club, change.member).organiser = True
        case SetUpClub():
            club.name = tidy(change.name, "club_name", LONGEST_CLUB_NAME)
            club.settings = change.settings
        case SeatRound():
            _seat_a_round(club, change, now)
        case CloseLeague():
            for night in club.leagues:
                night.closed |= night.number == change.league
        case EnterResult():
            where = change.league, change.round, change.table
            history.enter_result(club, where, change.places, organiser(club, owner).name, now)
        case _:
            assert_never(change)


def organiser(club: Club, owner: str) -> ClubMember:
    if (own := club.member_of(owner)) is None or not club.members[own].organiser:
        raise RefusalError(NotOrganiser())
    return club.members[own]


def _member(club: Club, key: int) -> ClubMember:
    if key not in club.members:
        raise RefusalError(MemberGone())
    return club.members[key]


def _join(club: Club, owner: str, name: str) -> None:
    name, own = tidy(name, "name", LONGEST_NAME), club.member_of(owner)
    others = (each.name for key, each in club.members.items() if key != own)
    if taken := next((each for each in others if same_name(name, each)), None):
        raise RefusalError(MemberNameTaken(taken))
    if own is not None:
        club.members[own].name = name
    elif len(club.members) >= MOST_MEMBERS:
        raise RefusalError(ClubFull(MOST_MEMBERS))
    else:
        club.serials += 1
        club.members[club.serials] = ClubMember(owner, name, organiser=not club.members)


def drop(club: Club, key: int) -> None:
    """If no organiser is left, the member of longest standing becomes one."""
    if gone := club.members.pop(key, None):
        listed = {m for night in club.leagues for r in night.rounds for t in r for m in t.members}
        club.former = {
            k: name for k, name in (club.former | {key: gone.name}).items() if k in listed
        }
    if club.members and not any(each.organiser for each in club.members.values()):
        club.members[min(club.members)].organiser = True


def join_players(club: Club, old: str, new: str) -> None:
    """If both are members, the one with more games stays, and has the games of both."""
    both = [key for owner in (new, old) if (key := club.member_of(owner)) is not None]
    if not both:
        return
    kept, *others = sorted(both, key=lambda key: -club.members[key].games)
    club.members[kept].owner = new
    for other in others:
        club.members[kept].organiser |= club.members[other].organiser
        history.join_members(club, kept, other)
        drop(club, other)


def _seat_a_round(club: Club, wanted: SeatRound, now: float) -> None:
    people = [key for key in dict.fromkeys(wanted.members) if _member(club, key)]
    if len(people) < 2:
        raise RefusalError(TooFewForLeague())
    if club.settings.variant != "standard":
        raise RefusalError(LeagueNeedsStandard())
    latest = club.leagues[0] if club.leagues else League(0, now, 1, closed=True)
    if (wanted.league, wanted.round) == (latest.number + 1, 0):
        latest.closed, latest = True, League(wanted.league, now, wanted.planned)
        club.leagues = [latest, *club.leagues]
    if (
        latest.closed
        or (wanted.league, wanted.round) != (latest.number, len(latest.rounds))
        or wanted.round >= latest.planned
    ):
        raise RefusalError(RoundSeated())
    tables = league.seating(latest, people, f"{now}")
    latest.rounds.append([*map(LeagueTable, tables)])


def open_table(key: str, club: Club, cards: CardSet, owner: str, now: float) -> Table:
    if (own := club.member_of(owner)) is None:
        raise RefusalError(NotAMember())
    table = lobby.open_table(cards, club.settings, owner, club.members[own].name, now)
    table.set_scenario(Scenario("club", key, club.name, back=f"club/{key}", rematches=True))
    return table


def tables_of_the_round(key: str, club: Club, cards: CardSet, now: float) -> list[Table]:
    night, tables = club.leagues[0], []
    for place, seated in enumerate(night.rounds[-1]):
        host, *others = (club.members[each] for each in seated.members)
        settings = replace(
            club.settings, seats=max(len(seated.members), league.LEAST_SEATS), choose_ships=False
        )
        table = lobby.open_table(cards, settings, host.owner, host.name, now)
        table.arrange([*table.record.chairs, *(Chair(each.name, each.owner) for each in others)])
        where = f"{key}:{night.number}:{len(night.rounds) - 1}:{place}"
        occasion = LeagueGame(club.name, len(night.rounds), place + 1)
        table.set_scenario(Scenario("club", where, "", back=f"club/{key}", occasion=occasion))
        lobby.start(table)
        tables.append(table)
    return tables
