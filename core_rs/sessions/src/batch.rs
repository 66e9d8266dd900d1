//! Makes the changes that wait for one session, in order. Each is checked, applied and encoded
//! once.

use crate::change::{Change, Operation};
use crate::entry::EntryKind;
use crate::outages::Outages;
use crate::refusal::Refusal;
use crate::seating::SeatChange;
use crate::session::Session;
use crate::step::{EntryMetadata, Step};

/// The result of one change. The service may report it only once the batch's steps are stored or,
/// if there are no steps, once it knows that the session it started from was the latest in the log.
pub enum ChangeResult {
    /// A player's move was made, and this is the encoded answer.
    Moved(Vec<u8>),
    /// A change other than a move was made, or was not needed. The session after the change is the
    /// one after this many of the batch's steps.
    Done(usize),
    /// The request is a retry, and its first copy made the log entry with this number.
    Repeat(u32),
    Refused(Refusal),
}

/// What a batch of changes did to one session.
pub struct AppliedChanges {
    pub steps: Vec<Step>,
    /// One result for each change, in the order of the changes.
    pub results: Vec<ChangeResult>,
    /// Whether the session's listing in the store must be rewritten along with these steps.
    pub needs_listing: bool,
}

/// Applies the changes in order. A refused change leaves the session as it was for the next change.
pub fn apply<'a>(
    start: &Session,
    changes: impl Iterator<Item = &'a Change>,
    outages: &Outages,
    now_ms: i64,
) -> AppliedChanges {
    let mut pending = PendingSteps { start, steps: Vec::with_capacity(1), outages, now_ms };
    let results =
        changes.map(|change| pending.make(change).unwrap_or_else(ChangeResult::Refused)).collect();
    let mut steps = pending.steps;
    let needs_listing =
        steps.last_mut().is_some_and(|last| !std::mem::replace(&mut last.session.is_listed, true));
    AppliedChanges { steps, results, needs_listing }
}

/// The steps that a batch has made in one session so far, which are not stored yet.
struct PendingSteps<'a> {
    start: &'a Session,
    steps: Vec<Step>,
    outages: &'a Outages,
    now_ms: i64,
}

type NextStep = fn(&Session, EntryMetadata) -> Result<Option<Step>, Refusal>;

impl PendingSteps<'_> {
    fn head(&self) -> &Session {
        self.steps.last().map_or(self.start, |step| &step.session)
    }

    fn make(&mut self, change: &Change) -> Result<ChangeResult, Refusal> {
        let (token, request) = (&change.token, change.request);
        if let Some(n) = request.and_then(|request| self.head().entry_made_by(&request)) {
            // The answer to a retry shows the seat's cards, so the token must still be valid.
            if !matches!(
                change.operation,
                Operation::Seat(SeatChange::Leave) | Operation::AnswerOffer { .. }
            ) {
                self.head().viewer_of(token)?;
            }
            return Ok(ChangeResult::Repeat(n));
        }
        // Clocks first get back the time that outages took. Then deadlines that have passed are
        // enforced, so that a late move never counts.
        let unrequested = EntryMetadata { now_ms: self.now_ms, request: None };
        let recovery = self.head().recover(self.outages, unrequested)?;
        self.steps.extend(recovery);
        self.once_for_each_seat(Session::expire)?;
        let (head, meta) = (self.head(), EntryMetadata { request, ..unrequested });
        let mut answer = None;
        let step = match &change.operation {
            Operation::Move(asked) => {
                let step = head.player_move(token, asked, meta)?;
                let step = head.abort_in_place_of_resigning(&step.entry, meta)?.unwrap_or(step);
                answer = Some(step.session.move_response(asked.contents, asked.number));
                Some(step)
            }
            Operation::Seat(asked) => head.change_seats(asked, token, meta)?,
            Operation::Propose { claim, proposal } => head.propose(claim, proposal, meta)?,
            &Operation::AnswerOffer { number, agree } => {
                head.answer_offer(token, number, agree, meta)?
            }
            Operation::Searched(searched) => head.searched_move(searched, meta)?,
            Operation::InstantBots => {
                self.once_for_each_seat(Session::instant_bot_move).map(|()| None)?
            }
            Operation::CountHint => head.count_hint(token, meta)?,
            Operation::Abandon { idle_before_ms } => head.abandon(*idle_before_ms, meta)?,
            Operation::Erase { player_id } => head.unseat_erased(player_id, meta)?,
            Operation::ReleaseRecord if head.is_record_withheld => {
                Some(head.step(EntryKind::Release, None, String::new(), meta)?)
            }
            Operation::ReleaseRecord | Operation::Upkeep => None,
        };
        self.steps.extend(step);
        let resumption = self.head().end_deserted_pause(unrequested)?;
        self.steps.extend(resumption);
        Ok(answer.map_or(ChangeResult::Done(self.steps.len()), ChangeResult::Moved))
    }

    /// Takes at most as many steps as there are seats, so that a game of bots does not hold up the
    /// batch.
    fn once_for_each_seat(&mut self, next: NextStep) -> Result<(), Refusal> {
        for _ in 0..self.start.seats.len() {
            match next(self.head(), EntryMetadata { now_ms: self.now_ms, request: None })? {
                Some(step) => self.steps.push(step),
                None => break,
            }
        }
        Ok(())
    }
}
