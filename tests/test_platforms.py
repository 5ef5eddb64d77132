"""What can be known of other platforms with no network. `make platforms` asks the package index."""

import sys
from collections import Counter

import pytest

from scripts.check_platforms import PLATFORMS, PYTHONS, ROOT, pins, unmet
from twisted_skies.cards.files import built_in
from twisted_skies.printing.drawing import draw
from twisted_skies.refusals import RefusalError


def test_the_pins_are_within_the_packages_ranges_everywhere():
    assert [line for each in PLATFORMS for python in PYTHONS for line in unmet(each, python)] == []
    assert [each.tags for each in PLATFORMS if "typst" not in pins(each, "3.14")] == [["win_arm64"]]


def test_without_typst_printing_says_why_it_cannot(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(RefusalError, match="Windows on ARM"):
        draw("sheets", built_in(), "en", faces=[])


def test_no_import_of_the_clients_depends_on_the_case_of_a_file_name():
    """On macOS and Windows, "./club.svelte" would find Club.svelte before club.svelte.ts."""
    files = (ROOT / "web" / "src").rglob("*.*")
    names = Counter(str(file).lower().removesuffix(".ts") for file in files)
    assert [name for name, count in names.items() if count > 1] == []
