//! Proposals to abort, pause, resume, add time or take back a move, and a session's record of them.

use croupier_rules::{MAX_SEATS, Seat, Seats, Seed};
use croupier_wire::pb;
use serde::{Deserialize, Serialize};

use crate::fields::duration;
use crate::terms::Manner;

/// A request to abort, pause or resume a game, to add time to a seat's clock, or to take back a
/// seat's move.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub manner: Manner,
    pub seat: Option<u8>,
    pub ms: Option<i64>,
}

/// What the log stores, as JSON, when a proposal takes effect.
#[derive(Serialize, Deserialize)]
pub(crate) struct Grant {
    pub proposal: Proposal,
    /// The seed with which a takeback reshuffles the hidden cards, if the creator supplied the
    /// deal.
    pub seed: Option<Seed>,
    /// Whether a takeback also restores the time banks. Stored takebacks without this field did
    /// not.
    #[serde(default)]
    pub banks_go_back: bool,
}

/// A player's proposal that waits for the other players to agree.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub proposal: Proposal,
    /// The number of the log entry that made the offer. Answers name the offer by this number.
    pub number: u32,
    pub by: Seat,
    pub waiting_for: Seats,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PausedBy {
    Owner,
    Players,
}

/// What proposals have done to a session so far: its open offer, pause, abort and takebacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct ProposalState {
    pub offer: Option<Offer>,
    /// The latest offer that ended unanswered, with the number of the log entry that ended it.
    pub lapsed: Option<(u32, Offer)>,
    /// The latest proposal that took effect.
    pub granted: Option<Proposal>,
    pub is_aborted: bool,
    pub is_abandoned: bool,
    pub pause: Option<PausedBy>,
    /// When a player first offered to end the present pause.
    pub asked_to_resume_ms: Option<i64>,
    pub undone_moves: usize,
    /// For each seat, how many pauses have interrupted its present decision. Each resumption gives
    /// the decision a new number, and a move may answer any of those numbers.
    pub reoffered: [u8; MAX_SEATS],
    /// How many proposals each seat has made. The last element counts the owner's.
    pub counts: [u8; MAX_SEATS + 1],
}

/// The index in `ProposalState::counts` of a seat, or of the owner for `None`.
pub(crate) fn proposer_index(proposer: Option<Seat>) -> usize {
    proposer.map_or(MAX_SEATS, Seat::index)
}

impl Proposal {
    pub fn message(self) -> pb::Proposal {
        pb::Proposal {
            manner: self.manner as i32,
            seat: self.seat.map(u32::from),
            time: self.ms.map(duration),
        }
    }
}

impl Offer {
    pub fn message(self) -> pb::Offer {
        pb::Offer {
            proposal: Some(self.proposal.message()),
            number: self.number,
            by: self.by.0.into(),
            waiting_for: self.waiting_for.iter().map(|seat| seat.0.into()).collect(),
        }
    }
}
