use std::time::Duration;

use croupier_arena::{Bank, DeskId, Draw, Fault, Run, Terms};
use croupier_wire::{AnyArena, AnyBatch, pb, registry};
use prost::Message;
use pyo3::prelude::*;

use crate::errors::{catching, guarded};
use crate::finished::Finished;
use crate::games::{decode, read_setup};

#[pyclass(module = "croupier._core", frozen)]
pub struct Arena(Box<dyn AnyArena>);

#[pymethods]
impl Arena {
    #[new]
    fn new(
        game: &str,
        setup: &str,
        bank: Option<(f64, f64)>,
        keep_records: bool,
        is_paced: bool,
    ) -> PyResult<Arena> {
        guarded(|| {
            let mut setup = read_setup(setup)?;
            let bank = bank.map(|(initial, increment)| Bank { initial, increment });
            let terms = Terms { bank, keep_records, is_paced };
            registry::select(game, &mut setup)?.arena(setup, terms).map(Arena)
        })
    }

    fn enter(&self, bot: Option<&str>, desks: usize) -> PyResult<u32> {
        guarded(|| Ok(self.0.enter(bot.map(str::parse).transpose()?, desks)))
    }

    fn submit(
        &self,
        key: [u8; 32],
        shared_deals: bool,
        first: u64,
        games: usize,
        line_ups: Vec<u32>,
    ) -> PyResult<()> {
        let draw = Draw { key, players: self.0.players(), shared_deals };
        guarded(|| self.0.submit(Run { draw, first, games, line_ups }))
    }

    fn advance(&self, py: Python, seconds: f64, with_searches: bool) -> PyResult<()> {
        py.detach(|| guarded(|| self.0.advance(Duration::from_secs_f64(seconds), with_searches)))
    }

    fn news(&self) -> (bool, Vec<DeskId>) {
        self.0.news()
    }

    fn stop(&self) {
        self.0.stop();
    }

    fn finished_from(&self, first: u64, most: usize) -> usize {
        self.0.finished_from(first, most)
    }

    fn collect(&self, first: u64, most: usize) -> Finished {
        Finished::new(self.0.collect(first, most), self.0.players())
    }

    fn set_wishes(&self, desk: DeskId, appetite: usize, wants_results: bool) -> PyResult<()> {
        catching(|| self.0.set_wishes(desk, appetite, wants_results))
    }

    fn waiting(&self, desk: DeskId) -> PyResult<(usize, usize)> {
        catching(|| self.0.waiting(desk))
    }

    fn batch(&self, desk: DeskId, most: usize) -> PyResult<Batch> {
        catching(|| Batch(self.0.batch(desk, most)))
    }

    fn results(&self, desk: DeskId, most: usize) -> PyResult<Vec<u8>> {
        let results = catching(|| self.0.results(desk, most))?;
        Ok(pb::PlayResponse { decisions: None, results }.encode_to_vec())
    }
}

#[pyclass(module = "croupier._core")]
pub struct Batch(Box<dyn AnyBatch>);

#[pymethods]
impl Batch {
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
                    ..self.0.decisions(start..stop, &decode(hello)?)?
                };
                Ok(pb::PlayResponse { decisions: Some(decisions), results: Vec::new() }
                    .encode_to_vec())
            })
        })
    }

    fn seconds_left(&self) -> Option<f64> {
        self.0.seconds_left()
    }

    fn split(&mut self, count: usize) -> Batch {
        Batch(self.0.split(count))
    }

    fn charge(&mut self, seconds: f64) {
        self.0.charge(seconds);
    }

    fn answer(&mut self, answers: &[u8], seconds: f64) -> PyResult<()> {
        guarded(|| decode(answers).map(|answers| self.0.answer(answers, seconds)))
    }

    fn fault(&mut self, cause: &str, detail: &str) -> PyResult<()> {
        let fault = Fault::ALL.into_iter().find(|fault| fault.name() == cause);
        catching(|| self.0.fault(fault.unwrap_or(Fault::Crash), detail))
    }

    fn keep(&mut self, count: usize) -> PyResult<()> {
        catching(|| self.0.keep(count))
    }
}
