//! The built-in bots. Each bot decides only from what its seat knows.

pub mod clock;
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

/// The game-specific knowledge that the bots use: rules of thumb, hints, an evaluator and search
/// parameters. With the defaults, `heuristic` plays at random and `mcts` evaluates by random
/// rollouts.
pub trait Heuristic: Game {
    /// A final margin, in points, that counts as a clear win.
    const CLEAR_LEAD: f32 = 10.0;
    /// The weight of the margins in points, against the weight of the ranks, in a seat's final
    /// standing.
    const MARGIN_SHARE: f32 = 0.2;

    /// An analysis raises each seat's chance to win to this power, and normalises them. A power
    /// below 1 corrects a search that is overconfident in the leader, as measured by `bench.bots
    /// calibration`.
    const CONFIDENCE: f32 = 1.0;
    const SEARCH_PARAMETERS: SearchParameters = SearchParameters::PLAIN;
    /// The strategy of each difficulty level, weakest first. The levels are evenly spaced in Elo,
    /// as measured by `python -m bench.bots levels`.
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
    /// The code and English wording of every hint that `explain` can give.
    const HINTS: &'static [Wording] = hints::WORDINGS;

    /// The action that the rules of thumb prefer for `seat`, which is the viewer and to move.
    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Self::Action {
        self.random_action(known.state(), seat, random)
    }

    /// Explains what a legal action does for the seat, as the reason of a hint.
    fn explain(&self, _known: &Known<Self>, _seat: Seat, _action: Self::Action) -> Cause {
        hints::hint_legal_move()
    }

    fn evaluator(&self, seed: u64) -> impl Evaluator<Self> {
        RandomRollouts(FastRandom::new(seed))
    }

    /// The game's interface for the trainer, or `None` if it has no network features.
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
