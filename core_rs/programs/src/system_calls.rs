//! The system calls that `rustix` has no safe form of. This is all of Croupier's `unsafe` code.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd, RawFd};

/// Duplicates a file descriptor that the caller, such as Python, keeps open during the call.
pub fn duplicate(descriptor: RawFd) -> io::Result<OwnedFd> {
    if descriptor < 0 {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    // SAFETY: it is borrowed for one `fcntl`, which fails harmlessly if the descriptor is not open.
    unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned()
}

#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(target_os = "linux")]
mod linux {
    use std::io;

    use libc::{c_int, c_long};

    /// A traced thread that has stopped or ended.
    pub struct TaskEvent {
        pub task: i32,
        /// One of the `CLD_` codes.
        pub code: c_int,
        /// The exit status, or the signal with any `PTRACE_EVENT_` above its low byte.
        pub status: c_int,
    }

    fn checked(result: c_long) -> io::Result<()> {
        if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    /// The processor time of all threads that a process has had, or `None` if `pid` is no process.
    pub fn process_seconds(pid: i32) -> Option<f64> {
        // This is the id that `clock_getcpuclockid` gives, without its system call.
        let clock = (!pid << 3) | 2;
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: the call writes only to `time`.
        checked(unsafe { libc::clock_gettime(clock, &mut time) }.into()).ok()?;
        Some(time.tv_sec as f64 + time.tv_nsec as f64 / 1e9)
    }

    /// Makes the calling thread the tracer of a process, with the `PTRACE_O_` flags in `options`.
    pub fn trace(pid: i32, options: c_int) -> io::Result<()> {
        // SAFETY: this request reads and writes none of our memory.
        checked(unsafe { libc::ptrace(libc::PTRACE_SEIZE, pid, 0usize, options as usize) })
    }

    /// Lets a stopped thread go on, and delivers `signal` to it unless that is 0.
    pub fn resume(task: i32, signal: c_int) -> io::Result<()> {
        // SAFETY: this request reads and writes none of our memory.
        checked(unsafe { libc::ptrace(libc::PTRACE_CONT, task, 0usize, signal as usize) })
    }

    /// Calls `waitid` for one thread, or with `None` for any.
    pub fn wait(task: Option<i32>, flags: c_int) -> io::Result<Option<TaskEvent>> {
        let (kind, id) = task.map_or((libc::P_ALL, 0), |task| (libc::P_PID, task as libc::id_t));
        // SAFETY: zeros are a valid `siginfo_t`, and `waitid` fills in the fields that are read.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            checked(libc::waitid(kind, id, &mut info, flags | libc::__WALL).into())?;
            let (task, code, status) = (info.si_pid(), info.si_code, info.si_status());
            Ok((task != 0).then_some(TaskEvent { task, code, status }))
        }
    }

    /// Gives the calling thread its own copy of the open files, and keeps all but the standard
    /// three from the programs that it starts. The thread must close no file of another thread.
    pub fn keep_files_from_children() -> io::Result<()> {
        let flags = libc::CLOSE_RANGE_UNSHARE | libc::CLOSE_RANGE_CLOEXEC;
        // SAFETY: with `CLOSE_RANGE_CLOEXEC` the call closes nothing, and it uses no memory.
        checked(unsafe { libc::syscall(libc::SYS_close_range, 3u32, u32::MAX, flags) })
    }
}
