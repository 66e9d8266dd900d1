"""Steps that run both when a release's environment fixtures are written and when they are
tested."""

import hashlib

TABLES = [
    ("splendor", {}),
    ("splendor", {"edition": 2024}),
    ("seven-wonders", {}),
    ("seven-wonders", {"edition": 2020}),
]


def first_actions(vector, steps):
    """Steps with each game's first legal action, and hashes all that the steps show."""
    digest = hashlib.sha256()
    for _ in range(steps):
        vector.step(vector.masks.argmax(axis=1))
        for array in (vector.seats, vector.observations, vector.dones, vector.rewards):
            digest.update(array.tobytes())
    return digest.hexdigest()


def fingerprint(vector):
    """A fingerprint of how an environment plays on, for long enough to deal new games."""
    return first_actions(vector, 1000)
