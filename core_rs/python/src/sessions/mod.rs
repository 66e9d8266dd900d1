//! Python bindings of the crate `croupier_sessions`. `_core.pyi` documents them.

mod batch;
mod change;
mod credentials;
mod responses;
mod row;
mod session;
mod sites;

pub use batch::{Outages, apply_changes};
pub use change::{Change, check_session_id, is_repeatable, read_batch, read_change, read_move};
pub use credentials::{Credentials, OwnerClaim, SiteKey, token_hash};
pub use responses::{Recipient, pack};
pub use row::{NewEntry, SessionRow};
pub use session::{NewSession, Session, StoredEntry, create_session};
pub use sites::{check_texts, mentions, requested_tags, tags_of_player};
