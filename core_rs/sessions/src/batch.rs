//! Makes the changes that wait for one session, in order. Each is checked, applied and encoded once.

use crate::change::Stamp;
pub use crate::change::Step;
use crate::{Change, Intent, Outages, Refusal, Seating, Session};

/// The result of a change. It counts only once the steps are stored; with no steps, only if the
/// session that the change was applied to is the latest in the log.
pub enum Outcome {
    /// A player's move was made, with this encoded answer.
    Moved(Vec<u8>),
    /// A change other than a move was made, or was not needed. The number is how many of the
    /// batch's steps lead to the session after it.
    Done(usize),
    /// An earlier copy of the request made the entry with this number.
    Repeat(u32),
    Refused(Refusal),
}

pub struct Applied {
    pub steps: Vec<Step>,
    /// One for each change.
    pub outcomes: Vec<Outcome>,
    /// The session's new listing, unless the one that is stored still holds.
    pub listing: Option<Vec<u8>>,
}

/// A change that is refused leaves the session as it was for the next one.
pub fn apply<'a>(
    start: &Session,
    changes: impl Iterator<Item = &'a Change>,
    outages: &Outages,
    now_ms: i64,
) -> Applied {
    let mut chain = Chain { start, steps: Vec::with_capacity(1), outages, now_ms };
    let outcomes =
        changes.map(|change| chain.make(change).unwrap_or_else(Outcome::Refused)).collect();
    let mut steps = chain.steps;
    let listing = steps.last_mut().filter(|last| !last.session.is_listed).map(|last| {
        last.session.is_listed = true;
        last.session.listing()
    });
    Applied { steps, outcomes, listing }
}

struct Chain<'a> {
    start: &'a Session,
    steps: Vec<Step>,
    outages: &'a Outages,
    now_ms: i64,
}

type NextStep = fn(&Session, Stamp) -> Result<Option<Step>, Refusal>;

impl Chain<'_> {
    fn head(&self) -> &Session {
        self.steps.last().map_or(self.start, |step| &step.session)
    }

    fn make(&mut self, change: &Change) -> Result<Outcome, Refusal> {
        if let Some(n) = change.request.and_then(|request| self.head().entry_made_by(&request)) {
            // A repeated answer shows the seat's cards, so its token must not have been replaced since.
            if !matches!(change.intent, Intent::Seating(Seating::Leave)) {
                self.head().viewer_of(&change.token)?;
            }
            return Ok(Outcome::Repeat(n));
        }
        // Every change first enforces deadlines that have passed, so a late move never counts. Before
        // that, the clocks get back what outages took from them.
        let unasked = Stamp { now_ms: self.now_ms, request: None };
        let recovery = self.head().recover(self.outages, unasked)?;
        self.steps.extend(recovery);
        self.go_round(Session::expire)?;
        let (head, stamp) = (self.head(), Stamp { now_ms: self.now_ms, request: change.request });
        let mut answer = None;
        let step = match &change.intent {
            Intent::Move(asked) => {
                let step = head.player_move(&change.token, asked, stamp)?;
                answer = Some(step.session.answer(asked));
                Some(step)
            }
            Intent::Seating(asked) => head.reseat(asked, &change.token, stamp)?,
            Intent::Courtesy(asked) => head.oblige(asked, stamp)?,
            Intent::Searched(search) => head.searched_move(search, stamp)?,
            Intent::InstantBots => self.go_round(Session::instant_bot_move).map(|()| None)?,
            Intent::Hint => head.count_hint(&change.token, stamp)?,
            Intent::Abandon { idle_before_ms } => head.abandon(*idle_before_ms, stamp)?,
            Intent::Upkeep => None,
        };
        self.steps.extend(step);
        let resumption = self.head().end_deserted_pause(unasked)?;
        self.steps.extend(resumption);
        Ok(answer.map_or(Outcome::Done(self.steps.len()), Outcome::Moved))
    }

    /// Takes at most one step for each seat, so that a game of bots does not hold up the batch.
    fn go_round(&mut self, next: NextStep) -> Result<(), Refusal> {
        for _ in 0..self.start.seats.len() {
            match next(self.head(), Stamp { now_ms: self.now_ms, request: None })? {
                Some(step) => self.steps.push(step),
                None => break,
            }
        }
        Ok(())
    }
}
