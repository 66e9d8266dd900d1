use std::panic::{AssertUnwindSafe, catch_unwind};

use croupier_rules::{Cause, Error};
use croupier_sessions::Refusal;
use prost::Message;
use pyo3::exceptions::PyRuntimeError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(croupier._library.errors, IllegalMove);
import_exception!(croupier._library.errors, InvalidNotation);
import_exception!(croupier._library.errors, InvalidRecord);
import_exception!(croupier._library.errors, InvalidSetup);
import_exception!(croupier._library.errors, OutOfTurn);

pub fn raise(error: Error) -> PyErr {
    let text = error.to_string();
    let raised = match error {
        Error::Setup(_) => InvalidSetup::new_err(text),
        Error::Notation(_) => InvalidNotation::new_err(text),
        Error::Illegal(_) => IllegalMove::new_err(text),
        Error::OutOfTurn(_) => OutOfTurn::new_err(text),
        Error::Record(_) => InvalidRecord::new_err(text),
    };
    let noted = Python::attach(|py| raised.value(py).setattr("_cause", encoded(error.cause())));
    noted.err().unwrap_or(raised)
}

pub fn encoded(cause: &Cause) -> Vec<u8> {
    croupier_wire::cause(cause).encode_to_vec()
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

/// Converts a session's refusal into the Python exception `Refusal`.
pub fn refused(refusal: Refusal) -> PyErr {
    let made = Python::attach(|py| {
        let module = py.import("croupier._hosting.refusal")?;
        let reason = module.getattr("Reason")?.get_item(refusal.reason)?;
        let made = module.call_method1("Refusal", (reason, refusal.cause.text()))?;
        made.setattr("_cause", encoded(&refusal.cause)).map(|()| PyErr::from_value(made))
    });
    made.unwrap_or_else(|failure| failure)
}

/// Runs a session's code, turning a panic into `RuntimeError` and a refusal into `Refusal`.
pub fn served<T>(work: impl FnOnce() -> Result<T, Refusal>) -> PyResult<T> {
    catching(work)?.map_err(refused)
}
