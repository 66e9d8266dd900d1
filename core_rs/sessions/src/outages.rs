//! What a session is owed after a time in which no server could take a move.
//!
//! The store lists its outages. A session takes them into its own log when it is next used, so a
//! restart costs nothing for the games that nobody is looking at.

use croupier_rules::Seed;
use croupier_wire::entropy::secret_seed;
use serde::{Deserialize, Serialize};

use crate::change::{Stamp, Step};
use crate::{Entry, Kind, Refusal, Session};

/// After an outage, clocks stand for as long again, up to this, while routes and clients find the
/// server.
const MOST_TIME_TO_RECONNECT_MS: i64 = 5000;

#[derive(Clone, Copy)]
pub struct Outage {
    pub start_ms: i64,
    pub end_ms: i64,
    /// Whether the store came back from an earlier state, so that hidden cards may be known.
    pub is_restore: bool,
}

/// A store's outages, oldest first.
#[derive(Default)]
pub struct Outages {
    all: Vec<Outage>,
    latest_restore_ms: Option<i64>,
}

impl Outages {
    pub fn new(all: Vec<Outage>) -> Outages {
        let restores = all.iter().filter(|outage| outage.is_restore);
        Outages { latest_restore_ms: restores.map(|outage| outage.end_ms).max(), all }
    }

    /// Those that may reach past `time_ms`.
    fn standstills_after(&self, time_ms: i64) -> impl Iterator<Item = Standstill> {
        let is_past = |outage: &Outage| outage.end_ms + MOST_TIME_TO_RECONNECT_MS <= time_ms;
        let first = self.all.iter().rposition(is_past).map_or(0, |last_past| last_past + 1);
        self.all[first..].iter().map(|&Outage { start_ms, end_ms, .. }| Standstill {
            from_ms: start_ms,
            outage_end_ms: end_ms,
            until_ms: end_ms + (end_ms - start_ms).clamp(0, MOST_TIME_TO_RECONNECT_MS),
        })
    }
}

/// A time in which clocks stand: an outage, and the time to reconnect after it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Standstill {
    pub from_ms: i64,
    pub outage_end_ms: i64,
    pub until_ms: i64,
}

/// The detail of an `Outage` entry.
#[derive(Serialize, Deserialize)]
struct Recovery {
    standstills: Vec<Standstill>,
    restore: Option<Restore>,
}

#[derive(Serialize, Deserialize)]
struct Restore {
    time_ms: i64,
    /// What the undealt cards are shuffled from. The game's own seed may have been shown.
    seed: Seed,
}

impl Session {
    /// Makes up for the outages that the log does not have yet, if they touch the session.
    pub(crate) fn recover(&self, outages: &Outages, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        if !self.must_recover(outages) {
            return Ok(None);
        }
        let restore = self.unmet_restore_ms(outages);
        let recovery = Recovery {
            standstills: self.owed_standstills(outages),
            restore: restore.map(|time_ms| Restore { time_ms, seed: secret_seed() }),
        };
        self.step(Kind::Outage, None, serde_json::to_string(&recovery)?, stamp).map(Some)
    }

    pub(crate) fn must_recover(&self, outages: &Outages) -> bool {
        self.unmet_restore_ms(outages).is_some() || !self.owed_standstills(outages).is_empty()
    }

    pub(crate) fn apply_outage(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let Recovery { standstills, restore } = serde_json::from_str(&entry.detail)?;
        if let Some(clocks) = &mut self.clocks {
            standstills.into_iter().for_each(|standstill| clocks.stand(standstill));
        }
        if let Some(Restore { time_ms, seed }) = restore {
            self.table.shuffle_afresh(entry.n, seed);
            (self.restored, self.has_exposed_cards) = (Some((entry.n, time_ms)), true);
        }
        Ok(())
    }

    fn unmet_restore_ms(&self, outages: &Outages) -> Option<i64> {
        let met_ms = self.restored.map_or(self.origin.created_ms, |(_, time_ms)| time_ms);
        outages.latest_restore_ms.filter(|&time_ms| time_ms > met_ms && !self.is_over())
    }

    fn owed_standstills(&self, outages: &Outages) -> Vec<Standstill> {
        let Some(clocks) = &self.clocks else { return Vec::new() };
        let Some(from_ms) = clocks.running_from_ms() else { return Vec::new() };
        // Each one moves the deadlines, and so decides whether the next one came in time.
        let (mut clocks, mut owed) = (std::borrow::Cow::Borrowed(clocks), Vec::new());
        for standstill in outages.standstills_after(from_ms) {
            if clocks.is_owed(standstill) {
                clocks.to_mut().stand(standstill);
                owed.push(standstill);
            }
        }
        owed
    }
}
