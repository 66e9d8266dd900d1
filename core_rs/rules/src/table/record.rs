use getset::{Getters, MutGetters};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::notes::{MoveNote, RecordNotes};
use super::takeback::Reshuffle;
use crate::position::PositionFields;
use crate::refuse;
use crate::setup::numbers::whole;
use crate::{DealSource, Error, Seed, Setup};

/// The format of a stored record that starts from a deal and has no shuffles.
const FROM_A_DEAL: u64 = 1;
/// The first format in which a record may have `shuffles`, and start from a deal or a position.
const WITH_SHUFFLES: u64 = 3;
/// The format in which every record is written.
const CURRENT_FORMAT: u64 = 4;
const MAX_RECORD_BYTES: usize = 4 << 20;

/// A game written down: its set-up and its moves in notation.
#[derive(Clone, Debug, PartialEq, Getters, MutGetters)]
pub struct Record {
    /// The game's name, such as "splendor".
    #[getset(get = "pub")]
    pub(crate) game: String,
    #[doc(hidden)]
    #[getset(get = "pub", get_mut = "pub")]
    pub(crate) setup: Setup,
    /// The starting position, if the game has one. The set-up's seed deals its unknown cards.
    pub(crate) position: Option<PositionFields>,
    #[doc(hidden)]
    #[getset(get = "pub")]
    pub(crate) moves: Vec<RecordedMove>,
    pub(crate) shuffles: Vec<Reshuffle>,
    pub(crate) notes: RecordNotes,
    /// The result, written for people and other programs. Replaying ignores and recomputes it.
    pub(crate) result: Option<Value>,
}

/// One move of a record: its seat and its notation, both unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedMove {
    pub seat: i64,
    pub text: String,
}

/// One move as a record's JSON file has it.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a seat and a move")]
struct RecordFileMove {
    #[serde(deserialize_with = "whole")]
    seat: i64,
    #[serde(rename = "move")]
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_ms: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Value>,
}

/// The fields of a record's JSON file.
#[derive(Serialize, Deserialize)]
struct RecordFile {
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
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shuffles: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Value>,
    #[serde(default)]
    moves: Vec<RecordFileMove>,
}

/// A record's format number alone. It is read first, so that a newer file is refused for its
/// version and not for an unknown field or shape.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct RecordVersion {
    #[serde(deserialize_with = "whole")]
    format: u64,
}

impl Record {
    /// Parses a record's JSON. [`Table::from_record`](crate::Table::from_record) checks its moves.
    pub fn from_json(text: &str) -> Result<Record, Error> {
        Record::from_json_with(text, Seed::Number(0))
    }

    /// Like [`Record::from_json`]. If the record leaves cards out and has no seed, the seed
    /// `unknown` deals them.
    #[doc(hidden)]
    pub fn from_json_with(text: &str, unknown: Seed) -> Result<Record, Error> {
        if text.len() > MAX_RECORD_BYTES {
            refuse!(Record, "a record has at most {MAX_RECORD_BYTES} bytes");
        }
        let text = crate::without_mark(text);
        let RecordVersion { format } = read(text)?;
        if !(FROM_A_DEAL..=CURRENT_FORMAT).contains(&format) {
            refuse!(
                Record,
                "the record has format {format}; this release reads {FROM_A_DEAL} to {CURRENT_FORMAT}"
            );
        }
        let mut file: RecordFile = read(text)?;
        let (moves, notes) = file.take_moves_and_notes();
        let (game, shuffles) = (file.game.clone(), file.shuffles.take());
        let (setup, position) = match format {
            FROM_A_DEAL => Record::dealt(file, unknown)?,
            WITH_SHUFFLES.. if file.position.is_none() => Record::dealt(file, unknown)?,
            _ => Record::from_position(file, unknown)?,
        };
        let committed = match (&setup.chance, &position) {
            (DealSource::Secret(seed), None) => Some(*seed),
            _ => None,
        };
        let shuffles = read_shuffles(shuffles.filter(|_| format >= WITH_SHUFFLES), committed)?;
        Ok(Record { game, setup, position, moves, shuffles, notes, result: None })
    }

    fn dealt(file: RecordFile, unknown: Seed) -> Result<(Setup, Option<PositionFields>), Error> {
        if file.seed.is_none() && file.deal.is_none() {
            let advice = if file.position.is_some() { "; a position takes format 2" } else { "" };
            refuse!(Record, "the record has neither a seed nor a deal{advice}");
        }
        let chance = DealSource::choose(file.seed.as_ref(), file.deal, || unknown)
            .map_err(Error::in_record)?;
        let chance = match (chance, file.commitment) {
            (chance, None) => chance,
            (DealSource::Seeded(seed), Some(hash))
                if hash.eq_ignore_ascii_case(&seed.commitment()) =>
            {
                DealSource::Secret(seed)
            }
            _ => refuse!(Record, "the record's commitment is not the SHA-256 of its seed"),
        };
        Ok((Setup { players: file.players, options: file.options, chance }, None))
    }

    fn from_position(
        file: RecordFile,
        unknown: Seed,
    ) -> Result<(Setup, Option<PositionFields>), Error> {
        let (Some(position), None, None) = (file.position, file.deal, file.commitment) else {
            refuse!(Record, "a record of format 2 has a position, and no deal or commitment");
        };
        let chance =
            DealSource::choose(file.seed.as_ref(), None, || unknown).map_err(Error::in_record)?;
        let setup = Setup { players: file.players, options: file.options, chance };
        let position =
            PositionFields::in_record(position, &file.game, &setup).map_err(Error::in_record)?;
        Ok((setup, Some(position)))
    }

    /// Whether the game starts from a position, and not from a deal.
    #[doc(hidden)]
    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    #[doc(hidden)]
    pub fn drop_notes(&mut self) {
        (self.notes, self.result) = Default::default();
    }

    #[doc(hidden)]
    pub fn add_notes(&mut self, names: Vec<String>, is_aborted: bool) {
        (self.notes.names, self.notes.is_aborted) = (names, is_aborted);
    }

    /// The record as one line of JSON.
    pub fn into_json(self) -> String {
        let (seed, commitment, deal) = match self.setup.chance {
            DealSource::Secret(_) if self.position.is_some() => (None, None, None),
            DealSource::Secret(seed) => (Some(seed.to_json()), Some(seed.commitment()), None),
            DealSource::Seeded(seed) => (Some(seed.to_json()), None, None),
            DealSource::Dealt(deal) => (None, None, Some(deal)),
            DealSource::PartlyDealt { deal, seed, is_seed_chosen } => {
                (is_seed_chosen.then(|| seed.to_json()), None, Some(deal))
            }
        };
        let RecordNotes { names, moves: notes, faults, is_aborted } = self.notes;
        let notes = notes.into_iter().chain(std::iter::repeat(MoveNote::default()));
        let moves = self.moves.into_iter().zip(notes).map(|(RecordedMove { seat, text }, note)| {
            RecordFileMove {
                seat,
                text,
                time_ms: note.time_ms.map(|time| json!(time)),
                by: note.by.map(|author| json!(author)),
            }
        });
        let file = RecordFile {
            format: CURRENT_FORMAT,
            game: self.game,
            players: self.setup.players,
            options: self.setup.options,
            seed,
            commitment,
            deal,
            position: self.position.map(PositionFields::for_record),
            shuffles: (!self.shuffles.is_empty()).then(|| json!(self.shuffles)),
            names: (!names.is_empty()).then(|| names.into()),
            faults: (!faults.is_empty()).then(|| json!(faults)),
            result: self.result.or_else(|| is_aborted.then(|| json!({"ending": "aborted"}))),
            moves: moves.collect(),
        };
        serde_json::to_string(&file).expect("a record has only string keys")
    }
}

impl RecordFile {
    /// Takes out the moves and the notes. A note of the wrong shape is ignored, as older files may
    /// use the same field names for something else.
    fn take_moves_and_notes(&mut self) -> (Vec<RecordedMove>, RecordNotes) {
        fn noted<T: DeserializeOwned>(value: Option<Value>) -> Option<T> {
            serde_json::from_value(value?).ok()
        }
        let read = |RecordFileMove { seat, text, time_ms, by }| {
            (RecordedMove { seat, text }, MoveNote { time_ms: noted(time_ms), by: noted(by) })
        };
        let (moves, notes) = self.moves.drain(..).map(read).unzip();
        let names = noted(self.names.take()).filter(|names: &Vec<_>| names.len() == self.players);
        let is_aborted = self.result.as_ref().is_some_and(|result| result["ending"] == "aborted");
        let faults = noted(self.faults.take()).unwrap_or_default();
        (moves, RecordNotes { names: names.unwrap_or_default(), moves: notes, faults, is_aborted })
    }
}

fn read_shuffles(given: Option<Value>, committed: Option<Seed>) -> Result<Vec<Reshuffle>, Error> {
    let Some(given) = given else { return Ok(Vec::new()) };
    let Ok(shuffles) = Vec::<Reshuffle>::deserialize(given) else {
        refuse!(Record, "shuffles is a list of objects with after, number and seed");
    };
    if let Some(secret) = committed
        && shuffles
            .iter()
            .any(|shuffle| !shuffle.fresh && shuffle.seed != secret.derived(shuffle.number))
    {
        refuse!(Record, "a shuffle's seed does not follow from the seed that was committed to");
    }
    Ok(shuffles)
}

impl Error {
    /// Turns this error into [`Error::Record`], keeping its text.
    #[doc(hidden)]
    pub fn in_record(self) -> Error {
        Error::Record(self.to_string().into())
    }
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|cause| {
        let mut shown = cause.to_string();
        // The parser's message may quote a value of any length from the file.
        if shown.len() > 300 {
            shown = format!("bad value at line {} column {}", cause.line(), cause.column());
        }
        Error::Record(format!("not a game record: {shown}").into())
    })
}
