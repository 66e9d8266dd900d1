//! How much of the machine this process may use.

use std::sync::LazyLock;

use croupier_bots::search::SearchParameters;
use pyo3::prelude::*;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// A search takes this much beside its tree, as its vectors grow in steps.
const SEARCH_OVERHEAD_BYTES: usize = 4 << 20;

/// The container's limit on memory, or else the machine's memory.
static MEMORY_BYTES: LazyLock<u64> = LazyLock::new(|| {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(memory);
    system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
});

/// How many cores this process may use, within its affinity and its cgroup's quota.
#[pyfunction]
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// How many threads each of `pools` may search on: one for each core, or as many as keep all the
/// pools' searches within half of the memory, and at least one.
#[pyfunction]
#[pyo3(signature = (pools=1))]
pub fn search_threads(pools: u64) -> usize {
    let search_bytes = (SearchParameters::PLAIN.max_bytes + SEARCH_OVERHEAD_BYTES) as u64;
    let fitting = *MEMORY_BYTES / 2 / search_bytes / pools;
    fitting.clamp(1, cores() as u64) as usize
}
