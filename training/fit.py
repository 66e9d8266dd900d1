"""Gradient descent on batches of training samples."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from training import model
from training.batches import TrainingBatch
from training.model import Weights
from training.recipe import FitSettings

LOSSES = ("win", "standing", "policy")

_ADAM = optax.scale_by_adam(b2=0.995, eps=1e-7)


class Learner(NamedTuple):
    """A network's weights during training, with the state of the Adam optimiser."""

    weights: Weights
    average: Weights
    """An exponential moving average of the weights. It plays better than the latest weights, so the
    exported network is made from it."""
    moments: Any

    @staticmethod
    def starting_from(weights: Weights) -> "Learner":
        return Learner(weights, weights, _ADAM.init(weights))

    def fitted(
        self, batch: TrainingBatch, fit: FitSettings, rate: float
    ) -> tuple["Learner", NDArray[np.float32]]:
        """Takes one gradient step. Returns the new learner, and the `LOSSES` before the step."""
        # SciPy's sparse products embed the feature bags, and backpropagate into the embedding
        # table, several times faster than JAX's gathers.
        table = np.asarray(self.weights["table"])
        bags = batch.bags(len(table))
        layers = {name: array for name, array in self.weights.items() if name != "table"}
        is_action = (
            batch.sizes[len(batch.sizes) - batch.action_parts.size :].reshape(
                batch.action_parts.shape
            )
            > 0
        )
        targets = (batch.action_parts, is_action, batch.policy, batch.values)
        (gradients, by_bag), losses = _gradients(layers, bags @ table, targets, fit)
        gradients["table"] = bags.T @ np.asarray(by_bag)
        return _stepped(self, gradients, rate, fit), np.asarray(losses)


def batch_logits(
    weights: Weights, sums: jax.Array, action_parts: jax.Array, players: int
) -> tuple[jax.Array, jax.Array, jax.Array]:
    """The model's logits for a batch, given the summed embeddings of all its feature bags."""
    seats, actions = jnp.split(sums, [len(sums) - action_parts.size])
    seats = seats.reshape(len(action_parts), players, -1, model.WIDTH)
    return model.logits(
        weights, seats, actions.reshape(*action_parts.shape, model.WIDTH), action_parts
    )


@partial(jax.jit, static_argnames="fit")
@partial(jax.grad, argnums=(0, 1), has_aux=True)
def _gradients(
    layers: Weights, sums: jax.Array, targets: tuple[jax.Array, ...], fit: FitSettings
) -> tuple[jax.Array, jax.Array]:
    action_parts, is_action, policy, values = targets
    wins, standings, actions = batch_logits(layers, sums, action_parts, values.shape[1])
    priors = jax.nn.log_softmax(jnp.where(is_action, actions, -1e4))
    wanted_wins, wanted_standings = values[..., 0], values[..., 1]
    losses = jnp.stack(
        [
            optax.softmax_cross_entropy(wins, wanted_wins).mean(),
            optax.sigmoid_binary_cross_entropy(standings, wanted_standings).mean(),
            optax.kl_divergence(priors, policy).mean(),
        ]
    )
    return losses @ jnp.array([1.0, fit.standing_weight, fit.policy_weight]), losses


@partial(jax.jit, static_argnames="fit")
def _stepped(learner: Learner, gradients: Weights, rate: float, fit: FitSettings) -> Learner:
    steps, moments = _ADAM.update(gradients, learner.moments)

    def moved(weight: jax.Array, step: jax.Array) -> jax.Array:
        after = weight - rate * (step + fit.weight_decay * weight)
        return jnp.clip(after, -model.MOST_WEIGHT, model.MOST_WEIGHT)

    weights = jax.tree.map(moved, learner.weights, steps)
    average = optax.incremental_update(weights, learner.average, fit.averaging)
    return Learner(weights, average, moments)
