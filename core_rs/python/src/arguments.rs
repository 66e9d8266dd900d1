//! Reads seats and seeds from Python values. An integer that overflows is refused like any other
//! bad value, and does not raise `OverflowError`.

use croupier_rules::{Cause, Error, Seat, Seed};
use croupier_wire::AnyTable;
use croupier_wire::entropy::secret_seed;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use serde_json::Value;

use crate::errors::raise;

/// Reads a seat number. A number that is no seat of the table is refused with an error of the given
/// kind.
pub fn read_seat(
    table: &dyn AnyTable,
    value: &Bound<PyAny>,
    kind: fn(Cause) -> Error,
) -> PyResult<Seat> {
    if value.is_instance_of::<PyBool>() {
        return Err(PyTypeError::new_err("a seat is an integer, not a bool"));
    }
    let refusal = |cause: Cause| raise(kind(cause));
    let number = value.extract().map_err(|error| {
        on_overflow(value.py(), error, refusal("there is no seat with so long a number".into()))
    })?;
    table.seat(number).map_err(|error| refusal(error.cause().clone()))
}

pub fn read_bot_seed(value: &Bound<PyAny>) -> PyResult<u64> {
    value.extract().map_err(|error| {
        let cause = "a bot's seed is an integer from 0 to 2^64 - 1";
        on_overflow(value.py(), error, raise(Error::Setup(cause.into())))
    })
}

/// Reads a seed from an integer or a string. With no value, the operating system supplies the seed.
pub fn read_seed(value: Option<&Bound<PyAny>>) -> PyResult<Seed> {
    let Some(value) = value else { return Ok(secret_seed()) };
    let given = match value.cast::<PyString>() {
        Ok(text) => text.to_string_lossy().into(),
        Err(_) => match value.extract::<u64>() {
            Ok(number) => number.into(),
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Value::Null,
            Err(error) => return Err(error),
        },
    };
    Seed::from_json(&given).map_err(raise)
}

fn on_overflow(py: Python, error: PyErr, refusal: PyErr) -> PyErr {
    if error.is_instance_of::<PyOverflowError>(py) { refusal } else { error }
}
