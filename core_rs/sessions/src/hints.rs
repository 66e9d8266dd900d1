//! Gives hints, and records that they were given.

use croupier_bots::Bot;
use croupier_rules::Seat;
use croupier_wire::pb;

use crate::causes;
use crate::entry::EntryKind;
use crate::refusal::{Refusal, refuse};
use crate::secrets::TokenHash;
use crate::session::Session;
use crate::step::{EntryMetadata, Step};

impl Session {
    /// The seat that the token holds. Refuses if that seat may not have a hint now.
    pub fn seat_for_hint(&self, token: &TokenHash) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_started()?;
        if !self.allows_hints() {
            refuse!(HINTS_DISABLED: causes::hints_disabled());
        }
        self.check_not_halted()?;
        self.table.check_turn(seat)?;
        Ok(seat)
    }

    pub fn hint(&self, token: &TokenHash, bot: Bot) -> Result<pb::Hint, Refusal> {
        let mut random = croupier_wire::entropy::fresh_random();
        Ok(self.table.hint(self.seat_for_hint(token)?, bot, &mut random)?)
    }

    /// Records a hint. Returns `None` if the seat has already had a hint for its present decision.
    pub(crate) fn count_hint(
        &self,
        token: &TokenHash,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let seat = self.seat_for_hint(token)?;
        let is_new = self.table.decision(seat) as u32 >= self.hints.counted_until[seat.index()];
        is_new.then(|| self.step(EntryKind::Hint, Some(seat), String::new(), meta)).transpose()
    }
}
