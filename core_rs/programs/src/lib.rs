//! Bots that are programs of their own: the lines that they exchange, the processor time that they
//! use, and the sandbox for those that are not trusted.

mod clock;
mod program;
mod serving;
mod system_calls;

#[cfg(target_os = "linux")]
mod process_tree;
#[cfg(not(target_os = "linux"))]
#[path = "wall_time.rs"]
mod process_tree;
#[cfg(target_os = "linux")]
pub mod sandbox;

pub use clock::{BotClock, TimeLimits};
pub use process_tree::ProcessTree;
pub use program::{Program, ProgramAnswer, ProgramFault};
pub use serving::{Interruption, serve};
pub use system_calls::duplicate;
