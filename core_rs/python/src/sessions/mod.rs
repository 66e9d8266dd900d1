//! The crate `croupier_sessions`, for the service.

mod batch;
mod change;
mod responses;
mod session;

pub use batch::{Outages, apply_changes};
pub use change::{Change, check_session_id, is_repeatable, read_batch, read_move};
pub use responses::{Recipient, pack};
pub use session::{Session, tag};
