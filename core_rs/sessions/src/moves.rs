//! Checks and makes moves.

use croupier_rules::{Cause, Seat, Seats};
use croupier_wire::pb::make_move_request::Form;
use croupier_wire::{MoveForm, pb};
use prost::Message;

use crate::change::{Move, Stamp, Step};
use crate::refusal::refuse;
use crate::seating::MAX_SIDE_STEPS;
use crate::{Kind, Refusal, Session, Token, causes};

pub(crate) const WITHDRAW: &str = "withdraw";

impl Session {
    pub(crate) fn player_move(
        &self,
        token: &Token,
        asked: &Move,
        stamp: Stamp,
    ) -> Result<Step, Refusal> {
        let seat = self.seat_of(token)?;
        if !matches!(&asked.form, Form::Text(text) if is_giving_up(text) && !self.is_over()) {
            self.check_not_halted()?;
        }
        self.check_started()?;
        self.check_in_time(seat, asked, stamp.now_ms)?;
        if self.table.conceded().contains(&seat) {
            refuse!(OUT_OF_TURN: self.why_out(seat));
        }
        let typed;
        let form = match &asked.form {
            Form::Text(text) => MoveForm::Text(text),
            Form::ActionId(id) => MoveForm::Id((*id).into()),
            Form::Move(mv) => {
                typed = mv.encode_to_vec();
                MoveForm::Typed(&typed)
            }
        };
        let step = self.play(Kind::Move, seat, form, stamp)?;
        match step.entry.detail.as_str() {
            WITHDRAW => self.check_may_withdraw(seat)?,
            "forfeit together" => {
                refuse!(ILLEGAL_MOVE, "only a clock makes seats forfeit together")
            }
            _ => {}
        }
        Ok(step)
    }

    /// The seats that may not withdraw a choice, even where the game allows it.
    pub(crate) fn committed(&self) -> Seats {
        let is_committed = |&seat: &Seat| {
            self.table.conceded().contains(&seat)
                || self.has_no_withdrawal_left(seat)
                || self.is_too_late_to_withdraw(seat)
        };
        Seat::all(self.seats.len()).filter(is_committed).collect()
    }

    fn check_may_withdraw(&self, seat: Seat) -> Result<(), Refusal> {
        if self.has_no_withdrawal_left(seat) {
            refuse!(LIMIT_REACHED: causes::too_many_side_steps(MAX_SIDE_STEPS));
        }
        if self.is_too_late_to_withdraw(seat) {
            refuse!(ILLEGAL_MOVE: causes::too_late_to_withdraw(seat.0));
        }
        Ok(())
    }

    fn has_no_withdrawal_left(&self, seat: Seat) -> bool {
        self.withdrawals[seat.index()] >= MAX_SIDE_STEPS
    }

    fn is_too_late_to_withdraw(&self, seat: Seat) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.is_too_late_to_withdraw(seat))
    }

    /// What `player_move` would say: a refusal, or the move unless it is none of the game's own.
    pub fn check_move(
        &self,
        token: &Token,
        form: Form,
        now_ms: i64,
    ) -> Result<Option<pb::LegalMove>, Refusal> {
        let asked = Move {
            form,
            decision: None,
            arrived_ms: i64::MAX,
            detail: Default::default(),
            number: None,
        };
        let after = self.player_move(token, &asked, Stamp { now_ms, request: None })?.session;
        let (seat, text) = after.table.moves_since(self.table.move_count()).swap_remove(0);
        Ok(self.table.as_listed(seat, &text))
    }

    /// For a seat that has conceded.
    pub(crate) fn why_out(&self, seat: Seat) -> Cause {
        let forfeiting = self.clocks.as_ref().filter(|clocks| clocks.rule.forfeits);
        if forfeiting.is_some_and(|clocks| clocks.of(seat).expired_ms.is_some()) {
            return causes::lost_on_time(seat.0);
        }
        causes::given_up(seat.0)
    }

    pub(crate) fn check_not_halted(&self) -> Result<(), Refusal> {
        if self.manners.is_aborted {
            refuse!(OUT_OF_TURN: causes::aborted());
        }
        if self.is_paused() {
            refuse!(OUT_OF_TURN: causes::paused());
        }
        Ok(())
    }

    /// Refuses a move for a decision that has been made, by the seat or by its clock.
    fn check_in_time(&self, seat: Seat, asked: &Move, now_ms: i64) -> Result<(), Refusal> {
        let current = self.table.decision(seat) as u32;
        let open = current - u32::from(self.manners.reoffered[seat.index()])..=current;
        if let Some(decision) = asked.decision.filter(|decision| !open.contains(decision)) {
            let cause =
                if decision > current { causes::decision_ahead } else { causes::decision_past };
            refuse!(STALE_DECISION: cause(decision, seat.0, current));
        }
        if let Some(clock) = self.clocks.as_ref().map(|clocks| clocks.of(seat)) {
            let overtaken = asked.decision.is_none() && clock.expired_ms >= Some(asked.arrived_ms);
            if overtaken || clock.has_run_out(now_ms) {
                refuse!(STALE_DECISION: causes::out_of_time(seat.0));
            }
        }
        Ok(())
    }

    /// Plays a move once, and writes its entry from what the table recorded.
    pub(crate) fn play(
        &self,
        kind: Kind,
        seat: Seat,
        form: MoveForm,
        stamp: Stamp,
    ) -> Result<Step, Refusal> {
        let mut session = self.clone();
        session.table.play(seat, form)?;
        let mut played = session.table.moves_since(self.table.move_count());
        let text = match form {
            // Text that stands for several moves, such as `return KY`, is stored as one entry.
            MoveForm::Text(text) if played.len() > 1 => text.into(),
            _ => played.swap_remove(0).1,
        };
        let entry = self.next_entry(kind, Some(seat), text, stamp);
        session.finish_entry(&entry, self.deciding(), Seats::only(seat));
        Ok(Step { entry, session })
    }
}

pub(crate) fn is_giving_up(text: &str) -> bool {
    ["resign", "forfeit"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}
