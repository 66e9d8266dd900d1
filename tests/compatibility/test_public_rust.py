"""What `cargo doc` shows of the rules crate is a promise, as each public Python name is."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.servers import ROOT

PROMISED = Path(__file__).with_name("public_rust_names.txt")
DOCS = ROOT / "core_rs/target/doc/croupier_rules"
MEMBER = r'id="(?:method|tymethod|variant|structfield|associatedconstant|associatedtype)\.(\w+)"'


@pytest.fixture(scope="module")
def pages():
    """For each public item, the part of its rustdoc page before the traits that it implements."""
    command = ["cargo", "doc", "--locked", "--quiet", "--no-deps", "--package", "croupier-rules"]
    strict = os.environ | {"RUSTDOCFLAGS": "--deny warnings"}
    subprocess.run(command, cwd=ROOT / "core_rs", env=strict, check=True)
    links = re.findall(
        r'<li><a href="([\w/]+\.\w+\.html)">([\w:]+)<', (DOCS / "all.html").read_text()
    )
    end = r'<h2 id="(?:trait-implementations|synthetic-implementations|implementors|foreign-impls)"'
    return {name: re.split(end, (DOCS / link).read_text())[0] for link, name in links}


def public_names(pages):
    for item, page in pages.items():
        yield item
        yield from (f"{item}::{member}" for member in re.findall(MEMBER, page))


def test_the_public_names_are_those_promised(pages):
    assert sorted(public_names(pages)) == PROMISED.read_text().split()


def test_every_public_item_is_documented_and_has_no_named_public_field(pages):
    assert [item for item, page in pages.items() if "top-doc" not in page] == []
    assert [item for item, page in pages.items() if re.search(r'id="structfield\.\D', page)] == []
