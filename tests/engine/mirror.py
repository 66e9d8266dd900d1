"""Calls the package in a Node process, with the protocol's messages going both ways."""

import base64
import json

from google.protobuf import descriptor_pool, message_factory


class Refused(Exception):
    def __init__(self, code, reason, cause):
        super().__init__(cause.text)
        self.code, self.reason, self.cause = code, reason, cause


class Mirror:
    """An object of `clients/engine/test/mirror.js`. The first is the package itself."""

    def __init__(self, node, number=0):
        self._node, self._number = node, number

    def __getattr__(self, method):
        def call(*arguments):
            line = json.dumps([self._number, method, arguments], default=_written)
            print(line, file=self._node.stdin, flush=True)
            outcome = json.loads(self._node.stdout.readline(), object_hook=self._read)
            if "refusal" in outcome:
                raise Refused(*outcome["refusal"])
            return outcome.get("answer")

        return call

    def _read(self, fields):
        if "$message" in fields:
            described = descriptor_pool.Default().FindMessageTypeByName(fields["$message"])
            kind = message_factory.GetMessageClass(described)
            return kind.FromString(base64.b64decode(fields["bytes"]))
        return Mirror(self._node, fields["$object"]) if "$object" in fields else fields


def _written(message):
    encoded = base64.b64encode(message.SerializeToString()).decode()
    return {"$message": message.DESCRIPTOR.full_name, "bytes": encoded}
