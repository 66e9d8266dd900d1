//! Checks and makes players' moves.

use croupier_rules::Seat;
use croupier_wire::pb::make_move_request::Form;
use croupier_wire::{MoveForm, pb};
use prost::Message;

use crate::causes;
use crate::entry::EntryKind;
use crate::refusal::{Refusal, refuse};
use crate::replay::{WITHDRAW, is_giving_up};
use crate::secrets::TokenHash;
use crate::session::{MOST_SEAT_CHANGES_OR_WITHDRAWALS, Session};
use crate::step::{EntryMetadata, Step};
use crate::updates::UpdateContents;

/// A move that a player has sent, and that is not checked yet.
#[derive(Clone)]
pub struct MoveRequest {
    pub form: Form,
    /// The number of the decision that the move answers. `None` means the decision that was open
    /// when the move arrived.
    pub decision: Option<u32>,
    pub arrived_ms: i64,
    /// The parts of the update that the caller wants in its answer.
    pub contents: UpdateContents,
    /// The move's position in its batch or stream; `None` for a single `MakeMove` call.
    pub number: Option<u64>,
}

impl Session {
    pub(crate) fn player_move(
        &self,
        token: &TokenHash,
        asked: &MoveRequest,
        meta: EntryMetadata,
    ) -> Result<Step, Refusal> {
        let seat = self.seat_of(token)?;
        if !matches!(&asked.form, Form::Text(text) if is_giving_up(text) && !self.is_over()) {
            self.check_not_halted()?;
        }
        self.check_started()?;
        self.check_in_time(seat, asked, meta.now_ms)?;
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
        let step = self.play(EntryKind::Move, seat, form, meta)?;
        match step.entry.detail.as_str() {
            WITHDRAW => self.check_may_withdraw(seat)?,
            "forfeit together" => {
                refuse!(ILLEGAL_MOVE, "only a clock makes seats forfeit together")
            }
            _ => {}
        }
        Ok(step)
    }

    fn check_may_withdraw(&self, seat: Seat) -> Result<(), Refusal> {
        if self.has_no_withdrawal_left(seat) {
            refuse!(LIMIT_REACHED: causes::too_many_side_steps(MOST_SEAT_CHANGES_OR_WITHDRAWALS));
        }
        if self.is_too_late_to_withdraw(seat) {
            refuse!(ILLEGAL_MOVE: causes::too_late_to_withdraw(seat.0));
        }
        Ok(())
    }

    /// Checks a move without making it. Returns the move as the list of legal moves has it, or
    /// `None` for a move that is never listed, such as `resign`.
    pub fn check_move(
        &self,
        token: &TokenHash,
        form: Form,
        now_ms: i64,
    ) -> Result<Option<pb::LegalMove>, Refusal> {
        let asked = MoveRequest {
            form,
            decision: None,
            arrived_ms: i64::MAX,
            contents: Default::default(),
            number: None,
        };
        let after =
            self.player_move(token, &asked, EntryMetadata { now_ms, request: None })?.session;
        let (seat, text) = after.table.moves_since(self.table.move_count()).swap_remove(0);
        Ok(self.table.as_listed(seat, &text))
    }

    /// Refuses a move that answers a decision which is over, because the seat has moved or timed
    /// out.
    fn check_in_time(&self, seat: Seat, asked: &MoveRequest, now_ms: i64) -> Result<(), Refusal> {
        let current = self.table.decision(seat) as u32;
        let open = current - u32::from(self.proposals.reoffered[seat.index()])..=current;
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
}
