"""The screens that are open on one table, and keeping each up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app.protocol.messages import History, Page, ServerMessage
from twisted_skies.app.protocol.patches import Differ
from twisted_skies.table.scenes.builder import SceneBuilder
from twisted_skies.table.table import Table

from .screen import Screen

PAGES_AT_A_TIME = 60
"""Of the log, on arrival or on request, so that a long game opens as quickly as a new one."""
_MOST_MISSED = 600

ReadPages = Callable[[int, int], Awaitable[list[Page]]]
"""Fetches the pages after one number, up to and including another."""
Attend = Callable[[set[str]], Awaitable[frozenset[str]]]
"""Tells other processes who is here, and fetches who is with them."""


class Audience:
    def __init__(self, read_pages: ReadPages, attend: Attend | None = None) -> None:
        self.screens: set[Screen] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """The owners who are at this table through another process."""
        self._read_pages, self._attend, self._attending = read_pages, attend, asyncio.Lock()
        self._scenes = SceneBuilder()

    @property
    def owners(self) -> set[str]:
        return {screen.owner for screen in self.screens if screen.owner}

    def send(self, message: ServerMessage) -> None:
        for screen in self.screens:
            screen.send(message)

    def disconnect(self) -> None:
        """Each screen will connect again, and be told what it missed."""
        for screen in self.screens:
            screen.outbox.close()

    async def share_presence(self) -> None:
        if self._attend:
            async with self._attending:
                with suppress(SQLAlchemyError):
                    self.elsewhere = await self._attend(self.owners)

    async def tell(self, table: Table, latest: Page | None = None) -> None:
        """Show the table as it is stored. Pages before `latest` are read if a screen lacks them."""
        for screen in self.screens:
            if table.bars(screen.opener):
                screen.outbox.close()  # It connects again, and is told why it can't come in.
        last, pages = table.pages, [latest] if latest else []
        callers = {screen: screen.caller(table) for screen in self.screens}
        parts = self._scenes.sights(table, callers.values(), self.owners | self.elsewhere)
        fetched, differ = {last - len(pages): pages, last: []}, Differ()
        for screen, caller in callers.items():
            same = screen.shown.caller == caller if screen.shown else screen.page > 0
            continues = same and 0 <= last - screen.page <= _MOST_MISSED
            after = screen.page if continues else max(last - PAGES_AT_A_TIME, 0)
            if after not in fetched:
                fetched[after] = await self._read_pages(after, last)
            screen.show(parts[caller], fetched[after], differ, afresh=not continues)

    async def recall(self, screen: Screen, before: int) -> None:
        last = min(before - 1, screen.page)
        pages = await self._read_pages(max(last - 3 * PAGES_AT_A_TIME, 0), last)
        screen.send(History(screen.redacted(pages)))
