"""`croupier serve`: runs the server."""

import argparse

from croupier._cli.errors import CommandError
from croupier._server import ports
from croupier._server.logs import configure_logs
from croupier._server.running import serve_until_signal
from croupier._server.settings import BadSetting, add_flags, read_settings
from croupier._server.workers import supervise


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    try:
        settings = read_settings(arguments)
        settings.check()
        configure_logs(settings.log_level)
        with ports.opened(settings) as opened:
            (supervise if settings.workers > 1 else serve_until_signal)(settings, opened)
    except BadSetting as error:
        raise CommandError(str(error)) from None
