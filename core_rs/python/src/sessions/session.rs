use croupier_engine::Seat;
use croupier_sessions::{self as sessions, Entry, Intent, Kind, Refusal, Token};
use prost::Message;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use super::change::read_owner;
use super::{Change, Recipient};
use crate::errors::{catching, refused, served};
use crate::table::past_update;

/// The fields of an `Entry` of the store.
type Stored = (u32, i64, PyBackedStr, Option<u8>, String, Option<PyBackedBytes>);

/// What the service reads at every move is worked out at once, while the state is still in the
/// processor's cache, and is kept together at the front.
#[pyclass(module = "croupier._core", frozen)]
#[repr(C)]
pub struct Session {
    /// One object for all of a session's states, so that Python hashes it once.
    #[pyo3(get)]
    pub id: Py<PyString>,
    #[pyo3(get)]
    game: Py<PyString>,
    #[pyo3(get)]
    own_bytes: usize,
    #[pyo3(get)]
    move_count: usize,
    #[pyo3(get)]
    sequence: u32,
    #[pyo3(get)]
    turns: u8,
    #[pyo3(get)]
    is_over: bool,
    #[pyo3(get)]
    changed_info: bool,
    #[pyo3(get)]
    will_be_due: bool,
    pub state: sessions::Session,
}

impl Session {
    fn of(id: Py<PyString>, game: Py<PyString>, state: sessions::Session) -> Session {
        Session {
            id,
            game,
            own_bytes: state.own_bytes(),
            move_count: state.table().move_count(),
            sequence: state.sequence(),
            turns: state.turns(),
            is_over: state.is_over(),
            changed_info: state.changed_info(),
            will_be_due: state.summary().due_ms.is_some(),
            state,
        }
    }

    /// A later state of the same session.
    pub fn moved_on(&self, py: Python, state: sessions::Session) -> Session {
        Session::of(self.id.clone_ref(py), self.game.clone_ref(py), state)
    }
}

/// The state after the entries. With no `start`, they are the first of the log.
fn fold(
    id: &str,
    mut start: Option<sessions::Session>,
    entries: Vec<Stored>,
) -> Result<sessions::Session, Refusal> {
    for (n, time_ms, kind, seat, detail, request) in entries {
        let (kind, seat) = (Kind::named(&kind)?, seat.map(Seat));
        let request = request.and_then(|digest| digest[..].try_into().ok());
        let entry = Entry { n, time_ms, kind, seat, detail, request };
        let taken = match &mut start {
            Some(session) => session.apply(&entry),
            None => sessions::Session::open(id.into(), &entry).map(|first| start = Some(first)),
        };
        taken.map_err(|cause| Refusal {
            message: format!("entry {n}: {}", cause.message),
            ..cause
        })?;
    }
    start.ok_or_else(|| Refusal { reason: "SESSION_DAMAGED", message: "its log is empty".into() })
}

#[pymethods]
impl Session {
    #[new]
    fn new(id: Bound<PyString>, entries: Vec<Stored>) -> PyResult<Session> {
        let name = id.to_str()?;
        let state = id.py().detach(|| catching(|| fold(name, None, entries)))?.map_err(refused)?;
        let game = PyString::intern(id.py(), state.table().game_name());
        Ok(Session::of(id.unbind(), game.unbind(), state))
    }

    fn after(&self, py: Python, entries: Vec<Stored>) -> PyResult<Session> {
        let state = served(|| fold(self.state.id(), Some(self.state.clone()), entries))?;
        Ok(self.moved_on(py, state))
    }

    #[getter]
    fn players(&self) -> usize {
        self.state.table().setup().players
    }

    #[getter]
    fn stamp(&self) -> u64 {
        self.state.stamp()
    }

    #[getter]
    fn deadline_ms(&self) -> Option<i64> {
        self.state.deadline_ms()
    }

    #[getter]
    fn has_instant_bot_to_move(&self) -> bool {
        self.state.bots_to_move().any(|(_, bot)| !bot.searches())
    }

    #[getter]
    fn has_searching_bot_to_move(&self) -> bool {
        self.state.bots_to_move().any(|(_, bot)| bot.searches())
    }

    #[getter]
    fn has_players(&self) -> bool {
        self.state.has_players()
    }

    #[getter]
    fn shared_bytes(&self) -> (usize, usize) {
        self.state.shared_bytes()
    }

    fn summary(&self) -> (&'static str, bool, &'static str, Option<i64>, Option<i64>, Vec<u8>) {
        let sessions::Summary { status, due_ms, deadline_ms } = self.state.summary();
        let game = self.state.table().game_name();
        (game, self.state.is_private(), status, due_ms, deadline_ms, self.state.listing())
    }

    fn seat_of(&self, token: &str) -> PyResult<usize> {
        served(|| self.state.seat_of(&Token::new(token))).map(Seat::index)
    }

    fn viewer_of(&self, token: &str) -> PyResult<Option<usize>> {
        Ok(served(|| self.state.viewer_of(&Token::new(token)))?.map(Seat::index))
    }

    fn info(&self) -> PyResult<Vec<u8>> {
        let mut out = Vec::new();
        catching(|| self.state.write_info(&mut out))?;
        Ok(out)
    }

    fn catalogue(&self) -> Vec<u8> {
        self.state.table().catalogue().encode_to_vec()
    }

    fn record(&self) -> PyResult<String> {
        catching(|| self.state.record())
    }

    #[pyo3(signature = (recipient, snapshot_ms=None))]
    fn response(&self, recipient: &Recipient, snapshot_ms: Option<i64>) -> PyResult<Vec<u8>> {
        let mut out = Vec::with_capacity(2048);
        catching(|| self.state.write_response(&recipient.0, snapshot_ms, &mut out))?;
        Ok(out)
    }

    fn snapshot(&self, viewer: &Recipient, now_ms: i64) -> PyResult<Vec<u8>> {
        let mut out = Vec::with_capacity(2048);
        catching(|| {
            self.state.write_update(viewer.0.seat, viewer.0.detail, Some(now_ms), &mut out)
        })?;
        Ok(out)
    }

    fn past_update(&self, token: &str, moves: usize) -> PyResult<Vec<u8>> {
        let viewer = served(|| self.state.viewer_of(&Token::new(token)))?;
        served(|| self.state.check_started())?;
        past_update(self.state.table(), viewer, Some(moves))
    }

    fn search(&self, py: Python, max_ms: u32) -> PyResult<Option<Change>> {
        let found = py.detach(|| catching(|| self.state.search(max_ms)))?.map_err(refused)?;
        Ok(found.map(|search| Change::unasked(self.id.clone_ref(py), Intent::Searched(search))))
    }

    fn seat_for_hint(&self, token: &str) -> PyResult<usize> {
        served(|| self.state.seat_for_hint(&Token::new(token))).map(Seat::index)
    }

    fn hint(&self, py: Python, token: &str, bot: &str) -> PyResult<Vec<u8>> {
        let think = || self.state.hint(&Token::new(token), bot.parse()?);
        Ok(py.detach(|| catching(think))?.map_err(refused)?.encode_to_vec())
    }

    fn rematch(&self, asker: (String, bool)) -> PyResult<String> {
        served(|| self.state.rematch(&read_owner(asker)))
    }
}
