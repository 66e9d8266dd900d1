"""Every link to a file or a heading leads somewhere, and the manual's index is complete."""

import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*MANUAL, *sorted(ROOT.glob("*.md")), ROOT / "training/README.md"]
SOURCES = [
    "clients/*/README.md",
    "core_rs/*/src/**/*.rs",
    "deploy/**/*.yaml",
    "proto/**/*.proto",
    "scripts/*.*",
    "service/croupier/**/*.py",
    "service/croupier/*.json",
]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """The anchors that GitHub gives a page's headings. A repeated heading is numbered from 1."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    slugs = Counter(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


def links(page):
    """The file and the anchor of each link that stays inside the repository."""
    return {
        ((page.parent / path).resolve() if path else page, anchor)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    }


def is_broken(file, anchor):
    return not file.exists() or (anchor and anchor not in anchors(file))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [link for link in links(page) if is_broken(*link)] == []


def test_every_page_that_the_source_names_exists():
    named = {
        link
        for pattern in SOURCES
        for file in ROOT.glob(pattern)
        for link in re.findall(r"\b(docs/[\w/-]+\.md)#?([\w-]*)", file.read_text(encoding="utf-8"))
    }
    assert named
    assert [(path, anchor) for path, anchor in named if is_broken(ROOT / path, anchor)] == []


def test_the_index_names_every_page():
    index = ROOT / "docs/README.md"
    assert set(MANUAL) - {file for file, _ in links(index)} == {index}
