//! Reads and writes the parts of a position that are JSON strings: cards, boards, choices and
//! plays.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CardPlay, PendingChoice};
use crate::wonders::{BoardId, CardDestination, CardId, notation};
use crate::{Error, refuse};

const VERBS: [(CardDestination, &str); 4] = [
    (CardDestination::InHand, "keep"),
    (CardDestination::Built, "build"),
    (CardDestination::Staged, "stage"),
    (CardDestination::Discarded, "discard"),
];
const UNKNOWN_CHOICE: &str = "unknown";

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                <$name>::read(&String::deserialize(from)?).map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(CardId, BoardId, PendingChoice, CardPlay);

impl PendingChoice {
    fn read(text: &str) -> Result<PendingChoice, Error> {
        if text.trim().eq_ignore_ascii_case(UNKNOWN_CHOICE) {
            return Ok(PendingChoice::Unknown);
        }
        notation::parse(text, None).map(PendingChoice::Known)
    }
}

impl std::fmt::Display for PendingChoice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            PendingChoice::Known(mv) => mv.fmt(f),
            PendingChoice::Unknown => f.write_str(UNKNOWN_CHOICE),
        }
    }
}

impl CardPlay {
    fn read(text: &str) -> Result<CardPlay, Error> {
        let (verb, name) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let Some(&(fate, _)) = VERBS.iter().find(|(_, known)| known.eq_ignore_ascii_case(verb))
        else {
            let text = Error::quote(text);
            refuse!(
                Setup,
                "{text} is not a play; write \"build Baths\", \"stage\" or \"discard Altar\""
            );
        };
        Ok(CardPlay { fate, card: (!name.is_empty()).then(|| CardId::read(name)).transpose()? })
    }
}

impl std::fmt::Display for CardPlay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(
            VERBS.iter().find(|(fate, _)| *fate == self.fate).map_or("", |&(_, verb)| verb),
        )?;
        self.card.map_or(Ok(()), |card| write!(f, " {card}"))
    }
}
