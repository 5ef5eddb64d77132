"""A table in memory together with its row in the database, and keeping the two the same."""

from sqlalchemy.exc import SQLAlchemyError

from ..table.table import Table
from .changes import Stored, change_of
from .clerk import Clerk
from .messages import Page


class Custody:
    def __init__(self, table: Table, stored: Stored, clerk: Clerk) -> None:
        self.table, self.stored, self._clerk = table, stored, clerk
        self._cards, self._owners = table.record.cards, table.owners

    def undo(self) -> None:
        self.table.revert(self.stored.record)

    def undo_if_changed(self) -> None:
        """Most refusals come before anything is touched, and comparing is far cheaper."""
        if self.table.write() != self.stored.record:
            self.undo()

    async def commit(self, due: float) -> Page | None:
        """Store the table if it has changed, and return the page that this adds to its log."""
        table, clerk, stored = self.table, self._clerk, self.stored
        change = change_of(table, stored.revision + 1, due, self._owners)
        overdue = (stored.due or 0.0) < table.now
        if change.record == stored.record and (change.due == stored.due or not overdue):
            return None
        if table.record.cards != self._cards:
            self._cards = await clerk.write(clerk.store.keep_cards, table.cards, table.record.cards)
        await clerk.save(change)
        self.stored = Stored(change.revision, change.record, change.due)
        self._owners = self._owners if change.owners is None else change.owners
        table.successor = None
        return change.page

    async def reread(self) -> bool:
        """Take up what the database holds, if it can be reached and has moved on."""
        clerk, table = self._clerk, self.table
        try:
            found = await clerk.read(clerk.store.load, table.record.code, self.stored.revision)
            if found is None:
                return False
            cards = Table.read(found.record).cards
            if cards not in table.shelf:
                table.shelf |= await clerk.read(clerk.store.shelf, [cards])
        except SQLAlchemyError:
            return False
        table.revert(found.record)
        self.stored, self._cards, self._owners = found, cards, table.owners
        return True
