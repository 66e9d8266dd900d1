use std::ffi::OsString;
use std::os::fd::RawFd;
use std::path::PathBuf;
use std::time::Duration;

use croupier_programs::sandbox::{self, Sandbox, SandboxPipes, SandboxSettings};
use croupier_programs::{BotClock, duplicate};
use pyo3::prelude::*;

use crate::programs::PyBotClock;

#[derive(FromPyObject)]
struct Settings {
    command: OsString,
    folder: PathBuf,
    environment: Vec<(OsString, OsString)>,
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    memory_bytes: u64,
    disk_bytes: u64,
}

#[pyclass(module = "croupier._core", name = "Sandbox", frozen)]
pub struct PySandbox(Sandbox);

#[pymethods]
impl PySandbox {
    #[new]
    fn new(
        py: Python,
        settings: Settings,
        input: (RawFd, RawFd),
        output: RawFd,
        errors: RawFd,
    ) -> PyResult<PySandbox> {
        let Settings { command, folder, environment, readable, writable, memory_bytes, disk_bytes } =
            settings;
        let settings = SandboxSettings {
            command,
            folder,
            environment,
            readable,
            writable,
            memory_bytes,
            disk_bytes,
        };
        let input = (duplicate(input.0)?, duplicate(input.1)?);
        let pipes = SandboxPipes { input, output: duplicate(output)?, errors: duplicate(errors)? };
        Ok(PySandbox(py.detach(|| sandbox::start(settings, pipes))?))
    }

    fn clock(&self, most_asleep: f64) -> PyBotClock {
        PyBotClock::of(BotClock::new(self.0.clone(), most_asleep))
    }

    #[pyo3(signature = (violation=None))]
    fn stop(&self, violation: Option<String>) {
        self.0.stop(violation);
    }

    fn has_ended(&self, py: Python, within_seconds: f64) -> bool {
        py.detach(|| self.0.has_ended(Duration::from_secs_f64(within_seconds)))
    }

    #[getter]
    fn status(&self) -> Option<i32> {
        self.0.status()
    }

    #[getter]
    fn violation(&self) -> Option<String> {
        self.0.violation()
    }
}

impl Drop for PySandbox {
    fn drop(&mut self) {
        self.0.stop(None);
    }
}
