"""The same tests, on SQLite and on PostgreSQL."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.company import Company
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.commit_queue import CommitQueue
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Conflict, Store
from twisted_skies.app.machine import INLINE
from twisted_skies.table.model.log import Said


@pytest.fixture
def store(database):
    opened = Store(connect(database))
    yield opened
    opened.engine.dispose()


def laid(store, people=2):
    table = Company(people).table
    assert store.save(change_of(table, 1)) == set()
    return table


def saying(table, revision, text, **more):
    table.record.pages = revision - 2
    table.tell(Said(0, "Ada", text))
    return change_of(table, revision, **more)


def test_what_is_saved_is_loaded(store):
    table = laid(store)
    code, change = table.record.code, saying(table, 2, "Ahoy ⚓", due=1798000000.25)
    store.save(change)
    assert store.load(code) == (2, change.record, 1798000000.25)
    assert store.pages(code, 0, 9) == [change.page]
    assert store.load(code, after=2) is store.load("ABSENT") is None
    assert {store.cards(store.keep_cards(table.cards)) for _ in range(2)} == {table.cards}
    assert store.shelf(["\0", "absent"]) == {}


def test_a_late_change_is_left_out_and_the_rest_of_its_batch_is_stored(store):
    one, other = laid(store), laid(store)
    store.save(saying(one, 2, "first"))
    assert store.save(saying(one, 2, "late"), saying(other, 2, "punctual")) == {one.record.code}
    assert store.save(change_of(other, 1)) == {other.record.code}
    said = [store.pages(t.record.code, 0, 9)[0].entries[0].text for t in (one, other)]
    assert said == ["first", "punctual"]


def test_of_rivals_for_a_revision_exactly_one_wins(store):
    one, other = laid(store), laid(store)
    for revision in range(2, 12):
        changes = [saying(table, revision, "mine") for table in (one, other)]
        with ThreadPoolExecutor(4) as pool:
            late = pool.map(lambda batch: store.save(*batch), [changes, changes[::-1]] * 2)
        assert sum(map(len, late)) == 6


def test_changes_that_wait_together_share_a_commit(store):
    tables, batches, save = [laid(store) for _ in range(3)], [], store.save
    store.save = lambda *changes: (batches.append(len(changes)), save(*changes))[1]
    changes = [
        saying(table, revision, "") for table, revision in zip(tables, (2, 2, 7), strict=True)
    ]

    async def all_at_once():
        queue = CommitQueue(lambda batch: INLINE.run(store.save, *batch))
        return await asyncio.gather(*map(queue.save, changes), return_exceptions=True)

    assert list(map(type, asyncio.run(all_at_once()))) == [type(None), type(None), Conflict]
    assert batches == [3]


def test_only_those_who_have_a_seat_list_a_game(store):
    table = laid(store)
    owners, table.record.chairs[1].owner = table.owners, "another-device"
    store.save(change_of(table, 2, stored_owners=owners))
    assert [len(store.games_of(each)) for each in ("owner-0", "owner-1", "another-device")] == [
        1,
        0,
        1,
    ]


def test_overdue_tables_are_found_unless_only_bots_are_playing(store):
    late, early, deserted = laid(store), laid(store), laid(store, people=1)
    deserted.record.chairs[0].away = True
    store.save(change_of(late, 2, 100.0), change_of(early, 2, 300.0), change_of(deserted, 2, 100.0))
    assert store.overdue(200.0, 10) == [late.record.code]
