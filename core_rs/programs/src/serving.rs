//! Serves one of an arena's decision queues to a program, with no Python between the moves.

use std::sync::Arc;
use std::time::Duration;

use croupier_arena::QueueId;
use croupier_rules::Error;
use croupier_wire::{AnyArena, AnyDecisionBatch, pb, stdio};

use crate::clock::TimeLimits;
use crate::program::{Program, ProgramAnswer, ProgramFault};

const QUICK_MOVES: Duration = Duration::from_millis(2);

/// Why `serve` returned.
pub enum Interruption {
    Stopped,
    /// The arena has work that this thread does not do: a search, or another kind of bot's decision.
    OtherWork,
    /// The program gave an illegal answer. If that was a stray line, each later answer would come
    /// one decision late, so the program must be started again.
    OutOfStep,
    /// The program failed on the one decision in the batch, which the caller must forfeit.
    Fault(Box<dyn AnyDecisionBatch>, ProgramFault),
}

pub fn serve(
    arena: &Arc<dyn AnyArena>,
    queue: QueueId,
    program: &mut Program,
    move_timeout: f64,
) -> Result<Interruption, Error> {
    let hello = pb::Hello { with_events: true, ..Default::default() };
    loop {
        let is_running = arena.wait_for_queue(queue);
        for result in arena.take_result_messages(queue, usize::MAX) {
            program.tell(&result);
        }
        if !is_running {
            return Ok(Interruption::Stopped);
        }
        let mut batch = Arc::clone(arena).take_batch(queue, 1);
        if batch.count() == 0 {
            continue;
        }
        let decision = batch.message(0..1, &hello)?;
        let limits = TimeLimits { move_timeout, bank: batch.seconds_left() };
        let ProgramAnswer { text, seconds } = program.decide(&decision, limits);
        let text = match text {
            Ok(text) => text,
            Err(fault) => {
                batch.charge(seconds);
                return Ok(Interruption::Fault(batch, fault));
            }
        };
        batch.answer(stdio::answers_of(&text), seconds);
        arena.advance(QUICK_MOVES, false)?;
        if !stdio::is_legal(&decision, &text) {
            return Ok(Interruption::OutOfStep);
        }
        if arena.has_work() || arena.has_woken_queues() {
            return Ok(Interruption::OtherWork);
        }
    }
}
