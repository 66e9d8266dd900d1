use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::catching;

#[pyclass(module = "croupier._core", frozen)]
pub struct JsonForm(croupier_wire::json::JsonCodec);

#[pymethods]
impl JsonForm {
    #[new]
    fn new(files: &[u8], message: &str) -> PyResult<JsonForm> {
        let form = croupier_wire::json::JsonCodec::new(files, message);
        form.map(JsonForm).map_err(PyValueError::new_err)
    }

    fn read(&self, py: Python, json: &str) -> PyResult<Vec<u8>> {
        py.detach(|| catching(|| self.0.read(json)))?.map_err(PyValueError::new_err)
    }

    fn write(&self, py: Python, encoded: &[u8]) -> PyResult<Vec<u8>> {
        py.detach(|| catching(|| self.0.write(encoded)))?.map_err(PyValueError::new_err)
    }
}

#[pyfunction]
pub fn struct_as_json(py: Python, encoded: &[u8]) -> PyResult<String> {
    let convert = || croupier_wire::json::struct_as_json(encoded);
    py.detach(|| catching(convert))?.map_err(PyValueError::new_err)
}
