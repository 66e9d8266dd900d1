use super::{CardId, Payment, Side, Use};
use crate::Seat;

/// One thing that happened at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A choice took effect. Others see `NONE` for a card that was staged or discarded.
    Revealed {
        seat: Seat,
        usage: Use,
        card: CardId,
        payment: Payment,
        to_bank: u8,
    },
    /// The bank paid a seat, for a discard or an effect.
    Earned {
        seat: Seat,
        coins: u16,
    },
    HandsPassed(Side),
    LeftoversDiscarded,
    Conflict {
        winner: Seat,
        loser: Seat,
        points: u8,
    },
    /// Its hands were dealt. Ages count from 0.
    AgeBegan(u8),
}
