use std::fmt;

use crate::{Game, Outcome, Seat};

const FORFEIT_TOGETHER: &str = "forfeit together";

/// A move at a table: a game's own move, or a withdrawal, resignation or forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableMove<M> {
    Move(M),
    /// Takes back a secret choice.
    Withdraw,
    Resign,
    /// A resignation that the seat did not choose, as when its time runs out.
    Forfeit,
    /// A forfeit at the same moment as the forfeit just before it. The two seats share a rank.
    ForfeitTogether,
}

impl<M> TableMove<M> {
    pub fn is_forfeit(&self) -> bool {
        matches!(self, TableMove::Forfeit | TableMove::ForfeitTogether)
    }

    pub(crate) fn shared(text: &str) -> Option<TableMove<M>> {
        [
            ("withdraw", TableMove::Withdraw),
            ("resign", TableMove::Resign),
            ("forfeit", TableMove::Forfeit),
            (FORFEIT_TOGETHER, TableMove::ForfeitTogether),
        ]
        .into_iter()
        .find_map(|(word, play)| word.eq_ignore_ascii_case(text.trim()).then_some(play))
    }
}

impl<M: fmt::Display> fmt::Display for TableMove<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TableMove::Move(mv) => mv.fmt(f),
            TableMove::Withdraw => f.write_str("withdraw"),
            TableMove::Resign => f.write_str("resign"),
            TableMove::Forfeit => f.write_str("forfeit"),
            TableMove::ForfeitTogether => f.write_str(FORFEIT_TOGETHER),
        }
    }
}

/// Something that happened at a table: a move, a game's own event, or the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEvent<M, E> {
    Played(Seat, TableMove<M>),
    /// A seat made a secret move. This is what the other seats see in place of `Played`.
    Chose(Seat),
    /// A game's own event, caused by the move before it.
    Event(E),
    Ended(Outcome),
}

impl<M: Copy, E: Clone> TableEvent<M, E> {
    pub(crate) fn redact<G>(&self, game: &G, viewer: Option<Seat>) -> TableEvent<M, E>
    where
        G: Game<Move = M, Event = E>,
    {
        match *self {
            TableEvent::Played(seat, TableMove::Move(mv))
                if viewer != Some(seat) && game.is_secret(mv) =>
            {
                TableEvent::Chose(seat)
            }
            TableEvent::Event(ref event) => TableEvent::Event(game.redact_event(event, viewer)),
            _ => self.clone(),
        }
    }
}
