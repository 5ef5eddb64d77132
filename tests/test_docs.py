"""The docs name only rules, tests and files that exist."""

import re
from pathlib import Path

import pytest

from twisted_skies.modes.campaign import voyages
from twisted_skies.modes.campaign.trial import trial

ROOT = Path(__file__).parents[1]
RULE = r"[CSTDOMPIKEWXGR]\d{1,2}"
ROWS = dict(re.findall(rf"(?m)^\| ({RULE}) \|(.*)$", (ROOT / "docs/rules.md").read_text("utf-8")))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(file):
    """Comments, docstrings and the names of tests; or all of a page."""
    text = file.read_text("utf-8")
    if file.suffix == ".md":
        return text
    tested = " ".join(re.findall(r"def test_([a-z]\d+)_", text)).upper()
    return " ".join([tested, *re.findall(r'(?s)""".*?"""|(?:# |// |/\*\*|<!--)[^\n]*', text)])


def test_every_rule_that_is_cited_is_in_the_reference():
    patterns = ("src/**/*.py", "tests/**/*.py", "web/src/**/*.ts", "web/src/**/*.svelte")
    files = [*PAGES, *(file for pattern in patterns for file in ROOT.glob(pattern))]
    cited = {rule for file in files for rule in re.findall(rf"\b{RULE}\b", prose_of(file))}
    assert cited == ROWS.keys()


@pytest.mark.parametrize("rule", ROWS)
def test_every_rule_links_to_a_test_that_is_named_for_it(rule):
    (path,) = re.findall(r"\]\(\.\./(tests/.*?)\)", ROWS[rule])
    assert f"def test_{rule.lower()}_" in (ROOT / path).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_source_file_in_a_page_exists(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([\w./-]+)[#)]", text)]
    named = re.findall(r"`([\w.-]+/[\w./-]*(?:\.py|\.ts|\.svelte|/))`", text)
    roots = (ROOT, ROOT / "src/twisted_skies", ROOT / "web/src")
    missing = [name for name in named if not any((root / name).exists() for root in roots)]
    assert missing + [link for link in links if not link.exists()] == []


def test_the_readmes_python_example_runs(capsys):
    readme = (ROOT / "README.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL).group(1), {})
    assert re.fullmatch(r"Seat \d wins\n", capsys.readouterr().out)


def test_the_example_voyage_can_be_sailed():
    page = (ROOT / "docs/voyages.md").read_text("utf-8")
    voyage = voyages.read(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1].encode())
    assert trial(voyage, 2)["rounds"] <= 2 * voyage.last_round
