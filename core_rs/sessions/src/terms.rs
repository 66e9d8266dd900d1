//! What a session's creator settled, beyond the game itself, as the first entry stores it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub private: bool,
    pub start: Start,
    pub clock: Option<ClockRule>,
    pub hints: bool,
    /// Whether hints end once a player with an id has sat down. A stored session that does not
    /// say keeps its hints, and its rematch has today's default.
    #[serde(default)]
    pub no_hints_with_ids: Option<bool>,
    /// Whether a seat's clock waits for someone to sit there. In sessions of version 0.1 it does not.
    #[serde(default)]
    pub clocks_wait: bool,
    #[serde(default)]
    pub owner_may: Vec<Manner>,
    #[serde(default)]
    pub players_may: Vec<Manner>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    Abort,
    Pause,
    Resume,
    AddTime,
    TakeBack,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    AtOnce,
    WhenFull,
    ByOwner,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ClockRule {
    pub limit_ms: i64,
    /// If not, the limit is for each decision.
    pub is_bank: bool,
    pub increment_ms: i64,
    /// If not, a bot moves for a seat whose time has run out.
    pub forfeits: bool,
}
