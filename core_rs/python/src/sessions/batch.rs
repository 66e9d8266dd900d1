use croupier_sessions::batch::{AppliedChanges, ChangeResult, apply};
use croupier_sessions::{Outage, Step};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use rustc_hash::FxHashMap;

use super::{Change, Session};
use crate::errors::{catching, refused};

type List<'py> = Bound<'py, PyList>;
/// A change, and whatever its caller keeps with it.
type Job = (Py<Change>, Py<PyAny>);

#[pyclass(module = "croupier._core", frozen)]
pub struct Outages(pub croupier_sessions::Outages);

#[pymethods]
impl Outages {
    #[new]
    fn new(stored: Vec<(i64, i64, bool)>) -> Outages {
        let read = |(start_ms, end_ms, is_restore)| Outage { start_ms, end_ms, is_restore };
        Outages(croupier_sessions::Outages::new(stored.into_iter().map(read).collect()))
    }
}

#[pyfunction]
pub fn apply_changes<'py>(
    py: Python<'py>,
    sessions: Vec<Py<Session>>,
    jobs: Vec<Vec<Job>>,
    outages: &Outages,
    now_ms: i64,
) -> PyResult<(List<'py>, Vec<List<'py>>, Vec<List<'py>>)> {
    let applied: Vec<_> = py.detach(|| {
        let each = sessions.iter().zip(&jobs).map(|(session, jobs)| {
            let changes = jobs.iter().map(|(change, _)| &change.get().asked);
            catching(|| apply(&session.get().state, changes, &outages.0, now_ms))
        });
        each.collect()
    });
    let mut rows = Rows { list: PyList::empty(py), words: FxHashMap::default() };
    let made = applied.into_iter().zip(sessions.iter().zip(&jobs)).map(|each| match each {
        (Ok(applied), (start, _)) => convert(applied, start.bind(py), &mut rows),
        (Err(bug), (_, jobs)) => {
            Ok((PyList::empty(py), PyList::new(py, jobs.iter().map(|_| bug.value(py)))?))
        }
    });
    let (states, outcomes) = made.collect::<PyResult<_>>()?;
    Ok((rows.list, states, outcomes))
}

/// The session after each of its new entries, and an outcome for each change.
fn convert<'py>(
    AppliedChanges { steps, results: outcomes, needs_listing }: AppliedChanges,
    start: &Bound<'py, Session>,
    rows: &mut Rows<'py>,
) -> PyResult<(List<'py>, List<'py>)> {
    let (py, count) = (start.py(), steps.len());
    let (states, answers) = (PyList::empty(py), PyList::empty(py));
    let mut before = &start.get().state;
    for (step, done) in steps.iter().zip(1..) {
        rows.add(
            &start.get().id,
            step,
            (needs_listing && done == count).then(|| step.session.listing()),
            before,
        )?;
        before = &step.session;
    }
    for step in steps {
        states.append(start.get().moved_on(py, step.session))?;
    }
    for outcome in outcomes {
        match outcome {
            ChangeResult::Moved(answer) => answers.append(answer),
            ChangeResult::Done(0) => answers.append(start),
            ChangeResult::Done(steps) => answers.append(states.get_item(steps - 1)?),
            ChangeResult::Repeat(n) => answers.append(n),
            ChangeResult::Refused(refusal) => answers.append(refused(refusal)),
        }?;
    }
    Ok((states, answers))
}

/// The store's `Row` of each new entry.
struct Rows<'py> {
    list: Bound<'py, PyList>,
    /// Python strings for the few kinds of entry and statuses, each made once.
    words: FxHashMap<&'static str, Bound<'py, PyString>>,
}

impl<'py> Rows<'py> {
    fn add(
        &mut self,
        id: &Py<PyString>,
        step: &Step,
        listing: Option<Vec<u8>>,
        before: &croupier_sessions::Session,
    ) -> PyResult<()> {
        let (py, entry) = (self.list.py(), &step.entry);
        let state = &step.session;
        let (status, due_ms, deadline_ms, to_move) =
            (state.status_name(), state.due_ms(), state.deadline_ms(), state.to_move());
        let [kind, status] = [entry.kind.into(), status]
            .map(|word| self.words.entry(word).or_insert_with(|| PyString::new(py, word)).clone());
        let seat = entry.seat.map(|seat| seat.0);
        let filing = listing.as_ref().and_then(|_| step.session.filing());
        let change = step.session.feed_change(Some(before));
        // PyO3 converts no tuple as long as this.
        macro_rules! row {
            ($($field:expr),* $(,)?) => { PyTuple::new(py, [$($field.into_bound_py_any(py)?),*])? };
        }
        self.list.append(row![
            id,
            entry.n,
            entry.time_ms,
            kind,
            seat,
            (&entry.detail),
            entry.request,
            status,
            due_ms,
            deadline_ms,
            listing,
            to_move,
            change,
            filing,
            before.updated_ms(),
        ])
    }
}
