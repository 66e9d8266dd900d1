//! A session's log as it is stored.

use croupier_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::refusal::refuse;
use crate::site::Site;
use crate::terms::Terms;
use crate::{Digest, Refusal, Token};

/// The log's formats. A server knows by a later one that the session is not damaged, but too new
/// for it. So a session has the first that can hold it.
pub const FROM_A_DEAL: u32 = 1;
pub const FROM_A_POSITION: u32 = 2;
/// From either, with players' ids, labels, awaited seats or manners. Only it has the kinds of entry
/// from `Arrive` to `Grant`.
pub const FOR_A_SITE: u32 = 3;

pub struct Entry {
    /// Counts a session's entries from 1, with no gaps.
    pub n: u32,
    pub time_ms: i64,
    pub kind: Kind,
    pub seat: Option<Seat>,
    pub detail: String,
    /// The digest of the request that made this entry, if that request can be repeated.
    pub request: Option<Digest>,
}

/// The kind of an entry. Each variant's comment says what the entry's `detail` holds.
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
    /// The name that an awaited player gave.
    Arrive,
    /// The hash of one more token.
    Token,
    /// A `Proposal` as JSON.
    Offer,
    Agree,
    Decline,
    /// A `Grant` as JSON. Its seat is the last to agree, or none for the owner.
    Grant,
    /// As JSON, the seats that ran out of time at one deadline, and so forfeit together.
    Forfeits,
    /// A `Recovery` as JSON.
    Outage,
    Hint,
    Abandon,
}

impl Kind {
    const ALL: [Kind; 18] = {
        use Kind::*;
        [
            Create, Join, Leave, Reissue, Start, Move, Timeout, Rematch, Arrive, Token, Offer,
            Agree, Decline, Grant, Forfeits, Outage, Hint, Abandon,
        ]
    };
    /// As they are stored, in the order of the variants.
    pub const NAMES: [&str; 18] = [
        "create", "join", "leave", "reissue", "start", "move", "timeout", "rematch", "arrive",
        "token", "offer", "agree", "decline", "grant", "forfeits", "outage", "hint", "abandon",
    ];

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
        self == Kind::Move || self.is_timeout()
    }

    pub(crate) fn is_timeout(self) -> bool {
        matches!(self, Kind::Timeout | Kind::Forfeits)
    }
}

/// A player, who has a name and a token, or a built-in bot.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Occupant {
    pub name: String,
    pub token_hash: String,
    pub bot: String,
    /// It stays, with the name, when a bot takes the player's place.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player_id: String,
    /// With a key of the site, this gives the player's token again.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub salt: String,
    /// Of the tokens that other keys give.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_hashes: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub awaited: bool,
}

impl Occupant {
    pub(crate) fn holds(&self, token: &Token) -> bool {
        token.matches(&self.token_hash) || self.more_hashes.iter().any(|hash| token.matches(hash))
    }
}

/// The detail of a log's first entry. `opening.py` writes it.
#[derive(Deserialize)]
pub struct Opening {
    pub(crate) format: u32,
    /// The game's record, with no moves.
    pub(crate) record: String,
    pub(crate) terms: Terms,
    pub(crate) owner_hash: String,
    pub(crate) seats: Vec<Option<Occupant>>,
    pub(crate) site: Option<Site>,
}

impl Opening {
    pub(crate) fn read(detail: &str) -> Result<Opening, Refusal> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let Version { format } = serde_json::from_str(detail)?;
        Opening::check_format(format, FOR_A_SITE)?;
        Ok(serde_json::from_str(detail)?)
    }

    pub(crate) fn check_format(format: u32, newest: u32) -> Result<(), Refusal> {
        if !(FROM_A_DEAL..=newest).contains(&format) {
            refuse!(
                STORE_UNAVAILABLE,
                "the session has format {format}; this server reads {newest}"
            );
        }
        Ok(())
    }
}
