//! A session's log as it is stored.

use croupier_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::refusal::refuse;
use crate::terms::Terms;
use crate::{Digest, Refusal};

const LOG_FORMAT: u32 = 1;

pub struct Entry {
    /// Counts a session's entries from 1, with no gaps.
    pub n: u32,
    pub time_ms: i64,
    pub kind: Kind,
    pub seat: Option<Seat>,
    pub detail: String,
    /// Of the request that made it, if that request can be repeated.
    pub request: Option<Digest>,
}

/// Each says what its entry's `detail` is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An [`Opening`] as JSON.
    Create,
    /// As JSON, the occupant, who may replace another.
    Join,
    Leave,
    /// The new token's hash.
    Reissue,
    /// The bot for open seats.
    Start,
    /// Notation, which includes withdrawing and resigning.
    Move,
    /// Notation: a bot's move, or the forfeit.
    Timeout,
    /// The rematch's session id.
    Rematch,
}

impl Kind {
    const ALL: [Kind; 8] = {
        use Kind::*;
        [Create, Join, Leave, Reissue, Start, Move, Timeout, Rematch]
    };
    /// As they are stored, in the order of the variants.
    pub const NAMES: [&str; 8] =
        ["create", "join", "leave", "reissue", "start", "move", "timeout", "rematch"];

    pub fn name(self) -> &'static str {
        Kind::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Result<Kind, Refusal> {
        match Kind::ALL.into_iter().find(|kind| kind.name() == name) {
            Some(kind) => Ok(kind),
            None => refuse!(
                STORE_UNAVAILABLE,
                "the session has a {name:.40} entry, which only a newer server reads"
            ),
        }
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Kind::Move | Kind::Timeout)
    }
}

/// A player, who has a name and a token, or a built-in bot.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Occupant {
    pub name: String,
    pub token_hash: String,
    pub bot: String,
}

/// The detail of a log's first entry. `opening.py` writes it.
#[derive(Deserialize)]
pub struct Opening {
    /// The game's record, with no moves.
    pub(crate) record: String,
    pub(crate) terms: Terms,
    pub(crate) owner_hash: String,
    pub(crate) seats: Vec<Option<Occupant>>,
}

impl Opening {
    pub(crate) fn read(detail: &str) -> Result<Opening, Refusal> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let Version { format } = serde_json::from_str(detail)?;
        if format != LOG_FORMAT {
            refuse!(
                STORE_UNAVAILABLE,
                "the session has format {format}; this server reads {LOG_FORMAT}"
            );
        }
        Ok(serde_json::from_str(detail)?)
    }
}
