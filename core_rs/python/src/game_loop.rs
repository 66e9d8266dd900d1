use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::moves::Move;
use crate::table::Table;

/// The base class of `croupier.Game`, with the methods that a game loop calls for every move. They
/// are native because a Python wrapper would take longer than the work itself.
#[pyclass(module = "croupier._core", frozen, subclass)]
pub struct GameLoop {
    #[pyo3(get, name = "_table")]
    table: Py<Table>,
}

#[pymethods]
impl GameLoop {
    #[new]
    fn new(table: Py<Table>) -> GameLoop {
        GameLoop { table }
    }

    /// The seats that must decide now.
    #[getter]
    fn to_move<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.table.try_borrow(py)?.to_move(py)
    }

    #[getter]
    fn is_over(&self, py: Python) -> PyResult<bool> {
        Ok(self.table.try_borrow(py)?.is_over())
    }

    /// The seat's legal moves. The list is empty while the seat has nothing to decide.
    fn legal_moves(&self, seat: &Bound<PyAny>) -> PyResult<Vec<Py<Move>>> {
        self.table.try_borrow(seat.py())?.legal_moves(seat)
    }

    /// Makes a move, given as a `Move`, as text, as an action id or as a message. Raises
    /// `IllegalMove` if it is refused.
    fn play(&self, seat: &Bound<PyAny>, r#move: &Bound<PyAny>) -> PyResult<()> {
        self.table.try_borrow_mut(seat.py())?.play(seat, r#move)
    }
}
