//! What a session's creator settled, beyond the game itself, as the first entry stores it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Terms {
    pub private: bool,
    pub start: Start,
    pub clock: Option<ClockRule>,
    pub hints: bool,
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
