"""Why a table refuses what the rules would allow."""

from typing import Literal

from twisted_skies.engine.refusals import Refusal

# Who may ask


class OnlyWatching(Refusal, tag="only_watching"):
    text = "You are watching this table; only its players can do that."


class NoHandShown(Refusal, tag="no_hand_shown"):
    text = "Choose whose hand this device shows first."


class NotHost(Refusal, tag="not_host"):
    text = "Only the host can do that."


class NotYourSeat(Refusal, tag="not_your_seat"):
    text = "That is someone else's seat."


class StandInPlaying(Refusal, tag="stand_in_playing"):
    text = "A bot is standing in for you. Take your seat back first."


class SealedDeal(Refusal, tag="sealed_deal"):
    text = (
        "That would give away a deal that others have yet to play. It must wait until this "
        "voyage's date is over in every time zone."
    )


class SailItFirst(Refusal, tag="sail_it_first"):
    text = "This table has today's voyage. You can watch it once your own first try is over."


class SpentTicket(Refusal, tag="spent_ticket"):
    text = "That link has been used, or is too old. Make a new one on the other device."


class AlreadySeated(Refusal, tag="already_seated"):
    text = "You have a seat here already."


class TooManyRequests(Refusal, tag="too_many_requests"):
    text = "Several others are asking for seats. Try again when they have had their answers."


class RequestOver(Refusal, tag="request_over"):
    text = "That request has been settled."


class NotAPerson(Refusal, tag="not_a_person"):
    text = "Only a person can be the host."


# The lobby


class AlreadyStarted(Refusal, tag="already_started"):
    text = "This game has started; you can watch it, or ask for a seat."


class TableFull(Refusal, tag="table_full"):
    text = "Every seat is taken; you can still watch."


class SeatsTaken(Refusal, tag="seats_taken"):
    seats: int
    text = "{seats} seats are taken; remove someone first."


class HostMustStay(Refusal, tag="host_must_stay"):
    text = "The host can't leave a table at which nobody else sits."


class ChairGone(Refusal, tag="chair_gone"):
    text = "That player has left the table."


class BadChange(Refusal, tag="bad_change"):
    problem: str
    text = "That can't be set: {problem}"


class UnknownSet(Refusal, tag="unknown_set"):
    text = "There is no such set. It may have been deleted, or its link may have been replaced."


class NeedsDeck(Refusal, tag="needs_deck"):
    name: str
    text = "{name} needs a deck: no starter fits these sets."


class BadSetup(Refusal, tag="bad_setup"):
    problem: str
    text = "{problem}"


class EmptyText(Refusal, tag="empty_text"):
    what: str
    text = "{what} can't be empty."


class TextTooLong(Refusal, tag="text_too_long"):
    what: str
    longest: int
    text = "{what} can be at most {longest} characters long."


# When


class NotStarted(Refusal, tag="not_started"):
    text = "The game has not started yet."


class NotPlaying(Refusal, tag="not_playing"):
    text = "There is no game under way."


class NotOver(Refusal, tag="not_over"):
    text = "That has to wait: a game has its rematch, replay and file once it is over, not before."


class Halted(Refusal, tag="halted"):
    text = "This table has stopped on an error."


class NotHalted(Refusal, tag="not_halted"):
    text = "This table is not stopped by an error."


class MovedOn(Refusal, tag="moved_on"):
    text = "The game moved on before that arrived. Look again, then choose."


class NotYourDecision(Refusal, tag="not_your_decision"):
    text = "It is not your decision now."


class AlreadyAnswered(Refusal, tag="already_answered"):
    text = "You have answered already."


class NothingToDecide(Refusal, tag="nothing_to_decide"):
    text = "There is nothing for you to decide just now."


class NoSuchLesson(Refusal, tag="no_such_lesson"):
    text = "There is no such lesson at this table."


# Offers


class TradingClosed(Refusal, tag="trading_closed"):
    text = "Offers are made and answered in Open Trading, when nothing else is afoot."


class Shunned(Refusal, tag="shunned"):
    name: str
    text = "{name} is not taking offers from you."


class RepeatedOffer(Refusal, tag="repeated_offer"):
    text = "You have made that offer already."


class TooManyOffers(Refusal, tag="too_many_offers"):
    most: int
    text = "You have {most} offers standing; withdraw one first."


class NotOfferedToYou(Refusal, tag="not_offered_to_you"):
    text = "That offer was not made to you."


class NotYourOffer(Refusal, tag="not_your_offer"):
    text = "That offer is between two other players."


class BadWish(Refusal, tag="bad_wish"):
    text = "Ask for a type of Manifest card, a keyword, or a card by name."


OfferEnd = Literal["accepted", "declined", "countered", "withdrawn", "timed_out", "cards_gone"]
_OFFER_ENDS: dict[str, str] = {
    "accepted": "It has been accepted.",
    "declined": "It has been declined.",
    "countered": "It has been countered.",
    "withdrawn": "It has been withdrawn.",
    "timed_out": "It timed out.",
    "cards_gone": "Another trade came first, and its cards have changed hands.",
    "": "Trading is over.",
}


class OfferGone(Refusal, tag="offer_gone"):
    why: str
    """An `OfferEnd`, or empty once the phase is over. Records of format 1 hold a sentence."""

    def __str__(self) -> str:
        return f"That offer no longer stands. {_OFFER_ENDS.get(self.why, self.why)}"


# Votes


class Voting(Refusal, tag="voting"):
    text = "The table is voting; play goes on when it has decided."


class AlreadyVoting(Refusal, tag="already_voting"):
    text = "The table is voting already."


class VoteOver(Refusal, tag="vote_over"):
    text = "That vote is over."


class ClockStandsIn(Refusal, tag="clock_stands_in"):
    text = "In a game by post, a bot stands in only when a player's clock runs out."


class NotYourVote(Refusal, tag="not_your_vote"):
    text = "Only the player who asked can withdraw a request."


class NeedsTheAbsent(Refusal, tag="needs_the_absent"):
    name: str
    text = "That needs the consent of {name}, who is away."


class TooManyDelays(Refusal, tag="too_many_delays"):
    what: str
    most: int
    text = "Others are waiting, so {what} are limited to {most} in a turn."


class AlreadyABot(Refusal, tag="already_a_bot"):
    text = "A bot plays that seat already."


class NothingToTakeBack(Refusal, tag="nothing_to_take_back"):
    text = "You have no move to take back."


class NothingToUndo(Refusal, tag="nothing_to_undo"):
    text = "Something has been revealed since your last move, so it can't simply be undone."


class ShipNotOffered(Refusal, tag="ship_not_offered"):
    text = "Choose one of the Ships that you were offered."


class NotABotsAid(Refusal, tag="not_a_bots_aid"):
    text = "Only a bot's offer of aid can be haggled over here. Ask a person in the chat."
