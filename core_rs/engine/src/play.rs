use std::fmt;

use crate::{Game, Outcome, Seat};

/// One line of a record: a game's own move, or one of those that all games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play<M> {
    Move(M),
    /// Takes back a secret choice.
    Withdraw,
    Resign,
    /// A resignation that the seat did not choose, as when its time runs out.
    Forfeit,
}

impl<M> Play<M> {
    pub(crate) fn shared(text: &str) -> Option<Play<M>> {
        [("withdraw", Play::Withdraw), ("resign", Play::Resign), ("forfeit", Play::Forfeit)]
            .into_iter()
            .find_map(|(word, play)| word.eq_ignore_ascii_case(text.trim()).then_some(play))
    }
}

impl<M: fmt::Display> fmt::Display for Play<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Play::Move(mv) => mv.fmt(f),
            Play::Withdraw => f.write_str("withdraw"),
            Play::Resign => f.write_str("resign"),
            Play::Forfeit => f.write_str("forfeit"),
        }
    }
}

/// One thing that happened at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening<M, E> {
    Played(Seat, Play<M>),
    /// What others see of a secret move.
    Chose(Seat),
    /// A consequence of the play before it.
    Event(E),
    Ended(Outcome),
}

impl<M: Copy, E: Clone> Happening<M, E> {
    pub(crate) fn redact<G>(&self, game: &G, viewer: Option<Seat>) -> Happening<M, E>
    where
        G: Game<Move = M, Event = E>,
    {
        match *self {
            Happening::Played(seat, Play::Move(mv))
                if viewer != Some(seat) && game.is_secret(mv) =>
            {
                Happening::Chose(seat)
            }
            Happening::Event(ref event) => Happening::Event(game.redact_event(event, viewer)),
            _ => self.clone(),
        }
    }
}
