//! Encodes watchers' updates.

use croupier_rules::Seat;
use croupier_sessions::updates::{self, UpdateContents};
use croupier_wire::pb;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyList};

use super::Session;
use crate::errors::catching;

#[pyclass(module = "croupier._core", frozen)]
pub struct Recipient(pub updates::Recipient);

#[pymethods]
impl Recipient {
    #[new]
    #[pyo3(signature = (seat, with_observation=false, omit=None, follow_id=None))]
    fn new(
        seat: Option<u8>,
        with_observation: bool,
        omit: Option<(bool, bool, bool)>,
        follow_id: Option<u64>,
    ) -> Recipient {
        let (view, legal_moves, events) = omit.unwrap_or_default();
        let contents =
            UpdateContents { omit: pb::Omit { view, legal_moves, events }, with_observation };
        Recipient(updates::Recipient { seat: seat.map(Seat), contents, follow_id })
    }
}

/// A piece of a streamed response: bytes that are already encoded, or a state to encode for a
/// viewer.
enum ResponsePart {
    Encoded(PyBackedBytes),
    Step(Py<Recipient>, Py<Session>),
}

#[pyfunction]
pub fn pack(parts: &Bound<PyList>, enough_bytes: usize) -> PyResult<(Vec<u8>, usize)> {
    let read = |part: Bound<PyAny>| match part.cast::<PyBytes>() {
        Ok(encoded) => Ok(ResponsePart::Encoded(encoded.clone().into())),
        Err(_) => part.extract().map(|(recipient, session)| ResponsePart::Step(recipient, session)),
    };
    let (py, parts) = (parts.py(), parts.iter().map(read).collect::<PyResult<Vec<_>>>()?);
    let write = || {
        let (mut out, mut count) = (Vec::new(), 0);
        while let Some(part) = parts.get(count).filter(|_| out.len() < enough_bytes) {
            match part {
                ResponsePart::Encoded(encoded) => out.extend_from_slice(encoded),
                ResponsePart::Step(to, step) => {
                    step.get().state.write_response(&to.get().0, None, &mut out)
                }
            }
            count += 1;
        }
        (out, count)
    };
    py.detach(|| catching(write))
}
