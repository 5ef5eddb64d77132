"""A set as print-and-play sheets."""

import io
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from twisted_skies.cards.changes import to_reprint
from twisted_skies.cards.io.findings import closest
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.cards.refusals import NothingChanged, NothingToPrint
from twisted_skies.engine.model.box import box_of
from twisted_skies.languages import ENGLISH, say
from twisted_skies.refusals import RefusalError

from . import art, drawing

Paper = Literal["a4", "letter"]
TURN_ORDER_CARDS = 6
_CARDS_AT_A_TIME = 2 * 9


def pdf(
    card_set: CardSet,
    paper: Paper = "a4",
    *,
    backs: bool = False,
    save_ink: bool = False,
    pictures: Pictures | None = None,
    aids: bool = True,
    language: str = ENGLISH,
    on_progress: Callable[[int], None] = lambda cards: None,
) -> bytes:
    """`aids` are the turn-order cards and the Emperor marker."""
    import pypdfium2 as pdfium

    extras = _aids(card_set, language) if aids else []
    copies = [*(card.copies for card in card_set.cards), *(each["copies"] for each in extras)]
    order = [index for index, count in enumerate(copies) for _ in range(count)]

    def face(index: int) -> dict[str, Any]:
        if index >= len(card_set.cards):
            return extras[index - len(card_set.cards)]
        card = card_set.cards[index]
        return drawing.front(card, card_set, pictures or {}, language, save_ink=save_ink)

    whole, packed = None, io.BytesIO()
    for start in range(0, len(order), _CARDS_AT_A_TIME):
        some = order[start : start + _CARDS_AT_A_TIME]
        (part,) = drawing.draw(
            "sheets",
            card_set,
            language,
            save_ink=save_ink,
            footer=say(language, "print-sheet-footer"),
            paper={"a4": "a4", "letter": "us-letter"}[paper],
            with_backs=backs,
            faces=[face(index) for index in range(some[0], some[-1] + 1)],
            order=[index - some[0] for index in some],
        )
        if whole is None:
            whole = pdfium.PdfDocument(part)
        else:
            with pdfium.PdfDocument(part) as pages:
                whole.import_pages(pages)
        on_progress(start + len(some))
    if whole is None:
        raise RefusalError(NothingToPrint())
    with whole:
        whole.save(packed)
    return packed.getvalue()


def chosen(card_set: CardSet, ids: Sequence[str], since: CardSet | None) -> CardSet:
    """With no ids, all; and of those, only what an owner of the earlier set lacks."""
    for key in set(ids) - {card.id for card in card_set.cards}:
        meant = closest(key, (card.id for card in card_set.cards), 0.6)
        advice = f"; did you mean {meant}?" if meant else "."
        raise ValueError(f"These sets have no card with the id '{key[:70]}'{advice}")
    cards = replace(card_set, cards=tuple(c for c in card_set.cards if c.id in ids or not ids))
    if since and not (cards := to_reprint(since, cards)).cards:
        raise RefusalError(NothingChanged())
    return cards


def _aids(card_set: CardSet, language: str) -> list[dict[str, Any]]:
    aid = {"hue": art.design()["typeHues"]["ship"], "picture": None, "back": "ship"}
    return [
        {
            **aid,
            "name": say(language, "print-turn-order"),
            "copies": TURN_ORDER_CARDS,
            "text": say(language, "print-turn-order.text"),
            "labels": [],
        },
        {
            **aid,
            "name": say(language, "print-emperor-marker"),
            "copies": 1,
            "text": say(language, "print-emperor-marker.text"),
            "labels": drawing.named(box_of(card_set).crew_keywords, language),
        },
    ]
