use croupier_sessions::Summary;
use croupier_sessions::batch::{Applied, Outcome, Step, apply};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};
use rustc_hash::FxHashMap;

use super::{Change, Session};
use crate::errors::{catching, refused};

/// The session after each of its new entries, and an outcome for each change.
type Made<'py> = (Vec<Bound<'py, Session>>, Vec<Py<PyAny>>);

#[pyfunction]
pub fn apply_changes<'py>(
    py: Python<'py>,
    sessions: Vec<Py<Session>>,
    changes: Vec<Vec<Py<Change>>>,
    now_ms: i64,
) -> PyResult<(Bound<'py, PyList>, Vec<Made<'py>>)> {
    let applied: Vec<_> = py.detach(|| {
        let each = sessions.iter().zip(&changes).map(|(session, changes)| {
            let asked = changes.iter().map(|change| &change.get().asked);
            catching(|| apply(&session.get().state, asked, now_ms))
        });
        each.collect()
    });
    let mut rows = Rows { list: PyList::empty(py), words: FxHashMap::default() };
    let made = applied.into_iter().zip(sessions.iter().zip(&changes)).map(|each| match each {
        (Ok(applied), (start, _)) => convert(applied, start.bind(py), &mut rows),
        (Err(bug), (_, changes)) => {
            let bug = bug.into_py_any(py)?;
            Ok((Vec::new(), changes.iter().map(|_| bug.clone_ref(py)).collect()))
        }
    });
    let made = made.collect::<PyResult<_>>()?;
    Ok((rows.list, made))
}

fn convert<'py>(
    Applied { steps, outcomes, mut listing }: Applied,
    start: &Bound<'py, Session>,
    rows: &mut Rows<'py>,
) -> PyResult<Made<'py>> {
    let (py, id, count) = (start.py(), &start.get().id, steps.len());
    let mut states = Vec::with_capacity(count);
    for step in steps {
        rows.add(id, &step, listing.take_if(|_| states.len() + 1 == count))?;
        states.push(Bound::new(py, Session { state: step.session, id: id.clone_ref(py) })?);
    }
    let outcomes = outcomes.into_iter().map(|outcome| match outcome {
        Outcome::Moved(answer) => PyBytes::new(py, &answer).into_py_any(py),
        Outcome::Done(steps) => states[..steps].last().unwrap_or(start).into_py_any(py),
        Outcome::Repeat(n) => n.into_py_any(py),
        Outcome::Refused(refusal) => refused(refusal).into_py_any(py),
    });
    let outcomes = outcomes.collect::<PyResult<_>>()?;
    Ok((states, outcomes))
}

/// The store's `Row` of each new entry.
struct Rows<'py> {
    list: Bound<'py, PyList>,
    /// The few kinds and statuses, each made once.
    words: FxHashMap<&'static str, Bound<'py, PyString>>,
}

impl<'py> Rows<'py> {
    fn add(&mut self, id: &Py<PyString>, step: &Step, listing: Option<Vec<u8>>) -> PyResult<()> {
        let (py, entry) = (self.list.py(), &step.entry);
        let Summary { status, due_ms, deadline_ms } = step.session.summary();
        let [kind, status] = [entry.kind.name(), status]
            .map(|word| self.words.entry(word).or_insert_with(|| PyString::new(py, word)).clone());
        let seat = entry.seat.map(|seat| seat.0);
        self.list.append((
            id,
            entry.n,
            entry.time_ms,
            kind,
            seat,
            &entry.detail,
            entry.request,
            status,
            due_ms,
            deadline_ms,
            listing,
        ))
    }
}
