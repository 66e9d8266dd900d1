use std::panic::{AssertUnwindSafe, catch_unwind};

use croupier_engine::Error;
use croupier_sessions::Refusal;
use pyo3::exceptions::PyRuntimeError;
use pyo3::import_exception;
use pyo3::prelude::*;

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
    catching(work)?.map_err(raise)
}

pub fn catching<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| PyRuntimeError::new_err("a bug in Croupier's engine; see standard error"))
}

/// The service's own `Refusal`.
pub fn refused(refusal: Refusal) -> PyErr {
    let made = Python::attach(|py| {
        let module = py.import("croupier._refusal")?;
        let reason = module.getattr("Reason")?.get_item(refusal.reason)?;
        module.call_method1("Refusal", (reason, refusal.message)).map(PyErr::from_value)
    });
    made.unwrap_or_else(|failure| failure)
}

/// As [`guarded`], for a session's code.
pub fn served<T>(work: impl FnOnce() -> Result<T, Refusal>) -> PyResult<T> {
    catching(work)?.map_err(refused)
}
