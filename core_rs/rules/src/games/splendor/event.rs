use super::{CardId, Gems, ModuleEvent, NobleId};
use crate::Seat;

/// One thing that moved on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Tokens went from the bank to a seat; a reservation's gold too.
    Took {
        seat: Seat,
        tokens: Gems,
    },
    Returned {
        seat: Seat,
        tokens: Gems,
    },
    /// With no `place` the card came from a deck, and others see it as `NONE`. The Orient's
    /// decks have the levels 4 to 6.
    Reserved {
        seat: Seat,
        card: CardId,
        level: u8,
        place: Option<usize>,
    },
    /// With no `place` it was a reserved card.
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
