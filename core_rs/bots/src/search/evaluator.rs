//! What a search asks about positions, and the answer for a game that has no network.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::ValueEstimate;
use crate::Heuristic;
use croupier_rules::{FastRandom, NoEvents, Seat};

/// Judges the positions of a search. These are samples: what the searching seat cannot see in
/// them is made up. Answers are futures, so that many searches can wait for one batch.
pub trait Evaluator<G: Heuristic> {
    /// How a game stands in which `seat` decides next.
    fn value(&mut self, game: &G, state: &G::State, seat: Seat) -> impl Future<Output = ValueEstimate>;

    fn at_end(game: &G, state: &G::State) -> ValueEstimate {
        ValueEstimate::at_end(game, state)
    }

    /// Writes the logarithm of how promising each legal action is, from what the seat can see.
    fn logits(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        logits: &mut [f32],
    ) -> impl Future<Output = ()>;
}

/// The result of work whose evaluator answers at once.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a built-in evaluator never waits"),
    }
}

/// Plays on at random to the end, and favours no action.
pub struct RandomRollouts(pub FastRandom);

impl<G: Heuristic> Evaluator<G> for RandomRollouts {
    async fn value(&mut self, game: &G, state: &G::State, _: Seat) -> ValueEstimate {
        let mut state = *state;
        while let Some(seat) = game.to_move(&state).first() {
            let action = game.random_action(&state, seat, &mut self.0);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        ValueEstimate::at_end(game, &state)
    }

    async fn logits(&mut self, _: &G, _: &G::State, _: Seat, _: &[G::Action], logits: &mut [f32]) {
        logits.fill(0.0);
    }
}
