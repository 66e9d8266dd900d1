"""The baseline: a grpc.aio server on uvloop whose MakeMove neither reads nor writes a message."""

import json
import sys

import grpc
import uvloop

from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import Session

# Canned answers for setting up a game. Their id and token have the usual lengths, so that the
# driver's requests are the size of real requests.
_ANSWERS = {
    "CreateSession": pb.CreateSessionResponse(session=Session(id="0" * 24)).SerializeToString(),
    "JoinSession": pb.JoinSessionResponse(token="0" * 40).SerializeToString(),
    "MakeMove": b"",
}


def _answering(answer: bytes) -> "grpc.RpcMethodHandler[bytes, bytes]":
    async def call(_request: bytes, _context: object) -> bytes:
        return answer

    return grpc.unary_unary_rpc_method_handler(call)


async def _serve() -> None:
    service = pb.DESCRIPTOR.services_by_name["SessionService"].full_name
    handlers = {name: _answering(answer) for name, answer in _ANSWERS.items()}
    server = grpc.aio.server(handlers=[grpc.method_handlers_generic_handler(service, handlers)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(json.dumps({"message": "listening", "grpc": f"127.0.0.1:{port}"}), file=sys.stderr)
    await server.wait_for_termination()


if __name__ == "__main__":
    uvloop.run(_serve())
