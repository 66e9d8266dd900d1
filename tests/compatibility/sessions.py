"""What is done to a kept session both when it is written and when it is tested."""

from concurrent.futures import ThreadPoolExecutor

from google.protobuf.json_format import MessageToDict


def describe(client, kept):
    """What the server shows of a session, as JSON."""
    seats = [client.resume(kept["id"], token) for token in kept["tokens"]]
    return {
        "session": MessageToDict(client.get_session(kept["id"])),
        "seats": [seat.number for seat in seats],
        "views": [MessageToDict(seat.view()) for seat in seats],
    }


def play_on(seats):
    """Plays the seats' hints to the end of the game."""

    def play(seat):
        for _ in seat.turns():
            seat.play(seat.hint().move)

    with ThreadPoolExecutor(len(seats)) as threads:
        list(threads.map(play, seats))
