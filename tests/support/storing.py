"""Tables that go straight into a database."""

from tests.support.modes import finished
from twisted_skies.app.db.changes import change_of
from twisted_skies.cards.files import built_in
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby


def stored(store, owner, now, stage="lobby"):
    table = lobby.open_table(built_in(), Settings(2, pace="instant"), owner, "Ada", now)
    if stage != "lobby":
        lobby.start(table)
    if stage == "over":
        finished(table)
    store.keep_cards(table.cards, table.cards_key)
    store.save(change_of(table, 1))
    return table
