//! Splendor's part of a position, as `docs/bot-authors/positions.md` describes it.

mod bonuses;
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

/// The Splendor fields of a position's JSON. Tokens and colours are letters, as in notation, and an
/// id of `None` is unknown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SplendorLayout {
    /// The round, counted from 1.
    pub round: Option<u16>,
    pub to_move: u8,
    pub phase: Option<SplendorPhaseName>,
    pub last_round: Option<bool>,
    pub passes_in_a_row: Option<u8>,
    /// The face-up cards of each level.
    pub market: Vec<Vec<MarketSlot>>,
    pub orient_market: Vec<Vec<MarketSlot>>,
    /// The top cards of each level's deck, top first.
    pub decks: Vec<Vec<Option<u8>>>,
    pub orient_decks: Vec<Vec<Option<u8>>>,
    /// The nobles of the deal, by place. A noble that has visited a seat may be left out.
    #[serde(alias = "locations")]
    pub nobles: Vec<Option<u8>>,
    pub cities: Vec<Option<u8>>,
    pub discarded: Vec<u8>,
    pub colours_offered: String,
    pub free_card_level: Option<u8>,
    /// The bonuses that the seat must still discard to pay for an Orient card, as letters.
    pub owed: String,
    pub seats: Vec<SplendorSeatLayout>,
}

/// One seat's fields in the JSON of a Splendor position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with a seat's tokens and cards")]
pub struct SplendorSeatLayout {
    pub tokens: String,
    pub cards: Vec<HeldCard>,
    /// Further bought cards, of which only the colours are known, as letters.
    pub bonuses: String,
    /// The seat's whole prestige, which the cards of `bonuses` are dealt to fit.
    pub prestige: Option<u8>,
    pub reserved: Vec<HeldCard>,
    #[serde(alias = "locations")]
    pub nobles: Vec<u8>,
    pub city: Option<u8>,
    /// The trading posts, numbered from 1, whose demands the seat has met in this turn. They open
    /// at the end of the turn.
    pub unopened_posts: Vec<u8>,
    /// The card under each of the seat's strongholds.
    pub strongholds: Vec<u8>,
    /// The colour of each of the seat's jokers, by card id.
    pub jokers: Option<BTreeMap<u8, char>>,
    pub reserved_nobles: Vec<u8>,
    pub avengers_tile: Option<bool>,
}

/// The kind of decision that a Splendor position waits for, as its JSON names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SplendorPhaseName {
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

/// What a position says of one place of the market: a card, an unknown card, or no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum MarketSlot {
    Card(u8),
    Unknown,
    Empty,
}

/// A card that a position gives to a seat. A reserved card that names its deck was drawn from that
/// deck, unseen by the other seats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct HeldCard {
    pub card: Option<u8>,
    /// The card's deck, counted from 0, with the Orient's decks after the base decks.
    pub deck: Option<usize>,
}

impl std::fmt::Display for SplendorPhaseName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

impl TryFrom<Value> for MarketSlot {
    type Error = String;

    fn try_from(value: Value) -> Result<MarketSlot, String> {
        match &value {
            Value::Null => Ok(MarketSlot::Unknown),
            Value::String(word) if word.eq_ignore_ascii_case("empty") => Ok(MarketSlot::Empty),
            _ => u8::deserialize(&value).map(MarketSlot::Card).map_err(|_| {
                format!(
                    "{} is not a card's id, null or \"empty\"",
                    Error::quote(&value.to_string())
                )
            }),
        }
    }
}

impl From<MarketSlot> for Value {
    fn from(place: MarketSlot) -> Value {
        match place {
            MarketSlot::Card(id) => id.into(),
            MarketSlot::Unknown => Value::Null,
            MarketSlot::Empty => "empty".into(),
        }
    }
}

impl TryFrom<Value> for HeldCard {
    type Error = String;

    fn try_from(value: Value) -> Result<HeldCard, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct FromDeck {
            deck: Option<usize>,
            orient: Option<usize>,
            card: Option<u8>,
        }
        if let Ok(card) = Option::deserialize(&value) {
            return Ok(HeldCard { card, deck: None });
        }
        match FromDeck::deserialize(&value) {
            Ok(FromDeck { deck: Some(level @ 1..=LEVELS), orient: None, card }) => {
                Ok(HeldCard { card, deck: Some(level - 1) })
            }
            Ok(FromDeck { deck: None, orient: Some(level @ 1..=LEVELS), card }) => {
                Ok(HeldCard { card, deck: Some(LEVELS + level - 1) })
            }
            _ => Err(format!(
                "{} is not a card; write its id as a number, null, or its deck as in {{\"deck\": 2, \"card\": 55}}",
                Error::quote(&value.to_string())
            )),
        }
    }
}

impl From<HeldCard> for Value {
    fn from(HeldCard { card, deck }: HeldCard) -> Value {
        let Some(deck) = deck else { return card.into() };
        let kind = if deck < LEVELS { "deck" } else { "orient" };
        json!({ kind: deck % LEVELS + 1, "card": card })
    }
}
