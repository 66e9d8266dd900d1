"""Imports point one way, as ARCHITECTURE.md draws them, and only at declared packages."""

import ast
import re
import tomllib
from importlib.metadata import distributions

from tests.servers import ROOT

PACKAGE = ROOT / "service/croupier"
# Each may import those after it, and the modules at the top of the package.
LAYERS = ["_cli", "_server", "_api", "_tournaments", "_sessions", "_store", "envs", "client"]


def depth(name):
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            parent = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (f"{parent}{alias.name}".split(".") for alias in node.names)


def test_no_module_imports_a_layer_above_its_own():
    upward = [
        (path.relative_to(PACKAGE).as_posix(), name[1])
        for path in PACKAGE.rglob("*.py")
        for name in imported(path)
        if name[0] == "croupier" and depth(name[1]) < depth(path.relative_to(PACKAGE).parts[0])
    ]
    assert upward == [("__main__.py", "_cli")]


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = sum(project["optional-dependencies"].values(), project["dependencies"])
    declared = {re.match(r"[\w-]+", each)[0] for each in wanted} | {"croupier"}
    owners = {
        tuple(str(file).removesuffix(".py").removesuffix("/__init__").split("/")): each.name
        for each in distributions()
        for file in each.files or ()
        if file.suffix == ".py"
    }

    def owner(name):
        modules = (tuple(name[:length]) for length in range(len(name), 0, -1))
        return next((owners[module] for module in modules if module in owners), "croupier")

    used = {owner(name) for path in PACKAGE.rglob("*.py") for name in imported(path)}
    # protobuf-py has no files of its own, and installs protobuf-py-pure.
    assert {name.lower().replace("_", "-").removesuffix("-pure") for name in used} == declared
