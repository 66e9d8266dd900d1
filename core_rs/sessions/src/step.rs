//! Makes a session's next log entry, together with the state after that entry.

use croupier_rules::{Seat, Seats};
use croupier_wire::MoveForm;

use crate::entry::{Entry, EntryKind};
use crate::refusal::Refusal;
use crate::secrets::RequestDigest;
use crate::session::Session;

/// A log entry that is not stored yet, and the session's state after that entry.
pub struct Step {
    pub entry: Entry,
    pub session: Session,
}

/// The time of a new log entry, and the digest of the request that asked for the entry.
#[derive(Clone, Copy)]
pub(crate) struct EntryMetadata {
    pub now_ms: i64,
    pub request: Option<RequestDigest>,
}

impl Session {
    /// Makes the next entry, and applies it exactly as a replay of the log would.
    pub(crate) fn step(
        &self,
        kind: EntryKind,
        seat: Option<Seat>,
        detail: String,
        meta: EntryMetadata,
    ) -> Result<Step, Refusal> {
        let (entry, mut session) = (self.next_entry(kind, seat, detail, meta), self.clone());
        session.apply(&entry)?;
        Ok(Step { entry, session })
    }

    /// Plays a move, and takes the entry's notation from the table, so that the move is played only
    /// once.
    pub(crate) fn play(
        &self,
        kind: EntryKind,
        seat: Seat,
        form: MoveForm,
        meta: EntryMetadata,
    ) -> Result<Step, Refusal> {
        let mut session = self.clone();
        session.table.play(seat, form)?;
        let mut played = session.table.moves_since(self.table.move_count());
        let text = match form {
            // Text that stands for several moves, such as `return KY`, is stored as one entry.
            MoveForm::Text(text) if played.len() > 1 => text.into(),
            _ => played.swap_remove(0).1,
        };
        let entry = self.next_entry(kind, Some(seat), text, meta);
        session.finish_entry(&entry, self.deciding(), Seats::only(seat));
        Ok(Step { entry, session })
    }

    fn next_entry(
        &self,
        kind: EntryKind,
        seat: Option<Seat>,
        detail: String,
        EntryMetadata { now_ms, request }: EntryMetadata,
    ) -> Entry {
        Entry { n: self.latest.n + 1, time_ms: now_ms, kind, seat, detail, request }
    }
}

/// The detail of an entry that is about several seats.
pub(crate) fn listed(seats: Seats) -> serde_json::Result<String> {
    serde_json::to_string(&seats.iter().map(|seat| seat.0).collect::<Vec<_>>())
}
