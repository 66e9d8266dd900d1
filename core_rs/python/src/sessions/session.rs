//! A session's state for Python: replaying it from stored entries, creating it, and reading it.

use croupier_rules::Seat;
use croupier_sessions::{
    self as sessions, Entry, EntryKind, Operation, Refusal, Step, TokenHash, requests,
};
use croupier_wire::framing::SinglePass;
use croupier_wire::pb;
use prost::Message;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use super::{Change, Credentials, NewEntry, Outages, OwnerClaim, Recipient, SessionRow};
use crate::errors::{catching, guarded, refused, served};
use crate::games::decode;
use crate::table::past_update;

/// A log entry as Python read it from the store, before its values are checked.
#[derive(FromPyObject)]
pub struct StoredEntry {
    n: u32,
    time_ms: i64,
    kind: PyBackedStr,
    seat: Option<u8>,
    detail: String,
    request: Option<PyBackedBytes>,
}

/// A session's state for Python. The values that the service reads at every move are computed at
/// once, while the state is still in the processor's cache, and are laid out together.
#[pyclass(module = "croupier._core", frozen)]
#[repr(C)]
pub struct Session {
    /// All states of one session share this string object, so that Python hashes the id only once.
    #[pyo3(get)]
    pub id: Py<PyString>,
    #[pyo3(get)]
    game: Py<PyString>,
    #[pyo3(get)]
    own_bytes: usize,
    #[pyo3(get)]
    moves_made: usize,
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
            moves_made: state.moves_made(),
            sequence: state.sequence(),
            turns: state.turns(),
            is_over: state.is_over(),
            changed_info: state.changed_info(),
            will_be_due: state.due_ms().is_some(),
            state,
        }
    }

    fn first(id: Bound<PyString>, state: sessions::Session) -> Session {
        let game = PyString::intern(id.py(), state.table().game_name());
        Session::of(id.unbind(), game.unbind(), state)
    }

    /// Wraps a later state of the same session, reusing this state's Python strings.
    pub fn moved_on(&self, py: Python, state: sessions::Session) -> Session {
        Session::of(self.id.clone_ref(py), self.game.clone_ref(py), state)
    }
}

impl StoredEntry {
    pub fn checked(self) -> Result<Entry, Refusal> {
        let StoredEntry { n, time_ms, kind, seat, detail, request } = self;
        let (kind, seat) = (EntryKind::named(&kind)?, seat.map(Seat));
        let request = request.and_then(|digest| digest[..].try_into().ok());
        Ok(Entry { n, time_ms, kind, seat, detail, request })
    }
}

/// Replays the entries onto `start`. With no `start`, the entries begin the log.
fn fold(
    id: &str,
    mut start: Option<sessions::Session>,
    entries: Vec<StoredEntry>,
) -> Result<sessions::Session, Refusal> {
    for stored in entries {
        let entry = stored.checked()?;
        let taken = match &mut start {
            Some(session) => session.apply(&entry),
            None => sessions::Session::open(id.into(), &entry).map(|first| start = Some(first)),
        };
        taken.map_err(|Refusal { reason, cause }| Refusal {
            reason,
            cause: format!("entry {}: {cause}", entry.n).into(),
        })?;
    }
    start.ok_or_else(|| Refusal { reason: "SESSION_DAMAGED", cause: "its log is empty".into() })
}

#[pymethods]
impl Session {
    #[new]
    fn new(id: Bound<PyString>, entries: Vec<StoredEntry>) -> PyResult<Session> {
        let name = id.to_str()?;
        let state = id.py().detach(|| catching(|| fold(name, None, entries)))?.map_err(refused)?;
        Ok(Session::first(id, state))
    }

    fn after(&self, py: Python, entries: Vec<StoredEntry>) -> PyResult<Session> {
        let state = served(|| fold(self.state.id(), Some(self.state.clone()), entries))?;
        Ok(self.moved_on(py, state))
    }

    #[getter]
    fn players(&self) -> usize {
        self.state.table().players()
    }

    #[getter]
    fn stamp(&self) -> u64 {
        self.state.stamp()
    }

    #[getter]
    fn updated_ms(&self) -> i64 {
        self.state.updated_ms()
    }

    fn needs_upkeep(&self, outages: &Outages) -> bool {
        self.state.needs_upkeep(&outages.0)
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

    #[getter]
    fn has_clock(&self) -> bool {
        self.state.has_clock()
    }

    #[getter]
    fn options_bytes(&self) -> usize {
        self.state.options_bytes()
    }

    #[getter]
    fn has_rematch(&self) -> bool {
        self.state.has_rematch()
    }

    #[getter]
    fn site(&self) -> Option<&str> {
        self.state.site()
    }

    #[getter]
    fn is_managed(&self) -> bool {
        self.state.is_managed()
    }

    fn player(&self, id: &str) -> PyResult<Option<(usize, &str)>> {
        sessions::fields::check_player_id(id).map_err(refused)?;
        Ok(self.state.player(id).map(|(seat, salt)| (seat.index(), salt)))
    }

    fn is_played_by(&self, id: &str) -> bool {
        self.state.is_played_by(id)
    }

    #[getter]
    fn is_record_withheld(&self) -> bool {
        self.state.is_record_withheld()
    }

    fn site_fields(&self) -> Vec<u8> {
        self.state.site_fields().encode_to_vec()
    }

    #[pyo3(signature = (entries=Vec::new(), before=None))]
    fn row(
        &self,
        py: Python,
        entries: Vec<StoredEntry>,
        before: Option<&Session>,
    ) -> PyResult<SessionRow> {
        let before = before.map(|before| &before.state);
        let new = |stored: StoredEntry| Ok(NewEntry::new(stored.checked()?, before, &self.state));
        let entries = served(|| entries.into_iter().map(new).collect())?;
        SessionRow::new(self.id.bind(py), before, &self.state, entries, true)
    }

    fn seat_of(&self, token: &str) -> PyResult<usize> {
        served(|| self.state.seat_of(&TokenHash::new(token))).map(Seat::index)
    }

    fn viewer_of(&self, token: &str) -> PyResult<Option<usize>> {
        Ok(served(|| self.state.viewer_of(&TokenHash::new(token)))?.map(Seat::index))
    }

    fn info(&self) -> PyResult<Vec<u8>> {
        let mut out = Vec::new();
        catching(|| self.state.write_info(&mut out))?;
        Ok(out)
    }

    fn catalogue(&self) -> Vec<u8> {
        self.state.table().catalogue().encoded()
    }

    #[pyo3(signature = (with_notes=false))]
    fn record(&self, with_notes: bool) -> PyResult<String> {
        catching(|| self.state.record(with_notes))
    }

    fn blocked(&self, seat: u8) -> PyResult<Vec<u8>> {
        let blocked = catching(|| self.state.table().blocked(Seat(seat)))?;
        Ok(pb::ListLegalMovesResponse { blocked, ..Default::default() }.encode_to_vec())
    }

    fn check_move(&self, request: &[u8], now_ms: i64) -> PyResult<Vec<u8>> {
        // The request is a `CheckMoveRequest`, whose fields are the first fields of
        // `MakeMoveRequest`.
        let pb::MakeMoveRequest { token, form, .. } = guarded(|| decode(request))?;
        let check =
            || self.state.check_move(&TokenHash::new(&token), requests::given(form)?, now_ms);
        Ok(pb::CheckMoveResponse { r#move: served(check)?, refusal: None }.encode_to_vec())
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
            self.state.write_update(viewer.0.seat, viewer.0.contents, Some(now_ms), &mut out)
        })?;
        Ok(out)
    }

    fn past_update(&self, token: &str, moves: usize) -> PyResult<Vec<u8>> {
        let viewer = served(|| self.state.viewer_of(&TokenHash::new(token)))?;
        served(|| self.state.check_started())?;
        past_update(self.state.table(), viewer, Some(moves))
    }

    fn search(&self, py: Python, max_ms: u32) -> PyResult<Option<Change>> {
        let found = py.detach(|| catching(|| self.state.search(max_ms)))?.map_err(refused)?;
        Ok(found
            .map(|search| Change::internal(self.id.clone_ref(py), "", Operation::Searched(search))))
    }

    fn seat_for_hint(&self, token: &str) -> PyResult<usize> {
        served(|| self.state.seat_for_hint(&TokenHash::new(token))).map(Seat::index)
    }

    fn hint(&self, py: Python, token: &str, bot: &str) -> PyResult<Vec<u8>> {
        let think = || self.state.hint(&TokenHash::new(token), bot.parse()?);
        Ok(py.detach(|| catching(think))?.map_err(refused)?.encode_to_vec())
    }

    fn rematch(&self, py: Python, claim: &OwnerClaim, now_ms: i64) -> PyResult<NewSession> {
        NewSession::made_by(py, || self.state.rematch(&claim.claim, now_ms))
    }
}

#[pyclass(module = "croupier._core", frozen, get_all)]
pub struct NewSession {
    session: Py<Session>,
    row: Py<SessionRow>,
}

impl NewSession {
    fn made_by(
        py: Python,
        create: impl Send + FnOnce() -> Result<Step, Refusal>,
    ) -> PyResult<Self> {
        let Step { entry, session: state } = py.detach(|| catching(create))?.map_err(refused)?;
        let (id, entries) =
            (PyString::new(py, state.id()), vec![NewEntry::new(entry, None, &state)]);
        let row = Py::new(py, SessionRow::new(&id, None, &state, entries, true)?)?;
        Ok(NewSession { session: Py::new(py, Session::first(id, state))?, row })
    }
}

#[pyfunction]
#[pyo3(signature = (request, credentials, max_bot_ms, now_ms, queue=""))]
pub fn create_session(
    py: Python,
    request: &[u8],
    credentials: &Credentials,
    max_bot_ms: u32,
    now_ms: i64,
    queue: &str,
) -> PyResult<NewSession> {
    NewSession::made_by(py, || {
        let request = requests::decode("CreateSessionRequest", request)?;
        sessions::create(&request, queue, &credentials.0, max_bot_ms, now_ms)
    })
}
