//! A game at one moment, as JSON in which any card may be unknown.
//!
//! This file reads the fields that all games share. The rest is a game's [`Game::Layout`].

pub mod metadata;
pub mod scoring;

use getset::{Getters, MutGetters};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::UniqueKeys;
use crate::setup::numbers::respell_whole;
use crate::{Error, Game, Seed, Setup, refuse};
use metadata::PositionMetadata;

const POSITION_FORMAT: u64 = 1;
const MAX_POSITION_BYTES: usize = 1 << 20;
/// The fields that a record has at its top level, and therefore leaves out of its position.
const SETUP_FIELDS: [&str; 3] = ["game", "players", "options"];

/// What is on the table and in each hand, in the format that `docs/bot-authors/positions.md` describes.
///
/// It is unchecked data. [`Table::from_position`](crate::Table::from_position) checks it against
/// the rules, and deals the cards that it leaves unknown.
#[derive(Clone, Debug, PartialEq, Getters, MutGetters)]
pub struct Position {
    /// The game's name, such as "splendor".
    #[getset(get = "pub")]
    pub(crate) game: String,
    /// The number of seats and the options. The seed in this set-up is unused.
    #[doc(hidden)]
    #[getset(get = "pub", get_mut = "pub")]
    pub(crate) setup: Setup,
    pub(crate) fields: PositionFields,
}

/// The fields of a position beyond its game, players and options.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionFields(Map<String, Value>);

/// The fields of a position's JSON that select the rules.
#[derive(Deserialize)]
struct PositionHeader {
    game: String,
    players: Option<usize>,
    options: Option<Map<String, Value>>,
}

impl Position {
    /// Reads JSON text of at most 1 MiB.
    pub fn from_json(text: &str) -> Result<Position, Error> {
        if text.len() > MAX_POSITION_BYTES {
            refuse!(Setup, "a position has at most {MAX_POSITION_BYTES} bytes");
        }
        let text = crate::without_mark(text);
        let UniqueKeys(value) = serde_json::from_str(text).map_err(|cause| {
            let fault = if cause.is_data() { "" } else { "is not JSON: " };
            Error::Setup(format!("the position {fault}{cause}").into())
        })?;
        if ["moves", "seed", "deal", "position"].iter().any(|field| value.get(field).is_some()) {
            refuse!(
                Setup,
                "this has the fields of a game record; a position has no moves, seed or deal"
            );
        }
        let (heading, fields) = PositionFields::split(value)?;
        let PositionHeader { game, players, options } = read(heading)?;
        let listed = fields.0.get("seats").and_then(Value::as_array).map(Vec::len);
        let Some(players) = players.or(listed) else {
            refuse!(Setup, "a position needs a list of seats, or a number of players");
        };
        let options = options.unwrap_or_default();
        Ok(Position {
            game,
            setup: Setup { options, ..Setup::seeded(players, Seed::Number(0)) },
            fields,
        })
    }

    /// The position as one line of JSON.
    pub fn into_json(self) -> String {
        let mut all = Map::new();
        all.insert("format".into(), POSITION_FORMAT.into());
        all.insert("game".into(), self.game.into());
        if !self.setup.options.is_empty() {
            all.insert("options".into(), self.setup.options.into());
        }
        all.extend(self.fields.0);
        Value::Object(all).to_string()
    }

    /// The options that are set.
    pub fn options(&self) -> &Map<String, Value> {
        &self.setup.options
    }

    /// Builds the rules that the position asks for, and returns its options in their standard
    /// spelling.
    pub(crate) fn rules<G: Game>(&self) -> Result<(G, Map<String, Value>), Error> {
        if !self.game.trim().eq_ignore_ascii_case(G::INFO.name) {
            refuse!(Setup, "the position is of {}, not {}", Error::quote(&self.game), G::INFO.name);
        }
        let mut setup = self.setup.clone();
        Ok((setup.rules()?, setup.options))
    }
}

impl PositionFields {
    pub(crate) fn new(layout: &impl Serialize, progress: &PositionMetadata) -> PositionFields {
        let mut fields = written(layout);
        fields.extend(written(progress));
        PositionFields(fields)
    }

    /// Checks the format version, and separates the game, players and options from the other
    /// fields.
    fn split(mut position: Value) -> Result<(Map<String, Value>, PositionFields), Error> {
        respell_whole(&mut position);
        let Value::Object(mut fields) = position else {
            refuse!(Setup, "a position is a JSON object");
        };
        if let Some(format) = fields.shift_remove("format").filter(|it| *it != POSITION_FORMAT) {
            let format = Error::quote(&format.to_string());
            refuse!(
                Setup,
                "the position has format {format}; this release reads {POSITION_FORMAT}"
            );
        }
        Ok((take(&mut fields, &SETUP_FIELDS), PositionFields(fields)))
    }

    /// Reads the position inside a record. It may repeat the record's game, players and options if
    /// they agree.
    pub(crate) fn in_record(
        position: Value,
        game: &str,
        setup: &Setup,
    ) -> Result<PositionFields, Error> {
        let (heading, fields) = PositionFields::split(position)?;
        let own: [Value; 3] = [game.into(), setup.players.into(), setup.options.clone().into()];
        for (name, value) in SETUP_FIELDS.into_iter().zip(own) {
            if heading.get(name).is_some_and(|given| *given != value) {
                refuse!(Record, "the record and its position differ in {name}");
            }
        }
        Ok(fields)
    }

    pub(crate) fn for_record(self) -> Value {
        let format = ("format".to_owned(), POSITION_FORMAT.into());
        std::iter::once(format).chain(self.0).collect()
    }

    pub(crate) fn read<G: Game>(&self, game: &G) -> Result<(G::Layout, PositionMetadata), Error> {
        let mut fields = self.0.clone();
        let progress = read(take(&mut fields, &PositionMetadata::FIELDS))?;
        let mut layout = read(fields)?;
        game.settle_names(&mut layout)?;
        Ok((layout, progress))
    }
}

/// Checks that a position lists either every seat or none.
pub(crate) fn check_seat_count(listed: usize, players: usize) -> Result<(), Error> {
    if listed != 0 && listed != players {
        refuse!(Setup, "the position lists {listed} seats for {players} players");
    }
    Ok(())
}

fn take(fields: &mut Map<String, Value>, names: &[&str]) -> Map<String, Value> {
    names.iter().filter_map(|&name| fields.shift_remove_entry(name)).collect()
}

fn read<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|cause| {
        // The parser's message may quote a key or a value of any length, so it is cleaned and cut.
        let mut shown = cause.to_string().replace(char::is_control, "?");
        for integer in ["u8", "i8", "u16", "u32", "usize"] {
            shown =
                shown.replace(&format!("expected {integer}"), "expected a whole number in range");
        }
        if cause.path().iter().count() == 1 && shown.contains("unknown field") {
            shown += ", or one that every game has, such as `options`, `names` or `conceded`";
        }
        Error::Setup(format!("the position cannot be read: {shown:.500}").into())
    })
}

/// Serialises part of a position without its null and empty fields, which are the defaults.
fn written(part: &impl Serialize) -> Map<String, Value> {
    fn prune(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(prune),
            Value::Object(fields) => fields.retain(|_, field| {
                prune(field);
                !(field.is_null() || *field == "" || field.as_array().is_some_and(Vec::is_empty))
            }),
            _ => {}
        }
    }
    let mut value = serde_json::to_value(part).expect("a layout has only string keys");
    prune(&mut value);
    let Value::Object(fields) = value else { unreachable!("a layout is a struct") };
    fields
}
