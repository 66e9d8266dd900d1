//! The changes that can be asked of a session.

use croupier_wire::pb;

use crate::autoplay::SearchedMove;
use crate::moves::MoveRequest;
use crate::seating::SeatChange;
use crate::secrets::{OwnerClaim, RequestDigest, TokenHash};

/// An operation on a session, with the caller's token and the digest of the caller's request.
#[derive(Clone)]
pub struct Change {
    pub operation: Operation,
    /// The digest of the request, if the request can be retried.
    pub request: Option<RequestDigest>,
    /// The seat token that the caller holds or, for a reissue, the token that the caller will get.
    pub token: TokenHash,
}

/// What a caller, a bot or a timer asks a session to do.
#[derive(Clone)]
pub enum Operation {
    Move(MoveRequest),
    Seat(SeatChange),
    /// The claim's token may be a seat's token instead of the owner's.
    Propose {
        claim: OwnerClaim,
        proposal: pb::Proposal,
    },
    AnswerOffer {
        number: u32,
        agree: bool,
    },
    /// Does only what comes with every change: compensates for outages, acts for the seats whose
    /// time has run out, and ends a pause that no player is left to end.
    Upkeep,
    /// Aborts the game as abandoned, if it has been idle since before this time.
    Abandon {
        idle_before_ms: i64,
    },
    /// Takes a site's player out of the session, so that no later state names the player.
    Erase {
        player_id: String,
    },
    ReleaseRecord,
    /// Records that the caller's seat was given a hint.
    CountHint,
    /// Moves for the built-in bots that need no search.
    InstantBots,
    /// Plays the move that a bot's search chose, unless the position has changed meanwhile.
    Searched(SearchedMove),
}
