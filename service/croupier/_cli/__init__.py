"""The `croupier` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from types import ModuleType

from croupier._cli.errors import CommandError
from croupier._library.errors import InvalidRecord, InvalidSetup

_COMMANDS = {
    "serve": "run the server",
    "play": "play against bots in the terminal",
    "tournament": "rate bots against each other",
    "rate": "rate the bots of several tournaments together, or a ladder's",
    "ladder": "run a standing competition on a server",
    "submit": "upload a bot's code to a ladder",
    "runner": "build and play a ladder's submissions, in a sandbox",
    "bot": "run a bot against a server",
    "games": "list a bot's games and faults on a server",
    "selfplay": "write a built-in bot's games as training data",
    "replay": "check a record move by move",
    "analyse": "show a game's winning chances, and its worst moves",
    "score": "fill in the score sheet of a table",
    "export": "write the records of a store's finished games",
    "backup": "copy a store and its competitions to a file, while serving",
    "restore": "fill a store and its competitions from a backup",
    "bench": "measure the engine's speed",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Rating fits solve small linear systems, and more BLAS threads would only compete with games.
    if argv[:1] != ["bot"]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(
        prog="croupier", description="A game engine and service for Splendor and 7 Wonders."
    )
    parser.add_argument("--version", action="version", version=f"croupier {version('croupier')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `replay` does not wait for gRPC.
        if name in argv[:1]:
            command = _import_command(name)
            command.configure(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding != "utf-8":
        sys.stdout.reconfigure(errors="replace")  # A name may have letters outside the encoding.
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The pipe's reader has exited, as `head` does. Redirecting standard output keeps Python's
        # flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CommandError, InvalidRecord, InvalidSetup) as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _import_command(name: str) -> ModuleType:
    """Imports with the garbage collector off, and exempts the modules from later collections.

    Modules live until exit, so scanning them frees nothing, and takes a fifth of a short command.
    """
    gc.disable()
    try:
        return importlib.import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _fail(cause: str) -> int:
    print(f"croupier: {cause}", file=sys.stderr)
    return 1
