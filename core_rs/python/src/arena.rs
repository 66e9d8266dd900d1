use std::sync::Arc;
use std::time::Duration;

use croupier_arena::{ArenaSettings, FaultCause, GameSeeder, QueueId, ScheduledGames, TimeBank};
use croupier_programs::Interruption;
use croupier_wire::{AnyArena, AnyDecisionBatch, pb, registry};
use prost::Message;
use pyo3::prelude::*;

use crate::errors::{catching, guarded};
use crate::finished::FinishedGames;
use crate::games::{decode, read_setup};
use crate::programs::{Fault, PyProgram, fault_of};

#[pyclass(module = "croupier._core", name = "Arena", frozen)]
pub struct PyArena(Arc<dyn AnyArena>);

#[pymethods]
impl PyArena {
    #[new]
    fn new(
        game: &str,
        setup: &str,
        time_bank: f64,
        time_increment: f64,
        keep_records: bool,
        is_paced: bool,
    ) -> PyResult<PyArena> {
        guarded(|| {
            let mut setup = read_setup(setup)?;
            let bank = TimeBank { initial: time_bank, increment: time_increment };
            let bank = (time_bank > 0.0).then_some(bank);
            let settings = ArenaSettings { bank, keep_records, is_paced };
            registry::select(game, &mut setup)?.arena(setup, settings).map(PyArena)
        })
    }

    fn add_entrant(&self, bot: Option<&str>, queues: usize) -> PyResult<u32> {
        guarded(|| Ok(self.0.add_entrant(bot.map(str::parse).transpose()?, queues)))
    }

    fn submit(
        &self,
        key: [u8; 32],
        shared_deals: bool,
        first: u64,
        games: usize,
        line_ups: Vec<u32>,
        is_seated: bool,
    ) -> PyResult<()> {
        let seeder = GameSeeder { key, players: self.0.players(), shared_deals };
        guarded(|| self.0.submit(ScheduledGames { seeder, first, games, line_ups, is_seated }))
    }

    fn advance(&self, py: Python, seconds: f64, with_searches: bool) -> PyResult<()> {
        py.detach(|| guarded(|| self.0.advance(Duration::from_secs_f64(seconds), with_searches)))
    }

    fn has_work(&self) -> bool {
        self.0.has_work()
    }

    fn stop(&self) {
        self.0.stop();
    }

    fn finished_from(&self, first: u64, most: usize) -> usize {
        self.0.finished_from(first, most)
    }

    fn collect(&self, first: u64, most: usize) -> FinishedGames {
        FinishedGames::new(self.0.collect(first, most), self.0.players())
    }

    fn queues_of(&self, entrant: u32) -> PyResult<Vec<QueueId>> {
        catching(|| self.0.queues_of(entrant).collect())
    }

    fn take_woken_queues(&self) -> Vec<QueueId> {
        self.0.take_woken_queues()
    }

    fn configure_queue(&self, queue: QueueId, target: usize, wants_results: bool) -> PyResult<()> {
        catching(|| self.0.configure_queue(queue, target, wants_results))
    }

    fn queue_length(&self, queue: QueueId) -> PyResult<usize> {
        catching(|| self.0.queue_length(queue))
    }

    fn take_decisions(&self, queue: QueueId, most: usize) -> PyResult<PyDecisionBatch> {
        catching(|| PyDecisionBatch(Arc::clone(&self.0).take_batch(queue, most)))
    }

    fn wait_for_queue(&self, py: Python, queue: QueueId) -> PyResult<bool> {
        py.detach(|| catching(|| self.0.wait_for_queue(queue)))
    }

    fn serve(
        &self,
        py: Python,
        queue: QueueId,
        program: &PyProgram,
        move_timeout: f64,
    ) -> PyResult<(&'static str, Option<(PyDecisionBatch, Fault)>)> {
        let serving =
            || croupier_programs::serve(&self.0, queue, &mut program.lock(), move_timeout);
        Ok(match py.detach(|| guarded(serving))? {
            Interruption::Stopped => ("stopped", None),
            Interruption::OtherWork => ("other_work", None),
            Interruption::OutOfStep => ("out_of_step", None),
            Interruption::Fault(batch, why) => {
                ("fault", Some((PyDecisionBatch(batch), fault_of(why))))
            }
        })
    }

    fn take_results(&self, queue: QueueId, most: usize) -> PyResult<Vec<u8>> {
        let results = catching(|| self.0.take_result_messages(queue, most))?;
        Ok(pb::PlayResponse { decisions: None, results }.encode_to_vec())
    }
}

#[pyclass(module = "croupier._core", name = "DecisionBatch")]
pub struct PyDecisionBatch(Box<dyn AnyDecisionBatch>);

#[pymethods]
impl PyDecisionBatch {
    fn __len__(&self) -> usize {
        self.0.count()
    }

    fn encode(
        &self,
        py: Python,
        start: usize,
        stop: usize,
        number: u32,
        timeout_seconds: f64,
        hello: &[u8],
    ) -> PyResult<Vec<u8>> {
        py.detach(|| {
            guarded(|| {
                let decisions = pb::Decisions {
                    batch: number,
                    timeout_seconds,
                    ..self.0.message(start..stop, &decode(hello)?)?
                };
                Ok(pb::PlayResponse { decisions: Some(decisions), results: Vec::new() }
                    .encode_to_vec())
            })
        })
    }

    fn seconds_left(&self) -> Option<f64> {
        self.0.seconds_left()
    }

    fn split(&mut self, count: usize) -> PyDecisionBatch {
        PyDecisionBatch(self.0.split(count))
    }

    fn charge(&mut self, seconds: f64) {
        self.0.charge(seconds);
    }

    fn charge_absence(&mut self, seconds: f64) {
        self.0.charge_absence(seconds);
    }

    fn seconds_charged(&self) -> f64 {
        self.0.seconds_charged()
    }

    fn answer(&mut self, answers: &[u8], seconds: f64) -> PyResult<()> {
        guarded(|| decode(answers).map(|answers| self.0.answer(answers, seconds)))
    }

    fn forfeit(&mut self, cause: &str, detail: &str) -> PyResult<()> {
        let cause = FaultCause::ALL.into_iter().find(|known| known.name() == cause);
        catching(|| self.0.forfeit(cause.unwrap_or(FaultCause::Crash), detail))
    }

    fn requeue(&mut self) -> PyResult<()> {
        catching(|| self.0.requeue())
    }
}
