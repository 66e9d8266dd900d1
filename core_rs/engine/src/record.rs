use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::refuse;
use crate::numbers::whole;
use crate::{Chance, Error, Setup};

/// The version of the record format that this release writes.
pub const RECORD_FORMAT: u64 = 1;
const MAX_RECORD_BYTES: usize = 4 << 20;

/// A game written down: its set-up and its moves in notation.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: String,
    pub setup: Setup,
    pub moves: Vec<RecordedMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with a seat and a move")]
pub struct RecordedMove {
    #[serde(deserialize_with = "whole")]
    pub seat: i64,
    #[serde(rename = "move")]
    pub text: String,
}

/// The fields of the JSON file.
#[derive(Serialize, Deserialize)]
struct File {
    #[serde(deserialize_with = "whole")]
    format: u64,
    game: String,
    #[serde(deserialize_with = "whole")]
    players: usize,
    #[serde(default)]
    options: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commitment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Value>,
    #[serde(default)]
    moves: Vec<RecordedMove>,
}

/// Read first, so that a newer file is refused for its version and not for some new shape.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Version {
    #[serde(deserialize_with = "whole")]
    format: u64,
}

impl Record {
    pub fn from_json(text: &str) -> Result<Record, Error> {
        if text.len() > MAX_RECORD_BYTES {
            refuse!(Record, "a record has at most {MAX_RECORD_BYTES} bytes");
        }
        let text = text.trim_start_matches('\u{feff}');
        let Version { format } = read(text)?;
        if format != RECORD_FORMAT {
            refuse!(Record, "the record has format {format}; this release reads {RECORD_FORMAT}");
        }
        let file: File = read(text)?;
        if file.seed.is_none() && file.deal.is_none() {
            refuse!(Record, "the record has neither a seed nor a deal");
        }
        let chance = Chance::choose(file.seed.as_ref(), file.deal).map_err(Error::in_record)?;
        let chance = match (chance, file.commitment) {
            (chance, None) => chance,
            (Chance::Seeded(seed), Some(hash)) if hash.eq_ignore_ascii_case(&seed.commitment()) => {
                Chance::Secret(seed)
            }
            _ => refuse!(Record, "the record's commitment is not the SHA-256 of its seed"),
        };
        let setup = Setup { players: file.players, options: file.options, chance };
        Ok(Record { game: file.game, setup, moves: file.moves })
    }

    pub fn into_json(self) -> String {
        let (seed, commitment, deal) = match self.setup.chance {
            Chance::Secret(seed) => (Some(seed.to_json()), Some(seed.commitment()), None),
            Chance::Seeded(seed) => (Some(seed.to_json()), None, None),
            Chance::Dealt(deal) => (None, None, Some(deal)),
        };
        let file = File {
            format: RECORD_FORMAT,
            game: self.game,
            players: self.setup.players,
            options: self.setup.options,
            seed,
            commitment,
            deal,
            moves: self.moves,
        };
        serde_json::to_string(&file).expect("a record has only string keys")
    }
}

impl Error {
    /// The same cause, blamed on the record that it came from.
    pub fn in_record(self) -> Error {
        Error::Record(self.to_string())
    }
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|cause| {
        let mut shown = cause.to_string();
        // The cause may repeat a value of any length from the file.
        if shown.len() > 300 {
            shown = format!("bad value at line {} column {}", cause.line(), cause.column());
        }
        Error::Record(format!("not a game record: {shown}"))
    })
}
