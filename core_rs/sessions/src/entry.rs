//! The entries of a session's log.

use croupier_rules::Seat;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::refusal::{Refusal, refuse};
use crate::secrets::RequestDigest;

/// One entry of a session's append-only log, such as a move or a join.
pub struct Entry {
    /// Counts a session's entries from 1, with no gaps.
    pub n: u32,
    pub time_ms: i64,
    pub kind: EntryKind,
    pub seat: Option<Seat>,
    pub detail: String,
    /// The digest of the request that made this entry, if that request can be retried.
    pub request: Option<RequestDigest>,
}

/// What a log entry records. The store keeps the variant's name in lower case.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum EntryKind {
    /// The session was created. The entry's detail is an `Opening` as JSON.
    Create,
    /// A player or a bot took a seat. The entry's detail is the `Occupant` as JSON.
    Join,
    Leave,
    /// A seat's token was replaced. The entry's detail is the new token's hash.
    Reissue,
    /// The owner started the game. The entry's detail names the bot that fills the open seats.
    Start,
    /// A seat moved, withdrew a choice or resigned. The entry's detail is the move's notation.
    Move,
    /// A seat's time ran out. The entry's detail is the notation of a bot's move, or `forfeit`.
    Timeout,
    /// A rematch was created. The entry's detail is the new session's id.
    Rematch,
    /// A player took up the seat that was reserved for them. The entry's detail is their name.
    Arrive,
    /// A seat got an additional token. The entry's detail is that token's hash.
    Token,
    /// A player asked the others to agree to a proposal. The entry's detail is the `Proposal` as
    /// JSON.
    Offer,
    Agree,
    Decline,
    /// A proposal took effect. The entry's detail is a `Grant` as JSON. Its seat is the last player
    /// to agree, or none if the owner granted the proposal.
    Grant,
    /// Several seats ran out of time at one deadline. The entry's detail is a JSON list of the
    /// seats.
    Forfeits,
    /// The session was compensated for server outages. The entry's detail is a `Recovery` as JSON.
    Outage,
    Hint,
    /// The server aborted the game as idle.
    Abandon,
    /// The server aborted a queue's game, as seats never made their first move. The entry's detail
    /// is a JSON list of those seats, and its seat is the rival who resigned, if one did.
    NoShows,
    /// The site released a record that it had withheld.
    Release,
}

impl EntryKind {
    /// The names under which the kinds are stored.
    pub const NAMES: &[&str] = EntryKind::VARIANTS;

    /// An unknown name is no damage: a newer server wrote it, and the caller should retry there.
    pub fn named(name: &str) -> Result<EntryKind, Refusal> {
        name.parse().or_else(|_| {
            refuse!(
                STORE_UNAVAILABLE,
                "the session has a {name:.40} entry, which only a newer server reads"
            )
        })
    }

    pub(crate) fn is_move(self) -> bool {
        self == EntryKind::Move || self.is_timeout()
    }

    pub(crate) fn is_timeout(self) -> bool {
        matches!(self, EntryKind::Timeout | EntryKind::Forfeits)
    }
}
