//! Moves that no player makes: those of built-in bots, and of seats whose time has run out.

use croupier_bots::Bot;
use croupier_rules::Seat;
use croupier_wire::{AnyMove, MoveForm, pb};

use crate::change::{Stamp, Step};
use crate::refusal::refuse;
use crate::{Kind, Refusal, Session, Token, causes};

/// Plays for a seat that has given up or run out of time.
const STAND_IN: Bot = Bot::Heuristic;

/// What a searching bot chose.
#[derive(Clone)]
pub struct Search {
    seat: Seat,
    bot: Bot,
    decision: usize,
    chosen: AnyMove,
}

impl Session {
    pub(crate) fn bot_of(&self, seat: Seat) -> Option<Bot> {
        match &self.seats[seat.index()] {
            // A bot that only a newer server knows must not stall the game.
            Some(held) if !held.bot.is_empty() => Some(held.bot.parse().unwrap_or(STAND_IN)),
            _ => self.table.conceded().contains(&seat).then_some(STAND_IN),
        }
    }

    /// The seats that a built-in bot has to decide for, with their bots.
    pub fn bots_to_move(&self) -> impl Iterator<Item = (Seat, Bot)> {
        self.deciding().iter().filter_map(|seat| Some((seat, self.bot_of(seat)?)))
    }

    /// Whether any seat is played by someone who may be waiting for a bot.
    pub fn has_players(&self) -> bool {
        Seat::all(self.seats.len()).any(|seat| self.bot_of(seat).is_none())
    }

    /// Acts for the seat whose deadline passed first, if any has.
    pub(crate) fn expire(&self, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let late = Seat::all(self.clocks.len())
            .filter(|seat| self.clocks[seat.index()].has_run_out(stamp.now_ms))
            .min_by_key(|seat| self.clocks[seat.index()].deadline_ms);
        let (Some(seat), Some(rule)) = (late, self.origin.terms.clock) else { return Ok(None) };
        let form = if rule.forfeits {
            MoveForm::Text("forfeit")
        } else {
            MoveForm::Listed(self.choose(seat, STAND_IN)?)
        };
        self.play(Kind::Timeout, seat, form, stamp).map(Some)
    }

    pub(crate) fn instant_bot_move(&self, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let Some((seat, bot)) = self.bots_to_move().find(|(_, bot)| !bot.searches()) else {
            return Ok(None);
        };
        self.play(Kind::Move, seat, MoveForm::Listed(self.choose(seat, bot)?), stamp).map(Some)
    }

    /// Thinks for the first searching bot that is to move, if any is.
    pub fn search(&self, max_ms: u32) -> Result<Option<Search>, Refusal> {
        let Some((seat, bot)) = self.bots_to_move().find(|(_, bot)| bot.searches()) else {
            return Ok(None);
        };
        // A bot that asks for more than `max_ms` was seated under a higher limit, and keeps its time.
        let chosen = self.choose(seat, bot.within(max_ms).unwrap_or(bot))?;
        Ok(Some(Search { seat, bot, decision: self.table.decision(seat), chosen }))
    }

    pub(crate) fn searched_move(
        &self,
        search: &Search,
        stamp: Stamp,
    ) -> Result<Option<Step>, Refusal> {
        let &Search { seat, bot, decision, chosen } = search;
        let is_wanted = self.bots_to_move().any(|turn| turn == (seat, bot))
            && self.table.decision(seat) == decision;
        is_wanted.then(|| self.play(Kind::Move, seat, MoveForm::Listed(chosen), stamp)).transpose()
    }

    /// The token's seat, if it may have a hint now.
    pub fn seat_for_hint(&self, token: &Token) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_started()?;
        if !self.origin.terms.hints {
            refuse!(HINTS_DISABLED: causes::hints_disabled());
        }
        self.check_not_halted()?;
        self.table.check_turn(seat)?;
        Ok(seat)
    }

    pub fn hint(&self, token: &Token, bot: Bot) -> Result<pb::Hint, Refusal> {
        Ok(self.table.hint(
            self.seat_for_hint(token)?,
            bot,
            &mut croupier_wire::entropy::fresh_random(),
        )?)
    }

    fn choose(&self, seat: Seat, bot: Bot) -> Result<AnyMove, Refusal> {
        Ok(self.table.choose(seat, bot, &mut croupier_wire::entropy::fresh_random())?.0)
    }
}
