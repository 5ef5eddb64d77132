"""The screens that are open on one table, and keeping each up to date."""

from collections.abc import Awaitable, Callable

from twisted_skies.server.protocol.messages import History, Page, ServerMessage
from twisted_skies.server.protocol.patches import Differ
from twisted_skies.table.scenes.builder import SceneBuilder
from twisted_skies.table.table import Table

from .screen import Screen

PAGES_AT_A_TIME = 60
"""Of the log, on arrival or on request, so that a long game opens as quickly as a new one."""
_MOST_MISSED = 600

ReadPages = Callable[[int, int], Awaitable[list[Page]]]
"""Fetches the pages after one number, up to and including another."""


class Audience:
    def __init__(self, read_pages: ReadPages) -> None:
        self.screens: set[Screen] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """The owners who are at this table through another process."""
        self._read_pages = read_pages
        self._scenes = SceneBuilder()

    @property
    def owners(self) -> set[str]:
        return {screen.owner for screen in self.screens if screen.owner}

    def send(self, message: ServerMessage) -> None:
        for screen in self.screens:
            screen.send(message)

    async def tell(self, table: Table, latest: Page | None = None) -> None:
        """Show the table as it is stored. A screen that needs more than `latest` is read it."""
        last, pages = table.record.pages, [latest] if latest else []
        callers = {screen: screen.caller(table) for screen in self.screens}
        sights = self._scenes.sights(table, callers.values(), self.owners | self.elsewhere)
        fetched, differ = {last - len(pages): pages, last: []}, Differ()
        for screen, caller in callers.items():
            same = screen.shown.caller == caller if screen.shown else screen.page > 0
            continues = same and 0 <= last - screen.page <= _MOST_MISSED
            after = screen.page if continues else max(last - PAGES_AT_A_TIME, 0)
            if after not in fetched:
                fetched[after] = await self._read_pages(after, last)
            screen.show(sights[caller], fetched[after], differ, afresh=not continues)

    async def recall(self, screen: Screen, before: int) -> None:
        last = min(before - 1, screen.page)
        pages = await self._read_pages(max(last - 3 * PAGES_AT_A_TIME, 0), last)
        screen.send(History(screen.redacted(pages)))
