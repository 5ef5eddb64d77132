"""Working with no network, installing, and updates."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsing import launch
from tests.support.site import (
    STARTING_MS,
    begin_the_lessons,
    can_work_offline,
    drop_jonas,
    go,
    has_dropped_jonas,
    started,
)
from tests.support.static_host import SITE


def second_build(folder):
    """As after a change to everything: no file in assets/ keeps its name."""
    shutil.copytree(SITE, folder)
    assets = [*(folder / "assets").iterdir()]
    names = re.compile("|".join(re.escape(each.name) for each in assets))
    for file in folder.rglob("*"):
        if file.suffix in (".html", ".js", ".css"):
            text = names.sub(r"second-\g<0>", file.read_text("utf-8"))
            file.write_text(text.replace('{"id":"', '{"id":"second-', 1), "utf-8")
    for each in assets:
        each.rename(each.with_name(f"second-{each.name}"))
    return folder


def is_the_second_build(you):
    return "second-" in you.page.evaluate("document.scripts[0].src")


@pytest.mark.long
def test_after_one_visit_it_needs_no_host(person, server):
    you = started(person())
    can_work_offline(you)
    server.close()
    drop_jonas(begin_the_lessons(started(you)))
    has_dropped_jonas(you)
    go(you, "manual/web-edition")
    you.page.reload()
    expect(you.page.get_by_role("heading", name="Playing alone")).to_be_visible()


@pytest.mark.long
def test_an_update_waits_for_the_open_game_which_then_goes_on_offline(person, server, tmp_path):
    you = begin_the_lessons(started(person()))
    table = you.page.url
    can_work_offline(you)
    server.folder = second_build(tmp_path / "second")
    you.page.evaluate("navigator.serviceWorker.ready.then((it) => (window.kept = it).update())")
    you.page.wait_for_function("() => kept.waiting", timeout=STARTING_MS)
    drop_jonas(you)
    has_dropped_jonas(you)
    you.page.reload()
    has_dropped_jonas(you)
    go(you, "campaign")
    expect(you.button("Next: Port Meridian")).to_be_visible()
    assert not is_the_second_build(you)

    server.close()
    you.page.close()
    you.page = you.new_tab()
    (newest,) = you.context.service_workers[-1:]
    while newest.evaluate("self.serviceWorker.state") != "activated":
        you.page.wait_for_timeout(100)
    started(you, table)
    assert is_the_second_build(you)
    you.press("Next lesson")
    expect(you.page.get_by_role("region", name="Lesson")).to_contain_text("Equip")


@pytest.mark.long
def test_another_site_in_a_folder_below_is_left_alone(person, server, tmp_path):
    server.folder = shutil.copytree(SITE, tmp_path / "site")
    (server.folder / "blog").mkdir()
    (server.folder / "blog" / "index.html").write_text("<link rel=icon href=data:,><h1>Blog")
    you = started(person())
    can_work_offline(you)
    you.page.goto("blog/")
    expect(you.page.get_by_role("heading")).to_have_text("Blog")


@pytest.mark.long
def test_the_browser_would_install_it(playwright, person, server):
    you = started(person(using=launch(playwright, whole=True)))
    devtools = you.context.new_cdp_session(you.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
    assert json.loads(manifest["data"])["display"] == "standalone"
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in faults} <= {"in-incognito"}
