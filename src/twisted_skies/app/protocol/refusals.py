"""Why the server refuses a request before, or apart from, any table."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import twisted_skies.table.model.refusals  # noqa: F401 (`AnyRefusal` lists these too.)
from twisted_skies.engine.refusals import Refusal


class NoSuchTable(Refusal, tag="no_such_table"):
    text = "There is no table with that code. Check the link."


class DamagedTable(Refusal, tag="damaged_table"):
    problem: str
    text = "This table can't be opened. {problem}"


class NotStored(Refusal, tag="not_stored"):
    text = "The server could not store that, so nothing has changed. Try again in a moment."


class TableFailed(Refusal, tag="table_failed"):
    text = "Something went wrong at this table, and the last step was undone."


class DatabaseAway(Refusal, tag="database_away"):
    text = "The database is busy, full or out of reach. Try again in a moment."


class DatabaseDamaged(Refusal, tag="database_damaged"):
    text = "The database is damaged. Whoever runs this server has to restore a backup."


class OtherSite(Refusal, tag="other_site"):
    text = "This request came from another site's page."


class UnknownHost(Refusal, tag="unknown_host"):
    host: str
    text = (
        "This server does not answer to the name {host}. If you run it, and that is the name of "
        "your proxy or tunnel, start it with: --allow-host {host}"
    )


class MetricsPrivate(Refusal, tag="metrics_private"):
    text = "The metrics are for the server's own machine, or for whoever has its --metrics-token."


class NotToday(Refusal, tag="not_today"):
    day: str
    text = "By this server's clock, it is not {day} anywhere. Check the date on this device."


class CutShort(Refusal, tag="cut_short"):
    text = "The request was cut short."


class Unreadable(Refusal, tag="unreadable"):
    problem: str
    text = "That message makes no sense: {problem}"


class BadGameFile(Refusal, tag="bad_game_file"):
    problem: str
    text = "{problem}"


class UnknownPushService(Refusal, tag="unknown_push_service"):
    service: str
    text = "This server does not send to that push service. Its operator can add one: {service}"


class BadPushKeys(Refusal, tag="bad_push_keys"):
    text = "That subscription's keys can't be read."


class NotOnThisMachine(Refusal, tag="not_on_this_machine"):
    text = "That can be done only in a browser on the computer that runs the game."


class CannotListen(Refusal, tag="cannot_listen"):
    problem: str
    text = "{problem}"


class NoSuchDocument(Refusal, tag="no_such_document"):
    text = (
        "That set or deck can't be opened here. If it is yours, sign in from the first page. "
        "If it is someone else's, ask them for its present link."
    )


class NotYourDocument(Refusal, tag="not_your_document"):
    text = "Only the player who made this can change it. Make a copy of your own."


class WouldLoseRows(Refusal, tag="would_lose_rows"):
    rows: int
    text = (
        "TOML holds only cards that are in play, so it would leave out {rows} of this set's rows. "
        "Save it as XLSX, CSV or ZIP."
    )


class NotRemoved(Refusal, tag="not_removed"):
    text = "Remove it first. Only then can it be deleted for good."


class NoSuch(Refusal, tag="no_such"):
    thing: str
    text = "There is no such {thing}. Check the link."


class SpentKey(Refusal, tag="spent_key"):
    text = (
        "That key or link does not work. It may be mistyped, used, replaced or too old. "
        "Make a new one on another of your devices."
    )


class LastWayIn(Refusal, tag="last_way_in"):
    text = "This is your only way in. Save a key, or sign in on another device, first."


class NotInvited(Refusal, tag="not_invited"):
    text = "That link to the club does not work now. Ask a member for its link."


class BadInput(Refusal, tag="bad_input"):
    problem: str
    text = "{problem}"


# Limits


class TooManyDocuments(Refusal, tag="too_many_documents"):
    kind: str
    most: int
    text = "You can keep {most} {kind}s. Delete a removed one for good, to make room."


class OutOfRoom(Refusal, tag="out_of_room"):
    megabytes: int
    text = "You can keep {megabytes} MB. To make room, delete old versions or a removed set."


class TooManyEdits(Refusal, tag="too_many_edits"):
    text = "Too many changes at once. Wait a few seconds."


class LabIsBusy(Refusal, tag="lab_is_busy"):
    text = "The lab is busy with other tests. Stop one, or try again in a minute."


class BodyTooLarge(Refusal, tag="body_too_large"):
    most: int
    text = "That is too large: the limit is {most:,} bytes."


class MessageTooLong(Refusal, tag="message_too_long"):
    most: int
    text = "A message can be at most {most} bytes long."


class MessageTooDeep(Refusal, tag="message_too_deep"):
    most: int
    text = "A message can be nested at most {most} deep."


class TooManySets(Refusal, tag="too_many_sets"):
    most: int
    text = "At most {most} sets can be mixed."


class TooManyToPrint(Refusal, tag="too_many_to_print"):
    most: int
    text = "Print more than {most} cards from the command line."


class TooManyMessages(Refusal, tag="too_many_messages"):
    text = "Too many messages at once. Slow down a little."


class Flooding(Refusal, tag="flooding"):
    text = "Far too many messages. Connecting again."


class TooMuchChat(Refusal, tag="too_much_chat"):
    text = "Too many chat messages at once. Wait a few seconds."


class TooManyNewTables(Refusal, tag="too_many_new_tables"):
    text = "Too many new tables at once. Wait a minute, then try again."


class TooManyWrongCodes(Refusal, tag="too_many_wrong_codes"):
    text = "Too many wrong table codes. Wait a minute, then try again."


class TooManyFiles(Refusal, tag="too_many_files"):
    text = "Too many files at once. Wait a minute, then try again."


class TooManySubscriptions(Refusal, tag="too_many_subscriptions"):
    text = "Too many requests for notifications at once. Wait a minute, then try again."


class TooManyReplays(Refusal, tag="too_many_replays"):
    text = "Too many finished games at once. Wait a few seconds."


class TooManyConnections(Refusal, tag="too_many_connections"):
    text = "Too many connections at once from your network. Trying again shortly."


class TooManyOpenTables(Refusal, tag="too_many_open_tables"):
    text = "Too many tables are open from your network."


class TooManyScreens(Refusal, tag="too_many_screens"):
    text = "Too many screens are open on this table."


class ServerFull(Refusal, tag="server_full"):
    text = "This server is full. Trying again shortly."


if TYPE_CHECKING:
    AnyRefusal = Refusal
else:
    AnyRefusal = reduce(or_, Refusal.__subclasses__())
