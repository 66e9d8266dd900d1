use croupier_arena::Rows;
use croupier_wire::{AnyEnvironments, registry};
use numpy::{PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::errors::guarded;
use crate::games::read_setup;

/// Observations, masks, seats, rewards and dones.
#[derive(FromPyObject)]
struct Arrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, bool>,
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, bool>,
);

impl Arrays<'_> {
    fn rows(&mut self) -> PyResult<Rows<'_>> {
        Ok(Rows {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            seats: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            dones: self.4.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "croupier._core")]
pub struct Environments(Box<dyn AnyEnvironments>);

#[pymethods]
impl Environments {
    #[new]
    fn new(
        game: &str,
        setup: &str,
        games: usize,
        opponents: Option<&str>,
        threads: usize,
    ) -> PyResult<Environments> {
        guarded(|| {
            let (mut setup, opponents) =
                (read_setup(setup)?, opponents.map(str::parse).transpose()?);
            registry::select(game, &mut setup)?
                .environments(setup, games, opponents, threads)
                .map(Environments)
        })
    }

    fn reset(&mut self, py: Python, seed: u64, mut arrays: Arrays) -> PyResult<()> {
        let rows = arrays.rows()?;
        py.detach(|| guarded(|| self.0.reset(seed, rows)))
    }

    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut arrays: Arrays,
    ) -> PyResult<()> {
        let (actions, rows) = (actions.as_slice()?, arrays.rows()?);
        py.detach(|| guarded(|| self.0.step(actions, rows)))
    }

    fn advise(
        &mut self,
        py: Python,
        bot: &str,
        wanted: PyReadonlyArray1<bool>,
        mut ids: PyReadwriteArrayDyn<i64>,
    ) -> PyResult<()> {
        let (wanted, ids) = (wanted.as_slice()?, ids.as_slice_mut()?);
        py.detach(|| guarded(|| bot.parse().map(|bot| self.0.advise(bot, wanted, ids))))
    }
}
