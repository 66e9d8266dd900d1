use super::{CardId, CardUse, NeighbourSide, Payment};
use crate::Seat;

/// One consequence of a 7 Wonders move, such as a card being revealed or a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A seat's secret choice took effect. Other seats see `NONE` for a card that was used for a
    /// stage or discarded.
    Revealed {
        seat: Seat,
        usage: CardUse,
        card: CardId,
        payment: Payment,
        to_bank: u8,
    },
    /// The bank paid a seat, for a discard or an effect.
    Earned {
        seat: Seat,
        coins: u16,
    },
    HandsPassed(NeighbourSide),
    LeftoversDiscarded,
    Conflict {
        winner: Seat,
        loser: Seat,
        points: u8,
    },
    /// An age began, and its hands were dealt. Ages count from 0.
    AgeBegan(u8),
}
