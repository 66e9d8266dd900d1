//! Measures a trusted bot's process and its descendants, through Linux's `/proc`.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::clock::BotProcesses;
use crate::system_calls::process_seconds;

/// The unit of the times in `/proc/PID/stat`.
const SECONDS_PER_TICK: f64 = 0.01;
/// The kernel counts a running thread's time only at each scheduler tick, so up to this much of an
/// answer's time can show after the answer.
const SCHEDULER_TICK: f64 = 0.01;

pub struct ProcessTree {
    root: i32,
    living: Vec<i32>,
    /// The time of the descendants that have ended.
    ended_seconds: f64,
    /// The system's newest process id when `living` was listed.
    listed_at: Option<u32>,
    total_seconds: f64,
}

impl ProcessTree {
    pub fn new(root: i32) -> ProcessTree {
        ProcessTree {
            root,
            living: vec![],
            ended_seconds: 0.0,
            listed_at: None,
            total_seconds: 0.0,
        }
    }

    fn list(&mut self) {
        (self.listed_at, self.living, self.ended_seconds) = (newest_pid(), vec![self.root], 0.0);
        let mut next = 0;
        while let Some(&pid) = self.living.get(next) {
            next += 1;
            // Fields 16 and 17 are the user and system time of the children that it has waited for.
            let fields = stat_fields(format!("/proc/{pid}").into());
            let ticks = fields.split(' ').skip(13).take(2).filter_map(|it| it.parse::<f64>().ok());
            self.ended_seconds += ticks.sum::<f64>() * SECONDS_PER_TICK;
            for thread in threads_of(pid) {
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                self.living.extend(children.split(' ').filter_map(|it| it.parse::<i32>().ok()));
            }
        }
    }
}

impl BotProcesses for ProcessTree {
    fn processor_seconds(&mut self) -> f64 {
        // Listing is slow, and needless while no process has started anywhere and none of ours ended.
        let is_current = self.listed_at.is_some() && self.listed_at == newest_pid();
        let known = is_current.then(|| self.living.iter().map(|&pid| process_seconds(pid)).sum());
        let living: f64 = known.flatten().unwrap_or_else(|| {
            self.list();
            self.living.iter().filter_map(|&pid| process_seconds(pid)).sum()
        });
        self.total_seconds = self.total_seconds.max(living + self.ended_seconds);
        self.total_seconds
    }

    fn is_runnable(&mut self) -> bool {
        self.list();
        self.living.iter().any(|&pid| has_runnable_thread(pid))
    }

    fn most_carried_seconds(&self) -> f64 {
        SCHEDULER_TICK
    }
}

/// The folder in `/proc` of each thread of a process.
pub fn threads_of(pid: i32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// Whether a thread of the process is running, or waits for a core or for its tracer.
pub fn has_runnable_thread(pid: i32) -> bool {
    threads_of(pid).any(|thread| stat_fields(thread).starts_with(['R', 't']))
}

/// The fields of a `stat` file from the third on. The second is a name, which may hold any byte.
fn stat_fields(folder: PathBuf) -> String {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().to_owned()
}

fn newest_pid() -> Option<u32> {
    static LOAD: LazyLock<Option<File>> = LazyLock::new(|| File::open("/proc/loadavg").ok());
    let mut text = [0; 96];
    let length = LOAD.as_ref()?.read_at(&mut text, 0).ok()?;
    let last = str::from_utf8(&text[..length]).ok()?.split_whitespace().last()?;
    last.parse().ok().filter(|&pid| pid > 0)
}
