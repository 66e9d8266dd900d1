"""Steps that run both when a release's session fixtures are written and when they are tested."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

from google.protobuf.json_format import MessageToDict

SITE_KEY, RIVAL_KEY = "kept-site-key-0123456789", "kept-rival-key-0123456789"
CREATE_KEY = "kept-create-key-0123456789"
SITES = {
    "kept": SITE_KEY,
    "rival": RIVAL_KEY,
    # The documented step by which a site keeps the sessions that it made with a create key.
    hashlib.sha256(CREATE_KEY.encode()).hexdigest()[:16]: CREATE_KEY,
}
SITE_FLAGS = ["--site-keys", ",".join(f"{name}={key}" for name, key in SITES.items())]
_LISTS = {
    "own": {"own": True},
    "latest": {"by_latest_change": True},
    "player": {"player_id": "u1"},
    "to-move": {"player_id": "ü2", "to_move": True},
    "labels": {"labels": {"league": "spring", "round": "1"}},
}


def describe(client, kept):
    """What the server shows of a session, as JSON."""
    seats = [client.resume(kept["id"], token) for token in kept["tokens"]]
    snapshot = next(client.watch(kept["id"]))
    return {
        "session": MessageToDict(client.get_session(kept["id"])),
        "clocks": list(map(MessageToDict, snapshot.clocks)),
        "seats": [seat.number for seat in seats],
        "views": [MessageToDict(seat.view()) for seat in seats],
    }


def describe_site(client):
    """What the server shows to the client's site, as JSON."""
    return {
        "sessions": list(map(MessageToDict, client.list_sessions(own=True))),
        "lists": {
            name: [session.id for session in client.list_sessions(**wanted)]
            for name, wanted in _LISTS.items()
        },
        "feed": list(map(MessageToDict, client.feed(wait=False))),
    }


def play_on(seats):
    """Plays the seats to the end of the game."""

    def play(seat):
        try:
            for turn in seat.turns():
                seat.play(turn.sample().bot_move(seat.number))
        except BaseException:
            seat.resign()  # Otherwise the other seats would wait for ever.
            raise

    with ThreadPoolExecutor(len(seats)) as threads:
        list(threads.map(play, seats))
