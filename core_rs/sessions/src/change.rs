use croupier_rules::Seat;
use croupier_wire::pb::make_move_request::Form;

use crate::updates::Detail;
use crate::{Courtesy, Digest, Entry, Kind, Refusal, Search, Seating, Session, Token};

/// Something that is asked of a session.
#[derive(Clone)]
pub struct Change {
    pub intent: Intent,
    /// The digest of the request, if the request can be repeated.
    pub request: Option<Digest>,
    /// The seat's token: the one that the caller holds, or the one that it is to be given.
    pub token: Token,
}

#[derive(Clone)]
pub enum Intent {
    Move(Move),
    Seating(Seating),
    Courtesy(Courtesy),
    /// Only what every change does: makes up for outages, acts for the seats whose time has run out,
    /// and ends a pause that no player is left to end.
    Upkeep,
    /// Aborts the game as abandoned, if it has been idle since before this time.
    Abandon {
        idle_before_ms: i64,
    },
    /// Counts a hint that the token's seat is given.
    Hint,
    /// Moves for the built-in bots that need no search.
    InstantBots,
    /// The move that a search chose, if the seat still has that decision.
    Searched(Search),
}

/// A player's move.
#[derive(Clone)]
pub struct Move {
    pub form: Form,
    /// The decision that it answers; if none, the one that was open when it arrived.
    pub decision: Option<u32>,
    pub arrived_ms: i64,
    /// The parts of the update that the caller wants in its answer.
    pub detail: Detail,
    /// The move's number in its batch or stream, if a `MoveResult` answers it.
    pub number: Option<u64>,
}

/// An entry that is not stored yet, and the session after it.
pub struct Step {
    pub entry: Entry,
    pub session: Session,
}

impl Session {
    /// The step that an entry makes, as it would if it were read from the log.
    pub(crate) fn step(
        &self,
        kind: Kind,
        seat: Option<Seat>,
        detail: String,
        stamp: Stamp,
    ) -> Result<Step, Refusal> {
        let (entry, mut session) = (self.next_entry(kind, seat, detail, stamp), self.clone());
        session.apply(&entry)?;
        Ok(Step { entry, session })
    }

    pub(crate) fn next_entry(
        &self,
        kind: Kind,
        seat: Option<Seat>,
        detail: String,
        stamp: Stamp,
    ) -> Entry {
        let Stamp { now_ms, request } = stamp;
        Entry { n: self.latest.n + 1, time_ms: now_ms, kind, seat, detail, request }
    }
}

/// When an entry is made, and for which request.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    pub now_ms: i64,
    pub request: Option<Digest>,
}
