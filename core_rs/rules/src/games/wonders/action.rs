//! The action ids of 7 Wonders. Their meanings are public and never change.

use super::{BOARD_SIDES, BoardId, CardId, Edition, Payment};

/// What a seat does with a card: build it, use it for a wonder stage, or discard it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CardUse {
    Build,
    Stage,
    Discard,
    /// Olympia A's free build.
    Free,
    /// Halikarnassos's build from the discard pile.
    Revive,
}

/// A legal 7 Wonders move in one position, with its payment worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Card(CardUse, CardId, Payment),
    Pass,
    Board(BoardId),
}

impl CardUse {
    pub const ALL: [CardUse; 5] =
        [CardUse::Build, CardUse::Stage, CardUse::Discard, CardUse::Free, CardUse::Revive];

    pub const fn word(self) -> &'static str {
        ["build", "stage", "discard", "free", "revive"][self as usize]
    }

    pub const fn is_paid(self) -> bool {
        matches!(self, CardUse::Build | CardUse::Stage)
    }

    /// Whether everyone sees the card once the turn resolves.
    pub const fn shows_card(self) -> bool {
        !matches!(self, CardUse::Stage | CardUse::Discard)
    }
}

/// The numbering of an edition's actions: a block of ids for each use of a card, with an id for
/// every card, and then the pass and the boards.
#[derive(Debug)]
pub(super) struct ActionIds {
    /// The first action id of each [`CardUse`].
    first: [usize; CardUse::ALL.len()],
    pass: usize,
}

impl ActionIds {
    pub(super) fn of(edition: &Edition) -> ActionIds {
        let run = |usage| edition.uses.iter().take_while(|&&other| other != usage).count();
        let first = CardUse::ALL.map(|usage| run(usage) * edition.names);
        ActionIds { first, pass: edition.uses.len() * edition.names }
    }

    pub(super) fn count(&self) -> usize {
        self.pass + 1 + BOARD_SIDES
    }

    #[inline]
    pub(super) fn id(&self, action: Action) -> usize {
        match action {
            Action::Card(usage, card, _) => {
                self.first[usage as usize] + usize::from(card.number()) - 1
            }
            Action::Pass => self.pass,
            Action::Board(board) => self.pass + 1 + board.place(),
        }
    }

    /// The action that an id below `count` stands for, with no payment worked out.
    pub(super) fn action(&self, edition: &Edition, id: usize) -> Action {
        match id.checked_sub(self.pass) {
            None => {
                let card = edition.card((id % edition.names) as u32 + 1).unwrap_or_default();
                Action::Card(edition.uses[id / edition.names], card, Payment::NONE)
            }
            Some(0) => Action::Pass,
            Some(board) => Action::Board(BoardId(edition.first_board + board as u8 - 1)),
        }
    }
}
