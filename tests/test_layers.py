"""Imports point one way, as ARCHITECTURE.md draws them."""

import ast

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
