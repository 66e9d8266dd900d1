use croupier_arena::{
    LeafBatch, LeafEvaluations, NetworkSearchOptions, SearchBuffers, StepBuffers,
};
use croupier_bots::Bot;
use croupier_wire::{AnyEnvironments, registry};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::errors::{encoded, guarded};
use crate::games::read_setup;
use crate::table::Table;

/// The NumPy arrays that a step of the environments fills: observations, masks, seats, rewards and
/// dones.
#[derive(FromPyObject)]
struct StepArrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, bool>,
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, bool>,
);

impl StepArrays<'_> {
    fn rows(&mut self) -> PyResult<StepBuffers<'_>> {
        Ok(StepBuffers {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            seats: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            dones: self.4.as_slice_mut()?,
        })
    }
}

/// The NumPy arrays that a search fills: each game's best action id, and the visits and value of
/// each action id.
#[derive(FromPyObject)]
struct SearchArrays<'py>(
    PyReadwriteArrayDyn<'py, i64>,
    PyReadwriteArrayDyn<'py, u32>,
    PyReadwriteArrayDyn<'py, f32>,
);

impl SearchArrays<'_> {
    fn rows(&mut self) -> PyResult<SearchBuffers<'_>> {
        Ok(SearchBuffers {
            actions: self.0.as_slice_mut()?,
            visits: self.1.as_slice_mut()?,
            values: self.2.as_slice_mut()?,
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

    fn reset(&mut self, py: Python, seed: u64, mut arrays: StepArrays) -> PyResult<()> {
        let rows = arrays.rows()?;
        py.detach(|| guarded(|| self.0.reset(seed, rows)))
    }

    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut arrays: StepArrays,
    ) -> PyResult<()> {
        let (actions, rows) = (actions.as_slice()?, arrays.rows()?);
        py.detach(|| guarded(|| self.0.step(actions, rows)))
    }

    fn step_episodes(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        restarts: PyReadonlyArray1<bool>,
        mut arrays: StepArrays,
    ) -> PyResult<Vec<(usize, Vec<u8>)>> {
        let (actions, restarts, rows) = (actions.as_slice()?, restarts.as_slice()?, arrays.rows()?);
        let refusals = py.detach(|| guarded(|| self.0.step_episodes(actions, restarts, rows)))?;
        Ok(refusals.iter().map(|(game, cause)| (*game, encoded(cause))).collect())
    }

    fn scores<'py>(
        &self,
        py: Python<'py>,
        games: Vec<usize>,
    ) -> PyResult<Bound<'py, PyArray1<i32>>> {
        guarded(|| Ok(self.0.scores(&games))).map(|scores| scores.into_pyarray(py))
    }

    fn load(&mut self, tables: Vec<(usize, PyRef<Table>)>, mut arrays: StepArrays) -> PyResult<()> {
        let (tables, rows) = (
            tables.iter().map(|(index, table)| (*index, &*table.0)).collect::<Vec<_>>(),
            arrays.rows()?,
        );
        guarded(|| self.0.load(&tables, rows))
    }

    fn copy(&self) -> Environments {
        Environments(self.0.copy())
    }

    fn save(&self, py: Python) -> String {
        py.detach(|| self.0.save())
    }

    fn restore(&mut self, py: Python, saved: &str, mut arrays: StepArrays) -> PyResult<()> {
        let rows = arrays.rows()?;
        py.detach(|| guarded(|| self.0.restore(saved, rows)))
    }

    fn search(
        &mut self,
        py: Python,
        bot: &str,
        wanted: PyReadonlyArray1<bool>,
        mut found: SearchArrays,
    ) -> PyResult<()> {
        let (wanted, output) = (wanted.as_slice()?, found.rows()?);
        py.detach(|| {
            guarded(|| {
                bot.parse::<Bot>()?.budget().map(|budget| self.0.search(budget, wanted, output))
            })
        })
    }

    /// Searches with the caller's network. `judge` takes flattened observations and masks, and
    /// returns flattened priors and chances to win, whose sizes it has already checked.
    fn search_with(
        &mut self,
        bot: &str,
        wanted: PyReadonlyArray1<bool>,
        judge: &Bound<PyAny>,
        exploration: f32,
        root_priors: Option<PyReadonlyArray1<f32>>,
        mut found: SearchArrays,
    ) -> PyResult<()> {
        let (py, wanted, output) = (judge.py(), wanted.as_slice()?, found.rows()?);
        let options = NetworkSearchOptions {
            exploration,
            root_priors: root_priors.as_ref().map(|all| all.as_slice()).transpose()?,
        };
        let ask = |LeafBatch { observations, masks }| -> PyResult<LeafEvaluations> {
            let answer = judge.call1((observations.into_pyarray(py), masks.into_pyarray(py)))?;
            let (priors, wins): (PyReadonlyArray1<f32>, PyReadonlyArray1<f32>) =
                answer.extract()?;
            Ok(LeafEvaluations { priors: priors.as_slice()?.into(), wins: wins.as_slice()?.into() })
        };
        let mut failure = Ok(());
        guarded(|| {
            let budget = bot.parse::<Bot>()?.budget()?;
            let judge = &mut |leaves| ask(leaves).map_err(|error| failure = Err(error)).ok();
            self.0.search_with(budget, wanted, options, judge, output);
            Ok(())
        })?;
        failure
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
