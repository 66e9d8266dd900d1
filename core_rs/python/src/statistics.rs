//! The distributions that ratings need, and that neither NumPy nor Python's library has.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statrs::distribution::{ContinuousCDF, StudentsT};

#[pyfunction]
pub fn student_t_quantile(degrees_of_freedom: f64, probability: f64) -> PyResult<f64> {
    let distribution = StudentsT::new(0.0, 1.0, degrees_of_freedom)
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(distribution.inverse_cdf(probability))
}
