"""Why a deck, a set, a picture or a choice of cards is refused."""

from twisted_skies.refusals import Refusal

# What is wrong with a Retribution deck


class DeckListTooLong(Refusal, tag="deck_list_too_long"):
    longest: int


class UnknownDeckFormat(Refusal, tag="unknown_deck_format"):
    line: int
    newest: int


class UnknownCard(Refusal, tag="unknown_card"):
    line: int
    given: str


class MisspeltCard(Refusal, tag="misspelt_card"):
    line: int
    given: str
    meant: str


class SecondShip(Refusal, tag="second_ship"):
    line: int


class CatalystInDeck(Refusal, tag="catalyst_in_deck"):
    line: int
    card: str
    name: str


class NoShip(Refusal, tag="no_ship"):
    pass


class WrongDeckSize(Refusal, tag="wrong_deck_size"):
    wanted: int
    size: int


class SeveralPowers(Refusal, tag="several_powers"):
    labels: tuple[str, ...]


class TooManyCopies(Refusal, tag="too_many_copies"):
    card: str
    name: str
    most: int
    copies: int


DeckProblem = (
    DeckListTooLong
    | UnknownDeckFormat
    | UnknownCard
    | MisspeltCard
    | SecondShip
    | CatalystInDeck
    | NoShip
    | WrongDeckSize
    | SeveralPowers
    | TooManyCopies
)


class IllegalDeck(Refusal, tag="illegal_deck"):
    deck: str
    problems: tuple[DeckProblem, ...]


# Files of decks, and pictures


class NotADeckFile(Refusal, tag="not_a_deck_file"):
    pass


class DeckFileTooLong(Refusal, tag="deck_file_too_long"):
    longest: int


class UnknownDeckFileFormat(Refusal, tag="unknown_deck_file_format"):
    newest: int


class PictureTooLarge(Refusal, tag="picture_too_large"):
    megabytes: int


class TooManyPixels(Refusal, tag="too_many_pixels"):
    millions: int


class NotAPicture(Refusal, tag="not_a_picture"):
    pass


# Editing, trying and printing cards


class TooManyRows(Refusal, tag="too_many_rows"):
    most: int


class NoRoomForName(Refusal, tag="no_room_for_name"):
    longest: int


class NoSituation(Refusal, tag="no_situation"):
    card: str
    name: str


class NoTypst(Refusal, tag="no_typst"):
    pass


class NothingToPrint(Refusal, tag="nothing_to_print"):
    pass


class NothingChanged(Refusal, tag="nothing_changed"):
    pass
