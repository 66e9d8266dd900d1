use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use croupier_arena::{Arena, DeskId, Fault, Played, Question, Reply, Run, Verdict};
use croupier_bots::Bot;
use croupier_rules::Error;

use crate::registry::RegisteredGame;
use crate::{messages, pb};

/// A bot's own account of a failure is kept up to this many characters, from its end.
const MAX_DETAIL: usize = 4000;

/// An [`Arena`] of a game whose name is known only at run time.
pub trait AnyArena: Send + Sync {
    fn players(&self) -> usize;
    fn enter(&self, bot: Option<Bot>, desks: usize) -> u32;
    fn submit(&self, run: Run) -> Result<(), Error>;
    fn advance(&self, slice: Duration, with_searches: bool) -> Result<(), Error>;
    fn news(&self) -> (bool, Vec<DeskId>);
    fn stop(&self);
    fn finished_from(&self, first: u64, most: usize) -> usize;
    fn collect(&self, first: u64, most: usize) -> Vec<Played>;

    fn set_wishes(&self, desk: DeskId, appetite: usize, wants_results: bool);
    fn waiting(&self, desk: DeskId) -> (usize, usize);
    fn batch(&self, desk: DeskId, most: usize) -> Box<dyn AnyBatch>;
    fn results(&self, desk: DeskId, most: usize) -> Vec<pb::GameResult>;
}

/// Decisions that were taken from a desk. Those that are settled leave it.
pub trait AnyBatch: Send + Sync {
    fn count(&self) -> usize;
    /// Some of them, with what the bot's hello asked for.
    fn decisions(&self, range: Range<usize>, hello: &pb::Hello) -> Result<pb::Decisions, Error>;
    /// The most time that any of them has, if there is a time bank.
    fn seconds_left(&self) -> Option<f64>;
    /// Moves the first decisions to a batch of their own.
    fn split(&mut self, count: usize) -> Box<dyn AnyBatch>;
    /// Shares thinking time among all of them.
    fn charge(&mut self, seconds: f64);
    /// Settles the first decisions, which share the time.
    fn answer(&mut self, answers: pb::Answers, seconds: f64);
    fn fault(&mut self, fault: Fault, detail: &str);
    /// Returns all but the first decisions to their desk.
    fn keep(&mut self, count: usize);
}

impl<G: RegisteredGame> AnyArena for Arc<Arena<G>> {
    fn players(&self) -> usize {
        Arena::players(self)
    }

    fn enter(&self, bot: Option<Bot>, desks: usize) -> u32 {
        Arena::enter(self, bot, desks)
    }

    fn submit(&self, run: Run) -> Result<(), Error> {
        Arena::submit(self, run)
    }

    fn advance(&self, slice: Duration, with_searches: bool) -> Result<(), Error> {
        Arena::advance(self, slice, with_searches)
    }

    fn news(&self) -> (bool, Vec<DeskId>) {
        Arena::news(self)
    }

    fn stop(&self) {
        Arena::stop(self);
    }

    fn finished_from(&self, first: u64, most: usize) -> usize {
        Arena::finished_from(self, first, most)
    }

    fn collect(&self, first: u64, most: usize) -> Vec<Played> {
        Arena::collect(self, first, most)
    }

    fn set_wishes(&self, desk: DeskId, appetite: usize, wants_results: bool) {
        Arena::set_wishes(self, desk, appetite, wants_results);
    }

    fn waiting(&self, desk: DeskId) -> (usize, usize) {
        Arena::waiting(self, desk)
    }

    fn batch(&self, desk: DeskId, most: usize) -> Box<dyn AnyBatch> {
        Box::new(Batch { arena: Arc::clone(self), questions: self.questions(desk, most) })
    }

    fn results(&self, desk: DeskId, most: usize) -> Vec<pb::GameResult> {
        self.verdicts(desk, most).into_iter().map(result).collect()
    }
}

struct Batch<G: RegisteredGame> {
    arena: Arc<Arena<G>>,
    questions: Vec<Question<G>>,
}

impl<G: RegisteredGame> Batch<G> {
    fn front(&mut self, count: usize) -> Batch<G> {
        let questions = self.questions.drain(..count.min(self.questions.len())).collect();
        Batch { arena: Arc::clone(&self.arena), questions }
    }
}

impl<G: RegisteredGame> AnyBatch for Batch<G> {
    fn count(&self) -> usize {
        self.questions.len()
    }

    fn decisions(&self, range: Range<usize>, hello: &pb::Hello) -> Result<pb::Decisions, Error> {
        let asked = &self.questions[range];
        let questions = || asked.iter();
        let events = |question: &Question<G>| {
            let events =
                messages::events_since(question.table(), question.seat, question.known_moves)?;
            Ok(pb::decisions::Events { events })
        };
        let told = if hello.with_events { asked } else { &[] };
        Ok(pb::Decisions {
            game_ids: questions().map(Question::alias).collect(),
            seconds_left: questions().map_while(Question::seconds_left).collect(),
            events: told.iter().map(events).collect::<Result<_, Error>>()?,
            ..messages::decisions(questions().map(|each| (each.table(), each.seat)), hello)
        })
    }

    fn seconds_left(&self) -> Option<f64> {
        self.questions.iter().map_while(Question::seconds_left).reduce(f64::max)
    }

    fn split(&mut self, count: usize) -> Box<dyn AnyBatch> {
        Box::new(self.front(count))
    }

    fn charge(&mut self, seconds: f64) {
        let share = seconds / self.questions.len() as f64;
        self.questions.iter_mut().for_each(|question| question.seconds += share);
    }

    fn answer(&mut self, answers: pb::Answers, seconds: f64) {
        let mut answered = self.front(answers.action_ids.len());
        answered.charge(seconds);
        let typed = |mv| match self.arena.game().read_move(mv) {
            Ok(mv) => Reply::Move(mv),
            Err(error) => Reply::Fault(Fault::IllegalMove, error.to_string()),
        };
        let mut replies: Vec<_> = answers.action_ids.into_iter().map(Reply::Id).collect();
        let stand_ins = (answers.texts.into_iter().map(|(at, text)| (at, Reply::Text(text))))
            .chain(answers.moves.into_iter().map(|(at, mv)| (at, typed(mv))))
            .chain(answers.failures.iter().map(|(&at, why)| (at, failed(Fault::Crash, why))));
        for (position, reply) in stand_ins {
            if let Some(place) = replies.get_mut(position as usize) {
                *place = reply;
            }
        }
        self.arena.answer(answered.questions.into_iter().zip(replies));
    }

    fn fault(&mut self, fault: Fault, detail: &str) {
        self.arena.answer(self.questions.drain(..).zip(std::iter::repeat(failed(fault, detail))));
    }

    fn keep(&mut self, count: usize) {
        self.arena.put_back(self.questions.split_off(count.min(self.questions.len())));
    }
}

fn failed<M>(fault: Fault, detail: &str) -> Reply<M> {
    let start = detail.char_indices().rev().nth(MAX_DETAIL - 1).map_or(0, |(start, _)| start);
    Reply::Fault(fault, detail[start..].to_owned())
}

fn result(Verdict { alias, seat, points, outcome, fault }: Verdict) -> pb::GameResult {
    let (fault, fault_detail) = fault.map(|(why, detail)| (why.name(), detail)).unwrap_or_default();
    pb::GameResult {
        game_id: alias,
        seat: messages::number(seat),
        scores: points[..outcome.ranks().len()].into(),
        ranks: outcome.ranks().iter().map(|&rank| rank.into()).collect(),
        fault: fault.into(),
        fault_detail,
    }
}
