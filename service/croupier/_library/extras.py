import shlex
from importlib.metadata import requires


def missing_extra(name: str) -> str:
    """Says how to install an optional extra. It names the extra's packages, as `croupier` on PyPI
    would be someone else's."""
    lines = (line.partition(";") for line in requires("croupier") or ())
    packages = [package.strip() for package, _, marker in lines if f"extra == '{name}'" in marker]
    return f"needs the extra croupier[{name}]; run: pip install {shlex.join(packages)}"
