//! The system calls that a sandboxed bot may make. Any other fails as if the kernel lacked it, which
//! makes C libraries fall back to an older call.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// An argument's index, a mask, and the value that the masked argument must have.
type Condition = (u8, c_int, c_int);
/// A system call that matches if all its conditions hold.
type Pattern = (c_long, Vec<Condition>);

const WHOLE: c_int = -1;
const FCHMODAT2: c_long = 452;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, which Landlock guards.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_openat, SYS_close, SYS_lseek, SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx,
    SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat,
    SYS_ftruncate, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Processes and threads.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq,
    SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_setpgid, SYS_setsid,
    SYS_setresuid, SYS_setresgid,
    // Signals and time.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getitimer, SYS_setitimer,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Pipes and pairs of sockets, between the bot's own processes.
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockopt,
    SYS_getsockname, SYS_getpeername,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_getcpu, SYS_sched_getaffinity, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    #[cfg(target_arch = "aarch64")]
    38, // renameat
];

/// The older forms of the allowed calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_ON_X86: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_alarm,
    SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_ON_X86: &[c_long] = &[];

/// These succeed and do nothing. Landlock does not guard a file's mode, owner, times or locks, yet
/// compilers and `cp` fail if they cannot set them.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_flock,
    SYS_fsync, SYS_fdatasync, SYS_setsockopt,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    SYS_chown,
];

/// Filters the system calls of the calling thread, and of all that it starts.
pub fn install(are_signals_confined: bool) -> Result<(), Error> {
    let always = |calls: &[c_long]| calls.iter().map(|&call| (call, vec![])).collect::<Vec<_>>();
    let signals = always(&[SYS_kill, SYS_tkill, SYS_tgkill]);
    let (mut allowed, mut refused) = (always(&[ALLOWED, ALLOWED_ON_X86].concat()), refused());
    allowed.extend(allowed_in_part());
    if are_signals_confined { &mut allowed } else { &mut refused }.extend(signals);
    let ignored = [always(IGNORED), one_of(SYS_fcntl, 1, &[F_SETLK, F_SETLKW])].concat();
    // A filter has one action for all its patterns, so there are three. The last passes what the
    // first two decide, and comes last as it forbids installing any more.
    apply(&refused, SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)?;
    apply(&ignored, SeccompAction::Errno(0), SeccompAction::Allow)?;
    let known = [allowed, refused, ignored].concat();
    apply(&known, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

fn allowed_in_part() -> Vec<Pattern> {
    let controls = [FIONBIO, FIONREAD, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ].map(|it| it as c_int);
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    // One of a pair of datagram sockets could send to any listener on the machine.
    let pair = |kind| (SYS_socketpair, vec![(0, WHOLE, AF_UNIX), (1, 0xf, kind)]);
    let own_process =
        [SYS_prlimit64, SYS_getpgid, SYS_getsid, SYS_sched_getparam, SYS_sched_getscheduler];
    [
        one_of(SYS_ioctl, 1, &controls),
        one_of(SYS_fcntl, 1, &descriptors),
        one_of(SYS_prctl, 0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG]),
        one_of(SYS_close_range, 2, &[0, CLOSE_RANGE_CLOEXEC as c_int]),
        vec![pair(SOCK_STREAM), pair(SOCK_SEQPACKET)],
        own_process.map(|call| (call, vec![(0, WHOLE, 0)])).into(),
    ]
    .concat()
}

fn refused() -> Vec<Pattern> {
    let has = |call, index, flags| (call, vec![(index, flags, flags)]);
    let escapes = [
        CLONE_UNTRACED,
        CLONE_PARENT,
        CLONE_NEWUSER,
        CLONE_NEWNS,
        CLONE_NEWPID,
        CLONE_NEWNET,
        CLONE_NEWIPC,
        CLONE_NEWUTS,
        CLONE_NEWCGROUP,
    ];
    // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
    let truncating = |call, index| {
        [O_RDONLY, O_ACCMODE].map(|mode| (call, vec![(index, O_ACCMODE | O_TRUNC, mode | O_TRUNC)]))
    };
    let mut patterns = vec![
        (SYS_socket, vec![]),
        // It could fill a disk between two measurements. Go's linker does without it after `EPERM`.
        (SYS_fallocate, vec![]),
        // The monitor could not see this memory, or the files of a thread that has its own table.
        has(SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS),
        has(SYS_mmap, 3, MAP_HUGETLB),
        (SYS_clone, vec![(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD)]),
    ];
    patterns.extend(escapes.map(|flag| has(SYS_clone, 0, flag)));
    patterns.extend(truncating(SYS_openat, 2));
    #[cfg(target_arch = "x86_64")]
    patterns.extend(truncating(SYS_open, 1));
    patterns
}

fn one_of(call: c_long, index: u8, values: &[c_int]) -> Vec<Pattern> {
    values.iter().map(|&value| (call, vec![(index, WHOLE, value)])).collect()
}

fn apply(patterns: &[Pattern], matching: SeccompAction, other: SeccompAction) -> Result<(), Error> {
    let condition = |&(index, mask, value): &Condition| {
        let masked = SeccompCmpOp::MaskedEq((mask as u32).into());
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, masked, (value as u32).into())
    };
    let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
    for (call, conditions) in patterns.iter().filter(|(_, conditions)| !conditions.is_empty()) {
        let conditions = conditions.iter().map(condition).collect::<Result<_, _>>()?;
        rules.entry(*call).or_default().push(SeccompRule::new(conditions)?);
    }
    // A call with no rules always matches.
    rules.extend(patterns.iter().filter(|it| it.1.is_empty()).map(|it| (it.0, vec![])));
    let filter = SeccompFilter::new(rules, other, matching, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
