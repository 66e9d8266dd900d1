use std::ops::Range;
use std::sync::Arc;

use croupier_arena::{Arena, ArenaControl, BotGameResult, BotReply, FaultCause};
use croupier_arena::{PendingDecision, QueueId};
use croupier_rules::Error;

use crate::registry::RegisteredGame;
use crate::{messages, pb};

/// Only the last this many characters of a bot's error message are kept.
const MAX_DETAIL: usize = 4000;

/// An [`Arena`] of a game whose name is known only at run time.
pub trait AnyArena: ArenaControl + Send + Sync {
    fn take_batch(self: Arc<Self>, queue: QueueId, most: usize) -> Box<dyn AnyDecisionBatch>;

    fn take_result_messages(&self, queue: QueueId, most: usize) -> Vec<pb::GameResult> {
        self.take_results(queue, most).into_iter().map(result_message).collect()
    }
}

/// Decisions that were taken from a bot's queue, to be sent together. A decision leaves the batch
/// once it is answered, forfeited or queued again.
pub trait AnyDecisionBatch: Send + Sync {
    fn count(&self) -> usize;
    /// A range of the decisions as a message, with the fields that the bot's hello asked for.
    fn message(&self, range: Range<usize>, hello: &pb::Hello) -> Result<pb::Decisions, Error>;
    /// The most thinking time that any decision of the batch has left, if there is a time bank.
    fn seconds_left(&self) -> Option<f64>;
    /// Moves the first `count` decisions to a new batch.
    fn split(&mut self, count: usize) -> Box<dyn AnyDecisionBatch>;
    /// Divides thinking time equally among the decisions of the batch.
    fn charge(&mut self, seconds: f64);
    /// As `charge`, for time that the bot was away with the decisions, less each game's allowance.
    fn charge_absence(&mut self, seconds: f64);
    /// The least time that has been charged for any decision of the batch.
    fn seconds_charged(&self) -> f64;
    /// Answers as many decisions as there are answers, from the first, and divides the thinking
    /// time among those decisions.
    fn answer(&mut self, answers: pb::Answers, seconds: f64);
    /// Forfeits the game of every decision in the batch.
    fn forfeit(&mut self, cause: FaultCause, detail: &str);
    /// Returns all the decisions of the batch to their queue.
    fn requeue(&mut self);
}

impl<G: RegisteredGame> AnyArena for Arena<G> {
    fn take_batch(self: Arc<Self>, queue: QueueId, most: usize) -> Box<dyn AnyDecisionBatch> {
        Box::new(DecisionBatch { decisions: self.take_decisions(queue, most), arena: self })
    }
}

struct DecisionBatch<G: RegisteredGame> {
    arena: Arc<Arena<G>>,
    decisions: Vec<PendingDecision<G>>,
}

impl<G: RegisteredGame> DecisionBatch<G> {
    fn take_first(&mut self, count: usize) -> DecisionBatch<G> {
        let decisions = self.decisions.drain(..count.min(self.decisions.len())).collect();
        DecisionBatch { arena: Arc::clone(&self.arena), decisions }
    }
}

impl<G: RegisteredGame> AnyDecisionBatch for DecisionBatch<G> {
    fn count(&self) -> usize {
        self.decisions.len()
    }

    fn message(&self, range: Range<usize>, hello: &pb::Hello) -> Result<pb::Decisions, Error> {
        let asked = &self.decisions[range];
        let events = |decision: &PendingDecision<G>| {
            let events =
                messages::events_since(decision.table(), decision.seat, decision.known_moves)?;
            Ok(pb::decisions::Events { events })
        };
        let with_events = if hello.with_events { asked } else { &[] };
        Ok(pb::Decisions {
            game_ids: asked.iter().map(PendingDecision::game_id).collect(),
            seconds_left: asked.iter().map_while(PendingDecision::seconds_left).collect(),
            events: with_events.iter().map(events).collect::<Result<_, Error>>()?,
            ..messages::decisions(asked.iter().map(|each| (each.table(), each.seat)), hello)
        })
    }

    fn seconds_left(&self) -> Option<f64> {
        self.decisions.iter().map_while(PendingDecision::seconds_left).reduce(f64::max)
    }

    fn split(&mut self, count: usize) -> Box<dyn AnyDecisionBatch> {
        Box::new(self.take_first(count))
    }

    fn charge(&mut self, seconds: f64) {
        let share = seconds / self.decisions.len() as f64;
        self.decisions.iter_mut().for_each(|decision| decision.seconds += share);
    }

    fn charge_absence(&mut self, seconds: f64) {
        let share = seconds / self.decisions.len() as f64;
        for decision in &mut self.decisions {
            decision.seconds += share - decision.excuse(share);
        }
    }

    fn seconds_charged(&self) -> f64 {
        self.decisions.iter().map(|decision| decision.seconds).reduce(f64::min).unwrap_or_default()
    }

    fn answer(&mut self, answers: pb::Answers, seconds: f64) {
        let mut answered = self.take_first(answers.action_ids.len());
        answered.charge(seconds);
        let typed = |mv| match self.arena.game().read_move(mv) {
            Ok(mv) => BotReply::Move(mv),
            Err(error) => BotReply::Fault(FaultCause::IllegalMove, error.to_string()),
        };
        let mut replies: Vec<_> = answers.action_ids.into_iter().map(BotReply::Id).collect();
        let overrides = (answers.texts.into_iter().map(|(at, text)| (at, BotReply::Text(text))))
            .chain(answers.moves.into_iter().map(|(at, mv)| (at, typed(mv))))
            .chain(answers.failures.iter().map(|(&at, why)| (at, fault(FaultCause::Crash, why))));
        for (position, reply) in overrides {
            if let Some(place) = replies.get_mut(position as usize) {
                *place = reply;
            }
        }
        self.arena.answer(answered.decisions.into_iter().zip(replies));
    }

    fn forfeit(&mut self, cause: FaultCause, detail: &str) {
        self.arena.answer(self.decisions.drain(..).zip(std::iter::repeat(fault(cause, detail))));
    }

    fn requeue(&mut self) {
        self.arena.enqueue(std::mem::take(&mut self.decisions));
    }
}

fn fault<M>(cause: FaultCause, detail: &str) -> BotReply<M> {
    let start = detail.char_indices().rev().nth(MAX_DETAIL - 1).map_or(0, |(start, _)| start);
    BotReply::Fault(cause, detail[start..].to_owned())
}

fn result_message(result: BotGameResult) -> pb::GameResult {
    let BotGameResult { game_id, seat, points, outcome, forfeit } = result;
    pb::GameResult {
        game_id,
        seat: messages::number(seat),
        scores: points[..outcome.ranks().len()].into(),
        ranks: outcome.ranks().iter().map(|&rank| rank.into()).collect(),
        fault: forfeit.as_ref().map_or("", |forfeit| forfeit.cause.name()).into(),
        fault_detail: forfeit.map(|forfeit| forfeit.detail).unwrap_or_default(),
    }
}
