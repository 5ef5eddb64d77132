"""Why a club, or playing on from a finished game, is refused."""

from twisted_skies.refusals import Refusal

# Clubs


class MemberNameTaken(Refusal, tag="member_name_taken"):
    name: str


class ClubFull(Refusal, tag="club_full"):
    most: int


class NotOrganiser(Refusal, tag="not_organiser"):
    pass


class MemberGone(Refusal, tag="member_gone"):
    pass


class NotAMember(Refusal, tag="not_a_member"):
    pass


class TooFewForLeague(Refusal, tag="too_few_for_league"):
    pass


class RoundSeated(Refusal, tag="round_seated"):
    pass


class NoSuchLeagueTable(Refusal, tag="no_such_league_table"):
    pass


class SeveralWinners(Refusal, tag="several_winners"):
    pass


class LeagueNeedsStandard(Refusal, tag="league_needs_standard"):
    pass


class BadPlaces(Refusal, tag="bad_places"):
    seats: int


# Playing on


class NoSuchTurn(Refusal, tag="no_such_turn"):
    turns: int
