use std::ops::Range;
use std::sync::atomic::AtomicBool;

use croupier_arena::{Arena, Fault, Played, Reply, Run};
use croupier_rules::Error;

use crate::registry::Registered;
use crate::{messages, pb};

/// A bot's own account of a failure is kept up to this many characters, from its end.
const MAX_DETAIL: usize = 4000;

/// An [`Arena`] of a game whose name is known only at run time. Ranges are of one entrant's
/// waiting decisions.
pub trait AnyArena: Send + Sync {
    fn advance(&mut self, stop: &AtomicBool) -> Result<(), Error>;
    fn run(&self) -> &Run;
    fn played(&self) -> &[Played];

    fn waiting(&self, entrant: usize) -> usize;
    /// With what the bot's hello asked for.
    fn decisions(&self, entrant: usize, range: Range<usize>, hello: &pb::Hello) -> pb::Decisions;
    /// Takes answers from the start of the range, and tells how many.
    fn answer(&mut self, entrant: usize, range: Range<usize>, answers: pb::Answers) -> usize;
    fn fault(&mut self, entrant: usize, range: Range<usize>, fault: Fault, detail: &str);
}

impl<G: Registered> AnyArena for Arena<G> {
    fn advance(&mut self, stop: &AtomicBool) -> Result<(), Error> {
        Arena::advance(self, stop)
    }

    fn run(&self) -> &Run {
        Arena::run(self)
    }

    fn played(&self) -> &[Played] {
        Arena::played(self)
    }

    fn waiting(&self, entrant: usize) -> usize {
        self.questions(entrant).len()
    }

    fn decisions(&self, entrant: usize, range: Range<usize>, hello: &pb::Hello) -> pb::Decisions {
        let questions = &self.questions(entrant)[range];
        let seats = questions.iter().map(|question| (self.table(question), question.seat));
        let game_ids = questions.iter().map(|question| question.alias).collect();
        pb::Decisions { game_ids, ..messages::decisions(seats, hello) }
    }

    fn answer(&mut self, entrant: usize, range: Range<usize>, answers: pb::Answers) -> usize {
        let count = answers.action_ids.len().min(range.len());
        let questions = &mut self.questions_mut(entrant)[range][..count];
        let typed = |mv| match G::read_move(mv) {
            Ok(mv) => Reply::Move(mv),
            Err(error) => Reply::Fault(Fault::IllegalMove, error.to_string()),
        };
        let replies = (0..)
            .zip(answers.action_ids.into_iter().map(Reply::Id))
            .chain(answers.texts.into_iter().map(|(at, text)| (at, Reply::Text(text))))
            .chain(answers.moves.into_iter().map(|(at, mv)| (at, typed(mv))))
            .chain(answers.failures.iter().map(|(&at, why)| (at, failed(Fault::Crash, why))));
        for (position, reply) in replies {
            if let Some(question) = questions.get_mut(position as usize) {
                question.reply = Some(reply);
            }
        }
        count
    }

    fn fault(&mut self, entrant: usize, range: Range<usize>, fault: Fault, detail: &str) {
        for question in &mut self.questions_mut(entrant)[range] {
            question.reply = Some(failed(fault, detail));
        }
    }
}

fn failed<M>(fault: Fault, detail: &str) -> Reply<M> {
    let start = detail.char_indices().rev().nth(MAX_DETAIL - 1).map_or(0, |(start, _)| start);
    Reply::Fault(fault, detail[start..].to_owned())
}
