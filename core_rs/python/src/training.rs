//! The functions that the trainer in `training/` calls: self-play, and matches between networks.

use croupier_bots::training::{SelfPlayConfig, Trainable};
use croupier_rules::Error;
use croupier_wire::registry;
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::guarded;
use crate::games::read_setup;

fn with_table<T: Send>(
    py: Python,
    game: &str,
    setup: &str,
    work: impl Fn(&dyn Trainable) -> Result<T, Error> + Sync,
) -> PyResult<T> {
    py.detach(|| {
        guarded(|| {
            let (mut setup, mut result) = (read_setup(setup)?, None);
            registry::select(game, &mut setup)?
                .train(setup, &mut |table| work(table).map(|done| result = Some(done)))?;
            Ok(result.expect("the work was done"))
        })
    })
}

#[pyfunction]
pub fn network_shape(
    py: Python,
    game: &str,
    setup: &str,
) -> PyResult<(&'static str, usize, usize)> {
    with_table(py, game, setup, |table| Ok(table.shape()))
}

#[pyfunction]
pub fn self_play<'py>(
    py: Python<'py>,
    game: &str,
    setup: &str,
    network: &[u8],
    config: (bool, u32, f32, f32, f32, f32),
    games: u32,
    seed: u64,
) -> PyResult<Bound<'py, PyDict>> {
    let (is_quick, iterations, temperature, inertia, wandering, trace) = config;
    let config = SelfPlayConfig { is_quick, iterations, temperature, inertia, wandering, trace };
    let samples =
        with_table(py, game, setup, |table| table.self_play(network, config, games, seed))?;
    let arrays = PyDict::new(py);
    arrays.set_item("seat_features", samples.seats.features.into_pyarray(py))?;
    arrays.set_item("seat_sizes", samples.seats.sizes.into_pyarray(py))?;
    arrays.set_item("action_features", samples.actions.features.into_pyarray(py))?;
    arrays.set_item("action_sizes", samples.actions.sizes.into_pyarray(py))?;
    arrays.set_item("action_parts", samples.action_parts.into_pyarray(py))?;
    arrays.set_item("policy", samples.policy.into_pyarray(py))?;
    arrays.set_item("values", samples.values.into_pyarray(py))?;
    arrays.set_item("predicted_values", samples.predicted_values.into_pyarray(py))?;
    arrays.set_item("priors", samples.priors.into_pyarray(py))?;
    Ok(arrays)
}

#[pyfunction]
pub fn duel(
    py: Python,
    game: &str,
    setup: &str,
    first: &[u8],
    second: &[u8],
    iterations: u32,
    seed: u64,
) -> PyResult<Vec<Vec<(u8, u8)>>> {
    let games = with_table(py, game, setup, |table| table.duel([first, second], iterations, seed))?;
    Ok(games.into_iter().map(|seats| seats.into_iter().map(Into::into).collect()).collect())
}
