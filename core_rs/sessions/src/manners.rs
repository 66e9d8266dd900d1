//! Checks proposals to abort, pause, resume, add time or take back a move, and the answers to them.

use croupier_rules::{CauseArgument, Seat, Seats};
use croupier_wire::entropy::secret_seed;
use croupier_wire::pb;

use crate::causes;
use crate::entry::EntryKind;
use crate::fields::{SHORTEST_TIME_MS, milliseconds};
use crate::proposal::{Grant, Offer, Proposal, proposer_index};
use crate::refusal::{Refusal, refuse};
use crate::secrets::{OwnerClaim, TokenHash};
use crate::session::Session;
use crate::step::{EntryMetadata, Step};
use crate::terms::Manner;

/// The most proposals that each seat, and the owner, may make. The limit bounds the log, and is
/// counted by seat so that one player cannot use up another's proposals.
const MOST_PROPOSALS: u8 = 100;
/// This long after the first offer to resume, one player can end the pause alone. Otherwise a rival
/// who is losing could keep the game paused for ever.
const NOTICE_TO_RESUME_MS: i64 = 24 * 3600 * 1000;

impl Session {
    /// Makes an offer, or grants the proposal at once if nobody else needs to agree. Returns `None`
    /// if the proposer has already agreed to the same offer.
    pub(crate) fn propose(
        &self,
        claim: &OwnerClaim,
        given: &pb::Proposal,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let is_site = claim.site_key.as_ref().is_some_and(|key| key.reaches(self.site()));
        let site_aborts = is_site && given.manner == Manner::Abort as i32;
        let by = if site_aborts && !claim.token.is_given() { None } else { self.proposer(claim)? };
        let proposal = self.read_proposal(given, by)?;
        if !(site_aborts && by.is_none()) {
            self.check_allowed(by, proposal.manner)?;
        }
        // Players may not add time while a seat is open, as its future occupant could not object.
        if let (Some(_), Manner::AddTime, Some(open)) = (by, proposal.manner, self.open_seat()) {
            refuse!(WRONG_STATUS: causes::seat_open(open.0));
        }
        // The grant is tried even for an offer, so that players are never asked to agree to the
        // impossible.
        let granted = self.grant(by, proposal, meta)?;
        let has_had_notice = self
            .proposals
            .asked_to_resume_ms
            .is_some_and(|asked_ms| meta.now_ms - asked_ms >= NOTICE_TO_RESUME_MS);
        if proposal.manner == Manner::Resume && has_had_notice {
            return Ok(Some(granted));
        }
        if let (Some(seat), Some(offer)) = (by, self.proposals.offer) {
            if offer.proposal != proposal {
                refuse!(WRONG_STATUS: causes::offer_open(offer.by.0));
            }
            return self.agree(seat, offer, meta);
        }
        // The limit on proposals must never prevent ending a pause, or the owner's ending the game.
        let is_free =
            proposal.manner == Manner::Resume || (proposal.manner == Manner::Abort && by.is_none());
        if !is_free {
            self.check_proposals(by)?;
        }
        match by.filter(|&seat| !self.voters_but(seat).is_empty()) {
            Some(_) => {
                self.step(EntryKind::Offer, by, serde_json::to_string(&proposal)?, meta).map(Some)
            }
            None => Ok(Some(granted)),
        }
    }

    /// Returns `None` if the seat has already agreed.
    pub(crate) fn answer_offer(
        &self,
        token: &TokenHash,
        number: u32,
        agree: bool,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let seat = self.voter(token)?;
        match self.proposals.offer.filter(|offer| offer.number == number) {
            Some(offer) if agree => self.agree(seat, offer, meta),
            Some(offer) => self.decline(seat, offer, meta).map(Some),
            None => refuse!(WRONG_STATUS: causes::no_such_offer(number)),
        }
    }

    pub(crate) fn end_deserted_pause(&self, meta: EntryMetadata) -> Result<Option<Step>, Refusal> {
        let resume = Proposal { manner: Manner::Resume, seat: None, ms: None };
        self.is_in_deserted_pause().then(|| self.grant(None, resume, meta)).transpose()
    }

    /// Aborts the game if it has been idle since before `before_ms`. A game is not idle while it is
    /// paused or while a clock runs.
    pub(crate) fn abandon(
        &self,
        before_ms: i64,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let is_waiting = !self.is_over() && !self.is_paused() && self.deadline_ms().is_none();
        let is_idle = is_waiting && self.latest.time_ms < before_ms;
        is_idle.then(|| self.step(EntryKind::Abandon, None, String::new(), meta)).transpose()
    }

    /// The proposer's seat, or `None` for the owner. A revoked seat token is refused even if it
    /// comes with a site key, which would otherwise turn that player into the owner.
    fn proposer(&self, claim: &OwnerClaim) -> Result<Option<Seat>, Refusal> {
        if claim.token.is_given() && !claim.token.matches(&self.fixed.owner_hash) {
            return self.voter(&claim.token).map(Some);
        }
        self.check_owner(claim).map(|()| None)
    }

    fn voter(&self, token: &TokenHash) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        if self.table.conceded().contains(&seat) && !self.is_over() {
            refuse!(WRONG_STATUS: self.why_out(seat));
        }
        Ok(seat)
    }

    fn read_proposal(&self, given: &pb::Proposal, by: Option<Seat>) -> Result<Proposal, Refusal> {
        let Some(manner) = Manner::from_repr(given.manner) else {
            refuse!(BAD_REQUEST, "the proposal names no manner");
        };
        let mut proposal = Proposal { manner, seat: None, ms: None };
        if matches!(manner, Manner::AddTime | Manner::TakeBack) {
            let named = given.seat.map(|number| self.table.seat(number.into())).transpose()?;
            let Some(seat) = named.or(by) else {
                refuse!(BAD_REQUEST, "the proposal names no seat")
            };
            proposal.seat = Some(seat.0);
        } else if given.seat.is_some() {
            refuse!(BAD_REQUEST, "only add_time and take_back take a seat");
        }
        if manner == Manner::AddTime {
            let field = CauseArgument { value: "time".into(), words: "the time to add".into() };
            proposal.ms =
                Some(milliseconds(given.time.unwrap_or_default(), field, SHORTEST_TIME_MS)?);
        } else if given.time.is_some() {
            refuse!(BAD_REQUEST, "only add_time takes a time");
        }
        Ok(proposal)
    }

    /// Offers to resume have no limit, so declining such an offer counts against the decliner's
    /// limit of proposals. That keeps the log bounded.
    fn decline(&self, seat: Seat, offer: Offer, meta: EntryMetadata) -> Result<Step, Refusal> {
        if offer.proposal.manner == Manner::Resume {
            self.check_proposals(Some(seat))?;
        }
        self.step(EntryKind::Decline, Some(seat), String::new(), meta)
    }

    fn check_proposals(&self, by: Option<Seat>) -> Result<(), Refusal> {
        if self.proposals.counts[proposer_index(by)] >= MOST_PROPOSALS {
            refuse!(LIMIT_REACHED: causes::too_many_proposals(MOST_PROPOSALS));
        }
        Ok(())
    }

    fn check_allowed(&self, by: Option<Seat>, manner: Manner) -> Result<(), Refusal> {
        let (owner_may, players_may) = (&self.fixed.terms.owner_may, &self.fixed.terms.players_may);
        let needed = manner.permission();
        match by {
            Some(_) if players_may.contains(&needed) => Ok(()),
            Some(_) => refuse!(NOT_ALLOWED: causes::players_may_not(manner.said())),
            None if owner_may.contains(&needed) => Ok(()),
            None if manner == Manner::Resume && players_may.contains(&needed) => Ok(()),
            None => refuse!(NOT_ALLOWED: causes::owner_may_not(manner.said())),
        }
    }

    fn agree(
        &self,
        seat: Seat,
        offer: Offer,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        if offer.waiting_for == Seats::only(seat) {
            return self.grant(Some(seat), offer.proposal, meta).map(Some);
        }
        let is_new = offer.waiting_for.contains(seat);
        is_new.then(|| self.step(EntryKind::Agree, Some(seat), String::new(), meta)).transpose()
    }

    fn grant(
        &self,
        by: Option<Seat>,
        proposal: Proposal,
        meta: EntryMetadata,
    ) -> Result<Step, Refusal> {
        self.check_not_over()?;
        match proposal.manner {
            Manner::Pause if self.is_paused() => refuse!(WRONG_STATUS: causes::paused()),
            Manner::Resume if !self.is_paused() => refuse!(WRONG_STATUS: causes::not_paused()),
            Manner::AddTime if self.clocks.is_none() => refuse!(WRONG_STATUS: causes::no_clock()),
            Manner::Pause | Manner::TakeBack => self.check_started()?,
            _ => {}
        }
        let seed = (proposal.manner == Manner::TakeBack).then(secret_seed);
        let grant = Grant { proposal, seed, banks_go_back: true };
        self.step(EntryKind::Grant, by, serde_json::to_string(&grant)?, meta)
    }
}
