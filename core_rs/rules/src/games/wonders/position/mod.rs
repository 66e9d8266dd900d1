//! 7 Wonders' part of a position, as `docs/bot-authors/positions.md` describes it.
//!
//! A state holds its whole history, as that is what a seat reasons from. So reading has four
//! steps: the cities; a made-up history if the layout has none; the history; the unknown cards.

mod cities;
mod edition;
mod hands;
mod history;
mod made_up;
mod read;
mod text;
mod unknown_cards;
mod write;

use serde::{Deserialize, Serialize};

use super::{BoardId, CardId, Fate, Move};

/// `None` is a card that is unknown.
pub type Cards = Vec<Option<CardId>>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// From 1, as is `turn`.
    pub age: Option<u8>,
    pub turn: Option<u8>,
    pub phase: Option<PhaseName>,
    pub seats: Vec<SeatLayout>,
    /// Cards that are in the discard pile. A history names them itself.
    pub discards: Vec<CardId>,
    /// By age that is still to be dealt, and then by seat.
    pub next_hands: Vec<Vec<Cards>>,
    /// By age, the turns whose cards have been played.
    pub history: Vec<Vec<Turn>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a seat's board, coins and cards")]
pub struct SeatLayout {
    pub board: Option<BoardId>,
    pub stages: Option<u8>,
    pub coins: Option<u16>,
    pub cards: Cards,
    /// As their points.
    pub conflict_tokens: Vec<i8>,
    pub used_free_build: Option<bool>,
    pub hand: Cards,
    pub choice: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhaseName {
    ChooseBoard,
    ChooseCard,
    SeventhCard,
    Revive,
    Over,
}

/// A secret choice that waits for the other seats.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Known(Move),
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a turn's plays")]
pub struct Turn {
    /// By seat.
    pub plays: Vec<Play>,
    /// By seat, the hand that it chose from, where that is known.
    pub hands: Vec<Option<Vec<CardId>>>,
    /// What Halikarnassos saw in the discard pile after this turn.
    pub pile: Vec<CardId>,
    pub revived: Option<CardId>,
}

/// What became of one seat's card in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub fate: Fate,
    pub card: Option<CardId>,
}
