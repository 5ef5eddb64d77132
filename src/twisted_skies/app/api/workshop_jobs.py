"""The workshop's slow work, for `Workers`."""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence

import msgspec

from twisted_skies.app.db import versions
from twisted_skies.app.db.documents import Prepared
from twisted_skies.app.db.versions import Blobs
from twisted_skies.app.protocol.messages import catalogue_of
from twisted_skies.app.protocol.workshop import CardPreview, Contents, FileReport, Output
from twisted_skies.cards.changes import changes
from twisted_skies.cards.export import export
from twisted_skies.cards.io.findings import PROBLEMS_SHOWN, SetError, first_problems
from twisted_skies.cards.io.pictures import NAME, Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.printing import images, sheets
from twisted_skies.printing.tabletop import tabletop
from twisted_skies.workshop import meanings
from twisted_skies.workshop import preview as previews
from twisted_skies.workshop.documents import Deck, Sheet
from twisted_skies.workshop.meanings import Compiled, StoredCheck
from twisted_skies.workshop.renaming import Loose, Names, names_in
from twisted_skies.workshop.sheets import Imported, compiled, imported, replaced_sets


def prepare_deck(deck: Deck, loose: Sequence[Loose] = ()) -> Prepared:
    contents = Contents(text=deck.text, sets=deck.sets, loose=[*loose])
    return Prepared("deck", deck.name, contents, Blobs(versions.packed(deck)))


def _blobs(version: Compiled) -> Blobs:
    cards, check = pack_cards(version.cards), msgspec.json.encode(version.check)
    return Blobs(versions.packed(version.sheet), zlib.compress(cards), zlib.compress(check))


def _unpacked(blobs: Blobs) -> Compiled:
    sheet, cards, check = (zlib.decompress(each or b"") for each in blobs)
    decode = msgspec.json.decode
    return Compiled(decode(sheet, type=Sheet), unpack_cards(cards), decode(check, type=StoredCheck))


def rows_for(cards: CardSet) -> tuple[Sheet, Blobs]:
    """With a version that holds their meanings."""
    version = meanings.of_cards(cards)
    return version.sheet, _blobs(version)


def prepare_set(sheet: Sheet, like: Blobs | None) -> tuple[Prepared, Names]:
    _, cards, check = version = meanings.following(_unpacked(like) if like else None, sheet)
    contents = Contents(
        sum(card.copies for card in cards.cards), len(check.mistakes), replaced_sets(cards)
    )
    prepared = Prepared("set", sheet.name, contents, _blobs(version), pictures_in(sheet))
    return prepared, names_in(sheet, check)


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


def preview(typing: previews.Typing, kept: Blobs | None) -> bytes:
    version = _unpacked(kept) if kept else None
    cards, mistakes, unread, completions = previews.preview(typing, version)
    return msgspec.json.encode(
        CardPreview(catalogue_of(cards), mistakes, [*map(list, unread)], completions)
    )


def output(wanted: Output, cards: CardSet, pictures: Pictures, language: str) -> bytes:
    if wanted.format == "pdf":
        whole = not (wanted.only or wanted.since)
        return sheets.pdf(
            cards,
            wanted.paper,
            backs=wanted.backs,
            save_ink=wanted.save_ink,
            pictures=pictures,
            aids=whole,
            language=language,
        )
    if wanted.format == "images":
        return _zipped(images.images(cards, pictures, wanted.bleed, wanted.dpi, language))
    if wanted.format == "tabletop":
        return _zipped(tabletop(cards, pictures, wanted.address, language))
    return export(cards, f".{wanted.format}", pictures)


def _zipped(made: images.Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in made:
            archive.writestr(name, data)
    return packed.getvalue()
