//! Outages: the times in which no server could take a move, and for which clocks are not charged.

use croupier_rules::Seed;
use serde::{Deserialize, Serialize};

/// After an outage, clocks stay frozen for as long again as the outage lasted, up to this limit, so
/// that proxies and clients have time to reconnect.
const MOST_TIME_TO_RECONNECT_MS: i64 = 5000;

/// A period in which no server could take a move.
#[derive(Clone, Copy)]
pub struct Outage {
    pub start_ms: i64,
    pub end_ms: i64,
    /// Whether the store was restored to an earlier state, so that players may know hidden cards.
    pub is_restore: bool,
}

/// The outages that a store has recorded, oldest first.
#[derive(Default)]
pub struct Outages {
    all: Vec<Outage>,
    pub(crate) latest_restore_ms: Option<i64>,
}

impl Outages {
    pub fn new(all: Vec<Outage>) -> Outages {
        let restores = all.iter().filter(|outage| outage.is_restore);
        Outages { latest_restore_ms: restores.map(|outage| outage.end_ms).max(), all }
    }

    /// The clock freezes of the outages, leaving out those that certainly ended before `time_ms`.
    pub(crate) fn freezes_after(&self, time_ms: i64) -> impl Iterator<Item = ClockFreeze> {
        let is_past = |outage: &Outage| outage.end_ms + MOST_TIME_TO_RECONNECT_MS <= time_ms;
        let first = self.all.iter().rposition(is_past).map_or(0, |last_past| last_past + 1);
        self.all[first..].iter().map(|&Outage { start_ms, end_ms, .. }| ClockFreeze {
            from_ms: start_ms,
            outage_end_ms: end_ms,
            until_ms: end_ms + (end_ms - start_ms).clamp(0, MOST_TIME_TO_RECONNECT_MS),
        })
    }
}

/// A period in which no game clock counts down: a server outage, and the time to reconnect after
/// it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ClockFreeze {
    pub from_ms: i64,
    pub outage_end_ms: i64,
    pub until_ms: i64,
}

/// How one session was compensated for server outages, as its log stores it in JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Recovery {
    #[serde(rename = "standstills")]
    pub freezes: Vec<ClockFreeze>,
    pub restore: Option<RestoreShuffle>,
}

/// A reshuffle of the undealt cards after the store was restored from a backup.
#[derive(Serialize, Deserialize)]
pub(crate) struct RestoreShuffle {
    pub time_ms: i64,
    /// A fresh seed, because the game's own seed may have been revealed before the restore.
    pub seed: Seed,
}
