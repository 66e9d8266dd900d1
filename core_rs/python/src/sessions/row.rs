//! What the store writes for a session.

use std::collections::BTreeMap;

use croupier_sessions::{Entry, RequestDigest, Session};
use prost::Message;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

#[pyclass(module = "croupier._core", frozen, get_all)]
pub struct NewEntry {
    n: u32,
    time_ms: i64,
    kind: &'static str,
    seat: Option<u8>,
    detail: String,
    request: Option<RequestDigest>,
    feed_change: Option<Vec<u8>>,
}

impl NewEntry {
    /// `before` and `after` are the session's states on either side of the entry.
    pub fn new(entry: Entry, before: Option<&Session>, after: &Session) -> NewEntry {
        let Entry { n, time_ms, kind, seat, detail, request } = entry;
        let (kind, seat) = (kind.into(), seat.map(|seat| seat.0));
        NewEntry { n, time_ms, kind, seat, detail, request, feed_change: after.feed_change(before) }
    }
}

#[pyclass(module = "croupier._core", frozen, get_all)]
pub struct SessionRow {
    id: Py<PyString>,
    game: &'static str,
    private: bool,
    site: Option<String>,
    sequence: u32,
    updated_ms: i64,
    status: String,
    due_ms: Option<i64>,
    deadline_ms: Option<i64>,
    to_move: u8,
    listing: Option<Vec<u8>>,
    site_fields: Option<Vec<u8>>,
    tags: Option<BTreeMap<String, u8>>,
    entries: Py<PyTuple>,
    previous_n: u32,
    previous_ms: i64,
}

impl SessionRow {
    /// The row for the state `after`. `before` is the state that the store holds, if it holds any.
    pub fn new(
        id: &Bound<PyString>,
        before: Option<&Session>,
        after: &Session,
        entries: Vec<NewEntry>,
        with_listing: bool,
    ) -> PyResult<SessionRow> {
        let tags = after.changed_tags(before);
        Ok(SessionRow {
            id: id.clone().unbind(),
            game: after.table().game_name(),
            private: after.is_private(),
            site: after.site().map(String::from),
            sequence: after.sequence(),
            updated_ms: after.updated_ms(),
            status: after
                .status()
                .as_str_name()
                .trim_start_matches("SESSION_STATUS_")
                .to_lowercase(),
            due_ms: after.due_ms(),
            deadline_ms: after.deadline_ms(),
            to_move: after.to_move(),
            listing: with_listing.then(|| after.listing()),
            site_fields: tags.as_ref().map(|_| after.site_fields().encode_to_vec()),
            tags,
            entries: PyTuple::new(id.py(), entries)?.unbind(),
            previous_n: before.map_or(0, Session::sequence),
            previous_ms: before.map_or(0, Session::updated_ms),
        })
    }
}
