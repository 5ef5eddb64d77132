"""Why a move is refused. Programs branch on a refusal's class or code, never on its sentence."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import asdict


class Refusal(Struct, tag_field="code", tag="refused", gc=False):
    """Its fields are the facts, and `str()` gives its sentence."""

    text: ClassVar[str]

    def __str__(self) -> str:
        facts = asdict(self).items()
        return self.text.format_map({k: ", ".join(v) if type(v) is tuple else v for k, v in facts})


class RefusalError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal


# Any move


class GameOver(Refusal, tag="game_over"):
    text = "The game is over."


class NotAnAction(Refusal, tag="not_an_action"):
    given: str
    text = "{given} is not an action; take one from legal_actions()."


class NotAChoice(Refusal, tag="not_a_choice"):
    text = "That is not one of the choices now."


class MaskedOut(Refusal, tag="masked_out"):
    number: str
    text = "Action {number} is masked out."


class EmptyMove(Refusal, tag="empty_move"):
    text = "A move needs at least one action."


class SeveralMoves(Refusal, tag="several_moves"):
    text = "That is more than one move."


class UnfinishedMove(Refusal, tag="unfinished_move"):
    text = "That move is not complete."


# Drops


class NotDroppable(Refusal, tag="not_droppable"):
    text = "Only Crew and Tech can be Dropped."


class DropMade(Refusal, tag="drop_made"):
    text = "You have made this phase's Drop."


class NoShipSlot(Refusal, tag="no_ship_slot"):
    text = "Your Ship has no free Tech slot."


class NoCrewSlot(Refusal, tag="no_crew_slot"):
    text = "None of your Crew has a free Tech slot."


class SecondEmperor(Refusal, tag="second_emperor"):
    text = "Only one Emperor may be on the table."


class ShipFull(Refusal, tag="ship_full"):
    text = "Your Ship is full, and an Emperor can't be sent Over the Side."


# Interrupts


class NotAnInterrupt(Refusal, tag="not_an_interrupt"):
    text = "Only Interrupts can be played now."


class WrongTurn(Refusal, tag="wrong_turn"):
    own: bool

    def __str__(self) -> str:
        return f"That can be played only in {'your own' if self.own else 'a rival’s'} turn."


class WrongMoment(Refusal, tag="wrong_moment"):
    text = "That can be played only as the phase that it names begins."


class WrongRoll(Refusal, tag="wrong_roll"):
    text = "That card is for another kind of roll, or another player's."


class NeedsRoll(Refusal, tag="needs_roll"):
    text = "It is played after a Combat Roll's die lands."


class NeedsInterrupt(Refusal, tag="needs_interrupt"):
    text = "It is played in answer to another Interrupt."


class NeedsAttempt(Refusal, tag="needs_attempt"):
    text = "It is played during a Mission Attempt."


class RollUnsettled(Refusal, tag="roll_unsettled"):
    text = "Until the roll is settled, only cards that change it, and answers to them, are played."


# Missions


class NoReadyCrew(Refusal, tag="no_ready_crew"):
    text = "An attempt needs at least one of your own Crew, Ready."


class EmptyParty(Refusal, tag="empty_party"):
    text = "An attempt needs at least one of your own Crew."


class NotYourReadyCrew(Refusal, tag="not_your_ready_crew"):
    text = "Only your own Ready Crew can be sent."


class YouLack(Refusal, tag="you_lack"):
    labels: tuple[str, ...]
    text = "You lack {labels}."


class NobodyCanLend(Refusal, tag="nobody_can_lend"):
    labels: tuple[str, ...]
    text = "You lack {labels}, and no single rival has that Ready to lend."


class PartyLacks(Refusal, tag="party_lacks"):
    labels: tuple[str, ...]
    text = "The party still needs: {labels}."


class NotEnoughCoal(Refusal, tag="not_enough_coal"):
    coal: int
    text = "You can't raise {coal} Coal."


class AlreadyCalled(Refusal, tag="already_called"):
    text = "You have called for aid on this Mission already this turn."


class NoHelper(Refusal, tag="no_helper"):
    text = "No one player has the Ready Crew to complete this party."


class EmptyAid(Refusal, tag="empty_aid"):
    text = "A helper sends at least one Crew."


class ShareTooLarge(Refusal, tag="share_too_large"):
    text = "The Bounty is not that large."


class CoalTooMuch(Refusal, tag="coal_too_much"):
    text = "The Mission does not cost that much Coal."


class NoPersonalRoll(Refusal, tag="no_personal_roll"):
    text = "The Mission has no Personal roll for a helper to make."


# Trading


class NotWithAttempter(Refusal, tag="not_with_attempter"):
    text = "Every trade is with the Attempter."


class NoPartner(Refusal, tag="no_partner"):
    text = "Trade with another player who holds a Manifest card."


class BadRatio(Refusal, tag="bad_ratio"):
    text = "A trade is 1 for 1, 2 for 1 or 3 for 1."


class CannotGive(Refusal, tag="cannot_give"):
    text = "Only Manifest cards from your hand can be traded openly."


class CannotWant(Refusal, tag="cannot_want"):
    text = "Only Manifest cards can be traded openly."


class PartnerHasTooFew(Refusal, tag="partner_has_too_few"):
    text = "They don't hold that many Manifest cards."


class Undescribed(Refusal, tag="undescribed"):
    text = "Each card offered needs one description."


class UntrueDescription(Refusal, tag="untrue_description"):
    text = "What the table displays about a card must be true."


class WrongNumberOfCards(Refusal, tag="wrong_number_of_cards"):
    wanted: int
    text = "The offer asks for {wanted} of your cards."


class WrongCards(Refusal, tag="wrong_cards"):
    text = "Those cards are not what the offer asks for."


class PirateTerms(Refusal, tag="pirate_terms"):
    text = "A Pirate trade names only types and a ratio."


class SwapNotOpen(Refusal, tag="swap_not_open"):
    text = "You may trade with the deck once, and only after nobody would trade with you."


# Corrections


class NotAtRest(Refusal, tag="not_at_rest"):
    text = "Let what is happening finish first, then correct the table."


class NoSuchSeat(Refusal, tag="no_such_seat"):
    text = "There is no such seat."


class NoSuchCrew(Refusal, tag="no_such_crew"):
    text = "That Crew is not on the table."


class BadRandomMove(Refusal, tag="bad_random_move"):
    text = "A card taken at random goes from a hand to a hand or the discards."


class EmptyHand(Refusal, tag="empty_hand"):
    text = "That hand is empty."


class CardNotThere(Refusal, tag="card_not_there"):
    text = "That card is not there, as far as you can see."


class BadDestination(Refusal, tag="bad_destination"):
    text = "That card can't go there."
