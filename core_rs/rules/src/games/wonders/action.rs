//! Action ids. Their meanings are public and never change.

use super::{BOARD_SIDES, BoardId, CARD_NAMES, CardId, Payment};

/// What a card is used for, in the order of the action ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    Build,
    Stage,
    Discard,
    /// Olympia's free build.
    Free,
    /// Halikarnassos's build from the discard pile.
    Revive,
}

/// A legal move of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Card(Use, CardId, Payment),
    Pass,
    Board(BoardId),
}

impl Use {
    pub const ALL: [Use; 5] = [Use::Build, Use::Stage, Use::Discard, Use::Free, Use::Revive];

    pub const fn word(self) -> &'static str {
        ["build", "stage", "discard", "free", "revive"][self as usize]
    }

    pub const fn is_paid(self) -> bool {
        matches!(self, Use::Build | Use::Stage)
    }

    /// Whether everyone sees the card once the turn resolves.
    pub const fn shows_card(self) -> bool {
        !matches!(self, Use::Stage | Use::Discard)
    }
}

const PASS: usize = Use::ALL.len() * CARD_NAMES;
const BOARD: usize = PASS + 1;
pub(super) const COUNT: usize = BOARD + BOARD_SIDES;

impl Action {
    #[inline]
    pub(super) fn id(self) -> usize {
        match self {
            Action::Card(usage, card, _) => usage as usize * CARD_NAMES + usize::from(card.0) - 1,
            Action::Pass => PASS,
            Action::Board(board) => BOARD + board.index(),
        }
    }

    /// With no payment worked out. `id` is below `COUNT`.
    pub(super) fn of_id(id: usize) -> Action {
        match id {
            ..PASS => {
                let card = CardId((id % CARD_NAMES) as u8 + 1);
                Action::Card(Use::ALL[id / CARD_NAMES], card, Payment::NONE)
            }
            PASS => Action::Pass,
            BOARD.. => Action::Board(BoardId((id - BOARD) as u8)),
        }
    }
}
