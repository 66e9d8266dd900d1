//! The built-in bots. Each decides from what its seat knows.

mod splendor;
mod wonders;

use std::fmt;
use std::str::FromStr;

use crate::error::refuse;
use crate::{Error, FastRandom, Game, Known, Random, Seat};

/// Rules of thumb for one game.
pub trait Heuristic: Game {
    /// The action that the rules of thumb prefer for `seat`, which is the viewer and to move.
    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Self::Action;

    /// What a legal action does for the seat, as a sentence for a hint.
    fn explain(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Heuristic,
}

impl Bot {
    pub const NAMES: [&str; 2] = ["random", "heuristic"];

    /// Chooses for a seat that is to move. No bot sees more of `state` than the seat does.
    #[inline]
    pub fn choose<G: Heuristic>(
        self,
        game: &G,
        state: &G::State,
        seat: Seat,
        random: &mut FastRandom,
    ) -> G::Action {
        match self {
            // Its only input is the seat's legal moves, so nothing needs wiping.
            Bot::Random => game.random_action(state, seat, random),
            Bot::Heuristic => game.advise(&Known::new(game, state, Some(seat)), seat, random),
        }
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Bot::Random),
            "heuristic" => Ok(Bot::Heuristic),
            _ => {
                let (name, known) = (Error::quote(text), Bot::NAMES.join(", "));
                refuse!(Setup, "unknown bot {name}; the built-in bots are {known}")
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Bot::Random => "random",
            Bot::Heuristic => "heuristic",
        })
    }
}

/// The legal action with the highest rating; near ties are broken at random.
fn best_rated<G: Game>(
    game: &G,
    known: &Known<G>,
    seat: Seat,
    random: &mut FastRandom,
    rate: impl Fn(G::Action) -> f32,
) -> G::Action {
    let mut best = None;
    game.legal(known.state(), seat, |action| {
        let rating = rate(action) + random.below(1024) as f32 * 1e-6;
        if best.is_none_or(|(highest, _)| rating >= highest) {
            best = Some((rating, action));
        }
    });
    best.expect("a seat to move has a legal action").1
}
