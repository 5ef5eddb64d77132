"""Check the Fluent files against the source, and write the client's types for their ids.

The client's type check then finds any message that it lacks, or that is not given its facts.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from twisted_skies import languages

ROOT = Path(__file__).parents[1]
PYTHON = ROOT / "src" / "twisted_skies"
TYPES = ROOT / "web" / "src" / "language" / "ids.ts"


class Uses(Visitor):
    """The facts and the other messages that a pattern uses."""

    def __init__(self, pattern: ast.Pattern) -> None:
        self.facts: set[str] = set()
        self.messages: set[str] = set()
        self.visit(pattern)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.facts.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


def read(folder: Path) -> tuple[dict[str, Uses], list[str]]:
    """Each message and attribute of one language by its id, and what is wrong with the files."""
    found: dict[str, Uses] = {}
    problems = []
    for file in sorted(folder.glob("*.ftl")):
        for entry in parse(file.read_text("utf-8")).body:
            if isinstance(entry, ast.Junk):
                problems.append(f"{file.name} can't be read at: {entry.content}")
            if not isinstance(entry, ast.Message):
                continue
            name = entry.id.name
            if not name.startswith(f"{file.stem}-"):
                problems.append(f"{name} is in {file.name}, so must begin with {file.stem}-")
            patterns = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
            for key, pattern in ({name: entry.value} | patterns).items():
                if pattern and key in found:
                    problems.append(f"{key} is there twice")
                elif pattern:
                    found[key] = Uses(pattern)
    return found, problems


def facts_of(name: str, messages: dict[str, Uses]) -> set[str]:
    uses = messages[name]
    return uses.facts.union(*(facts_of(each, messages) for each in uses.messages & messages.keys()))


def code_text() -> str:
    client = ROOT / "web" / "src"
    files = [*PYTHON.rglob("*.py"), *client.rglob("*.ts"), *client.rglob("*.svelte")]
    code = [each for each in files if each != TYPES and ".test." not in each.name]
    return "\n".join(each.read_text("utf-8") for each in code)


def data_text() -> str:
    """Where the ids of cards, voyages and puzzles are."""
    patterns = ("cards/sets/*/*.json", "modes/**/*.json", "modes/**/*.toml")
    return "\n".join(file.read_text("utf-8") for each in patterns for file in PYTHON.glob(each))


def compare(messages: dict[str, Uses], code: str, data: str) -> Iterator[str]:
    """An id may be built, as in f"phase-{phase}". Each piece put in must be in the source too."""
    files = "|".join({name.partition("-")[0] for name in messages})
    gap = r"\$?\{[^{}]*\}"
    written = set(re.findall(rf"[\"`]((?:{files})-(?:[\w.-]|{gap})+)[\"`]", code))
    built = {
        each: re.compile("([^.]+)".join(map(re.escape, re.split(gap, each))))
        for each in written
        if "{" in each
    }
    words = {*re.findall(r"[\w-]+", code + data), *re.findall(r"\w+", code + data)}
    used = written.union(*(uses.messages for uses in messages.values()))
    # The names are written from the cards, by store_cards.py.
    used |= {name for name in messages if name.startswith("name-")}
    for name in messages.keys() - used:
        matches = filter(None, (pattern.fullmatch(name) for pattern in built.values()))
        if not any(all(g in words or g.isdigit() for g in each.groups()) for each in matches):
            yield f"{name} is not used"
    for name in used - messages.keys():
        if name not in built or not any(map(built[name].fullmatch, messages)):
            yield f"{name} is missing"


def translation_problems(language: str, english: dict[str, Uses]) -> Iterator[str]:
    messages, problems = read(languages.FOLDER / language)
    problems += [f"{name} is missing" for name in english.keys() - messages.keys()]
    problems += [f"{name} is not in English" for name in messages.keys() - english.keys()]
    return (f"{language}: {each}" for each in problems)


def write_types(messages: dict[str, Uses]) -> None:
    def line(name: str) -> str:
        facts = " | ".join(f'"{each}"' for each in sorted(facts_of(name, messages)))
        return f'  "{name}": {facts or "never"};\n'

    heading = "// Written by scripts/check_messages.py.\nexport interface FactNames {\n"
    TYPES.write_text(heading + "".join(map(line, messages)) + "}\n", "utf-8")


def main() -> None:
    english, problems = read(languages.FOLDER / languages.ENGLISH)
    write_types(english)
    problems += compare(english, code_text(), data_text())
    for language in set(languages.available()) - {languages.ENGLISH}:
        problems += translation_problems(language, english)
    sys.exit("\n".join(sorted(problems)) or None)


if __name__ == "__main__":
    main()
