"""A table in memory together with its row in the database, and keeping the two the same."""

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app.db.changes import Stored, change_of
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.messages import Page
from twisted_skies.table.table import Table


class StoredTable:
    def __init__(self, table: Table, stored: Stored, db: Database) -> None:
        self.table, self.stored, self._db = table, stored, db
        self._cards, self._owners = table.cards_key, table.owners

    def undo(self) -> None:
        self.table.revert(self.stored.record)

    def undo_if_changed(self) -> None:
        """Most refusals change nothing, and comparing is far cheaper than reverting."""
        if self.table.write() != self.stored.record:
            self.undo()

    async def commit(self, due: float, alerted: tuple[str, ...] = ()) -> Page | None:
        """Store the table if it has changed, and return the page that this adds to its log."""
        table, db, stored = self.table, self._db, self.stored
        change = change_of(table, stored.revision + 1, due, self._owners)
        overdue = (stored.due or 0.0) < table.now
        if change.record == stored.record and (change.due == stored.due or not overdue):
            return None
        if table.cards_key != self._cards:
            self._cards = await db.writer.run(db.store.keep_cards, table.cards, table.cards_key)
        await db.commits.save(change._replace(alerted=alerted) if alerted else change)
        self.stored = Stored(change.revision, change.record, change.due)
        self._owners = self._owners if change.owners is None else change.owners
        table.successor = None
        return change.page

    async def reread(self) -> bool:
        """Take up what the database holds, if it can be reached and has moved on."""
        db, table = self._db, self.table
        try:
            found = await db.reader.run(db.store.load, table.code, self.stored.revision)
            if found is None:
                return False
            cards = Table.read(found.record).cards
            if cards not in table.shelf:
                table.shelf |= await db.reader.run(db.store.shelf, [cards])
        except SQLAlchemyError:
            return False
        table.revert(found.record)
        self.stored, self._cards, self._owners = found, cards, table.owners
        return True
