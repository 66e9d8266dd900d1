//! Python bindings of the crate `croupier_sessions`. `_core.pyi` documents them.

mod batch;
mod change;
mod credentials;
mod responses;
mod row;
mod session;

pub use batch::{Outages, apply_changes};
pub use change::{Change, check_session_id, is_repeatable, read_batch, read_change, read_move};
pub use credentials::{Credentials, OwnerClaim, SiteKey, token_hash};
pub use responses::{Recipient, pack};
pub use row::{NewEntry, SessionRow};
pub use session::{NewSession, Session, create_session, requested_tags};
