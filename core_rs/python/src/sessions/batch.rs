//! Applies a batch of changes to many sessions in one call, without the GIL.

use croupier_sessions::Outage;
use croupier_sessions::batch::{AppliedChanges, ChangeResult, apply};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::{Change, NewEntry, Session, SessionRow};
use crate::errors::{catching, refused};

type List<'py> = Bound<'py, PyList>;
/// A change, and the Python callback that gets the change's result.
type QueuedChange = (Py<Change>, Py<PyAny>);

#[pyclass(module = "croupier._core", frozen)]
pub struct Outages(pub croupier_sessions::Outages);

#[pymethods]
impl Outages {
    #[new]
    fn new(stored: Vec<Bound<PyAny>>) -> PyResult<Outages> {
        let read = |row: &Bound<PyAny>| {
            Ok(Outage {
                start_ms: row.getattr("start_ms")?.extract()?,
                end_ms: row.getattr("end_ms")?.extract()?,
                is_restore: row.getattr("is_restore")?.extract()?,
            })
        };
        let all = stored.iter().map(read).collect::<PyResult<_>>()?;
        Ok(Outages(croupier_sessions::Outages::new(all)))
    }
}

#[pyfunction]
pub fn apply_changes<'py>(
    py: Python<'py>,
    sessions: Vec<Py<Session>>,
    changes: Vec<Vec<QueuedChange>>,
    outages: &Outages,
    now_ms: i64,
) -> PyResult<(List<'py>, Vec<List<'py>>, Vec<List<'py>>)> {
    let applied: Vec<_> = py.detach(|| {
        let each = sessions.iter().zip(&changes).map(|(session, queued)| {
            let changes = queued.iter().map(|(change, _)| &change.get().asked);
            catching(|| apply(&session.get().state, changes, &outages.0, now_ms))
        });
        each.collect()
    });
    let rows = PyList::empty(py);
    let made = applied.into_iter().zip(sessions.iter().zip(&changes)).map(|each| match each {
        (Ok(applied), (start, _)) => convert(applied, start.bind(py), &rows),
        (Err(bug), (_, queued)) => {
            Ok((PyList::empty(py), PyList::new(py, queued.iter().map(|_| bug.value(py)))?))
        }
    });
    let (states, results) = made.collect::<PyResult<_>>()?;
    Ok((rows, states, results))
}

/// Returns the session's state after each new entry, and the result of each change. If there are
/// new entries, also adds the session's row to `rows`.
fn convert<'py>(
    AppliedChanges { steps, results, needs_listing }: AppliedChanges,
    start: &Bound<'py, Session>,
    rows: &List<'py>,
) -> PyResult<(List<'py>, List<'py>)> {
    let (py, mut latest) = (start.py(), start.clone());
    let (states, answers, mut entries) = (PyList::empty(py), PyList::empty(py), Vec::new());
    for step in steps {
        entries.push(NewEntry::new(step.entry, Some(&latest.get().state), &step.session));
        latest = Bound::new(py, start.get().moved_on(py, step.session))?;
        states.append(&latest)?;
    }
    if !entries.is_empty() {
        let (id, before) = (start.get().id.bind(py), Some(&start.get().state));
        rows.append(SessionRow::new(id, before, &latest.get().state, entries, needs_listing)?)?;
    }
    for result in results {
        match result {
            ChangeResult::Moved(answer) => answers.append(answer),
            ChangeResult::Done(0) => answers.append(start),
            ChangeResult::Done(steps) => answers.append(states.get_item(steps - 1)?),
            ChangeResult::Repeat(n) => answers.append(n),
            ChangeResult::Refused(refusal) => answers.append(refused(refusal)),
        }?;
    }
    Ok((states, answers))
}
