//! The rules of a game with its options, held once for all the sessions that play by them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use croupier_rules::{DealSource, Error, Record, Seed, Setup};
use croupier_wire::json::json_as_struct;
use croupier_wire::{AnyTable, pb, registry};
use prost::Message;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

/// An estimate of the memory that a game's cards and tiles take, not counting custom names.
const COMPONENT_BYTES: usize = 16 << 10;

/// A hash of a game's name, player count and options.
type RulesKey = [u8; 32];

static IN_USE: LazyLock<Mutex<HashMap<RulesKey, Weak<SharedRules>>>> =
    LazyLock::new(Mutex::default);

/// A game's rules and components for one set of options, shared by all the sessions that use them.
pub struct SharedRules {
    key: RulesKey,
    /// A table that is never played. Each session's table is dealt from it, and shares its
    /// components.
    pattern: Box<dyn AnyTable>,
    /// The game's options as JSON text, which takes a twentieth of the memory of a parsed tree.
    pub options: String,
    /// The fields `game` and `options` of a `Session` message, encoded.
    pub info: Vec<u8>,
}

impl SharedRules {
    /// The rules for a record's game and options. They are built only if no session holds them
    /// already.
    pub fn shared(
        game: &str,
        players: usize,
        options: Map<String, Value>,
    ) -> Result<Arc<SharedRules>, Error> {
        let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let key = Sha256::digest(format!("{game} {players} {}", text(&options))).into();
        let known = in_use().get(&key).and_then(Weak::upgrade);
        if let Some(rules) = known {
            return Ok(rules);
        }
        let mut setup = Setup::new(players, options, DealSource::Seeded(Seed::Number(0)));
        let game = registry::select(game, &mut setup)?;
        setup.read_as_recorded(game.options());
        let table = game.open(setup)?;
        let options = table.options();
        let info = pb::Session {
            game: table.game_name().into(),
            options: (!options.is_empty()).then(|| json_as_struct(options)),
            ..Default::default()
        };
        let rules = Arc::new(SharedRules {
            key,
            pattern: table.without_options()?,
            options: text(options),
            info: info.encode_to_vec(),
        });
        in_use().insert(key, Arc::downgrade(&rules));
        Ok(rules)
    }

    /// Deals the record's game, as it stands before the first move.
    pub fn opening_of(&self, record: &Record) -> Result<Box<dyn AnyTable>, Error> {
        self.pattern.opening_of(record)
    }

    pub fn parsed_options(&self) -> Map<String, Value> {
        serde_json::from_str(&self.options).expect("the options were written as JSON")
    }

    pub fn bytes(&self) -> usize {
        COMPONENT_BYTES + 2 * self.options.len() + self.info.capacity()
    }
}

impl Drop for SharedRules {
    fn drop(&mut self) {
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if in_use.get(&self.key).is_some_and(|rules| rules.strong_count() == 0) {
            in_use.remove(&self.key);
        }
    }
}

/// Estimates the memory that a tree of JSON values takes.
pub fn tree_bytes(value: &Value) -> usize {
    let inside = match value {
        Value::String(text) => text.len() + 16,
        Value::Array(items) => items.iter().map(tree_bytes).sum(),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| name.len() + 64 + tree_bytes(value)).sum()
        }
        _ => 0,
    };
    size_of::<Value>() + inside
}

fn text(options: &Map<String, Value>) -> String {
    serde_json::to_string(options).expect("options have only string keys")
}
