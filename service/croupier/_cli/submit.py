"""`croupier submit`: uploads a bot's folder to a ladder, and shows its build and its trial game."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import grpc

from croupier._cli.errors import CommandError
from croupier._cli.remote import (
    add_server_flags,
    address_of,
    call,
    failure_of,
    print_json,
    tls_of,
    token_of,
)
from croupier._library.game import loads
from croupier._library.submission import MANIFEST, SubmissionChecker
from croupier._library.text import indented, visible
from croupier.client._connection import open_channel
from croupier.client._errors import service_error
from croupier.v1 import bot_service_pb2 as pb
from croupier.v1 import submission_pb2
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from croupier.v1.submission_pb2 import FilePiece, Submission

_PIECE_BYTES = 400_000
_LEFT_OUT = ("__pycache__", "__MACOSX")
_SANDBOX = (
    "A bot writes only to $TMPDIR. It has no network, cannot install libraries, and cannot use"
    " Python's multiprocessing."
)
_ADVICE = {
    "ended with status 0": "A submitted bot is a program that answers lines until its input ends.",
    "illegal_move": "Each line of standard output is a move. Print all else to standard error.",
    "PermissionError": _SANDBOX,
    "Permission denied": _SANDBOX,
}
"""By words in the report of a failed submission, what its author most likely needs to know."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help=f"the bot's files, with a {MANIFEST}; without it, shows the last submission",
    )
    add_server_flags(parser)
    parser.add_argument("--token", help="the bot's (default: CROUPIER_TOKEN)")
    parser.add_argument("--no-wait", action="store_true", help="do not wait for the trial game")
    parser.add_argument("--save", metavar="FILE", help="write the trial game's record")
    parser.add_argument("--json", action="store_true", help="print the submission as JSON")


def run(arguments: argparse.Namespace) -> None:
    request = pb.GetSubmissionRequest(token=token_of(arguments))
    if arguments.folder:
        submission = _upload(arguments, _messages(arguments.folder, request.token))
        print(f"Uploaded version {submission.version}.", file=sys.stderr)
    else:
        submission = call(arguments, request, pb.GetSubmissionResponse).submission
    request.version, told = submission.version, None
    while submission.status == submission_pb2.SUBMISSION_STATUS_WAITING and not arguments.no_wait:
        if told != (told := submission.problem):
            why = f": {told}" if told else ""
            print(f"Waiting for its build and its trial game{why}.", file=sys.stderr)
        time.sleep(0.25)
        submission = call(arguments, request, pb.GetSubmissionResponse).submission
    if arguments.save and submission.trial_record:
        loads(submission.trial_record).save(arguments.save)
    (print_json if arguments.json else _print)(submission)
    if submission.status == submission_pb2.SUBMISSION_STATUS_FAILED:
        # The output that follows a fault's first line is in the trial's log, which is printed.
        cause = visible(submission.problem.partition("; its last output:")[0])
        report = submission.problem + submission.build_output
        for advice in sorted({advice for words, advice in _ADVICE.items() if words in report}):
            print(advice, file=sys.stderr)
        raise CommandError(f"version {submission.version} does not play: {cause}")


def _print(submission: Submission) -> None:
    if submission.build_output:
        print(f"The build printed:\n{indented(submission.build_output)}")
    if submission.trial_record:
        game = loads(submission.trial_record)
        own, *rivals = game.scores
        against = ", ".join(map(str, rivals))
        print(f"Trial game: {own} points to the anchor's {against}, in {len(game.moves)} moves.")
    if submission.trial_log:
        print(f"The bot printed:\n{indented(submission.trial_log)}")
    if submission.status == submission_pb2.SUBMISSION_STATUS_WAITING:
        print(f"Version {submission.version} waits for its trial; `croupier submit` follows it.")
    elif submission.status == submission_pb2.SUBMISSION_STATUS_ACCEPTED:
        problem = f", but {visible(submission.problem)}" if submission.problem else ""
        print(f"Version {submission.version} is on the ladder{problem}.")


def _upload(arguments: argparse.Namespace, messages: list[pb.SubmitBotRequest]) -> Submission:
    address = address_of(arguments)
    with open_channel(address, tls_of(arguments), blocking=True) as channel:
        try:
            response: pb.SubmitBotResponse = BotServiceStub(channel).SubmitBot(iter(messages))
        except grpc.RpcError as error:
            raise failure_of(service_error(error, address)) from None
    return response.submission


def _messages(folder: Path, token: str) -> list[pb.SubmitBotRequest]:
    """Reads and checks the whole folder, so that a mistake is told before anything is sent."""
    if not folder.is_dir():
        raise CommandError(f"{folder} is no folder; give the folder that holds {MANIFEST}")
    checker, messages, size = SubmissionChecker(), [pb.SubmitBotRequest(token=token)], 0
    if not (folder / MANIFEST).is_file():
        checker.manifest()
    for path in _files_in(folder, folder.resolve()):
        name = path.relative_to(folder).as_posix()
        with path.open("rb") as file:
            while True:
                piece = file.read(_PIECE_BYTES)
                is_whole = file.tell() < _PIECE_BYTES
                checker.add(name, data := _with_unix_lines(name, piece) if is_whole else piece)
                if size > _PIECE_BYTES:
                    messages, size = [*messages, pb.SubmitBotRequest()], 0
                messages[-1].pieces.append(FilePiece(path=name, data=data))
                size += len(data) + len(name.encode()) + 16
                if len(piece) < _PIECE_BYTES:
                    break
    checker.manifest()
    messages[-1].is_last = True
    return messages


def _with_unix_lines(name: str, data: bytes) -> bytes:
    """A script that was saved on Windows does not run on Linux, with no word of the cause."""
    is_script = name.endswith(".sh") or data.startswith(b"#!/")
    is_from_windows = data.partition(b"\n")[0].endswith(b"\r")
    return data.replace(b"\r\n", b"\n") if is_script and is_from_windows else data


def _files_in(folder: Path, root: Path) -> Iterator[Path]:
    """The files to upload. Hidden ones are left out, as they hold history, caches and secrets."""
    for path in sorted(folder.iterdir()):
        if path.name in _LEFT_OUT:
            continue
        if path.name.startswith(".") or os.path.exists(path / "pyvenv.cfg"):
            print(f"Left out: {visible(str(path))}", file=sys.stderr)
            continue
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(root)):
            raise CommandError(
                f"{path} is a link to something other than a file in the folder; copy it in"
            )
        if path.is_dir():
            yield from _files_in(path, root)
        elif path.is_file():
            yield path
