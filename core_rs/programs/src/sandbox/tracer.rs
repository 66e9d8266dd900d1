//! Follows every process and thread of a sandbox with `ptrace`. It stops them only when one starts,
//! ends or gets a signal.
//!
//! Reading `/proc` would not do: a bot could hide processor time in children that nobody waits for,
//! or outrun a count of its processes. The kernel also kills all that are traced if the runner dies.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use libc::{WEXITED, WNOHANG, WNOWAIT, WSTOPPED};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::usage;
use crate::clock::BotProcesses;
use crate::process_tree::has_runnable_thread;
use crate::system_calls::{self, TaskEvent, process_seconds, resume, wait};

const MOST_PROCESSES: usize = 16;
/// The most threads of all processes, counting each ended process that was not waited for as one.
const MOST_TASKS: usize = 256;
const OPTIONS: i32 = libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_EXITKILL;

/// A command that runs in a sandbox, with all the processes that it has started.
#[derive(Clone)]
pub struct Sandbox(Arc<(Mutex<SandboxState>, Condvar)>);

#[derive(Default)]
struct SandboxState {
    root: i32,
    processes: BTreeSet<i32>,
    /// The ids of all threads and processes that may still exist.
    tasks: BTreeSet<i32>,
    ended_seconds: f64,
    is_stopping: bool,
    has_ended: bool,
    status: Option<i32>,
    violation: Option<String>,
}

impl Sandbox {
    pub(super) fn new(root: i32) -> Sandbox {
        let state = SandboxState { root, processes: [root].into(), ..Default::default() };
        Sandbox(Arc::new((Mutex::new(state), Condvar::new())))
    }

    /// Kills every process. `violation` says which limit the bot has broken, if that is the reason.
    pub fn stop(&self, violation: Option<String>) {
        self.state().stop(violation);
    }

    /// Waits up to `timeout`, and returns whether every process has ended.
    pub fn has_ended(&self, timeout: Duration) -> bool {
        let waited = self.0.1.wait_timeout_while(self.state(), timeout, |state| !state.has_ended);
        waited.unwrap_or_else(PoisonError::into_inner).0.has_ended
    }

    /// The command's exit status, or minus its signal, if it ended by itself.
    pub fn status(&self) -> Option<i32> {
        self.state().status
    }

    pub fn violation(&self) -> Option<String> {
        self.state().violation.clone()
    }

    pub(super) fn processes(&self) -> Vec<i32> {
        self.state().processes.iter().copied().collect()
    }

    /// Becomes the tracer, says on `attached` whether it could, and returns once all have ended.
    pub(super) fn trace(&self, writable: &[PathBuf], attached: Sender<io::Result<()>>) {
        let root = self.state().root;
        let seized = system_calls::trace(root, OPTIONS);
        let refused = |error| io::Error::other(format!("ptrace is not allowed: {error}"));
        if seized.is_err() {
            self.stop(None);
            let _ = wait(Some(root), WEXITED);
            self.state().processes.clear();
        }
        let _ = attached.send(seized.map_err(refused));
        loop {
            // `WNOWAIT` leaves an ended process in place, so that its clock can still be read.
            match wait(None, WEXITED | WSTOPPED | WNOWAIT | libc::__WNOTHREAD) {
                Ok(Some(event)) if event.code == libc::CLD_TRAPPED => self.on_stop(event.task),
                Ok(Some(event)) => self.on_exit(&event, writable),
                Err(error) if error.kind() != ErrorKind::Interrupted => break,
                _ => {}
            }
        }
        let mut state = self.state();
        // In a container the runner is process 1, and so inherits what the bot did not wait for.
        for &task in state.tasks.iter().filter(|_| std::process::id() == 1) {
            let _ = wait(Some(task), WEXITED | WNOHANG);
        }
        state.has_ended = true;
        self.0.1.notify_all();
    }

    fn on_stop(&self, task: i32) {
        let Ok(Some(TaskEvent { status, .. })) = wait(Some(task), WSTOPPED | WNOHANG) else {
            return;
        };
        let (event, signal) = (status >> 8, status & 0xff);
        if event == libc::PTRACE_EVENT_STOP {
            self.state().admit(task);
        }
        // This fails only if the thread has been killed meanwhile.
        let _ = resume(task, if event == 0 { signal } else { 0 });
    }

    fn on_exit(&self, event: &TaskEvent, writable: &[PathBuf]) {
        let mut state = self.state();
        let is_process = state.processes.remove(&event.task);
        if is_process {
            state.ended_seconds += process_seconds(event.task).unwrap_or_default();
        }
        if is_process && event.task == state.root && !state.is_stopping {
            let has_exited = event.code == libc::CLD_EXITED;
            state.status = Some(if has_exited { event.status } else { -event.status });
            state.stop(None);
        }
        drop(state);
        if is_process {
            // A linker cannot set the mode of its output. Do so before its parent hears that it ended.
            usage::open_and_measure(writable, u64::MAX);
        }
        let _ = wait(Some(event.task), WEXITED | WNOHANG);
    }

    fn state(&self) -> MutexGuard<'_, SandboxState> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SandboxState {
    /// Notes a thread or a process at its first stop, before it has run.
    fn admit(&mut self, task: i32) {
        self.tasks.insert(task);
        if process_seconds(task).is_some() {
            self.processes.insert(task);
        }
        if self.tasks.len() > MOST_TASKS {
            self.tasks
                .retain(|&it| Pid::from_raw(it).is_some_and(|it| test_kill_process(it).is_ok()));
        }
        if self.is_stopping {
            self.stop(None);
        } else if self.processes.len() > MOST_PROCESSES {
            self.stop(Some(format!("it ran over {MOST_PROCESSES} processes")));
        } else if self.tasks.len() > MOST_TASKS {
            self.stop(Some(format!("it ran over {MOST_TASKS} threads")));
        }
    }

    fn stop(&mut self, violation: Option<String>) {
        if !std::mem::replace(&mut self.is_stopping, true) {
            self.violation = violation;
        }
        // None of these ids can have been reused, as the tracer has not yet waited for them.
        for pid in self.processes.iter().copied().filter_map(Pid::from_raw) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

impl BotProcesses for Sandbox {
    fn processor_seconds(&mut self) -> f64 {
        let state = self.state();
        let living = state.processes.iter().filter_map(|&pid| process_seconds(pid));
        state.ended_seconds + living.sum::<f64>()
    }

    fn is_runnable(&mut self) -> bool {
        self.processes().into_iter().any(has_runnable_thread)
    }

    /// Thinking on a rival's turn is charged in full.
    fn most_carried_seconds(&self) -> f64 {
        f64::INFINITY
    }
}
