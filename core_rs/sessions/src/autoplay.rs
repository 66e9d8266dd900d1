//! Moves that no player makes: those of built-in bots, and of seats whose time has run out.

use croupier_bots::Bot;
use croupier_rules::{Seat, Seats};
use croupier_wire::{AnyMove, MoveForm};

use crate::change::{Stamp, Step};
use crate::{Kind, Refusal, Session};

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

    /// Acts for the seat whose deadline passed first, if any has. Seats that forfeit at one deadline
    /// do so in one step, as the order of their seats must not rank them.
    pub(crate) fn expire(&self, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let Some(clocks) = &self.clocks else { return Ok(None) };
        let late = clocks.first_out_of_time(stamp.now_ms);
        let Some(seat) = late.first() else { return Ok(None) };
        let step = if !clocks.rule.forfeits {
            self.play(Kind::Timeout, seat, MoveForm::Listed(self.choose(seat, STAND_IN)?), stamp)
        } else if late == Seats::only(seat) {
            self.play(Kind::Timeout, seat, MoveForm::Text("forfeit"), stamp)
        } else {
            let seats: Vec<_> = late.iter().map(|seat| seat.0).collect();
            self.step(Kind::Forfeits, None, serde_json::to_string(&seats)?, stamp)
        };
        step.map(Some)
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

    fn choose(&self, seat: Seat, bot: Bot) -> Result<AnyMove, Refusal> {
        Ok(self.table.choose(seat, bot, &mut croupier_wire::entropy::fresh_random())?.0)
    }
}
