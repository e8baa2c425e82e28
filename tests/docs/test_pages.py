"""What the docs point to exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_the_files_that_a_page_names_exist(page):
    folders = "whybot|console|bots|teaching|knowledge|dialogue|language|examples|benchmarks|tests"
    named = re.findall(rf"`((?:{folders})/[a-z_/*]*(?:\.\w+)?)`", prose(page))
    assert [path for path in named if not any(ROOT.glob(path))] == []


def test_the_tests_that_show_the_papers_ideas_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = re.findall(r"`(test_\w+)`", prose(ROOT / "docs" / "papers.md"))
    assert named
    assert [name for name in named if f"def {name}(" not in source] == []
