//! Runs a command that is not trusted. It needs no privileges, namespaces or cgroups, as a pod under
//! Kubernetes' restricted level has none of them.
//!
//! - Landlock decides which files it may use (`files.rs`).
//! - A seccomp filter decides which system calls it may make (`filter.rs`).
//! - A tracer follows every process that it starts, to time and to kill them all (`tracer.rs`).
//! - A monitor stops it when it holds too much memory or disk (`usage.rs`).

mod files;
mod filter;
mod tracer;
mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, mpsc};
use std::thread;

use rustix::process::{Pid, Resource, Rlimit, prlimit, setpriority_process};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::system_calls::keep_files_from_children;
pub use tracer::Sandbox;

const MOST_OPEN_FILES: u64 = 128;
/// Bots yield to the runner, so that its monitor is on time however many threads they start.
const NICENESS: i32 = 10;
/// The shell waits for one line, so that no code of the bot runs before it is traced and limited.
const WAIT_THEN_RUN: &str = r#"read -r _ && exec /bin/sh -c "$0""#;

pub struct SandboxSettings {
    /// A command for `/bin/sh`.
    pub command: OsString,
    pub folder: PathBuf,
    pub environment: Vec<(OsString, OsString)>,
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub memory_bytes: u64,
    /// The most that all the writable folders together may hold.
    pub disk_bytes: u64,
}

/// The pipes of a sandboxed command. `input` has the reading end and the writing end.
pub struct SandboxPipes {
    pub input: (OwnedFd, OwnedFd),
    pub output: OwnedFd,
    pub errors: OwnedFd,
}

/// Starts the command, or fails if any part of the sandbox cannot be had on this machine.
pub fn start(settings: SandboxSettings, pipes: SandboxPipes) -> io::Result<Sandbox> {
    // Landlock, seccomp and capabilities bind one thread and the processes that it starts. That
    // thread has ended before the bot runs, so the bot shares its confinement with nothing of ours.
    let spawned = thread::scope(|scope| scope.spawn(|| spawn_confined(&settings, &pipes)).join());
    let root = spawned.map_err(|_| io::Error::other("the sandbox could not be set up"))??;
    let (settings, sandbox) = (Arc::new(settings), Sandbox::new(root));
    let (sender, receiver) = mpsc::channel();
    let (traced, tracer_settings) = (sandbox.clone(), Arc::clone(&settings));
    thread::spawn(move || traced.trace(&tracer_settings.writable, sender));
    let attached = receiver.recv().map_err(io::Error::other).flatten();
    let opened = attached
        .and_then(|()| limit(root, &settings))
        .and_then(|()| File::from(pipes.input.1).write_all(b"\n"));
    if let Err(error) = opened {
        sandbox.stop(None);
        return Err(error);
    }
    let monitored = sandbox.clone();
    thread::spawn(move || usage::monitor(&monitored, &settings));
    Ok(sandbox)
}

fn spawn_confined(settings: &SandboxSettings, pipes: &SandboxPipes) -> io::Result<i32> {
    keep_files_from_children()?;
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", WAIT_THEN_RUN])
        .arg(&settings.command)
        .current_dir(&settings.folder)
        .env_clear()
        .envs(settings.environment.iter().cloned())
        .stdin(pipes.input.0.try_clone()?)
        .stdout(pipes.output.try_clone()?)
        .stderr(pipes.errors.try_clone()?)
        .process_group(0);
    let are_signals_confined = files::restrict(&settings.readable, &settings.writable)?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    filter::install(are_signals_confined).map_err(|e| io::Error::other(format!("seccomp: {e}")))?;
    Ok(command.spawn()?.id() as i32)
}

fn limit(root: i32, settings: &SandboxSettings) -> io::Result<()> {
    let pid = Pid::from_raw(root);
    // The monitor measures the memory in use. The limit on data only stops one huge allocation
    // between two measurements, and leaves room for memory that a runtime reserves and never uses.
    for (resource, most) in [
        (Resource::Data, 4 * settings.memory_bytes),
        (Resource::Fsize, settings.disk_bytes),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Core, 0),
    ] {
        prlimit(pid, resource, Rlimit { current: Some(most), maximum: Some(most) })?;
    }
    // This fails only if the runner's own priority is lower already.
    let _ = setpriority_process(pid, NICENESS);
    // If the machine runs out of memory all the same, the kernel kills bots before the runner.
    std::fs::write(format!("/proc/{root}/oom_score_adj"), "1000")
}
