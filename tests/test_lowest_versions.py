"""The lower bounds of `pyproject.toml` leave out the versions that are known to fail."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.servers import ROOT

LAST_THAT_FAILS = {
    "gymnasium": "1.2.1",  # `Discrete` is no generic class, so importing an environment raises.
}


@pytest.mark.parametrize(("name", "version"), LAST_THAT_FAILS.items())
def test_a_version_that_fails_cannot_be_installed(name, version):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lists = [project["dependencies"], *project["optional-dependencies"].values()]
    required = {each.name: each for lines in lists for each in map(Requirement, lines)}
    assert version not in required[name].specifier
