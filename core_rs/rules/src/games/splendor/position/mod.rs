//! Splendor's part of a position, as `docs/bot-authors/positions.md` describes it.

mod cards;
mod modules;
mod read;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use modules::ModuleLayout;

use super::LEVELS;
use crate::Error;

/// Tokens and colours are letters, as in notation. `None` among ids is one that is unknown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// From 1.
    pub round: Option<u16>,
    pub to_move: u8,
    pub phase: Option<PhaseName>,
    pub last_round: Option<bool>,
    pub passes_in_a_row: Option<u8>,
    /// By level.
    pub market: Vec<Vec<Place>>,
    pub orient_market: Vec<Vec<Place>>,
    /// By level, top first.
    pub decks: Vec<Vec<Option<u8>>>,
    pub orient_decks: Vec<Vec<Option<u8>>>,
    /// By place. One that has visited a seat may be left out.
    #[serde(alias = "locations")]
    pub nobles: Vec<Option<u8>>,
    pub cities: Vec<Option<u8>>,
    pub discarded: Vec<u8>,
    pub colours_offered: String,
    pub free_card_level: Option<u8>,
    /// The bonuses that are still to be discarded.
    pub owed: String,
    pub seats: Vec<SeatLayout>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a seat's tokens and cards")]
pub struct SeatLayout {
    pub tokens: String,
    pub cards: Vec<Held>,
    pub reserved: Vec<Held>,
    #[serde(alias = "locations")]
    pub nobles: Vec<u8>,
    pub city: Option<u8>,
    /// From 1, the trading posts whose demands it has met in this turn, which open at its end.
    pub unopened_posts: Vec<u8>,
    /// The card under each of its strongholds.
    pub strongholds: Vec<u8>,
    /// The colour of each, by its card's id.
    pub jokers: Option<BTreeMap<u8, char>>,
    pub reserved_nobles: Vec<u8>,
    pub avengers_tile: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhaseName {
    Act,
    ReturnTokens,
    ChooseNoble,
    ChooseCity,
    ExtraToken,
    Stronghold,
    ExtraPurchase,
    JokerColour,
    FreeCard,
    ReserveNoble,
    Discard,
    Over,
}

/// One place of the market.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Place {
    Card(u8),
    Unknown,
    Empty,
}

/// A seat's card. A reserved one that names its deck came from there, unseen by the others.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct Held {
    pub card: Option<u8>,
    /// From 0, with the Orient's after the others.
    pub deck: Option<usize>,
}

impl std::fmt::Display for PhaseName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

impl TryFrom<Value> for Place {
    type Error = String;

    fn try_from(value: Value) -> Result<Place, String> {
        match &value {
            Value::Null => Ok(Place::Unknown),
            Value::String(word) if word.eq_ignore_ascii_case("empty") => Ok(Place::Empty),
            _ => u8::deserialize(&value).map(Place::Card).map_err(|_| {
                format!(
                    "{} is not a card's id, null or \"empty\"",
                    Error::quote(&value.to_string())
                )
            }),
        }
    }
}

impl From<Place> for Value {
    fn from(place: Place) -> Value {
        match place {
            Place::Card(id) => id.into(),
            Place::Unknown => Value::Null,
            Place::Empty => "empty".into(),
        }
    }
}

impl TryFrom<Value> for Held {
    type Error = String;

    fn try_from(value: Value) -> Result<Held, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct FromDeck {
            deck: Option<usize>,
            orient: Option<usize>,
            card: Option<u8>,
        }
        if let Ok(card) = Option::deserialize(&value) {
            return Ok(Held { card, deck: None });
        }
        match FromDeck::deserialize(&value) {
            Ok(FromDeck { deck: Some(level @ 1..=LEVELS), orient: None, card }) => {
                Ok(Held { card, deck: Some(level - 1) })
            }
            Ok(FromDeck { deck: None, orient: Some(level @ 1..=LEVELS), card }) => {
                Ok(Held { card, deck: Some(LEVELS + level - 1) })
            }
            _ => Err(format!(
                "{} is not a card; write its id as a number, null, or its deck as in {{\"deck\": 2, \"card\": 55}}",
                Error::quote(&value.to_string())
            )),
        }
    }
}

impl From<Held> for Value {
    fn from(Held { card, deck }: Held) -> Value {
        let Some(deck) = deck else { return card.into() };
        let kind = if deck < LEVELS { "deck" } else { "orient" };
        json!({ kind: deck % LEVELS + 1, "card": card })
    }
}
