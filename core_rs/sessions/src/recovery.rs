//! Compensates a session for server outages.
//!
//! The store lists its outages. A session copies them into its own log only when it is next used,
//! so a restart costs nothing for the games that nobody is looking at.

use std::borrow::Cow;

use croupier_wire::entropy::secret_seed;

use crate::entry::EntryKind;
use crate::outages::{ClockFreeze, Outages, Recovery, RestoreShuffle};
use crate::refusal::Refusal;
use crate::session::Session;
use crate::step::{EntryMetadata, Step};

impl Session {
    /// Whether the session must be changed before it is shown: to compensate it for an outage, or
    /// to end a pause that no player is left to end.
    pub fn needs_upkeep(&self, outages: &Outages) -> bool {
        self.must_recover(outages) || self.is_in_deserted_pause()
    }

    /// Makes an entry for the outages that affect this session and are not yet in its log, if any.
    pub(crate) fn recover(
        &self,
        outages: &Outages,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        if !self.must_recover(outages) {
            return Ok(None);
        }
        let restore = self.unlogged_restore_ms(outages);
        let recovery = Recovery {
            freezes: self.owed_freezes(outages),
            restore: restore.map(|time_ms| RestoreShuffle { time_ms, seed: secret_seed() }),
        };
        self.step(EntryKind::Outage, None, serde_json::to_string(&recovery)?, meta).map(Some)
    }

    fn must_recover(&self, outages: &Outages) -> bool {
        self.unlogged_restore_ms(outages).is_some() || !self.owed_freezes(outages).is_empty()
    }

    fn unlogged_restore_ms(&self, outages: &Outages) -> Option<i64> {
        let logged_ms = self.restored.map_or(self.fixed.created_ms, |(_, time_ms)| time_ms);
        outages.latest_restore_ms.filter(|&time_ms| time_ms > logged_ms && !self.is_over())
    }

    fn owed_freezes(&self, outages: &Outages) -> Vec<ClockFreeze> {
        let Some(clocks) = &self.clocks else { return Vec::new() };
        let Some(from_ms) = clocks.running_from_ms() else { return Vec::new() };
        // Each freeze moves the deadlines, which decides whether a clock was still running at the
        // next.
        let (mut clocks, mut owed) = (Cow::Borrowed(clocks), Vec::new());
        for freeze in outages.freezes_after(from_ms) {
            if clocks.is_owed(freeze) {
                clocks.to_mut().freeze(freeze);
                owed.push(freeze);
            }
        }
        owed
    }
}
