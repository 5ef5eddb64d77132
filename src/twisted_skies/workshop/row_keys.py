"""Finding a card's row again after its set has been uploaded, restored or changed elsewhere."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from msgspec.structs import replace

from .documents import Cells, Edit, Row, Sheet, card_id, declares


def _by_id(cells: Cells) -> Hashable:
    return (cells.get("id") or cells.get("name")) and (declares(cells), card_id(cells))


def _by_name(cells: Cells) -> Hashable:
    return cells.get("name") and (declares(cells), card_id({"name": cells["name"]}))


def _by_all_but_its_name(cells: Cells) -> Hashable:
    return frozenset((column, cell) for column, cell in cells.items() if column != "name")


_LIKENESSES: tuple[Callable[[Cells], Hashable], ...] = (_by_id, _by_name, _by_all_but_its_name)


def _matches(
    rows: Sequence[Row], among: Sequence[Row], likenesses: Sequence[Callable[[Cells], Hashable]]
) -> dict[str, str]:
    """From the key of each of `rows` to the key of the same card in `among`, if it is there."""
    found = {key: key for key in {row.key for row in rows} & {row.key for row in among}}
    for likeness in likenesses:
        taken, free = set(found.values()), dict[Hashable, list[str]]()
        for row in among:
            if row.key not in taken and (mark := likeness(row.cells)):
                free.setdefault(mark, []).append(row.key)
        for row in rows:
            keys = free.get(likeness(row.cells), [])
            sure = len(keys) == 1 or likeness is not _by_all_but_its_name
            if row.key not in found and keys and sure:
                found[row.key] = keys.pop(0)
    return found


def with_the_keys_of(old: Sheet, new: Sheet) -> Sheet:
    """So that a page which still shows the old one edits the right rows of the new."""
    keys = _matches(new.rows, old.rows, _LIKENESSES)
    return replace(new, rows=[Row(row.cells, keys.get(row.key, row.key)) for row in new.rows])


def unknown_to(sheet: Sheet, edit: Edit) -> set[str]:
    """The keys that an edit names and the sheet lacks: those of new rows, or of rows now gone."""
    return {*(row.key for row in edit.rows), *edit.removed} - {row.key for row in sheet.rows}


def aimed_at(sheet: Sheet, edit: Edit, gone: Mapping[str, Row]) -> Edit:
    """An edit to a row that has gone reaches the card of that name, or brings the row back."""
    keys = _matches([*gone.values()], sheet.rows, (_by_id, _by_name))

    def aimed(row: Row) -> Row:
        if row.key in keys:
            return Row(row.cells, keys[row.key])
        return Row(gone[row.key].cells | row.cells, row.key) if row.key in gone else row

    return replace(
        edit, rows=[*map(aimed, edit.rows)], removed=[keys.get(key, key) for key in edit.removed]
    )
