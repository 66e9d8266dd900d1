use croupier_sessions::requests::{self, BatchRequest};
use croupier_sessions::{
    self as sessions, Operation, OwnerClaim, Refusal, RequestDigest, SeatChange, TokenHash,
};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::Session;
use crate::errors::{catching, guarded, refused, served};
use crate::games::decode;

type Id = Py<PyString>;

#[pyclass(module = "croupier._core", frozen)]
pub struct Change {
    pub asked: sessions::Change,
    #[pyo3(get)]
    session_id: Id,
}

/// The fields of the service's `OwnerClaim`.
pub type Claim = (String, bool, String);

pub fn read_owner((token, is_admin, site): Claim) -> OwnerClaim {
    OwnerClaim { token: TokenHash::new(&token), is_admin, site }
}

impl Change {
    /// A change that no caller asked for, such as a bot's move.
    pub fn unasked(session_id: Id, operation: Operation) -> Change {
        let asked = sessions::Change { operation, request: None, token: TokenHash::default() };
        Change { asked, session_id }
    }

    fn seating(
        session_id: Id,
        request: Option<RequestDigest>,
        token: &str,
        asked: SeatChange,
    ) -> Change {
        let (operation, token) = (Operation::Seat(asked), TokenHash::new(token));
        Change { asked: sessions::Change { operation, request, token }, session_id }
    }

    fn requested(
        session_id: Id,
        request: Option<RequestDigest>,
        token: &str,
        operation: Operation,
    ) -> Change {
        let token = TokenHash::new(token);
        Change { asked: sessions::Change { operation, request, token }, session_id }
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
    #[pyo3(signature = (id, request, token, seat, name, player))]
    fn join(
        id: Id,
        request: Option<RequestDigest>,
        token: &str,
        seat: Option<u32>,
        name: String,
        player: Option<(String, String)>,
    ) -> Self {
        Change::seating(id, request, token, SeatChange::Join { seat, name, player })
    }

    #[staticmethod]
    fn arrive(id: Id, token: &str, name: String) -> Self {
        Change::seating(id, None, token, SeatChange::Arrive { name })
    }

    #[staticmethod]
    fn add_token(id: Id, token: &str, salt: String) -> Self {
        Change::seating(id, None, token, SeatChange::AddToken { salt })
    }

    #[staticmethod]
    fn propose(
        id: Id,
        request: Option<RequestDigest>,
        asker: Claim,
        proposal: &[u8],
    ) -> PyResult<Self> {
        let proposal = guarded(|| decode(proposal))?;
        Ok(Change::requested(
            id,
            request,
            "",
            Operation::Propose { claim: read_owner(asker), proposal },
        ))
    }

    #[staticmethod]
    fn answer_offer(
        id: Id,
        request: Option<RequestDigest>,
        token: &str,
        number: u32,
        agree: bool,
    ) -> Self {
        Change::requested(id, request, token, Operation::AnswerOffer { number, agree })
    }

    #[staticmethod]
    fn leave(id: Id, request: Option<RequestDigest>, token: &str) -> Self {
        Change::seating(id, request, token, SeatChange::Leave)
    }

    #[staticmethod]
    fn start(id: Id, request: Option<RequestDigest>, owner: Claim, bot: String) -> Self {
        Change::seating(id, request, "", SeatChange::Start { owner: read_owner(owner), bot })
    }

    #[staticmethod]
    fn free(
        id: Id,
        request: Option<RequestDigest>,
        owner: Claim,
        seat: u32,
        bot: String,
        only_if_open: bool,
    ) -> Self {
        Change::seating(
            id,
            request,
            "",
            SeatChange::Free { owner: read_owner(owner), seat, bot, only_if_open },
        )
    }

    #[staticmethod]
    fn reissue(
        id: Id,
        request: Option<RequestDigest>,
        owner: Claim,
        seat: u32,
        token: &str,
    ) -> Self {
        Change::seating(id, request, token, SeatChange::Reissue { owner: read_owner(owner), seat })
    }

    #[staticmethod]
    fn note_rematch(id: Id, rematch_id: String) -> Self {
        Change::seating(id, None, "", SeatChange::NoteRematch { id: rematch_id })
    }

    #[staticmethod]
    fn upkeep(id: Id) -> Self {
        Change::unasked(id, Operation::Upkeep)
    }

    #[staticmethod]
    fn abandon(id: Id, idle_before_ms: i64) -> Self {
        Change::unasked(id, Operation::Abandon { idle_before_ms })
    }

    #[staticmethod]
    fn count_hint(id: Id, token: &str) -> Self {
        let asked = sessions::Change {
            operation: Operation::CountHint,
            request: None,
            token: TokenHash::new(token),
        };
        Change { asked, session_id: id }
    }

    #[staticmethod]
    fn instant_bots(id: Id) -> Self {
        Change::unasked(id, Operation::InstantBots)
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

type Items<'py> = (Vec<Py<PyAny>>, Vec<Bound<'py, PyBytes>>, Vec<u64>);

#[pyfunction]
pub fn read_batch<'py>(
    py: Python<'py>,
    request: &[u8],
    first_number: u64,
    now_ms: i64,
) -> PyResult<Items<'py>> {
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
    sessions::fields::check_session_id(id).map_err(refused)
}

#[pyfunction]
pub fn is_repeatable(request_id: &str) -> PyResult<bool> {
    sessions::fields::is_repeatable(request_id).map_err(refused)
}
