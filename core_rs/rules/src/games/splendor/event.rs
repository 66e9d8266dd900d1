use super::{CardId, Gems, ModuleEvent, NobleId};
use crate::Seat;

/// One consequence of a Splendor move, such as tokens or a card changing place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Tokens went from the bank to a seat. This includes the gold for a reservation.
    Took {
        seat: Seat,
        tokens: Gems,
    },
    Returned {
        seat: Seat,
        tokens: Gems,
    },
    /// A seat reserved a card. With no `place` the card came from a deck, and other seats see it as
    /// `NONE`. The Orient's decks have the levels 4 to 6.
    Reserved {
        seat: Seat,
        card: CardId,
        level: u8,
        place: Option<usize>,
    },
    /// A seat bought a card. With no `place`, it bought one of its reserved cards.
    Bought {
        seat: Seat,
        card: CardId,
        payment: Gems,
        place: Option<usize>,
    },
    /// A card was turned face up.
    Dealt {
        card: CardId,
        place: usize,
    },
    Visited {
        seat: Seat,
        noble: NobleId,
    },
    /// A seat reached the target, so this round is the last.
    LastRound {
        seat: Seat,
    },
    Module(ModuleEvent),
}
