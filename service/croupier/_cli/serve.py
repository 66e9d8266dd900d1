"""`croupier serve`"""

import argparse

from croupier._cli.failure import Failure
from croupier._server.logs import configure_logs
from croupier._server.running import serve_until_signal
from croupier._server.settings import BadSetting, add_flags, read_settings


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    try:
        settings = read_settings(arguments)
        configure_logs(settings.log_level)
        serve_until_signal(settings)
    except BadSetting as error:
        raise Failure(str(error)) from None
