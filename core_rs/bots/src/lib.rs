//! The built-in bots. Each decides from what its seat knows.

pub mod network;
pub mod search;
pub mod training;

mod analysis;
mod anchor;
mod bot;
mod budget;
mod levels;
mod probability;
mod splendor;
mod wonders;

pub use analysis::{AnalysedAction, analyse, analyse_root};
pub use bot::Bot;
pub use budget::SearchBudget;
pub use levels::{LEVELS, LevelStrategy};

use self::search::{Evaluator, RandomRollouts, SearchParameters};
use self::training::Trainable;
use croupier_rules::{Cause, FastRandom, Game, Known, Random, Seat, Wording};

/// What the bots know of one game. With the defaults, `heuristic` plays at random and `mcts`
/// judges by random rollouts.
pub trait Heuristic: Game {
    /// A final margin, in points, that counts as a clear win.
    const CLEAR_LEAD: f32 = 10.0;
    /// The share of a final standing that goes by the margins and not by the ranks.
    const MARGIN_SHARE: f32 = 0.2;

    /// An analysis raises its chances to this power. Below 1, it makes up for a search that is too
    /// sure of the leader, as `bench.bots calibration` shows.
    const CONFIDENCE: f32 = 1.0;
    const SEARCH_PARAMETERS: SearchParameters = SearchParameters::PLAIN;
    /// Weakest first, and evenly spaced in Elo as `python -m bench.bots levels` measures it.
    const LEVELS: [LevelStrategy; LEVELS] = {
        use LevelStrategy::Search;
        [
            Search(4),
            Search(12),
            Search(40),
            Search(120),
            Search(400),
            Search(1200),
            Search(4000),
            Search(12_000),
        ]
    };
    /// The causes that `explain` gives.
    const HINTS: &'static [Wording] = hints::WORDINGS;

    /// The action that the rules of thumb prefer for `seat`, which is the viewer and to move.
    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Self::Action {
        self.random_action(known.state(), seat, random)
    }

    /// What a legal action does for the seat, for a hint.
    fn explain(&self, _known: &Known<Self>, _seat: Seat, _action: Self::Action) -> Cause {
        hints::hint_legal_move()
    }

    fn evaluator(&self, seed: u64) -> impl Evaluator<Self> {
        RandomRollouts(FastRandom::new(seed))
    }

    /// The game itself, if it has features for a network.
    fn trainable(&self) -> Option<&dyn Trainable> {
        None
    }
}

mod hints {
    croupier_rules::causes! {
        hint_legal_move() "It is one of your legal moves.";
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
