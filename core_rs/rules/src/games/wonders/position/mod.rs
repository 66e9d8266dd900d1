//! 7 Wonders' part of a position, as `docs/bot-authors/positions.md` describes it.
//!
//! A state holds its whole history, because a seat reasons from the hands that it has passed on. So
//! reading a position has four steps: read the cities, make up a history if there is none, replay
//! the history, and deal the unknown cards.

mod cities;
mod conflicts;
mod edition;
mod hands;
mod history;
mod made_up;
mod read;
mod text;
mod unknown_cards;
mod write;

use serde::{Deserialize, Serialize};

use super::{BoardId, CardDestination, CardId, Move};

/// A list of cards in a position, in which `None` is an unknown card.
pub type PartlyKnownCards = Vec<Option<CardId>>;

/// The 7 Wonders fields of a position's JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WondersLayout {
    /// The age, counted from 1, as `turn` is too.
    pub age: Option<u8>,
    pub turn: Option<u8>,
    pub phase: Option<WondersPhaseName>,
    pub seats: Vec<WondersSeatLayout>,
    /// Cards known to be in the discard pile. A position with a history names them there instead.
    pub discards: Vec<CardId>,
    /// The hands of the ages that are still to be dealt, by age and then by seat.
    pub next_hands: Vec<Vec<PartlyKnownCards>>,
    /// The turns whose cards have been played, by age.
    pub history: Vec<Vec<HistoryTurn>>,
}

/// One seat's fields in the JSON of a 7 Wonders position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a seat's board, coins and cards")]
pub struct WondersSeatLayout {
    pub board: Option<BoardId>,
    pub stages: Option<u8>,
    pub coins: Option<u16>,
    pub cards: PartlyKnownCards,
    /// The city's conflict tokens as their points: 1, 3, 5 or -1.
    pub conflict_tokens: Vec<i8>,
    pub used_free_build: Option<bool>,
    pub hand: PartlyKnownCards,
    pub choice: Option<PendingChoice>,
}

/// The kind of decision that a 7 Wonders position waits for, as its JSON names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WondersPhaseName {
    ChooseBoard,
    ChooseCard,
    SeventhCard,
    Revive,
    Over,
}

/// A seat's secret choice in a position, which waits until the other seats have chosen.
#[derive(Clone, Copy, Debug)]
pub enum PendingChoice {
    Known(Move),
    Unknown,
}

/// One played turn in the history of a 7 Wonders position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a turn's plays")]
pub struct HistoryTurn {
    /// What each seat did with its card.
    pub plays: Vec<CardPlay>,
    /// The hand that each seat chose from, where that is known.
    pub hands: Vec<Option<Vec<CardId>>>,
    /// What Halikarnassos saw in the discard pile after this turn.
    pub pile: Vec<CardId>,
    pub revived: Option<CardId>,
}

/// What became of one seat's card in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPlay {
    pub fate: CardDestination,
    pub card: Option<CardId>,
}
