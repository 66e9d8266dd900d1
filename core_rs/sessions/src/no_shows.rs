//! Aborts a queue's game in which a player never moves, so that nobody wins or loses it.

use croupier_rules::{Seat, Seats};

use crate::entry::{Entry, EntryKind};
use crate::refusal::Refusal;
use crate::replay::is_giving_up;
use crate::session::Session;
use crate::step::{EntryMetadata, Step, listed};

/// A player who has not moved yet counts as absent after this long, or after a tenth of the clock
/// if that is longer. Any sooner, a rival could resign to dodge the game and put the blame on them.
const LEAST_ABSENCE_MS: i64 = 30_000;

impl Session {
    /// Returns `None` unless this is a queue's game and one of the `late` seats has never moved.
    /// `by` is the seat that would not wait any longer.
    pub(crate) fn abort_for_no_shows(
        &self,
        late: Seats,
        by: Option<Seat>,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let no_shows: Seats = late.iter().filter(|&seat| !self.have_moved.contains(seat)).collect();
        if no_shows.is_empty() || self.queue().is_empty() {
            return Ok(None);
        }
        self.step(EntryKind::NoShows, by, listed(no_shows)?, meta).map(Some)
    }

    /// The step to take instead of the move `made`, if that gives up on an absent rival.
    pub(crate) fn abort_in_place_of_resigning(
        &self,
        made: &Entry,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let Some(clocks) = self.clocks.as_ref().filter(|_| is_giving_up(&made.detail)) else {
            return Ok(None);
        };
        let limit_ms = clocks.control.limit_ms;
        let is_late = |&seat: &Seat| {
            let clock = clocks.of(seat);
            let spent_ms = limit_ms - clock.remaining_ms(meta.now_ms);
            let is_timed_rival = Some(seat) != made.seat && clock.deadline_ms().is_some();
            is_timed_rival && spent_ms >= LEAST_ABSENCE_MS.max(limit_ms / 10)
        };
        self.abort_for_no_shows(self.deciding().iter().filter(is_late).collect(), made.seat, meta)
    }
}
