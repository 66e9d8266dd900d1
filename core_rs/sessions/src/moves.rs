//! Checks and makes moves.

use croupier_engine::Seat;
use croupier_wire::MoveForm;
use croupier_wire::pb::make_move_request::Form;
use prost::Message;

use crate::change::{Move, Stamp, Step};
use crate::refusal::refuse;
use crate::{Kind, Refusal, Session, Token};

impl Session {
    pub(crate) fn player_move(
        &self,
        token: &Token,
        asked: &Move,
        stamp: Stamp,
    ) -> Result<Step, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_started()?;
        self.check_in_time(seat, asked, stamp.now_ms)?;
        if self.table.conceded().contains(&seat) {
            refuse!(OUT_OF_TURN, "{seat} has given up");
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
        if step.session.side_steps > self.side_steps {
            self.check_side_steps()?;
        }
        Ok(step)
    }

    /// Refuses a move for a decision that has been made, by the seat or by its clock.
    fn check_in_time(&self, seat: Seat, asked: &Move, now_ms: i64) -> Result<(), Refusal> {
        let current = self.table.decision(seat) as u32;
        if let Some(decision) = asked.decision.filter(|&decision| decision != current) {
            let cause = if decision > current { "; the store may have lost steps" } else { "" };
            refuse!(
                STALE_DECISION,
                "the move answers decision {decision}, but {seat} is at {current}{cause}"
            );
        }
        if let Some(clock) = self.clocks.get(seat.index()) {
            let overtaken = asked.decision.is_none() && clock.expired_ms >= Some(asked.arrived_ms);
            if overtaken || clock.has_run_out(now_ms) {
                refuse!(STALE_DECISION, "{seat} ran out of time for that decision");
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
            // Text that stands for several moves is kept as it is.
            MoveForm::Text(text) if played.len() > 1 => text.into(),
            _ => played.swap_remove(0).1,
        };
        let entry = self.next_entry(kind, Some(seat), text, stamp);
        session.finish_entry(&entry, self.deciding());
        Ok(Step { entry, session })
    }
}
