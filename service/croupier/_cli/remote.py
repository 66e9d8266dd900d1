"""The flags and calls of the commands that talk to a server."""

import argparse
import asyncio
import os
from typing import TypeVar

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from croupier._cli.errors import CommandError
from croupier.client import ServiceError
from croupier.client._connection import Connection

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


def call(arguments: argparse.Namespace, request: Message, kind: type[_Response]) -> _Response:
    async def ask() -> _Response:
        key = os.environ.get("CROUPIER_API_KEY")
        connection = Connection([address_of(arguments)], key, tls_of(arguments), 10, blocking=True)
        try:
            return await connection.call(request, kind)
        finally:
            await connection.close()

    try:
        return asyncio.run(ask())
    except ServiceError as error:
        if error.code is grpc.StatusCode.UNIMPLEMENTED:
            raise CommandError(
                "that server has no ladders; start it with --tournaments DIR"
            ) from None
        raise CommandError(str(error)) from None
    except ValueError as error:
        raise CommandError(str(error)) from None


def print_json(message: Message) -> None:
    print(
        MessageToJson(
            message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
        )
    )
