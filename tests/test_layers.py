"""Imports point one way, as ARCHITECTURE.md draws them, and only at declared packages."""

import ast
import re
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import distributions

from tests.servers import ROOT

PACKAGE = ROOT / "service/croupier"
RULES = ROOT / "core_rs/rules"
PACKAGES, CRATES = re.findall(r"```\n(.*?)```", (ROOT / "ARCHITECTURE.md").read_text(), re.DOTALL)[
    :2
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            parent = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (f"{parent}{alias.name}".split(".") for alias in node.names)


def imports_of(package):
    names = (name for path in (PACKAGE / package).rglob("*.py") for name in imported(path))
    return {name[1] for name in names if name[0] == "croupier"} - {package}


def test_the_packages_import_only_what_is_drawn():
    *lines, _, foundation = PACKAGES.splitlines()
    assert foundation == "all ─▶ _library ─▶ _core, v1"
    drawn = {line.split()[0]: set(line.split()[2:]) for line in lines}
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")} - {"v1"}
    found = {package: imports_of(package) - {"_library", "_core", "v1"} for package in packages}
    undrawn = {package: names - drawn.get(package, set()) for package, names in found.items()}
    assert {package: names for package, names in undrawn.items() if names} == {}
    assert set(drawn).union(*drawn.values()) <= packages
    assert all(
        list(drawn).index(a) < list(drawn).index(b) for a in drawn for b in drawn[a] & {*drawn}
    )


def test_the_packages_root_holds_only_its_entry_points():
    assert {path.name for path in PACKAGE.glob("*.py")} == {
        "__init__.py",
        "__main__.py",
        "_game.py",
    }


def test_each_crate_uses_only_those_to_its_right():
    allowed = {}
    for line in CRATES.splitlines():
        chain = [part.split()[0] for part in line.split("─▶")]
        beyond = allowed.get(chain[-1], set())
        allowed |= {crate: {*chain[place + 1 :], *beyond} for place, crate in enumerate(chain)}
    workspace = tomllib.loads((ROOT / "core_rs/Cargo.toml").read_text())["workspace"]
    assert sorted(allowed) == sorted(workspace["members"])
    for crate, to_its_right in allowed.items():
        manifest = tomllib.loads((ROOT / "core_rs" / crate / "Cargo.toml").read_text())
        parts = (manifest, *manifest.get("target", {}).values())
        needs = (name for part in parts for name in part.get("dependencies", {}))
        ours = {name.removeprefix("croupier-") for name in needs if name.startswith("croupier-")}
        assert ours <= to_its_right, crate


def test_the_modules_of_the_sessions_crate_import_in_no_circle():
    files = [path for path in (ROOT / "core_rs/sessions/src").glob("*.rs") if path.stem != "lib"]
    uses = {
        path.stem: set(re.findall(r"(?<!\$)\bcrate::(\w+|\{)", path.read_text())) for path in files
    }
    # An import through the crate's root would hide which module it comes from.
    assert set().union(*uses.values()) <= uses.keys()
    assert len(list(TopologicalSorter(uses).static_order())) == len(files)


def test_the_rules_ask_nothing_of_the_operating_system():
    """A crate or module that is allowed here must use no threads, clock, files or OS randomness."""
    manifest = tomllib.loads((RULES / "Cargo.toml").read_text())
    crates = {
        name for part in (manifest, *manifest["target"].values()) for name in part["dependencies"]
    }
    assert crates <= {
        "getset",
        "heck",
        "strsim",
        "rand_chacha",
        "safe_arch",
        "serde",
        "serde_json",
        "serde_path_to_error",
        "sha2",
    }
    assert not manifest["dependencies"]["rand_chacha"]["default-features"]

    sources = (
        path for path in RULES.glob("src/**/*.rs") if "tests" not in path.relative_to(RULES).parts
    )
    text = "".join(path.read_text() for path in sources)
    pure = "array cmp collections error fmt hash hint iter marker mem num ops slice sync"
    assert set(re.findall(r"\bstd::(\w+|\{)", text)) <= set(pure.split())
    assert not re.search(r"\b(HashMap|HashSet|RandomState|e?println!)", text)


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = sum(project["optional-dependencies"].values(), project["dependencies"])
    declared = {re.match(r"[\w-]+", each)[0] for each in wanted} | {"croupier"}
    owners = {
        tuple(file.removesuffix("/__init__").split("/")): name
        for name, record in ((each.name, each.read_text("RECORD")) for each in distributions())
        for file in re.findall(r"^(.*)\.py,", record or "", re.MULTILINE)
    }

    def owner(name):
        modules = (tuple(name[:length]) for length in range(len(name), 0, -1))
        return next((owners[module] for module in modules if module in owners), "croupier")

    used = {owner(name) for path in PACKAGE.rglob("*.py") for name in imported(path)}
    # protobuf-py has no files of its own, and installs protobuf-py-pure.
    names = {name.lower().replace("_", "-").removesuffix("-pure") for name in used}
    assert "grpcio" in names
    assert names <= declared
