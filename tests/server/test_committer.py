import asyncio
import multiprocessing
from contextlib import closing

import psycopg
import pytest
from sqlalchemy.exc import SQLAlchemyError

from tests.support.company import Company
from twisted_skies.app.db.announcing import THIS_SERVER
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Conflict
from twisted_skies.server.database import ThreadedDatabase
from twisted_skies.table.model.log import Said


@pytest.mark.slow
def test_large_batches_are_stored_by_another_process_whatever_befalls_it(postgres):
    database = postgres.new_database()
    db = ThreadedDatabase(connect(database))
    store, tables = db.store, [Company(2).table for _ in range(5)]
    others, in_this_process, save = set(multiprocessing.active_children()), [], store.save
    store.save = lambda *changes: (in_this_process.append(len(changes)), save(*changes))[1]

    async def saved(*revisions):
        for table in tables:
            table.tell(Said(0, "Ada", str(revisions)))
        saves = map(db.commits.save, map(change_of, tables, revisions))
        return await asyncio.gather(*saves, return_exceptions=True)

    async def play(listener):
        assert await saved(1, 1, 1, 1, 1) == [None] * 5
        await db._starting
        listener.execute("LISTEN twisted_skies")
        *punctual, late = await saved(2, 2, 2, 2, 7)
        assert (punctual, type(late)) == ([None] * 4, Conflict)
        (news,) = listener.notifies(timeout=10, stop_after=1)
        assert news.payload.split()[0] == str(THIS_SERVER)

        (committer,) = set(multiprocessing.active_children()) - others
        committer.kill()
        assert await saved(3, 3, 3, 3, 2) == [None] * 5

        listener.execute("ALTER TABLE pages RENAME TO mislaid")
        assert all(isinstance(each, SQLAlchemyError) for each in await saved(4, 4, 4, 4, 3))

    with closing(db), psycopg.connect(database, autocommit=True) as other:
        asyncio.run(play(other))
        assert [store.load(table.code).revision for table in tables] == [3, 3, 3, 3, 2]
    assert in_this_process == [5]
