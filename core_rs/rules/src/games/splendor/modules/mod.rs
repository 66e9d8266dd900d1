//! The four modules of Cities of Splendor, and Splendor: Marvel. Each is one
//! [`Module`](super::Module).

pub mod cities;
pub mod marvel;
pub mod orient;
pub mod strongholds;
pub mod trading_posts;

mod marvel_tables;
mod orient_tables;

use std::fmt;

use super::notation::{id, number};
use super::{CardId, Gem, GemNames, Move, NobleId, causes};
use crate::refuse;
use crate::{Error, Seat};

/// A move that only a module has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ModuleMove {
    City(u8),
    /// Puts a stronghold on the card `to`. With no `from`, it comes from the seat's supply.
    Stronghold {
        to: CardId,
        from: Option<CardId>,
    },
    /// Returns a rival's stronghold on this card to the rival's supply.
    Evict(CardId),
    /// Reserves the top card of the Orient deck of this level.
    ReserveOrient(u8),
    /// Chooses the colour of the joker card that was just bought.
    Colour(Gem),
    FreeCard(CardId),
    ReserveNoble(NobleId),
    Discard(CardId),
}

/// An event that only a module, or Splendor: Marvel, has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModuleEvent {
    CityTaken {
        seat: Seat,
        city: u8,
    },
    /// A seat gained a trading post. Posts are numbered from 0.
    PostOpened {
        seat: Seat,
        post: u8,
    },
    /// A stronghold moved between places of the market. `None` stands for its owner's supply.
    StrongholdMoved {
        owner: Seat,
        from: Option<usize>,
        to: Option<usize>,
    },
    Coloured {
        seat: Seat,
        card: CardId,
        colour: Gem,
    },
    NobleReserved {
        seat: Seat,
        noble: NobleId,
    },
    Discarded {
        seat: Seat,
        card: CardId,
    },
    AvengersTaken {
        seat: Seat,
    },
    /// Nobody meets the goal any more, so play goes on.
    LastRoundCalledOff,
}

impl fmt::Display for ModuleMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            ModuleMove::City(city) => write!(f, "city {city}"),
            ModuleMove::Stronghold { to, from: None } => write!(f, "stronghold {to}"),
            ModuleMove::Stronghold { to, from: Some(from) } => {
                write!(f, "stronghold {to} from {from}")
            }
            ModuleMove::Evict(card) => write!(f, "evict {card}"),
            ModuleMove::ReserveOrient(level) => write!(f, "reserve orient {level}"),
            ModuleMove::Colour(gem) => write!(f, "colour {}", GemNames::CLASSIC.letter(gem)),
            ModuleMove::FreeCard(card) => write!(f, "free {card}"),
            ModuleMove::ReserveNoble(noble) => write!(f, "reserve noble {noble}"),
            ModuleMove::Discard(card) => write!(f, "discard {card}"),
        }
    }
}

impl ModuleMove {
    /// Makes the move that chooses a city, after checking the range of its number.
    pub fn city(number: u64) -> Result<ModuleMove, Error> {
        id(number, causes::no_such_city).map(ModuleMove::City)
    }

    /// Makes the move that reserves from an Orient deck, after checking its level.
    pub fn reserve_orient(level: u64) -> Result<ModuleMove, Error> {
        Move::reserve_top(level).map(|_| ModuleMove::ReserveOrient(level as u8))
    }

    /// Parses lower-case words as a module's move; `None` if they are no module's move.
    pub(super) fn parse(words: &[&str]) -> Result<Option<ModuleMove>, Error> {
        let card = |word| CardId::new(number(word)?);
        Ok(Some(match *words {
            ["city", city] => ModuleMove::city(number(city)?)?,
            ["stronghold", to] => ModuleMove::Stronghold { to: card(to)?, from: None },
            ["stronghold", to, "from", from] => {
                ModuleMove::Stronghold { to: card(to)?, from: Some(card(from)?) }
            }
            ["evict", held] => ModuleMove::Evict(card(held)?),
            ["reserve", "orient", level] => ModuleMove::reserve_orient(number(level)?)?,
            ["colour" | "color", letter] => match letter.parse().ok().and_then(Gem::from_letter) {
                Some(gem) => ModuleMove::Colour(gem),
                None => refuse!(Notation: causes::colour_missing()),
            },
            ["free", free] => ModuleMove::FreeCard(card(free)?),
            ["reserve", "noble", noble] => ModuleMove::ReserveNoble(NobleId::new(number(noble)?)?),
            ["discard", own] => ModuleMove::Discard(card(own)?),
            _ => return Ok(None),
        }))
    }
}
