"""The flags and calls of the commands that talk to a server."""

import argparse
import asyncio
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from croupier._cli.errors import CommandError
from croupier.client import ServiceError
from croupier.client._blocking import blocking_items
from croupier.client._connection import Connection, authorization

_Response = TypeVar("_Response", bound=Message)


def add_server_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--address", help="default: CROUPIER_ADDRESS, or localhost:50051")
    parser.add_argument("--tls", action="store_true", help="reach the server over TLS")


def address_of(arguments: argparse.Namespace) -> str:
    return str(arguments.address or os.environ.get("CROUPIER_ADDRESS") or "localhost:50051")


def tls_of(arguments: argparse.Namespace) -> grpc.ChannelCredentials | None:
    return grpc.ssl_channel_credentials() if arguments.tls else None


def token_of(arguments: argparse.Namespace) -> str:
    if token := (arguments.token or os.environ.get("CROUPIER_TOKEN", "")).strip():
        return str(token)
    raise CommandError("give the bot's token with --token, or in CROUPIER_TOKEN")


def key_metadata() -> tuple[tuple[str, str], ...] | None:
    with _reporting():
        return authorization(os.environ.get("CROUPIER_API_KEY"))


def call(
    arguments: argparse.Namespace,
    request: Message,
    kind: type[_Response],
    retry_seconds: float = 10,
) -> _Response:
    with _connected(arguments, retry_seconds) as connection:
        return asyncio.run(connection.call(request, kind))


def stream(
    arguments: argparse.Namespace, request: Message, kind: type[_Response]
) -> Iterator[_Response]:
    with _connected(arguments, 10) as connection:
        yield from blocking_items(connection.stream(request, kind))


def failure_of(error: ServiceError) -> CommandError:
    if error.code is grpc.StatusCode.UNIMPLEMENTED:
        return CommandError("that server has no ladders; start it with --tournaments DIR")
    return CommandError(str(error))


def as_json(message: Message) -> str:
    return MessageToJson(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
    )


def print_json(message: Message) -> None:
    print(as_json(message))


@contextmanager
def _connected(arguments: argparse.Namespace, retry_seconds: float) -> Iterator[Connection]:
    with _reporting():
        key, addresses = os.environ.get("CROUPIER_API_KEY"), [address_of(arguments)]
        connection = Connection(addresses, key, tls_of(arguments), retry_seconds, blocking=True)
        connection.retries.has_answered = math.isinf(retry_seconds)
        try:
            yield connection
        finally:
            asyncio.run(connection.close())


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except ServiceError as error:
        raise failure_of(error) from None
    except ValueError as error:
        raise CommandError(str(error)) from None
