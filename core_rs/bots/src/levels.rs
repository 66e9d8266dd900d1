//! Difficulty levels for human opponents. A weaker level searches less, or not at all, so that its
//! mistakes are plausible moves, as a person's are.

use crate::analysis::searched;
use crate::probability::{draw, softmax};
use crate::search::{Evaluator, at_once};
use crate::{Heuristic, SearchBudget};
use croupier_rules::{FastRandom, Known, Seat};

pub const LEVELS: usize = 8;

/// How the bot of one difficulty level chooses its moves.
#[derive(Clone, Copy, Debug)]
pub enum LevelStrategy {
    /// Samples a move from the network's priors with this inverse temperature, without searching.
    SamplePrior(f32),
    /// Searches for this many iterations.
    Search(u32),
}

impl LevelStrategy {
    pub(crate) fn choose<G: Heuristic>(
        self,
        game: &G,
        known: &Known<G>,
        actions: &[G::Action],
        limit: SearchBudget,
        random: &mut FastRandom,
    ) -> G::Action {
        match self {
            LevelStrategy::Search(iterations) => {
                searched(game, known, limit.at_most(iterations), random).candidates()[0].action
            }
            LevelStrategy::SamplePrior(inverse_temperature) => {
                let seat = known.viewer().expect("a spectator has no decision");
                let (state, evaluator) = (game.sample(known, random), &mut game.evaluator(0));
                sample_prior(game, evaluator, &state, seat, actions, inverse_temperature, random)
            }
        }
    }
}

pub(crate) fn sample_prior<G: Heuristic>(
    game: &G,
    evaluator: &mut impl Evaluator<G>,
    state: &G::State,
    seat: Seat,
    actions: &[G::Action],
    inverse_temperature: f32,
    random: &mut FastRandom,
) -> G::Action {
    let mut chances = vec![0.0; actions.len()];
    at_once(evaluator.logits(game, state, seat, actions, &mut chances));
    softmax(&mut chances, inverse_temperature);
    actions[draw(&chances, random)]
}
