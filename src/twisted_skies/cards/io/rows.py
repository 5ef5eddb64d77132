"""A spreadsheet's rows as entries: finding the header, and reading each cell for what it means."""

import re
from collections.abc import Iterator
from typing import Any

from .error_cells import ERROR
from .findings import MODELS, Entry, Findings, closest, heading, tidied
from .grids import Grid
from .labels import STANDARD

Cells = dict[str, str]
"""A row's text, by the names of its fields."""

NUMBERS = (
    *("copies", "tech_rating", "crew_rating", "victory_total"),
    *("offense", "defense", "coal", "victory_points", "bounty"),
)
FLAGS = ("keepable", "manual")
WORDS = (
    "type",
    "name",
    "faction",
    "keywords",
    "requires",
    "text",
    "plays_as",
    "combat_modifier",
    "emblem",
    "picture",
    "flavour",
    "logo",
    "id",
)
_ALSO_CALLED = {
    "type": "cardtype kind",
    "name": "cardname card title",
    "copies": "quantity qty count",
    "keywords": "keyword",
    "requires": "requirements required",
    "text": "effect effects rules rulestext cardtext ability specialeffect specialability",
    "combat_modifier": "combatmodifiers combat modifier",
    "offense": "offence",
    "defense": "defence",
    "coal": "coalcredits coalcredit",
    "victory_points": "vp points",
    "picture": "image",
    "flavour": "flavor flavourtext flavortext",
}
_KINDS = (*MODELS, "faction", "keyword", "set")
_YES, _NO = ("yes", "y", "true", "1", "x", "✓", "manual"), ("no", "n", "false", "0")
_NO_FACTIONS = "Tech and Interrupts belong to no faction, so their Faction is ignored"
_NOTHING = ("", "-", "–", "—", "n/a")
# What `export` puts before a cell that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?='*[=+\-@])")


def _squashed(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


_SQUASHED_KINDS = {_squashed(kind): kind for kind in _KINDS}
_FIELDS = {_squashed(field): field for field in (*WORDS, *NUMBERS, *FLAGS)} | {
    alias: field for field, aliases in _ALSO_CALLED.items() for alias in aliases.split()
}


def headings(row: list[str]) -> int:
    """How many columns a row would name, were it the header."""
    fields = {_FIELDS.get(_squashed(cell)) for cell in row} - {None}
    return len(fields) if "name" in fields and len(fields) > 1 else 0


def entries_of(grids: list[Grid], findings: Findings) -> list[Entry]:
    found = (entry_of(*each, findings) for each in _rows_of(grids, findings))
    return [entry for entry in found if entry]


def cells_of(grids: list[Grid], findings: Findings) -> list[Cells]:
    """Each row as it was typed, mistakes and all, but under the usual columns."""
    found = []
    for _, cells, sheet in _rows_of(grids, findings):
        kind = _kind(cells.get("type", sheet), "", Findings())
        row = _unpacked(cells)
        row["type"] = heading(kind).title() if kind else cells.get("type", "")
        for stray, column in (("requires", "keywords"), ("combat_modifier", "offense")):
            if stray in row:
                row[column] = ", ".join(filter(None, [row.get(column), row.pop(stray)]))
        found.append(row)
    return found


def entry_of(where: str, cells: Cells, sheet: str, findings: Findings) -> Entry | None:
    """A row with no Type has that of its sheet's title."""
    if why := _why_it_is_no_card(cells):
        findings.warnings.append(f"{where} is left out: {why}")
        return None
    if errors := {field: text for field, text in cells.items() if ERROR.fullmatch(text)}:
        for field, text in errors.items():
            findings.problem(where, field, f"the cell shows the error {text}; mend its formula")
        return None
    cells = dict(cells)
    kind = _kind(cells.pop("type", sheet), where, findings)
    return Entry(where, kind, _fields(kind, _unpacked(cells), where, findings)) if kind else None


def _rows_of(grids: list[Grid], findings: Findings) -> Iterator[tuple[str, Cells, str]]:
    headed = [grid for grid in grids if any(map(headings, grid.rows))]
    if not headed:
        raise ValueError("has no header row; it needs at least the columns Name and Type")
    for grid in grids:
        if grid.hidden:
            findings.warnings.append(f"the sheet '{grid.title}' is hidden, and is left out")
        elif grid not in headed and any(map(any, grid.rows)):
            findings.warnings.append(f"the sheet '{grid.title}' has no header row, and is ignored")
    for grid in headed:
        for where, cells in _under_the_header(grid, len(headed) > 1, findings):
            yield where, cells, grid.title


def _under_the_header(
    grid: Grid, name_sheet: bool, findings: Findings
) -> Iterator[tuple[str, Cells]]:
    top = next(number for number, row in enumerate(grid.rows) if headings(row))
    sheet = f"sheet '{grid.title}', " if name_sheet else ""
    header = [tidied(cell) for cell in grid.rows[top]]
    columns = _columns(header, findings.reach(f"{sheet}row {top + 1}"), findings)
    for number, row in enumerate(grid.rows[top + 1 :], start=top + 2):
        where = findings.reach(f"{sheet}row {number}")
        texts = [_GUARD.sub("", tidied(cell)) for cell in row]
        cells = {field: texts[at] for at, field in columns.items() if at < len(texts) and texts[at]}
        if not cells or texts == header:
            continue
        if any(texts[len(header) :]):
            findings.problem(
                where, "", "has more cells than the header; put text with commas in quotes"
            )
        else:
            yield where, cells


def _why_it_is_no_card(cells: Cells) -> str | None:
    if re.fullmatch(r"(?i)[x×]? ?0(\.0+)?", cells.get("copies", "")):
        return "it has no copies"
    words = [text for field, text in cells.items() if field not in NUMBERS]
    if len(words) == 1 and re.fullmatch(r"(?i)(sub|grand )?totals?( cards)?:?", words[0]):
        return "it is a total"
    lone = words[0] if len(cells) == len(words) == 1 else ""
    lone = "" if ERROR.fullmatch(lone) else lone
    is_a_type = "type" in cells and closest(_squashed(lone), map(_squashed, _KINDS))
    if re.match(r"(?i)(todo|notes?)\b|#|//", lone) or (lone and "type" in cells and not is_a_type):
        return f"it holds only '{lone[:40]}'"
    return None


def _unpacked(cells: Cells) -> Cells:
    """Cells that are written as on a printed card: "+3/-1", or "U" for no modifier."""
    cells = dict(cells)
    for field in ("combat_modifier", "offense", "defense"):
        text = cells.get(field, "")
        figures = re.fullmatch(r"(?:\+? ?(\d+))?[ /,]*(?:[-−–] ?(\d+))?", text.removeprefix("'"))
        if text.casefold() in ("u", "utility"):
            del cells[field]
        elif text and figures and (field == "combat_modifier" or all(figures.groups())):
            given = dict(zip(("offense", "defense"), figures.groups(), strict=True))
            others = {name: each for name, each in cells.items() if name != field}
            if not any(each and others.get(name, each) != each for name, each in given.items()):
                cells = others | {name: each for name, each in given.items() if each}
    return cells


def _columns(header: list[str], where: str, findings: Findings) -> dict[int, str]:
    columns: dict[int, str] = {}
    # A column under its own name wins over one under another: "Name" over "Card".
    for at, title in sorted(
        enumerate(header),
        key=lambda pair: _FIELDS.get(_squashed(pair[1]), "").replace("_", "") != _squashed(pair[1]),
    ):
        field = _FIELDS.get(_squashed(title))
        if field and field not in columns.values():
            columns[at] = field
        elif field and _squashed(title) == _squashed(field):
            findings.problem(where, field, "there are two columns of this name")
        elif not field and (meant := closest(title, map(heading, _FIELDS.values()), 0.85)):
            findings.problem(where, "", f"the column '{title}'; did you mean {meant}?")
        elif title:
            findings.warnings.append(f"the column '{title[:40]}' is ignored")
    return columns


def kind_named(text: str) -> str | None:
    return _SQUASHED_KINDS.get(_squashed(text).removesuffix("s"))


def _kind(text: str, where: str, findings: Findings) -> str | None:
    if kind := kind_named(text):
        return kind
    meant = closest(text, (heading(kind).title() for kind in _KINDS), 0.7)
    advice = (
        f"did you mean {meant}?"
        if meant
        else "it is Ship, Crew, Personal Tech, Ship Tech, Mission or Interrupt"
    )
    findings.problem(where, "type", f"'{text[:40]}'; {advice}")
    return kind_named(meant) if meant else None  # So that the row's other mistakes show too.


def _fields(kind: str, cells: Cells, where: str, findings: Findings) -> dict[str, Any]:
    has = MODELS[kind].__struct_fields__ if kind in MODELS else ("name", "emblem", "logo")
    fields: dict[str, Any] = {}
    for field, text in cells.items():
        if text.casefold() in _NOTHING and field != "name":
            continue
        if field == "faction" and kind in ("personal_tech", "ship_tech", "interrupt"):
            if _NO_FACTIONS not in findings.warnings:
                findings.warnings.append(_NO_FACTIONS)
            continue
        value: Any = text
        if field in ("keywords", "requires"):
            field, value = "requires" if kind == "mission" else "keywords", _keywords(text)
            value = fields.get(field, []) + value
        elif field == "combat_modifier":
            findings.problem(
                where,
                field,
                f"'{text[:40]}'; write +3, -2, +3/-2 or U, and leave Offense and Defense empty",
            )
            continue
        elif field == "bounty" and kind == "mission" and re.search("(?i)[a-z]{3}", text):
            pass  # It is read with the card's text.
        elif field in NUMBERS:
            value = _number(text, field, where, findings)
        elif field in FLAGS:
            value = _flag(text, field, where, findings)
        # People fill a whole column with 0 or "no", whatever the card.
        if field in has or field == "text" or value:
            fields[field] = value
    return fields


def _keywords(text: str) -> list[str]:
    found: list[str] = []
    for word in filter(None, map(str.strip, re.split(r"[,;/|+&]", text))):
        if word.casefold().rstrip(".") == "etc":
            continue
        parts = re.split(r"(?i)(?:^| )and ", word)
        if len(parts) > 1 and any(not each or each.title() in STANDARD for each in parts):
            found += _keywords(",".join(parts))
            continue
        times = re.fullmatch(r"(?i)([1-9]) ?[x×]? (.+)|(.+?) ?[x×] ?([1-9])", word)
        found += [times[2] or times[3]] * int(times[1] or times[4]) if times else [word]
    return found


def _number(text: str, field: str, where: str, findings: Findings) -> int | None:
    text = re.sub(r"(?i)^[x×] ?(?=\d)|(?<=\d) ?[x×]$", "", text) if field == "copies" else text
    found = re.fullmatch(
        r"([+\-−–—]?) ?(\d{1,6})(?:[.,]0+)?(?:[eE]\+?0?(\d))?", text.removeprefix("'")
    )
    if not found:
        findings.problem(where, field, f"'{text[:40]}' is not a whole number")
        return None
    # Defence is printed with a minus, and stored without.
    number: int = int(found[2]) * 10 ** int(found[3] or 0)
    return number * (-1 if found[1] not in "+" and field != "defense" else 1)


def _flag(text: str, field: str, where: str, findings: Findings) -> bool | None:
    answer = text.casefold().removesuffix(".0")
    if answer not in _YES + _NO:
        findings.problem(where, field, f"'{text[:40]}'; write yes or no")
        return None
    return answer in _YES
