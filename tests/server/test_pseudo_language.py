"""What Python words for a device comes out in a language that was added as a folder."""

import re

import pypdfium2 as pdfium
import pytest

from tests.support.pseudo_language import TAG, accented, lengthened, pattern, write_locales
from tests.support.serving import PASS, POSITION, soon
from tests.support.wire import Client


def test_words_grow_by_two_fifths_and_keep_their_tags():
    assert lengthened("<who>You</who> drew a card.") == "<who>Ýóúø</who> ðèéœøø áø çáèðøø."


@pytest.mark.slow
def test_print_and_a_push_message(serve, tmp_path, push_service):
    variables = write_locales(tmp_path / "locales")
    server = serve(tmp_path / "db.sqlite", "--push-service", push_service.url, variables=variables)
    printed = server.call(
        "POST",
        f"/api/cards/overgrowth-2/output?language={TAG}",
        0,
        json={"format": "pdf"},
        timeout=120,
    )
    pages = pdfium.PdfDocument(printed.content)
    text = " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())
    assert pattern("Magic Bean").search(text) and pattern("Turn Order").search(text)
    assert set(re.findall("[A-Za-z]+", text)) == {"OSE"}, "Only the set's mark is left."

    server.call("POST", "/api/push", 1, {"accept-language": TAG}, json=push_service.subscription())
    names = [accented("Ada"), accented("Bram")]
    code = server.lay(names, {**POSITION, "phase": "second_drop"}, clock="day")
    ada = Client(server, code, 0)
    assert ada.ask(PASS) is None
    ada.socket.close()
    soon(lambda: push_service.posts)
    title, body = lengthened("It is your move"), lengthened("With ") + names[0]
    assert push_service.messages == [{"title": title, "body": body, "table": code}]
