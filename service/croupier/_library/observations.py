"""Converts observation messages to NumPy arrays. NumPy is imported late, as that is slow."""

from typing import TYPE_CHECKING

from croupier.v1.game_pb2 import Observation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Features = NDArray[np.uint8]
    Mask = NDArray[np.bool_]


def arrays(message: Observation, rows: int) -> "tuple[Features, Mask]":
    import numpy as np

    features = np.frombuffer(bytearray(message.features), np.uint8)
    masks = np.frombuffer(bytearray(message.action_mask), np.bool_)
    return features.reshape(rows, -1), masks.reshape(rows, -1)
