//! Stands in for processor time on systems other than Linux, where bots are timed by the wall clock.

use std::time::Instant;

use crate::clock::BotProcesses;

pub struct ProcessTree(Instant);

impl ProcessTree {
    pub fn new(_root: i32) -> ProcessTree {
        ProcessTree(Instant::now())
    }
}

impl BotProcesses for ProcessTree {
    fn processor_seconds(&mut self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    fn is_runnable(&mut self) -> bool {
        true
    }

    fn most_carried_seconds(&self) -> f64 {
        0.0
    }
}
