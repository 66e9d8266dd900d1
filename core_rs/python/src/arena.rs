use std::sync::atomic::{AtomicBool, Ordering};

use croupier_arena::{Draw, Fault, Played, Run};
use croupier_rules::{Error, Seed};
use croupier_wire::{AnyArena, pb, registry};
use prost::Message;
use pyo3::prelude::*;

use crate::errors::guarded;
use crate::games::{decode, read_setup};

/// Lets one thread stop the arenas of others.
#[pyclass(module = "croupier._core", frozen)]
#[derive(Default)]
pub struct Stop(AtomicBool);

#[pymethods]
impl Stop {
    #[new]
    fn new() -> Stop {
        Stop::default()
    }

    fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[pyclass(module = "croupier._core")]
pub struct Arena(Box<dyn AnyArena>);

#[pymethods]
impl Arena {
    #[new]
    #[allow(clippy::too_many_arguments)]
    fn new(
        game: &str,
        setup: &str,
        key: [u8; 32],
        shared_deals: bool,
        bots: Vec<Option<String>>,
        first: u64,
        games: usize,
        line_ups: &[u8],
        keep_moves: bool,
    ) -> PyResult<Arena> {
        guarded(|| {
            let mut setup = read_setup(setup)?;
            let bots = bots.iter().map(|bot| bot.as_deref().map(str::parse).transpose());
            let run = Run {
                draw: Draw { key, players: setup.players(), shared_deals },
                bots: bots.collect::<Result<_, Error>>()?,
                first,
                games,
                line_ups: line_ups.as_chunks().0.iter().copied().map(u16::from_ne_bytes).collect(),
                keep_moves,
            };
            registry::select(game, &mut setup)?.arena(setup, run).map(Arena)
        })
    }

    fn advance(&mut self, py: Python, stop: &Stop) -> PyResult<Vec<(usize, usize)>> {
        py.detach(|| guarded(|| self.0.advance(&stop.0)))?;
        let waiting =
            (0..self.0.run().bots.len()).map(|entrant| (entrant, self.0.waiting(entrant)));
        Ok(waiting.filter(|&(_, count)| count > 0).collect())
    }

    fn ask(
        &self,
        py: Python,
        entrant: usize,
        start: usize,
        stop: usize,
        batch: u32,
        hello: &[u8],
    ) -> PyResult<Vec<u8>> {
        py.detach(|| {
            guarded(|| {
                let decisions = self.0.decisions(entrant, start..stop, &decode(hello)?);
                let decisions = Some(pb::Decisions { batch, ..decisions });
                Ok(pb::PlayResponse { decisions }.encode_to_vec())
            })
        })
    }

    fn answer(
        &mut self,
        entrant: usize,
        start: usize,
        stop: usize,
        answers: &[u8],
    ) -> PyResult<usize> {
        guarded(|| Ok(self.0.answer(entrant, start..stop, decode(answers)?)))
    }

    fn fault(
        &mut self,
        entrant: usize,
        start: usize,
        stop: usize,
        cause: &str,
        detail: &str,
    ) -> PyResult<()> {
        let fault = match cause {
            "timeout" => Fault::Timeout,
            "disconnect" => Fault::Disconnect,
            _ => Fault::Crash,
        };
        guarded(|| {
            self.0.fault(entrant, start..stop, fault, detail);
            Ok(())
        })
    }

    /// Entrants (u16), points (i32) and ranks (u8), each with an item for every seat.
    fn outcomes(&self) -> (Vec<u8>, Vec<u8>, Vec<u8>) {
        let (played, players) = (self.0.played(), self.0.run().draw.players);
        let entrants = played.iter().flat_map(|game| &game.entrants[..players]);
        let points = played.iter().flat_map(|game| &game.points[..players]);
        let outcomes = played.iter().filter_map(|game| game.outcome.as_ref());
        (
            entrants.flat_map(|entrant| entrant.to_ne_bytes()).collect(),
            points.flat_map(|points| points.to_ne_bytes()).collect(),
            outcomes.flat_map(|outcome| outcome.ranks()).copied().collect(),
        )
    }

    /// The game's index in the run, the seat, the cause's number and the details.
    fn faults(&self) -> Vec<(usize, usize, u8, &str)> {
        let mut all = Vec::new();
        for (index, game) in self.0.played().iter().enumerate() {
            all.extend(
                game.faults
                    .iter()
                    .map(|(seat, why, text)| (index, seat.index(), *why as u8, &**text)),
            );
        }
        all
    }

    /// Each game's ending, seed and moves. A column is its texts end to end, and where each ends.
    fn records(&self, py: Python) -> [(Vec<u8>, Vec<u8>); 3] {
        let (played, run) = (self.0.played(), self.0.run());
        let ending = |game: &Played| game.outcome.map_or("", |outcome| outcome.ending().name());
        let seeds =
            (run.first..).take(played.len()).map(|game| run.draw.deal(game)).map(Seed::to_hex);
        py.detach(|| {
            [
                column(played.iter().map(ending)),
                column(seeds),
                column(played.iter().map(|game| &game.moves)),
            ]
        })
    }
}

fn column(texts: impl Iterator<Item = impl AsRef<str>>) -> (Vec<u8>, Vec<u8>) {
    let (mut joined, mut ends) = (Vec::new(), Vec::new());
    for text in texts {
        joined.extend_from_slice(text.as_ref().as_bytes());
        ends.extend((joined.len() as i32).to_ne_bytes());
    }
    (joined, ends)
}
