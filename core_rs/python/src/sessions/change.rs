//! Requests and timers' events as `Change` objects, which the service queues for the next batch.

use croupier_sessions::requests::{self, BatchRequest};
use croupier_sessions::{self as sessions, Operation, Refusal, SeatChange, TokenHash, fields};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::{Credentials, Session};
use crate::errors::{catching, refused, served};

type SessionId = Py<PyString>;

#[pyclass(module = "croupier._core", frozen)]
pub struct Change {
    pub asked: sessions::Change,
    #[pyo3(get)]
    session_id: SessionId,
}

impl Change {
    /// A change that the service makes itself, such as a bot's move. It has no request to retry.
    pub fn internal(session_id: SessionId, token: &str, operation: Operation) -> Change {
        let asked = sessions::Change { operation, request: None, token: TokenHash::new(token) };
        Change { asked, session_id }
    }

    fn read(py: Python, (id, asked): (String, sessions::Change)) -> Change {
        Change { asked, session_id: PyString::new(py, &id).unbind() }
    }

    fn as_move(&self) -> PyResult<&sessions::MoveRequest> {
        match &self.asked.operation {
            Operation::Move(asked) => Ok(asked),
            _ => Err(PyTypeError::new_err("the change is not a player's move")),
        }
    }
}

#[pymethods]
impl Change {
    #[staticmethod]
    fn arrive(id: SessionId, token: &str, name: &str) -> PyResult<Self> {
        let name = fields::name(name).map_err(refused)?;
        Ok(Change::internal(id, token, Operation::Seat(SeatChange::Arrive { name })))
    }

    #[staticmethod]
    fn add_token(id: SessionId, token: &str, salt: String) -> Self {
        Change::internal(id, token, Operation::Seat(SeatChange::AddToken { salt }))
    }

    #[staticmethod]
    fn note_rematch(id: SessionId, rematch_id: String) -> Self {
        Change::internal(id, "", Operation::Seat(SeatChange::NoteRematch { id: rematch_id }))
    }

    #[staticmethod]
    fn upkeep(id: SessionId) -> Self {
        Change::internal(id, "", Operation::Upkeep)
    }

    #[staticmethod]
    fn abandon(id: SessionId, idle_before_ms: i64) -> Self {
        Change::internal(id, "", Operation::Abandon { idle_before_ms })
    }

    #[staticmethod]
    fn erase(id: SessionId, player_id: String) -> Self {
        Change::internal(id, "", Operation::Erase { player_id })
    }

    #[staticmethod]
    fn release_record(id: SessionId) -> Self {
        Change::internal(id, "", Operation::ReleaseRecord)
    }

    #[staticmethod]
    fn count_hint(id: SessionId, token: &str) -> Self {
        Change::internal(id, token, Operation::CountHint)
    }

    #[staticmethod]
    fn instant_bots(id: SessionId) -> Self {
        Change::internal(id, "", Operation::InstantBots)
    }

    #[getter]
    fn number(&self) -> PyResult<u64> {
        Ok(self.as_move()?.number.unwrap_or_default())
    }

    #[getter]
    fn decision(&self) -> PyResult<Option<u32>> {
        Ok(self.as_move()?.decision)
    }

    fn for_open_decision(&self, py: Python, session: &Session) -> PyResult<Change> {
        let seat = served(|| session.state.seat_of(&self.asked.token))?;
        let decision = Some(session.state.table().decision(seat) as u32);
        let operation =
            Operation::Move(sessions::MoveRequest { decision, ..self.as_move()?.clone() });
        let asked = sessions::Change { operation, ..self.asked };
        Ok(Change { asked, session_id: self.session_id.clone_ref(py) })
    }

    fn answer(&self, after: &Session) -> PyResult<Vec<u8>> {
        let asked = self.as_move()?;
        catching(|| after.state.move_response(asked.contents, asked.number))
    }
}

#[pyfunction]
pub fn read_move(py: Python, request: &[u8], now_ms: i64) -> PyResult<Change> {
    let read = served(|| requests::read_move(request, Default::default(), None, now_ms))?;
    Ok(Change::read(py, read))
}

#[pyfunction]
pub fn read_change(
    py: Python,
    name: &str,
    request: &[u8],
    credentials: &Credentials,
    max_bot_ms: u32,
) -> PyResult<Change> {
    let read = served(|| requests::read_change(name, request, &credentials.0, max_bot_ms))?;
    Ok(Change::read(py, read))
}

/// A batch's moves, its encoded follows, and the ids of the follows that it ends.
type BatchItems<'py> = (Vec<Py<PyAny>>, Vec<Bound<'py, PyBytes>>, Vec<u64>);

#[pyfunction]
pub fn read_batch<'py>(
    py: Python<'py>,
    request: &[u8],
    first_number: u64,
    now_ms: i64,
) -> PyResult<BatchItems<'py>> {
    let read = || {
        let batch = BatchRequest::read(request)?;
        let omit = batch.omit.unwrap_or_default();
        let moves: Vec<_> = (batch.moves.iter().zip(first_number..))
            .map(|(encoded, number)| requests::read_move(encoded, omit, Some(number), now_ms))
            .collect();
        Ok::<_, Refusal>((moves, batch))
    };
    let (moves, batch) = py.detach(|| catching(read))?.map_err(refused)?;
    let moves = moves.into_iter().map(|read| match read {
        Ok(read) => Change::read(py, read).into_py_any(py),
        Err(refusal) => refused(refusal).into_py_any(py),
    });
    let follows = batch.follows.iter().map(|follow| PyBytes::new(py, follow)).collect();
    Ok((moves.collect::<PyResult<_>>()?, follows, batch.unfollows))
}

#[pyfunction]
pub fn check_session_id(id: &str) -> PyResult<()> {
    fields::check_session_id(id).map_err(refused)
}

#[pyfunction]
pub fn is_repeatable(request_id: &str) -> PyResult<bool> {
    fields::is_repeatable(request_id).map_err(refused)
}
