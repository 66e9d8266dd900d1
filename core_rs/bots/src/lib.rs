//! The built-in bots. Each decides from what its seat knows.

mod budget;
mod mcts;
mod splendor;
mod weights;
mod wonders;

use std::fmt;
use std::str::FromStr;

pub use budget::Budget;

use croupier_rules::refuse;
use croupier_rules::{Cause, Said, Wording, causes};
use croupier_rules::{Error, FastRandom, Game, Known, MAX_SEATS, Random, Seat};

/// Rules of thumb for one game. The items with defaults guide the search of [`Bot::Mcts`], which
/// calls them on sampled states only. Its rewards run from -1, a loss, to 1, a win.
pub trait Heuristic: Game {
    /// How much the search favours moves that it has tried little.
    const EXPLORATION: f32 = 0.3;
    /// A final margin, in points, that counts as a clear win.
    const CLEAR_LEAD: f32 = 10.0;

    /// The action that the rules of thumb prefer for `seat`, which is the viewer and to move.
    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Self::Action;

    /// What a legal action does for the seat, for a hint.
    fn explain(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> Cause;

    /// The causes that `explain` gives.
    const HINTS: &'static [Wording];

    /// A first guess at each action's reward. Only the differences matter.
    fn rater(&self, _state: &Self::State, _seat: Seat) -> impl Fn(Self::Action) -> f32 {
        |_| 0.0
    }

    /// The move of a seat in a rollout. It should use only what that seat can see.
    fn quick_action(
        &self,
        state: &Self::State,
        seat: Seat,
        random: &mut FastRandom,
    ) -> Self::Action {
        self.random_action(state, seat, random)
    }

    /// Each seat's strength in an unfinished game, where a lead of 1 wins about five times in
    /// six; `None` if the rollout should go on.
    fn evaluate(&self, _state: &Self::State) -> Option<[f32; MAX_SEATS]> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Heuristic,
    /// A tree search. With no limit on time, its choice depends only on what the seat knows and
    /// on the generator.
    Mcts(Budget),
}

impl Bot {
    pub const NAMES: [&str; 3] = ["random", "heuristic", "mcts"];

    /// Whether it thinks for long enough to need a thread of its own.
    pub fn searches(self) -> bool {
        matches!(self, Bot::Mcts(_))
    }

    /// The bot held to `max_ms` a move. One that asks for more time is refused.
    pub fn within(self, max_ms: u32) -> Result<Bot, Error> {
        match self {
            Bot::Mcts(budget) => budget.within(max_ms).map(Bot::Mcts),
            Bot::Random | Bot::Heuristic => Ok(self),
        }
    }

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
            Bot::Mcts(budget) => {
                mcts::choose(game, &Known::new(game, state, Some(seat)), seat, budget, random)
            }
        }
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        let (name, parameters) =
            text.split_once(':').map_or((text, None), |(name, rest)| (name, Some(rest)));
        match (name.trim().to_ascii_lowercase().as_str(), parameters) {
            ("random", None) => Ok(Bot::Random),
            ("heuristic", None) => Ok(Bot::Heuristic),
            ("mcts", None) => Ok(Bot::Mcts(Budget::DEFAULT)),
            ("mcts", Some(parameters)) => Budget::parse(parameters).map(Bot::Mcts),
            (name @ ("random" | "heuristic"), _) => refuse!(Setup, "{name} takes no parameters"),
            _ => {
                refuse!(Setup: causes::unknown_bot(Said::quoted(text), Said::names(&Bot::NAMES)))
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Random => f.write_str("random"),
            Bot::Heuristic => f.write_str("heuristic"),
            Bot::Mcts(Budget::DEFAULT) => f.write_str("mcts"),
            Bot::Mcts(budget) => write!(f, "mcts:{budget}"),
        }
    }
}

/// The legal action with the highest rating; near ties are broken at random.
fn best_rated<G: Game>(
    game: &G,
    state: &G::State,
    seat: Seat,
    random: &mut FastRandom,
    rate: impl Fn(G::Action) -> f32,
) -> G::Action {
    let mut best = None;
    game.legal(state, seat, |action| {
        let rating = rate(action) + random.below(1024) as f32 * 1e-6;
        if best.is_none_or(|(highest, _)| rating >= highest) {
            best = Some((rating, action));
        }
    });
    best.expect("a seat to move has a legal action").1
}

fn by_seat(game: &impl Game, value: impl Fn(Seat) -> f32) -> [f32; MAX_SEATS] {
    let mut values = [0.0; MAX_SEATS];
    Seat::all(game.players()).for_each(|seat| values[seat.index()] = value(seat));
    values
}
