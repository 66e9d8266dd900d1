"""A bot that writes down each observation and mask, beside its own file."""

from pathlib import Path


class Recorder:
    needs = ("observation",)

    def choose(self, turn):
        arrays = turn.observation.tobytes() + turn.action_mask.tobytes()
        with Path(__file__).with_name("seen.txt").open("a") as file:
            file.write(f"{turn.seat}:{arrays.hex()}\n")
        return turn.action_mask.argmax()
