"""Session logs of formats 3 and later replay to what they showed when they were written."""

import json

import pytest
from google.protobuf.json_format import MessageToDict

import croupier
from croupier._core import Session
from croupier._store.rows import Entry
from croupier.v1 import session_pb2
from tests.compatibility.test_kept import KEPT_LOGS, known_part


@pytest.mark.parametrize("file", KEPT_LOGS, ids=lambda file: file.stem)
def test_a_kept_log_and_its_record_replay(file):
    kept = json.loads(file.read_text())
    session = Session(kept["session"]["id"], [Entry(*entry) for entry in kept["entries"]])
    shown = MessageToDict(session_pb2.Session.FromString(session.info() + session.site_fields()))
    assert known_part(shown, kept["session"]) == kept["session"]
    assert json.loads(session.record(with_notes=True)) == kept["record"] | {"format": 4}
    game = croupier.loads(json.dumps(kept["record"]))
    assert known_part(json.loads(game.position()), kept["position"]) == kept["position"]
