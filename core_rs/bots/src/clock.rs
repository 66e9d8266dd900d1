//! The clock that ends a search with a time limit.

use std::time::Duration;

/// The clock of a WebAssembly module's host, which must be set before a search with a time limit.
/// The standard library has no clock there.
#[cfg(target_family = "wasm")]
pub static HOST_CLOCK: std::sync::OnceLock<fn() -> Duration> = std::sync::OnceLock::new();

/// Starts a stopwatch, and returns the function that reads it.
#[cfg(target_family = "wasm")]
pub(crate) fn stopwatch() -> impl Fn() -> Duration {
    let now = HOST_CLOCK.get().expect("the host has given its clock");
    let start = now();
    move || now().saturating_sub(start)
}

/// Starts a stopwatch, and returns the function that reads it.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn stopwatch() -> impl Fn() -> Duration {
    let start = std::time::Instant::now();
    move || start.elapsed()
}
