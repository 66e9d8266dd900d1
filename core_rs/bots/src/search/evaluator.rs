//! The interface through which a search gets values and priors, and a fallback by random rollouts.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::ValueEstimate;
use crate::Heuristic;
use croupier_rules::{FastRandom, NoEvents, Seat};

/// Gives a search the value and the priors of a position. The positions are determinisations, in
/// which the cards that the searching seat cannot see are dealt at random. Answers are futures, so
/// that many searches can wait for one batch of a network.
pub trait Evaluator<G: Heuristic> {
    /// Estimates the value of a position in which `seat` decides next.
    fn value(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
    ) -> impl Future<Output = ValueEstimate>;

    fn at_end(game: &G, state: &G::State) -> ValueEstimate {
        ValueEstimate::at_end(game, state)
    }

    /// Writes the policy logit of each legal action, using only what the seat can see.
    fn logits(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        logits: &mut [f32],
    ) -> impl Future<Output = ()>;
}

/// Polls a future once and returns its result. Use it only with an evaluator that never waits.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a built-in evaluator never waits"),
    }
}

/// An evaluator that values a position by one random playout, and gives uniform priors.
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
