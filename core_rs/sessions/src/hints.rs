//! Who may have a hint, and the count of those that were given.

use croupier_bots::Bot;
use croupier_rules::{MAX_SEATS, Seat};
use croupier_wire::pb;

use crate::change::{Stamp, Step};
use crate::refusal::refuse;
use crate::{Kind, Refusal, Session, Token, causes};

/// By seat.
#[derive(Clone, Copy, Default)]
pub(crate) struct HintCounts {
    pub decisions: [u16; MAX_SEATS],
    /// The number of the seat's decision after the latest that had a hint.
    counted_until: [u32; MAX_SEATS],
}

impl Session {
    pub(crate) fn allows_hints(&self) -> bool {
        let terms = &self.origin.terms;
        terms.hints && !(terms.no_hints_with_ids == Some(true) && self.has_seated_an_id)
    }

    /// The token's seat, if it may have a hint now.
    pub fn seat_for_hint(&self, token: &Token) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_started()?;
        if !self.allows_hints() {
            refuse!(HINTS_DISABLED: causes::hints_disabled());
        }
        self.check_not_halted()?;
        self.table.check_turn(seat)?;
        Ok(seat)
    }

    pub fn hint(&self, token: &Token, bot: Bot) -> Result<pb::Hint, Refusal> {
        let mut random = croupier_wire::entropy::fresh_random();
        Ok(self.table.hint(self.seat_for_hint(token)?, bot, &mut random)?)
    }

    /// `None` if the seat's present decision has had a hint already.
    pub(crate) fn count_hint(&self, token: &Token, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let seat = self.seat_for_hint(token)?;
        let is_new = self.table.decision(seat) as u32 >= self.hints.counted_until[seat.index()];
        is_new.then(|| self.step(Kind::Hint, Some(seat), String::new(), stamp)).transpose()
    }

    pub(crate) fn apply_hint(&mut self, seat: Seat) {
        let count = &mut self.hints.decisions[seat.index()];
        *count = count.saturating_add(1);
        self.hints.counted_until[seat.index()] = self.table.decision(seat) as u32 + 1;
    }
}
