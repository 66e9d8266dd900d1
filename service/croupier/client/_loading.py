"""Loads a bot from `FILE.py:Class` or `stdio:COMMAND`, in a process that runs only that bot."""

import hashlib
import importlib.metadata
import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from traceback import TracebackException
from types import ModuleType

from croupier._library.errors import InvalidSetup
from croupier._library.program import words_of
from croupier._library.sources import file_hash, source_files
from croupier.client._bots import Bot
from croupier.client._stdio import StdioBot

STDIO_PREFIX = "stdio:"


def split_spec(spec: str) -> tuple[Path, str]:
    """The file and class of `FILE.py:Class`."""
    file, _, name = spec.rpartition(":")
    if not file.endswith(".py") or not name.isidentifier():
        forms = "a Python bot as FILE.py:Class, and a program as 'stdio:COMMAND'"
        raise InvalidSetup(f"write {forms}, not {spec!r}")
    return Path(file), name


def find_file(spec: str) -> Path:
    path = split_spec(spec)[0]
    if not path.is_file():
        raise InvalidSetup(f"there is no file {path}")
    return path


def _words_in(spec: str) -> list[str]:
    if spec.startswith(STDIO_PREFIX):
        return words_of(spec.removeprefix(STDIO_PREFIX))
    return [str(find_file(spec)), split_spec(spec)[1]]


def files_in(spec: str) -> list[Path]:
    """The files that the spec names, and those that they load."""
    return source_files(filter(os.path.isfile, _words_in(spec)))


def library_of(spec: str) -> str:
    """The release of Croupier, for a Python bot, which may search with it. Else empty."""
    return "" if spec.startswith(STDIO_PREFIX) else importlib.metadata.version("croupier")


def fingerprint(spec: str) -> str:
    """A short hash of the bot's class name or command, and of all its files."""
    words = [word for word in _words_in(spec) if not os.path.isfile(word)]
    parts = [library_of(spec), *words, *map(file_hash, files_in(spec))]
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:8]


def load_bot(spec: str) -> Bot:
    if spec.startswith(STDIO_PREFIX):
        return StdioBot(spec.removeprefix(STDIO_PREFIX))
    path, name = find_file(spec), split_spec(spec)[1]
    with _authors_errors():
        module = _import_as_main(path.resolve())
    if not hasattr(module, name):
        raise InvalidSetup(f"{path} has no class {name}")
    with _authors_errors():
        bot: Bot = getattr(module, name)()
    if not hasattr(bot, "choose") and not hasattr(bot, "choose_batch"):
        raise InvalidSetup(f"{name} needs a method choose(self, turn)")
    return bot


@contextmanager
def _authors_errors() -> Iterator[None]:
    """Reports an exception in the bot's code as `InvalidSetup`, without the loader's frames."""
    try:
        yield
    except Exception as error:
        account = TracebackException.from_exception(error)
        ours = (__file__, "<frozen importlib")
        account.stack[:] = [each for each in account.stack if not each.filename.startswith(ours)]
        raise InvalidSetup("".join(account.format()).rstrip()) from None


def _import_as_main(path: Path) -> ModuleType:
    """Imports the file, and lets it stand in for `__main__` as if it were run.

    `pickle` looks in `__main__` for the class of a model that the file saved while it ran as a
    script. A process that the bot spawns looks there too.
    """
    sys.argv = [str(path)]
    packages = list(takewhile(lambda folder: (folder / "__init__.py").is_file(), path.parents))
    root = path.parents[len(packages)]
    sys.path[:0] = map(str, dict.fromkeys([path.parent, root]))
    sys.path.append(str(Path.cwd()))
    name = _module_name(path, [root] if packages else [Path.cwd(), root])
    if name and (module := sys.modules.get(name)):  # The file's package imported it already.
        sys.modules["__main__"] = module
        return module
    # `multiprocessing` gives the name `__mp_main__` to a main file that cannot be imported.
    found = importlib.util.spec_from_file_location(name or "__mp_main__", path)
    assert found and found.loader
    module = importlib.util.module_from_spec(found)
    module.__spec__ = found if name else None
    sys.modules[found.name] = sys.modules["__main__"] = module
    found.loader.exec_module(module)
    return module


def _module_name(path: Path, roots: list[Path]) -> str | None:
    """The name by which `import` finds this very file, from the first root that gives one."""
    for root in roots:
        with suppress(ImportError, ValueError):
            name = ".".join(path.with_suffix("").relative_to(root).parts)
            if (found := importlib.util.find_spec(name)) and found.origin == str(path):
                return name
    return None
