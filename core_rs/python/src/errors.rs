use std::panic::{AssertUnwindSafe, catch_unwind};

use croupier_engine::Error;
use pyo3::exceptions::PyRuntimeError;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(croupier._errors, IllegalMove);
import_exception!(croupier._errors, InvalidNotation);
import_exception!(croupier._errors, InvalidRecord);
import_exception!(croupier._errors, InvalidSetup);
import_exception!(croupier._errors, OutOfTurn);

pub fn raise(error: Error) -> PyErr {
    match error {
        Error::Setup(cause) => InvalidSetup::new_err(cause),
        Error::Notation(cause) => InvalidNotation::new_err(cause),
        Error::Illegal(cause) => IllegalMove::new_err(cause),
        Error::OutOfTurn(cause) => OutOfTurn::new_err(cause),
        Error::Record(cause) => InvalidRecord::new_err(cause),
    }
}

/// Runs engine code. A bug there becomes a `RuntimeError`, which a server can survive, and
/// not PyO3's `PanicException`, which `except Exception` lets through.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> PyResult<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result.map_err(raise),
        Err(_) => Err(PyRuntimeError::new_err("a bug in Croupier's engine; see standard error")),
    }
}
