//! An arena's finished games, as columns.

use croupier_arena::Played;
use pyo3::prelude::*;

/// Texts end to end, and where each ends.
type Texts = (Vec<u8>, Vec<u8>);

#[pyclass(module = "croupier._core", frozen)]
pub struct Finished {
    games: Vec<Played>,
    players: usize,
}

impl Finished {
    pub fn new(games: Vec<Played>, players: usize) -> Finished {
        Finished { games, players }
    }

    fn by_seat<T: Copy, const N: usize>(
        &self,
        items: impl Fn(&Played) -> &[T],
        bytes: impl Fn(T) -> [u8; N],
    ) -> Vec<u8> {
        let items = self.games.iter().flat_map(|game| &items(game)[..self.players]);
        items.flat_map(|&item| bytes(item)).collect()
    }
}

#[pymethods]
impl Finished {
    fn numbers(&self) -> Vec<u64> {
        self.games.iter().map(|game| game.number).collect()
    }

    fn outcomes(&self) -> [Vec<u8>; 4] {
        [
            self.by_seat(|game| &game.entrants, u32::to_ne_bytes),
            self.by_seat(|game| &game.points, i32::to_ne_bytes),
            self.by_seat(|game| game.outcome.ranks(), u8::to_ne_bytes),
            self.by_seat(|game| &game.seconds, f64::to_ne_bytes),
        ]
    }

    fn faults(&self) -> Vec<(usize, usize, u8, &str)> {
        let mut all = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            for (seat, fault, detail) in &game.faults {
                all.push((index, seat.index(), *fault as u8, &**detail));
            }
        }
        all
    }

    fn records(&self, py: Python) -> [Texts; 3] {
        let games = || self.games.iter();
        py.detach(|| {
            [
                texts(games().map(|game| game.outcome.ending().name())),
                texts(games().map(|game| game.seed.to_hex())),
                texts(games().map(|game| &game.moves)),
            ]
        })
    }

    fn categories(&self) -> Vec<(&'static str, Vec<u8>)> {
        let tallies = || self.games.iter().flat_map(|game| &game.facts).map(|facts| &facts.0);
        let column = |(index, &(name, _)): (usize, &(&'static str, i32))| {
            (name, tallies().flat_map(|tally| tally.categories[index].1.to_ne_bytes()).collect())
        };
        tallies()
            .take(1)
            .flat_map(|first| first.categories.iter().enumerate())
            .map(column)
            .collect()
    }

    fn labels(&self) -> Vec<(&'static str, Texts)> {
        let seats = || self.games.iter().flat_map(|game| &game.facts).map(|facts| &facts.1);
        let column = |(index, &(name, _)): (usize, &(&'static str, String))| {
            (name, texts(seats().map(|labels| &labels[index].1)))
        };
        seats().take(1).flat_map(|first| first.iter().enumerate()).map(column).collect()
    }
}

fn texts(texts: impl Iterator<Item = impl AsRef<str>>) -> Texts {
    let (mut joined, mut ends) = (Vec::new(), Vec::new());
    for text in texts {
        joined.extend_from_slice(text.as_ref().as_bytes());
        ends.extend((joined.len() as i32).to_ne_bytes());
    }
    (joined, ends)
}
