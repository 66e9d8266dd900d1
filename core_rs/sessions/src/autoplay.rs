//! Moves that no player makes: those of built-in bots, and of seats whose time has run out.

use croupier_bots::Bot;
use croupier_rules::{FastRandom, Seat, Seats, Seed};
use croupier_wire::entropy::fresh_random;
use croupier_wire::{AnyMove, MoveForm};
use sha2::{Digest, Sha256};

use crate::entry::EntryKind;
use crate::refusal::Refusal;
use crate::session::{STAND_IN, Session};
use crate::step::{EntryMetadata, Step, listed};

/// The move that a bot's tree search chose, and the decision for which it was chosen.
#[derive(Clone)]
pub struct SearchedMove {
    seat: Seat,
    bot: Bot,
    decision: usize,
    chosen: AnyMove,
}

impl Session {
    /// Acts for the seat whose deadline passed first, if any has. Seats that forfeit at one
    /// deadline do so in one step, as the order of their seats must not rank them.
    pub(crate) fn expire(&self, meta: EntryMetadata) -> Result<Option<Step>, Refusal> {
        let Some(clocks) = &self.clocks else { return Ok(None) };
        let late = clocks.first_out_of_time(meta.now_ms);
        let Some(seat) = late.first() else { return Ok(None) };
        if let Some(aborted) = self.abort_for_no_shows(late, None, meta)? {
            return Ok(Some(aborted));
        }
        let step = if !clocks.control.forfeits {
            self.play(
                EntryKind::Timeout,
                seat,
                MoveForm::Listed(self.choose(seat, STAND_IN)?),
                meta,
            )
        } else if late == Seats::only(seat) {
            self.play(EntryKind::Timeout, seat, MoveForm::Text("forfeit"), meta)
        } else {
            self.step(EntryKind::Forfeits, None, listed(late)?, meta)
        };
        step.map(Some)
    }

    pub(crate) fn instant_bot_move(&self, meta: EntryMetadata) -> Result<Option<Step>, Refusal> {
        let Some((seat, bot)) = self.bots_to_move().find(|(_, bot)| !bot.searches()) else {
            return Ok(None);
        };
        self.play(EntryKind::Move, seat, MoveForm::Listed(self.choose(seat, bot)?), meta).map(Some)
    }

    /// Runs the tree search of the first searching bot that is to move, if there is one.
    pub fn search(&self, max_ms: u32) -> Result<Option<SearchedMove>, Refusal> {
        let Some((seat, bot)) = self.bots_to_move().find(|(_, bot)| bot.searches()) else {
            return Ok(None);
        };
        // A bot whose time exceeds `max_ms` was seated when the limit was higher, and keeps its
        // time.
        let chosen = self.choose(seat, bot.within(max_ms).unwrap_or(bot))?;
        Ok(Some(SearchedMove { seat, bot, decision: self.table.decision(seat), chosen }))
    }

    pub(crate) fn searched_move(
        &self,
        search: &SearchedMove,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let &SearchedMove { seat, bot, decision, chosen } = search;
        let is_wanted = self.bots_to_move().any(|turn| turn == (seat, bot))
            && self.table.decision(seat) == decision;
        is_wanted
            .then(|| self.play(EntryKind::Move, seat, MoveForm::Listed(chosen), meta))
            .transpose()
    }

    fn choose(&self, seat: Seat, bot: Bot) -> Result<AnyMove, Refusal> {
        let Some(seed) = self.fixed.supplied_seed else {
            return Ok(self.table.choose(seat, bot, &mut fresh_random())?.0);
        };
        // A bot can see who has already chosen in a simultaneous turn, which is a matter of timing.
        // So with a supplied seed it chooses as it would have at the start of the turn.
        let asked_at = self.asked_at[seat.index()] as usize;
        let earlier = (asked_at < self.table.move_count()).then(|| self.table.rewound(asked_at));
        let earlier = earlier.transpose()?;
        let table = earlier.as_deref().unwrap_or(&*self.table);
        Ok(table.choose(seat, bot.repeatable(), &mut self.seeded_random(seed, seat))?.0)
    }

    /// A generator for the seat's present decision. It depends on neither the order in which seats
    /// choose nor on pauses and withdrawals. The hash keeps a bot's moves from telling of the deal.
    fn seeded_random(&self, seed: Seed, seat: Seat) -> FastRandom {
        let hash = Sha256::new_with_prefix("bot:")
            .chain_update(seed.key())
            .chain_update([seat.0])
            .chain_update(self.bot_moves[seat.index()].to_le_bytes())
            .finalize();
        FastRandom::new(u64::from_le_bytes(*hash.first_chunk().expect("a SHA-256 has 32 bytes")))
    }
}
