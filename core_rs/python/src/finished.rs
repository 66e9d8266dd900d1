//! An arena's finished games, as columns that NumPy and Arrow read without parsing.

use std::collections::HashMap;

use croupier_arena::FinishedGame;
use pyo3::prelude::*;

/// A column of strings: their concatenated UTF-8, and the offset (i32) at which each string ends.
#[derive(Default, IntoPyObject)]
struct TextColumn {
    text: Vec<u8>,
    ends: Vec<u8>,
}

#[pyclass(module = "croupier._core", frozen)]
pub struct FinishedGames {
    games: Vec<FinishedGame>,
    players: usize,
}

impl FinishedGames {
    pub fn new(games: Vec<FinishedGame>, players: usize) -> FinishedGames {
        FinishedGames { games, players }
    }

    fn by_seat<T: Copy, const N: usize>(
        &self,
        items: impl Fn(&FinishedGame) -> &[T],
        bytes: impl Fn(T) -> [u8; N],
    ) -> Vec<u8> {
        let items = self.games.iter().flat_map(|game| &items(game)[..self.players]);
        items.flat_map(|&item| bytes(item)).collect()
    }
}

#[pymethods]
impl FinishedGames {
    fn numbers(&self) -> Vec<u64> {
        self.games.iter().map(|game| game.number).collect()
    }

    fn outcomes(&self) -> HashMap<&'static str, Vec<u8>> {
        let mut faults = vec![0; self.games.len() * self.players];
        for (game, causes) in self.games.iter().zip(faults.chunks_mut(self.players)) {
            game.forfeits.iter().for_each(|each| causes[each.seat.index()] = each.cause as u8);
        }
        HashMap::from([
            ("entrants", self.by_seat(|game| &game.entrants, u32::to_ne_bytes)),
            ("points", self.by_seat(|game| &game.points, i32::to_ne_bytes)),
            ("ranks", self.by_seat(|game| game.outcome.ranks(), u8::to_ne_bytes)),
            ("faults", faults),
            ("seconds", self.by_seat(|game| &game.seconds, f64::to_ne_bytes)),
        ])
    }

    fn fault_details(&self) -> HashMap<usize, &str> {
        let mut details = HashMap::new();
        for (index, game) in self.games.iter().enumerate() {
            for forfeit in &game.forfeits {
                details.insert(index * self.players + forfeit.seat.index(), &*forfeit.detail);
            }
        }
        details
    }

    fn records(&self, py: Python) -> [(&'static str, TextColumn); 3] {
        let games = || self.games.iter();
        py.detach(|| {
            [
                ("ending", text_column(games().map(|game| game.outcome.ending().name()))),
                ("seed", text_column(games().map(|game| game.seed.to_hex()))),
                ("moves", text_column(games().map(|game| &game.moves))),
            ]
        })
    }

    fn categories(&self) -> Vec<(&'static str, Vec<u8>)> {
        let tallies = || self.games.iter().flat_map(|game| &game.tallies);
        let column = |(index, &(name, _)): (usize, &(&'static str, i32))| {
            (name, tallies().flat_map(|tally| tally.categories[index].1.to_ne_bytes()).collect())
        };
        let first = tallies().take(1);
        first.flat_map(|first| first.categories.iter().enumerate()).map(column).collect()
    }

    fn labels(&self) -> Vec<(&'static str, TextColumn)> {
        let seats = || self.games.iter().flat_map(|game| &game.labels);
        let column = |(index, &(name, _)): (usize, &(&'static str, String))| {
            (name, text_column(seats().map(|labels| &labels[index].1)))
        };
        seats().take(1).flat_map(|first| first.iter().enumerate()).map(column).collect()
    }
}

fn text_column(texts: impl Iterator<Item = impl AsRef<str>>) -> TextColumn {
    let mut column = TextColumn::default();
    for text in texts {
        column.text.extend_from_slice(text.as_ref().as_bytes());
        column.ends.extend((column.text.len() as i32).to_ne_bytes());
    }
    column
}
