//! What a game supplies to be run through [`properties`](crate::tests::properties).

use crate::{FastRandom, Game, Seat, Setup};

pub type State<R> = <<R as Referee>::Game as Game>::State;
pub type Move<R> = <<R as Referee>::Game as Game>::Move;
pub type Event<R> = <<R as Referee>::Game as Game>::Event;

/// A second, simple implementation of a game's rules, which shares no logic with the engine and
/// checks it.
pub trait Referee {
    type Game: Game;

    /// The player counts and options to play with. Each game gets a seed of its own.
    fn setups() -> Vec<Setup>;
    fn new(setup: &Setup) -> Self;

    /// The most decisions that any game can have.
    fn most_decisions(&self) -> usize;
    /// Panics unless every component is in exactly one place and every limit holds.
    fn assert_sound(&self, state: &State<Self>);

    /// Moves to try, lawful or not. They include every lawful move and payment.
    fn candidates(&self, state: &State<Self>, seat: Seat) -> Vec<Move<Self>>;
    /// Whether the rules allow the move, for any seat, to move or not.
    fn allows(&self, state: &State<Self>, seat: Seat, mv: Move<Self>) -> bool;
    /// The lawful moves that are not offered, because they pay more than they must.
    fn unlisted(&self, _state: &State<Self>, _seat: Seat) -> Vec<Move<Self>> {
        Vec::new()
    }
    /// Whether the seat has a choice that it may still take back.
    fn may_withdraw(&self, _state: &State<Self>, _seat: Seat) -> bool {
        false
    }
    /// Whether a move made in this position is made in secret.
    fn chooses_in_secret(&self, _state: &State<Self>) -> bool {
        false
    }
    /// Panics unless the lawful move leads from `before` to `after`.
    fn assert_effect(&self, before: &State<Self>, seat: Seat, mv: Move<Self>, after: &State<Self>);

    /// A copy of the state with everything shuffled that the viewer may not see, made without
    /// `redact`.
    fn twin(
        &self,
        state: &State<Self>,
        viewer: Option<Seat>,
        random: &mut FastRandom,
    ) -> State<Self>;
    /// Whether the event rightly shows the viewer something that was hidden.
    fn turns_up(&self, event: &Event<Self>, viewer: Option<Seat>) -> bool;
}
