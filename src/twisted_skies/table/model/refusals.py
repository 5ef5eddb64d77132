"""Why a table refuses what the rules would allow."""

from typing import Literal

from twisted_skies.refusals import Refusal

# Who may ask


class OnlyWatching(Refusal, tag="only_watching"):
    pass


class NoHandShown(Refusal, tag="no_hand_shown"):
    pass


class NotHost(Refusal, tag="not_host"):
    pass


class NotYourSeat(Refusal, tag="not_your_seat"):
    pass


class StandInPlaying(Refusal, tag="stand_in_playing"):
    pass


class SealedDeal(Refusal, tag="sealed_deal"):
    pass


class SailItFirst(Refusal, tag="sail_it_first"):
    pass


class SpentTicket(Refusal, tag="spent_ticket"):
    pass


class AlreadySeated(Refusal, tag="already_seated"):
    pass


class TooManyRequests(Refusal, tag="too_many_requests"):
    pass


class RequestOver(Refusal, tag="request_over"):
    pass


class NotAPerson(Refusal, tag="not_a_person"):
    pass


# Removing a guest


class Barred(Refusal, tag="barred"):
    pass


class NotAGuest(Refusal, tag="not_a_guest"):
    pass


class LaidTheTable(Refusal, tag="laid_the_table"):
    pass


class OnlyWhoLaidIt(Refusal, tag="only_who_laid_it"):
    pass


class RatedGame(Refusal, tag="rated_game"):
    pass


class TooManyRemoved(Refusal, tag="too_many_removed"):
    most: int


# The lobby


class NotForStrangers(Refusal, tag="not_for_strangers"):
    pass


class AdvertGone(Refusal, tag="advert_gone"):
    pass


class AlreadyStarted(Refusal, tag="already_started"):
    pass


class TableFull(Refusal, tag="table_full"):
    pass


class SeatsTaken(Refusal, tag="seats_taken"):
    seats: int


class HostMustStay(Refusal, tag="host_must_stay"):
    pass


class ChairGone(Refusal, tag="chair_gone"):
    pass


class BadChange(Refusal, tag="bad_change"):
    problem: str


class UnknownSet(Refusal, tag="unknown_set"):
    pass


class NeedsDeck(Refusal, tag="needs_deck"):
    name: str


class NoSets(Refusal, tag="no_sets"):
    pass


class TooManySets(Refusal, tag="too_many_sets"):
    most: int


class BadSetup(Refusal, tag="bad_setup"):
    problem: str


Typed = Literal["name", "club_name", "message"]


class EmptyText(Refusal, tag="empty_text"):
    what: Typed


class TextTooLong(Refusal, tag="text_too_long"):
    what: Typed
    longest: int


# When


class NotStarted(Refusal, tag="not_started"):
    pass


class NotPlaying(Refusal, tag="not_playing"):
    pass


class NotOver(Refusal, tag="not_over"):
    pass


class Halted(Refusal, tag="halted"):
    pass


class NotHalted(Refusal, tag="not_halted"):
    pass


class MovedOn(Refusal, tag="moved_on"):
    pass


class NotYourDecision(Refusal, tag="not_your_decision"):
    pass


class AlreadyAnswered(Refusal, tag="already_answered"):
    pass


class NothingToDecide(Refusal, tag="nothing_to_decide"):
    pass


class NoSuchLesson(Refusal, tag="no_such_lesson"):
    pass


# Offers


class TradingClosed(Refusal, tag="trading_closed"):
    pass


class Shunned(Refusal, tag="shunned"):
    name: str


class RepeatedOffer(Refusal, tag="repeated_offer"):
    pass


class TooManyOffers(Refusal, tag="too_many_offers"):
    most: int


class NotOfferedToYou(Refusal, tag="not_offered_to_you"):
    pass


class NotYourOffer(Refusal, tag="not_your_offer"):
    pass


class BadWish(Refusal, tag="bad_wish"):
    pass


OfferEnd = Literal["accepted", "declined", "countered", "withdrawn", "timed_out", "cards_gone"]


class OfferGone(Refusal, tag="offer_gone"):
    why: str
    """An `OfferEnd`, or "trading_over". Records of format 1 hold a sentence."""


# Votes


class Voting(Refusal, tag="voting"):
    pass


class AlreadyVoting(Refusal, tag="already_voting"):
    pass


class VoteOver(Refusal, tag="vote_over"):
    pass


class ClockStandsIn(Refusal, tag="clock_stands_in"):
    pass


class NotYourVote(Refusal, tag="not_your_vote"):
    pass


class NeedsTheAbsent(Refusal, tag="needs_the_absent"):
    name: str


Delay = Literal["failed_votes", "offers", "undos", "requests_for_more_time"]


class TooManyDelays(Refusal, tag="too_many_delays"):
    what: Delay
    most: int


class AlreadyABot(Refusal, tag="already_a_bot"):
    pass


class NothingToTakeBack(Refusal, tag="nothing_to_take_back"):
    pass


class NothingToUndo(Refusal, tag="nothing_to_undo"):
    pass


class ShipNotOffered(Refusal, tag="ship_not_offered"):
    pass


class NotABotsAid(Refusal, tag="not_a_bots_aid"):
    pass


# What is stored, and game files


class UnknownFormat(Refusal, tag="unknown_format"):
    thing: Literal["table", "game_file", "club", "log", "document"]
    format: int
    newest: int


class GameFileTooLarge(Refusal, tag="game_file_too_large"):
    megabytes: int


class BadGameFile(Refusal, tag="bad_game_file"):
    problem: str


class GameFileLacksSeats(Refusal, tag="game_file_lacks_seats"):
    pass


class GameFileLacksShip(Refusal, tag="game_file_lacks_ship"):
    ship: str


class EventsDoNotFit(Refusal, tag="events_do_not_fit"):
    pass
