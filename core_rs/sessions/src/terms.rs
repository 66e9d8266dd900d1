//! The settings that a session's creator chose, apart from the game and its options.

use croupier_rules::CauseArgument;
use croupier_wire::pb;
use serde::{Deserialize, Serialize};
use strum::{FromRepr, IntoStaticStr};

use crate::fields::duration;

/// A session's settings, as its first log entry stores them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub private: bool,
    pub start: StartMode,
    pub clock: Option<TimeControl>,
    pub hints: bool,
    /// Whether hints end once a player with a site's id has taken a seat. A stored session without
    /// this field keeps its hints.
    #[serde(default)]
    pub no_hints_with_ids: Option<bool>,
    /// Whether an open seat's clock stands still. In stored sessions without this field, it runs.
    #[serde(default)]
    pub clocks_wait: bool,
    #[serde(default)]
    pub owner_may: Vec<Manner>,
    #[serde(default)]
    pub players_may: Vec<Manner>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withholds_record: bool,
}

/// A way to intervene in a game, which the owner may order or the players may agree on.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, FromRepr, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[repr(i32)]
pub(crate) enum Manner {
    Abort = pb::Manner::Abort as i32,
    Pause = pb::Manner::Pause as i32,
    Resume = pb::Manner::Resume as i32,
    AddTime = pb::Manner::AddTime as i32,
    TakeBack = pb::Manner::TakeBack as i32,
}

impl Manner {
    /// The permission that this manner needs. Whoever may pause may also resume.
    pub fn permission(self) -> Manner {
        if self == Manner::Resume { Manner::Pause } else { self }
    }

    pub fn said(self) -> CauseArgument {
        let name: &str = self.into();
        CauseArgument { value: name.into(), words: name.replace('_', " ") }
    }
}

/// When a session leaves its lobby and the game begins.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, FromRepr)]
#[serde(rename_all = "snake_case")]
#[repr(i32)]
pub(crate) enum StartMode {
    AtOnce = pb::StartMode::AtOnce as i32,
    WhenFull = pb::StartMode::WhenFull as i32,
    ByOwner = pb::StartMode::ByOwner as i32,
}

/// How much time each seat has, and what happens when that time runs out.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub limit_ms: i64,
    /// Whether `limit_ms` is a time bank for the whole game, and not a limit for each decision.
    pub is_bank: bool,
    pub increment_ms: i64,
    /// Whether a seat that runs out of time forfeits. If not, a bot makes that move for the seat.
    pub forfeits: bool,
}

impl TimeControl {
    pub fn message(self) -> pb::Clock {
        use pb::clock::Limit;
        let limit = duration(self.limit_ms);
        let on_expiry = if self.forfeits { pb::Expiry::Forfeit } else { pb::Expiry::BotMoves };
        pb::Clock {
            limit: Some(if self.is_bank { Limit::Bank(limit) } else { Limit::PerMove(limit) }),
            increment: self.is_bank.then(|| duration(self.increment_ms)),
            on_expiry: on_expiry.into(),
        }
    }
}
