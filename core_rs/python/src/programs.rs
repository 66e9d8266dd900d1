use std::os::fd::RawFd;
use std::sync::{Mutex, MutexGuard, PoisonError};

use croupier_programs::{
    BotClock, ProcessTree, Program, ProgramAnswer, ProgramFault, TimeLimits, duplicate,
};
use croupier_wire::{pb, stdio};
use prost::Message;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::guarded;
use crate::games::decode;

/// A cause of a forfeit, and its description.
pub type Fault = (&'static str, String);

pub fn fault_of(fault: ProgramFault) -> Fault {
    (fault.cause.name(), fault.detail)
}

/// A bot's clock, until a `Program` takes it over.
#[pyclass(module = "croupier._core", name = "BotClock", frozen)]
pub struct PyBotClock(Mutex<Option<BotClock>>);

impl PyBotClock {
    pub fn of(clock: BotClock) -> PyBotClock {
        PyBotClock(Mutex::new(Some(clock)))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Option<BotClock>) -> Option<T>) -> PyResult<T> {
        let mut clock = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut clock).ok_or_else(|| PyValueError::new_err("a program has taken this clock"))
    }
}

#[pymethods]
impl PyBotClock {
    #[new]
    fn new(pid: i32) -> PyBotClock {
        PyBotClock::of(BotClock::new(ProcessTree::new(pid), f64::INFINITY))
    }

    #[staticmethod]
    fn poll_seconds(move_timeout: f64) -> f64 {
        TimeLimits { move_timeout, bank: None }.poll_seconds()
    }

    fn start(&self) -> PyResult<()> {
        self.with(|clock| clock.as_mut().map(BotClock::start))
    }

    fn reset(&self) -> PyResult<()> {
        self.with(|clock| clock.as_mut().map(BotClock::reset))
    }

    fn lap(&self) -> PyResult<f64> {
        self.with(|clock| clock.as_mut().map(BotClock::lap))
    }

    fn overrun(&self, seconds: f64, move_timeout: f64, bank: Option<f64>) -> PyResult<Option<f64>> {
        self.with(|clock| Some(clock.as_mut()?.overrun(seconds, TimeLimits { move_timeout, bank })))
    }
}

#[pyclass(module = "croupier._core", name = "Program", frozen)]
pub struct PyProgram(Mutex<Program>);

impl PyProgram {
    pub fn lock(&self) -> MutexGuard<'_, Program> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A program's answer to one decision.
#[pyclass(module = "croupier._core", name = "ProgramAnswer", frozen, get_all)]
pub struct PyProgramAnswer {
    answers: Vec<u8>,
    seconds: f64,
    is_legal: bool,
    fault: Option<Fault>,
}

#[pymethods]
impl PyProgram {
    #[new]
    fn new(input: (RawFd, RawFd), output: RawFd, clock: &PyBotClock) -> PyResult<PyProgram> {
        let input = (duplicate(input.0)?, duplicate(input.1)?);
        Ok(PyProgram(Mutex::new(Program::new(
            input,
            duplicate(output)?,
            clock.with(Option::take)?,
        )?)))
    }

    fn wait_until_ready(&self, py: Python, seconds: f64) -> Option<Fault> {
        py.detach(|| self.lock().wait_until_ready(seconds).err().map(fault_of))
    }

    fn decide(
        &self,
        py: Python,
        decision: &[u8],
        move_timeout: f64,
        bank: Option<f64>,
    ) -> PyResult<PyProgramAnswer> {
        let decide = || {
            let decision: pb::Decisions = decode(decision)?;
            let limits = TimeLimits { move_timeout, bank };
            let ProgramAnswer { text, seconds } = self.lock().decide(&decision, limits);
            let is_legal = text.as_ref().is_ok_and(|text| stdio::is_legal(&decision, text));
            let answers =
                text.as_deref().map(stdio::answers_of).unwrap_or_default().encode_to_vec();
            Ok(PyProgramAnswer { answers, seconds, is_legal, fault: text.err().map(fault_of) })
        };
        py.detach(|| guarded(decide))
    }

    fn tell(&self, py: Python, result: &[u8]) -> PyResult<()> {
        py.detach(|| guarded(|| decode(result).map(|result| self.lock().tell(&result))))
    }

    fn close(&self, py: Python) -> bool {
        py.detach(|| self.lock().close())
    }
}
