"""The client's types and calls follow from the routes, and the two use each other fully."""

import re

import pytest

from scripts import client_calls, message_types

FOR_PROGRAMS = {"uploadCards"}


@pytest.mark.parametrize("script", [message_types, client_calls], ids=["types", "calls"])
def test_what_is_generated_for_the_client_is_up_to_date(script):
    assert script.TARGET.read_text("utf-8") == script.typescript(), "run: make types"


def test_the_client_calls_every_route_and_only_through_the_generated_calls():
    files = [
        *(client_calls.WEB / "src").rglob("*.ts"),
        *(client_calls.WEB / "src").rglob("*.svelte"),
    ]
    sources = [each for each in files if each != client_calls.TARGET and ".test." not in each.name]
    texts = {file: file.read_text("utf-8") for file in sources}
    called = {name for text in texts.values() for name in re.findall(r"\bapi\s*\.(\w+)", text)}
    assert set(map(client_calls.name_of, client_calls.ENDPOINTS)) - called == FOR_PROGRAMS
    by_hand = [
        file.name for file, text in texts.items() if re.search(r"""fetchJson|["`]api/""", text)
    ]
    assert by_hand == ["api.ts"]
