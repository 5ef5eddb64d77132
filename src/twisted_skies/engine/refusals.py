"""Why a game or a move is refused."""

from twisted_skies.refusals import Refusal

# Setting a game up


class WrongNumberOfSeats(Refusal, tag="wrong_number_of_seats"):
    most: int
    given: str


class TooFewShips(Refusal, tag="too_few_ships"):
    seats: int


class NoMissions(Refusal, tag="no_missions"):
    pass


class NoSuchShip(Refusal, tag="no_such_ship"):
    ship: str


class ShipTaken(Refusal, tag="ship_taken"):
    card: str
    name: str
    seats: int


# Any move


class GameOver(Refusal, tag="game_over"):
    pass


class NotAnAction(Refusal, tag="not_an_action"):
    given: str


class NotAChoice(Refusal, tag="not_a_choice"):
    pass


class MaskedOut(Refusal, tag="masked_out"):
    number: str


class EmptyMove(Refusal, tag="empty_move"):
    pass


class SeveralMoves(Refusal, tag="several_moves"):
    pass


class UnfinishedMove(Refusal, tag="unfinished_move"):
    pass


# Drops


class NotDroppable(Refusal, tag="not_droppable"):
    pass


class DropMade(Refusal, tag="drop_made"):
    pass


class NoShipSlot(Refusal, tag="no_ship_slot"):
    pass


class NoCrewSlot(Refusal, tag="no_crew_slot"):
    pass


class SecondEmperor(Refusal, tag="second_emperor"):
    pass


class ShipFull(Refusal, tag="ship_full"):
    pass


# Interrupts


class NotAnInterrupt(Refusal, tag="not_an_interrupt"):
    pass


class WrongTurn(Refusal, tag="wrong_turn"):
    own: bool


class WrongMoment(Refusal, tag="wrong_moment"):
    pass


class WrongRoll(Refusal, tag="wrong_roll"):
    pass


class NeedsRoll(Refusal, tag="needs_roll"):
    pass


class NeedsInterrupt(Refusal, tag="needs_interrupt"):
    pass


class NeedsAttempt(Refusal, tag="needs_attempt"):
    pass


class RollUnsettled(Refusal, tag="roll_unsettled"):
    pass


# Missions


class NoReadyCrew(Refusal, tag="no_ready_crew"):
    pass


class EmptyParty(Refusal, tag="empty_party"):
    pass


class NotYourReadyCrew(Refusal, tag="not_your_ready_crew"):
    pass


class YouLack(Refusal, tag="you_lack"):
    labels: tuple[str, ...]


class NobodyCanLend(Refusal, tag="nobody_can_lend"):
    labels: tuple[str, ...]


class PartyLacks(Refusal, tag="party_lacks"):
    labels: tuple[str, ...]


class NotEnoughCoal(Refusal, tag="not_enough_coal"):
    coal: int


class AlreadyCalled(Refusal, tag="already_called"):
    pass


class NoHelper(Refusal, tag="no_helper"):
    pass


class EmptyAid(Refusal, tag="empty_aid"):
    pass


class ShareTooLarge(Refusal, tag="share_too_large"):
    pass


class CoalTooMuch(Refusal, tag="coal_too_much"):
    pass


class NoPersonalRoll(Refusal, tag="no_personal_roll"):
    pass


# Trading


class NotWithAttempter(Refusal, tag="not_with_attempter"):
    pass


class NoPartner(Refusal, tag="no_partner"):
    pass


class BadRatio(Refusal, tag="bad_ratio"):
    pass


class CannotGive(Refusal, tag="cannot_give"):
    pass


class CannotWant(Refusal, tag="cannot_want"):
    pass


class PartnerHasTooFew(Refusal, tag="partner_has_too_few"):
    pass


class Undescribed(Refusal, tag="undescribed"):
    pass


class UntrueDescription(Refusal, tag="untrue_description"):
    pass


class WrongNumberOfCards(Refusal, tag="wrong_number_of_cards"):
    wanted: int


class WrongCards(Refusal, tag="wrong_cards"):
    pass


class PirateTerms(Refusal, tag="pirate_terms"):
    pass


class SwapNotOpen(Refusal, tag="swap_not_open"):
    pass


# Corrections


class NotAtRest(Refusal, tag="not_at_rest"):
    pass


class NoSuchSeat(Refusal, tag="no_such_seat"):
    pass


class NoSuchCrew(Refusal, tag="no_such_crew"):
    pass


class BadRandomMove(Refusal, tag="bad_random_move"):
    pass


class EmptyHand(Refusal, tag="empty_hand"):
    pass


class CardNotThere(Refusal, tag="card_not_there"):
    pass


class BadDestination(Refusal, tag="bad_destination"):
    pass
