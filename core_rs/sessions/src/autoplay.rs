//! Moves that no player makes: those of built-in bots, and of seats whose time has run out.

use croupier_bots::Bot;
use croupier_rules::{Seat, Seats};
use croupier_wire::{AnyMove, MoveForm};

use crate::entry::EntryKind;
use crate::refusal::Refusal;
use crate::session::{STAND_IN, Session};
use crate::step::{EntryMetadata, Step};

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
            let seats: Vec<_> = late.iter().map(|seat| seat.0).collect();
            self.step(EntryKind::Forfeits, None, serde_json::to_string(&seats)?, meta)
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
        Ok(self.table.choose(seat, bot, &mut croupier_wire::entropy::fresh_random())?.0)
    }
}
