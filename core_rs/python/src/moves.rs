use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use croupier_rules::Seat;
use croupier_wire::{AnyMove, AnyTable, MoveForm};
use prost::Message;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyInt, PyString, PyType};
use rustc_hash::FxHashMap;

use crate::errors::{InvalidNotation, guarded};

const MAX_CACHED_MOVES: usize = 20_000;

/// A legal move. `str(move)` is its notation.
#[pyclass(module = "croupier", frozen, eq, hash, str)]
pub struct Move {
    mv: AnyMove,
    /// The move's action id in the position where it was listed.
    #[pyo3(get)]
    action_id: usize,
    copy_typed: PyOnceLock<Py<PyAny>>,
}

impl PartialEq for Move {
    fn eq(&self, other: &Move) -> bool {
        (self.mv, self.action_id) == (other.mv, other.action_id)
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mv, self.action_id).hash(state);
    }
}

impl Move {
    pub fn new(mv: AnyMove, action_id: usize) -> Move {
        Move { mv, action_id, copy_typed: PyOnceLock::new() }
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.mv.fmt(f)
    }
}

#[pymethods]
impl Move {
    fn __repr__(&self) -> String {
        format!("<Move {self}>")
    }

    /// The move as a `croupier.v1.Move` message.
    #[getter]
    fn typed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        // A message can be changed, so each caller gets a copy, which is quicker than parsing.
        let copy = self.copy_typed.get_or_try_init(py, || {
            let encoded = self.mv.typed().encode_to_vec();
            let message = message_class(py)?.call_method1("FromString", (encoded,))?;
            message.getattr("__deepcopy__").map(Bound::unbind)
        })?;
        copy.bind(py).call1((py.None(),))
    }
}

fn message_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "croupier.v1.game_pb2", "Move")
}

/// A cache of Python `Move` objects. They are immutable, so lists of legal moves share them instead
/// of allocating new objects.
#[derive(Default)]
struct MoveObjectCache {
    all: FxHashMap<(AnyMove, usize), Py<Move>>,
    /// The last move listed under each action id. An id usually names the same move again, which
    /// saves a hash look-up.
    latest: Vec<Option<Py<Move>>>,
}

impl MoveObjectCache {
    #[inline]
    fn get(&mut self, py: Python, mv: AnyMove, id: usize) -> PyResult<Py<Move>> {
        match self.latest.get(id) {
            Some(Some(latest)) if latest.get().mv == mv => Ok(latest.clone_ref(py)),
            _ => self.look_up(py, mv, id),
        }
    }

    #[inline(never)]
    fn look_up(&mut self, py: Python, mv: AnyMove, id: usize) -> PyResult<Py<Move>> {
        if self.all.len() > MAX_CACHED_MOVES {
            self.all.clear();
        }
        let found = match self.all.entry((mv, id)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Py::new(py, Move::new(mv, id))?),
        };
        self.latest.resize_with(self.latest.len().max(id + 1), || None);
        self.latest[id] = Some(found.clone_ref(py));
        Ok(found.clone_ref(py))
    }
}

pub fn legal_moves(py: Python, table: &dyn AnyTable, seat: Seat) -> PyResult<Vec<Py<Move>>> {
    static CACHE: LazyLock<Mutex<MoveObjectCache>> = LazyLock::new(Mutex::default);
    // No Python code runs under the lock: a `Move` is not tracked by the garbage collector.
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut moves, mut failure) = (Vec::with_capacity(48), None);
    guarded(|| {
        table.legal(seat, &mut |mv, id| match cache.get(py, mv, id) {
            Ok(listed) => moves.push(listed),
            Err(error) => failure = Some(error),
        });
        Ok(())
    })?;
    failure.map_or(Ok(moves), Err)
}

/// Converts a Python value (a `Move`, text, an action id or a message) to a `MoveForm`, and calls
/// `play` with it.
pub fn with_form<T>(
    value: &Bound<PyAny>,
    play: impl FnOnce(MoveForm) -> PyResult<T>,
) -> PyResult<T> {
    if let Ok(listed) = value.cast::<Move>() {
        return play(MoveForm::Listed(listed.get().mv));
    }
    if let Ok(text) = value.cast::<PyString>() {
        return play(MoveForm::Text(&text.to_string_lossy()));
    }
    if !value.is_instance_of::<PyBool>() {
        match value.extract() {
            Ok(id) => return play(MoveForm::Id(id)),
            Err(_) if value.is_instance_of::<PyInt>() => {
                return Err(InvalidNotation::new_err("that number is too large for an action id"));
            }
            Err(_) => {}
        }
    }
    if value.is_instance(message_class(value.py())?)? {
        let encoded = value.call_method0("SerializeToString")?;
        return play(MoveForm::Typed(encoded.cast::<PyBytes>()?.as_bytes()));
    }
    let kind = value.get_type().name()?;
    Err(InvalidNotation::new_err(format!("give a move, its text or its action id, not {kind}")))
}
