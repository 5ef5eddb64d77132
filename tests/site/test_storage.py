"""Nothing that was shown is lost, and whatever can't be stored is refused aloud."""

import json
import lzma
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.support.site import (
    STARTING_MS,
    begin_the_lessons,
    can_work_offline,
    deal,
    drop_jonas,
    go,
    has_dropped_jonas,
    jonas_in_hand,
    ready,
    started,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "browser-store-1.json.xz"
KILLS = int(os.environ.get("TWISTED_SKIES_TAB_KILLS", "20"))

NEVER_ANSWER = "() => void (IDBObjectStore.prototype.get = () => ({}))"
MAKE_THE_STORE = """({ version, stores }) => new Promise((made) => {
    const opening = indexedDB.open("twisted-skies:/some/path/", version);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const { key, text, bytes } of rows)
                store.put(text ?? Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)), key);
        }
    };
    opening.onsuccess = () => made(opening.result.close());
})"""
USE_UP_THE_ROOM = """async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("it", { autoIncrement: true });
    await new Promise((opened) => (opening.onsuccess = opening.onerror = opened));
    for (let size = 65536; size && !opening.error; ) {
        const adding = opening.result.transaction("it", "readwrite");
        adding.objectStore("it").add(crypto.getRandomValues(new Uint8Array(size)));
        await new Promise((ended) => (adding.oncomplete = adding.onabort = ended));
        if (adding.error) size >>= 2;
    }
}"""
REFUSE = """() => {
    const { put } = IDBObjectStore.prototype;
    self.relent = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
}"""


def fill_the_storage(you, server, store):
    """Make this store, and use up what room is left. Returns what makes room again."""
    tab, origin = you.context.new_page(), {"origin": server.url.partition("/some")[0]}
    devtools = you.context.new_cdp_session(tab)
    tab.goto("credits.txt")
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 2_000_000})
    tab.evaluate(MAKE_THE_STORE, store)
    # Chromium remembers how much room it last found, and asks again only when that has gone.
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    tab.evaluate(USE_UP_THE_ROOM)
    return lambda: devtools.send("Storage.overrideQuotaForOrigin", origin)


def alert(you, words):
    return you.page.get_by_role("alert").filter(has_text=words)


def open_in_a_new_tab(you):
    first, you.page = you.page, you.new_tab()
    you.page.goto(first.url)
    expect(you.hand).to_be_visible(timeout=STARTING_MS)
    return first


def test_offline_two_tabs_share_a_game_and_show_no_move_until_it_is_stored(person, server):
    you = person()
    you.context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    begin_the_lessons(started(you))
    assert you.page.evaluate("window.asked")
    can_work_offline(you)
    server.close()
    first = open_in_a_new_tab(you)
    assert not you.page.workers

    first.workers[0].evaluate(NEVER_ANSWER)
    drop_jonas(you)
    you.page.wait_for_timeout(1000)
    for tab in (first, you.page):
        expect(tab.get_by_role("button", name="Next lesson")).to_have_count(0)
    first.close()
    has_dropped_jonas(you)


def test_a_store_of_format_1_opens_though_it_is_full_and_takes_moves_once_it_is_not(person, server):
    you = person()
    sample = json.loads(lzma.decompress(SAMPLE.read_bytes()))
    make_room = fill_the_storage(you, server, sample)
    started(you)
    expect(you.page.get_by_role("region", name="Your games")).to_contain_text("Round 1")
    go(you, sample["lessons"])
    drop_jonas(you)
    expect(alert(you, "storage is full")).to_be_visible()
    expect(alert(you, "nothing has changed")).to_be_visible()
    expect(jonas_in_hand(you)).to_be_visible()
    make_room()
    you.press("Drop")
    has_dropped_jonas(you)
    expect(alert(you, "storage is full")).to_be_hidden()


@pytest.mark.long
def test_a_store_that_is_full_at_the_first_visit_works_once_it_is_not(person, server):
    you = person()
    make_room = fill_the_storage(you, server, {"version": 1, "stores": {"blocks": [], "facts": []}})
    started(you).press("Learn in ten minutes")
    expect(alert(you, "storage is full")).to_be_visible()
    expect(alert(you, "nothing has changed")).to_be_visible()
    make_room()
    drop_jonas(begin_the_lessons(you))
    has_dropped_jonas(you)
    table = you.page.url.rpartition("/path/")[2]
    go(started(you), table)
    has_dropped_jonas(you)


@pytest.mark.long
def test_a_refused_move_is_not_made_and_can_be_made_again(person):
    you = begin_the_lessons(started(person()))
    (worker,) = you.page.workers
    worker.evaluate(REFUSE)
    drop_jonas(you)
    expect(alert(you, "will not store anything")).to_be_visible()
    expect(jonas_in_hand(you)).to_be_visible()
    worker.evaluate("() => void relent()")
    you.press("Drop")
    has_dropped_jonas(you)
    you.page.reload()
    has_dropped_jonas(you)


@pytest.mark.long
def test_with_no_store_it_says_so_first_and_still_plays(person):
    def without_a_store(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(response=(got := route.fetch()), body=refusal + got.text())

    you = person(service_workers="block")
    you.context.add_init_script(
        "navigator.locks.request = async () => { throw new DOMException('', 'SecurityError') }"
    )
    you.context.route("**/assets/worker-*.js", without_a_store)
    expect(alert(started(you), "gone when you close this tab")).to_be_visible()
    you.press("Close")
    drop_jonas(begin_the_lessons(you))
    has_dropped_jonas(you)


@pytest.mark.long
def test_a_newer_releases_store_is_left_alone(person):
    you = person()
    you.page.goto("credits.txt")
    you.page.evaluate(MAKE_THE_STORE, {"version": 99, "stores": {"later": []}})
    expect(alert(started(you), "A newer release has stored games here")).to_be_visible()
    assert len(you.errors) == 1
    you.errors.clear()


@pytest.mark.long
def test_a_frozen_tab_is_taken_over_from_and_catches_up_when_it_wakes(person):
    you = begin_the_lessons(started(person()))
    can_work_offline(you)
    first = open_in_a_new_tab(you)
    devtools = you.context.new_cdp_session(first)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    drop_jonas(you)
    has_dropped_jonas(you)
    devtools.send("Debugger.disable")
    second, you.page = you.page, first
    has_dropped_jonas(you)
    you.press("Next lesson")
    expect(second.get_by_role("region", name="Lesson")).to_contain_text("Equip")
    assert (len(first.workers), len(second.workers)) == (0, 1)


NOTE_THE_LOG = """
window.Worker = class extends Worker {
    constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => {
            for (const page of (data.text && JSON.parse(data.text).pages) || [])
                console.debug(JSON.stringify(page));
        });
    }
};
"""


@pytest.mark.long
def test_killing_the_tab_under_play_loses_nothing_that_was_shown(person):
    you, chance, told = person(), Random(0), []
    you.context.add_init_script(NOTE_THE_LOG)
    you.context.on("console", lambda said: said.type == "debug" and told.append(said.text))
    deal(started(you))
    can_work_offline(you)
    for kill in range(KILLS):
        if "won the game" in you.status.text_content():
            go(you, "./")
            told.clear()
            deal(you)
        for _ in range(chance.randint(1, 6)):
            you.page.wait_for_timeout(chance.randint(0, 150))
            you.move()
        you.page.wait_for_timeout(chance.randint(0, 60))
        address = you.page.url
        if kill % 2:
            with suppress(Error):
                you.page.goto("chrome://crash")
        you.page.close()
        before = {page["number"]: page for page in map(json.loads, told)}
        told.clear()
        you.page = you.new_tab()
        you.page.goto(address)
        expect(ready(you).status).to_be_visible()
        after = {page["number"]: page for page in map(json.loads, told)}
        assert max(before) in after
        assert all(before[number] == after[number] for number in before.keys() & after.keys())
