"""The network in floating point, and its weights file.

`core_rs/bots/src/network/layers.rs` runs the same layers in integers.
"""

import math

import jax
import jax.numpy as jnp
import numpy as np

WIDTH = 64
NARROW = 32
MOST_ACTIVE = 4.0
# Weights are clipped to this size, so that a quantised layer's integer sums cannot overflow.
MOST_WEIGHT = 8.0

_MAGIC = b"croupier network 1\n\0"
_ACTIVATION, _WEIGHT = 512, 1024

Weights = dict[str, jax.Array]


def _layout(features: int) -> dict[str, tuple[tuple[int, ...], int]]:
    """Each weight array's shape and fixed-point scale, in the order of the weights file."""
    return {
        "table": ((features, WIDTH), _ACTIVATION),
        "condense": ((2 * WIDTH, NARROW), _WEIGHT),
        "condense_bias": ((NARROW,), _ACTIVATION),
        "compare": ((4 * NARROW, NARROW), _WEIGHT),
        "compare_bias": ((NARROW,), _ACTIVATION),
        "win": ((NARROW,), _WEIGHT),
        "standing": ((NARROW,), _WEIGHT),
        "context": ((2 * WIDTH, WIDTH), _WEIGHT),
        "context_bias": ((WIDTH,), _ACTIVATION),
        "promise": ((WIDTH,), _WEIGHT),
    }


def untrained(features: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)

    def start(name: str, shape: tuple[int, ...]) -> jax.Array:
        if name.endswith("_bias"):
            return jnp.full(shape, 0.1, jnp.float32)
        # Embeddings start small, so that a rare feature has almost no effect until it is trained.
        spread = 0.02 if name == "table" else shape[0] ** -0.5
        return jnp.asarray(random.normal(0, spread, shape), jnp.float32)

    return {name: start(name, shape) for name, (shape, _) in _layout(features).items()}


def exported(weights: Weights) -> bytes:
    pieces = [_MAGIC]
    for name, (shape, one) in _layout(len(weights["table"])).items():
        numbers = np.rint(np.asarray(weights[name]) * one).astype("<i2")
        if name != "table" and len(shape) == 2:
            numbers = numbers.reshape(-1, 2, shape[1]).transpose(0, 2, 1)
        pieces.append(numbers.tobytes())
    return b"".join(pieces)


def imported(file: bytes, features: int) -> Weights:
    layout = _layout(features)
    ends = np.cumsum([math.prod(shape) for shape, _ in layout.values()])
    if not file.startswith(_MAGIC) or len(file) != len(_MAGIC) + 2 * ends[-1]:
        raise ValueError(f"it is not a network of version 1 with {features} features")
    arrays = np.split(np.frombuffer(file, "<i2", offset=len(_MAGIC)), ends[:-1])
    weights = {}
    for (name, (shape, one)), numbers in zip(layout.items(), arrays, strict=True):
        if name != "table" and len(shape) == 2:
            numbers = numbers.reshape(-1, shape[1], 2).transpose(0, 2, 1)
        weights[name] = jnp.asarray(numbers.reshape(shape) / one, jnp.float32)
    return weights


def logits(
    weights: Weights, seats: jax.Array, actions: jax.Array, action_parts: jax.Array
) -> tuple[jax.Array, jax.Array, jax.Array]:
    """The logits of the wins, the standings and the actions, from the summed embeddings of bags.

    `seats` is indexed by sample, seat and part; `actions` and `action_parts` by sample and action.
    """

    def dense(name: str, inputs: jax.Array) -> jax.Array:
        return inputs @ weights[name] + weights[f"{name}_bias"]

    parts = _rectified(seats)
    whole = jnp.concatenate([parts[:, :, 0], parts[:, :, 1:].sum(axis=2)], axis=-1)
    own = _rectified(dense("condense", whole))
    rivals = [jnp.roll(own, -step, axis=1) for step in range(1, own.shape[1])]
    beside = [own, rivals[0], rivals[-1], jnp.stack(rivals).max(axis=0)]
    hidden = _rectified(dense("compare", jnp.concatenate(beside, axis=-1)))
    standings = hidden @ weights["standing"]

    is_about = (action_parts[..., None] >> jnp.arange(parts.shape[2]) & 1).astype(jnp.float32)
    choices = actions + dense("context", whole[:, :1]) + is_about @ parts[:, 0]
    return (
        hidden @ weights["win"],
        standings - standings.mean(axis=1, keepdims=True),
        _rectified(choices) @ weights["promise"],
    )


def _rectified(values: jax.Array) -> jax.Array:
    return jnp.clip(values, 0.0, MOST_ACTIVE)
