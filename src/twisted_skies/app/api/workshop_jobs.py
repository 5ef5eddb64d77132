"""The workshop's slow work, for a `ProcessPool`."""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence

import msgspec

from twisted_skies.app.db.documents import Prepared
from twisted_skies.app.db.versions import Blobs
from twisted_skies.app.protocol.messages import catalogue_of
from twisted_skies.app.protocol.workshop import CardPreview, Contents, FileReport, Output
from twisted_skies.cards.changes import changes
from twisted_skies.cards.export import export
from twisted_skies.cards.io.findings import PROBLEMS_SHOWN, SetError, first_problems
from twisted_skies.cards.io.pictures import NAME, Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.printing import images, sheets
from twisted_skies.printing.tabletop import tabletop
from twisted_skies.workshop import preview as previews
from twisted_skies.workshop.documents import Deck, Document, Sheet
from twisted_skies.workshop.renaming import Loose, Names, names_in
from twisted_skies.workshop.sheets import Imported, compiled, imported, replaced_sets


def _packed(document: Document) -> bytes:
    return zlib.compress(msgspec.json.encode(document, order="deterministic"))


def prepare_deck(deck: Deck, loose: Sequence[Loose] = ()) -> Prepared:
    contents = Contents(text=deck.text, sets=deck.sets, loose=[*loose])
    return Prepared("deck", deck.name, contents, Blobs(_packed(deck)))


def prepare_set(sheet: Sheet, standing: Mapping[str, int]) -> tuple[Prepared, Names]:
    cards, check = compiled(sheet, standing)
    contents = Contents(
        sum(card.copies for card in cards.cards), len(check.mistakes), replaced_sets(cards)
    )
    blobs = Blobs(
        _packed(sheet), zlib.compress(pack_cards(cards)), zlib.compress(msgspec.json.encode(check))
    )
    return Prepared("set", sheet.name, contents, blobs, pictures_in(sheet)), names_in(sheet, check)


def pictures_in(sheet: Sheet) -> frozenset[str]:
    return frozenset(filter(NAME.fullmatch, (row.cells.get("picture", "") for row in sheet.rows)))


def read_file(
    data: bytes, name: str, have: frozenset[str], earlier: Mapping[str, CardSet]
) -> tuple[Imported | None, FileReport]:
    try:
        found = imported(data, name, have)
    except SetError as error:
        return None, FileReport(name, 0, first_problems(error.problems), [])
    cards = compiled(found.sheet)[0]
    return found, FileReport(
        found.sheet.name,
        sum(card.copies for card in cards.cards),
        first_problems(found.problems),
        found.warnings[:PROBLEMS_SHOWN],
        readable=True,
        changes={key: changes(old, cards) for key, old in earlier.items()},
    )


def preview(typing: previews.Typing) -> bytes:
    cards, mistakes, unread, completions = previews.preview(typing)
    return msgspec.json.encode(
        CardPreview(catalogue_of(cards), mistakes, [*map(list, unread)], completions)
    )


def output(wanted: Output, cards: CardSet, pictures: Pictures) -> bytes:
    if wanted.format == "pdf":
        whole = not (wanted.only or wanted.since)
        return sheets.pdf(
            cards,
            wanted.paper,
            backs=wanted.backs,
            save_ink=wanted.save_ink,
            pictures=pictures,
            aids=whole,
        )
    if wanted.format == "images":
        return _zipped(images.images(cards, pictures, wanted.bleed, wanted.dpi))
    if wanted.format == "tabletop":
        return _zipped(tabletop(cards, pictures, wanted.address))
    return export(cards, f".{wanted.format}", pictures)


def _zipped(made: images.Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in made:
            archive.writestr(name, data)
    return packed.getvalue()
