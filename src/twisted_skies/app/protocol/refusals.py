"""Why the server refuses a request before, or apart from, any table."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

# `AnyRefusal` lists these too.
import twisted_skies.cards.refusals
import twisted_skies.engine.refusals
import twisted_skies.modes.refusals
import twisted_skies.table.model.refusals  # noqa: F401
from twisted_skies.refusals import Refusal


class NoSuchTable(Refusal, tag="no_such_table"):
    pass


class DamagedTable(Refusal, tag="damaged_table"):
    problem: str


class CardsMissing(Refusal, tag="cards_missing"):
    pass


class NotStored(Refusal, tag="not_stored"):
    pass


class TableFailed(Refusal, tag="table_failed"):
    pass


class DatabaseAway(Refusal, tag="database_away"):
    pass


class DatabaseDamaged(Refusal, tag="database_damaged"):
    pass


class OtherSite(Refusal, tag="other_site"):
    pass


class NotForGuests(Refusal, tag="not_for_guests"):
    pass


class UnknownHost(Refusal, tag="unknown_host"):
    host: str


class MetricsPrivate(Refusal, tag="metrics_private"):
    pass


class NotADay(Refusal, tag="not_a_day"):
    pass


class NotToday(Refusal, tag="not_today"):
    day: str


class CutShort(Refusal, tag="cut_short"):
    pass


class Unreadable(Refusal, tag="unreadable"):
    problem: str


class UnknownPushService(Refusal, tag="unknown_push_service"):
    service: str


class BadPushKeys(Refusal, tag="bad_push_keys"):
    pass


class NotOnThisMachine(Refusal, tag="not_on_this_machine"):
    pass


class NoSuchAddress(Refusal, tag="no_such_address"):
    address: str


class PortInUse(Refusal, tag="port_in_use"):
    port: str


class CannotListen(Refusal, tag="cannot_listen"):
    host: str
    port: str
    problem: str


class NoSuchDocument(Refusal, tag="no_such_document"):
    pass


class NotYourDocument(Refusal, tag="not_your_document"):
    pass


class WouldLoseRows(Refusal, tag="would_lose_rows"):
    rows: int


class NotRemoved(Refusal, tag="not_removed"):
    pass


class NoSuch(Refusal, tag="no_such"):
    thing: Literal["voyage", "puzzle", "club"]


class SpentKey(Refusal, tag="spent_key"):
    pass


class LastWayIn(Refusal, tag="last_way_in"):
    pass


class NotInvited(Refusal, tag="not_invited"):
    pass


class LatestVersion(Refusal, tag="latest_version"):
    pass


class NotASet(Refusal, tag="not_a_set"):
    pass


class UnfinishedCard(Refusal, tag="unfinished_card"):
    pass


class BadInput(Refusal, tag="bad_input"):
    problem: str
    """In English: for a programmer, or a finding about the English of a card or a file."""


# The file that holds everything


class NotASavedFile(Refusal, tag="not_a_saved_file"):
    pass


class NewerSavedFile(Refusal, tag="newer_saved_file"):
    format: int
    newest: int


class DamagedSavedFile(Refusal, tag="damaged_saved_file"):
    part: str
    problem: str


FileLimit = Literal[
    "file",
    "unpacked",
    "part",
    "parts",
    "games",
    "game_bytes",
    "pages",
    "compared",
    "log_games",
    "log_bytes",
]


class SavedFileTooLarge(Refusal, tag="saved_file_too_large"):
    limit: FileLimit
    most: int


# Limits


class TooManyDocuments(Refusal, tag="too_many_documents"):
    kind: Literal["set", "deck"]
    most: int


class TooManyClubs(Refusal, tag="too_many_clubs"):
    most: int


class OutOfRoom(Refusal, tag="out_of_room"):
    megabytes: int


class TooManyEdits(Refusal, tag="too_many_edits"):
    pass


class LabIsBusy(Refusal, tag="lab_is_busy"):
    pass


class BodyTooLarge(Refusal, tag="body_too_large"):
    most: int


class MessageTooLong(Refusal, tag="message_too_long"):
    most: int


class MessageTooDeep(Refusal, tag="message_too_deep"):
    most: int


class TooManyToPrint(Refusal, tag="too_many_to_print"):
    most: int


class TooManyMessages(Refusal, tag="too_many_messages"):
    pass


class Flooding(Refusal, tag="flooding"):
    pass


class TooMuchChat(Refusal, tag="too_much_chat"):
    pass


class TooManyNewTables(Refusal, tag="too_many_new_tables"):
    pass


class TooManyWrongCodes(Refusal, tag="too_many_wrong_codes"):
    pass


class TooManyFiles(Refusal, tag="too_many_files"):
    pass


class TooManySubscriptions(Refusal, tag="too_many_subscriptions"):
    pass


class TooManyJoins(Refusal, tag="too_many_joins"):
    pass


class TooManyReplays(Refusal, tag="too_many_replays"):
    pass


class TooManyConnections(Refusal, tag="too_many_connections"):
    pass


class TooManyOpenTables(Refusal, tag="too_many_open_tables"):
    pass


class TooManyScreens(Refusal, tag="too_many_screens"):
    pass


class ServerFull(Refusal, tag="server_full"):
    pass


if TYPE_CHECKING:
    AnyRefusal = Refusal
else:
    AnyRefusal = reduce(or_, Refusal.__subclasses__())
