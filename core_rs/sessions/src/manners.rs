//! Aborting, pausing, adding time and taking back: by the owner, or by the players' agreement.

use croupier_rules::{CauseArgument, MAX_SEATS, Seat, Seats, Seed};
use croupier_wire::entropy::secret_seed;
use croupier_wire::pb;
use serde::{Deserialize, Serialize};

use crate::change::{Stamp, Step};
use crate::info::duration;
use crate::refusal::refuse;
use crate::terms::Manner;
use crate::{Entry, Kind, Owner, Refusal, Session, Token, causes};

/// For each seat, and for the owner. It bounds the log, and one player cannot use up another's.
const MOST_PROPOSALS: u8 = 100;
const LEAST_TIME_MS: i64 = 100;
const MOST_TIME_MS: i64 = 30 * 24 * 3600 * 1000;
/// This long after the first offer to resume, one player can end the pause alone. Otherwise a rival
/// who is losing could keep the game paused for ever.
const NOTICE_TO_RESUME_MS: i64 = 24 * 3600 * 1000;

/// A request about manners.
#[derive(Clone)]
pub enum Courtesy {
    /// The asker's token may be a seat's instead of the owner's.
    Propose {
        asker: Owner,
        proposal: pb::Proposal,
    },
    Answer {
        token: Token,
        number: u32,
        agree: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    manner: Manner,
    seat: Option<u8>,
    ms: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct Grant {
    proposal: Proposal,
    /// What a takeback shuffles from, if the deal was supplied.
    seed: Option<Seed>,
    /// Stored takebacks that lack it left the banks as they were, and replay so.
    #[serde(default)]
    banks_go_back: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pause {
    ByOwner,
    ByPlayers,
}

#[derive(Clone, Copy)]
pub(crate) struct Offer {
    proposal: Proposal,
    /// That of its entry.
    number: u32,
    by: Seat,
    waiting_for: Seats,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Manners {
    pub offer: Option<Offer>,
    /// The latest offer that ended unanswered, with the number of the entry that ended it.
    pub lapsed: Option<(u32, Offer)>,
    /// The latest proposal that took effect.
    pub granted: Option<Proposal>,
    pub is_aborted: bool,
    pub is_abandoned: bool,
    pause: Option<Pause>,
    /// When a player first offered to end the present pause.
    asked_to_resume_ms: Option<i64>,
    undone_moves: usize,
    /// By seat, how often a pause has offered its present decision again, under a new number.
    pub reoffered: [u8; MAX_SEATS],
    /// By seat, and last the owner's.
    proposals: [u8; MAX_SEATS + 1],
}

impl Session {
    /// `None` if the session is already as asked.
    pub(crate) fn oblige(&self, asked: &Courtesy, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        match asked {
            Courtesy::Propose { asker, proposal } => {
                let seat = self.proposer(asker)?;
                self.propose(seat, self.read_proposal(proposal, seat)?, stamp)
            }
            &Courtesy::Answer { ref token, number, agree } => {
                let seat = self.voter(token)?;
                match self.manners.offer.filter(|offer| offer.number == number) {
                    Some(offer) if agree => self.agree(seat, offer, stamp),
                    Some(offer) => self.decline(seat, offer, stamp).map(Some),
                    None => refuse!(WRONG_STATUS: causes::no_such_offer(number)),
                }
            }
        }
    }

    /// With those that were taken back, so it never falls.
    pub fn moves_made(&self) -> usize {
        self.table.move_count() + self.manners.undone_moves
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.manners.pause.is_some() && !self.is_over()
    }

    /// Whether only bots are left in a pause that players made. The owner ends its own.
    pub(crate) fn is_in_deserted_pause(&self) -> bool {
        self.manners.pause == Some(Pause::ByPlayers) && !self.is_over() && !self.has_players()
    }

    pub(crate) fn end_deserted_pause(&self, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let resume = Proposal { manner: Manner::Resume, seat: None, ms: None };
        self.is_in_deserted_pause().then(|| self.grant(None, resume, stamp)).transpose()
    }

    /// `None` unless the game has been idle since before that time. In a pause it is not idle, and
    /// neither is it while a clock runs.
    pub(crate) fn abandon(&self, before_ms: i64, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        let is_waiting = !self.is_over() && !self.is_paused() && self.deadline_ms().is_none();
        let is_idle = is_waiting && self.latest.time_ms < before_ms;
        is_idle.then(|| self.step(Kind::Abandon, None, String::new(), stamp)).transpose()
    }

    pub(crate) fn apply_abandon(&mut self) {
        self.manners.is_abandoned = true;
        self.abort();
        self.lapse_offer();
    }

    /// Ends any offer with the entry that is being taken in, and tells whether there was one.
    pub(crate) fn lapse_offer(&mut self) -> bool {
        let Some(offer) = self.manners.offer.take() else { return false };
        self.manners.lapsed = Some((self.latest.n + 1, offer));
        true
    }

    fn abort(&mut self) {
        self.manners.is_aborted = true;
        self.table.set_halted(true);
    }

    /// A seat, or `None` for the owner. A site's key makes no owner of a player whose token is dead.
    fn proposer(&self, asker: &Owner) -> Result<Option<Seat>, Refusal> {
        if asker.token.is_given() && !asker.token.matches(&self.origin.owner_hash) {
            return self.voter(&asker.token).map(Some);
        }
        asker.check(&self.origin).map(|()| None)
    }

    fn voter(&self, token: &Token) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        if self.table.conceded().contains(&seat) && !self.is_over() {
            refuse!(WRONG_STATUS: self.why_out(seat));
        }
        Ok(seat)
    }

    fn read_proposal(&self, given: &pb::Proposal, by: Option<Seat>) -> Result<Proposal, Refusal> {
        let Some(manner) = Manner::ALL.into_iter().find(|manner| manner.number() == given.manner)
        else {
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
            let time = given.time.unwrap_or_default();
            let ms =
                time.seconds.saturating_mul(1000).saturating_add((time.nanos / 1_000_000).into());
            if !(LEAST_TIME_MS..=MOST_TIME_MS).contains(&ms) {
                let field = CauseArgument { value: "time".into(), words: "the time to add".into() };
                refuse!(BAD_REQUEST: causes::time_out_of_range(field, LEAST_TIME_MS));
            }
            proposal.ms = Some(ms);
        } else if given.time.is_some() {
            refuse!(BAD_REQUEST, "only add_time takes a time");
        }
        Ok(proposal)
    }

    fn propose(
        &self,
        by: Option<Seat>,
        proposal: Proposal,
        stamp: Stamp,
    ) -> Result<Option<Step>, Refusal> {
        self.check_allowed(by, proposal.manner)?;
        // Whoever takes an open seat later has had no say in it.
        if let (Some(_), Manner::AddTime, Some(open)) = (by, proposal.manner, self.open_seat()) {
            refuse!(WRONG_STATUS: causes::seat_open(open.0));
        }
        // Made even for a mere offer, so that nobody is asked for what cannot be done.
        let granted = self.grant(by, proposal, stamp)?;
        let has_had_notice = self
            .manners
            .asked_to_resume_ms
            .is_some_and(|asked_ms| stamp.now_ms - asked_ms >= NOTICE_TO_RESUME_MS);
        if proposal.manner == Manner::Resume && has_had_notice {
            return Ok(Some(granted));
        }
        if let (Some(seat), Some(offer)) = (by, self.manners.offer) {
            if offer.proposal != proposal {
                refuse!(WRONG_STATUS: causes::offer_open(offer.by.0));
            }
            return self.agree(seat, offer, stamp);
        }
        // Anyone can always ask to end a pause, and the owner can always end the game.
        let is_free =
            proposal.manner == Manner::Resume || (proposal.manner == Manner::Abort && by.is_none());
        if !is_free {
            self.check_proposals(by)?;
        }
        match by.filter(|&seat| !self.voters_but(seat).is_empty()) {
            Some(_) => {
                self.step(Kind::Offer, by, serde_json::to_string(&proposal)?, stamp).map(Some)
            }
            None => Ok(Some(granted)),
        }
    }

    /// Offers to resume have no limit, so declining one counts as a proposal to keep the log bounded.
    fn decline(&self, seat: Seat, offer: Offer, stamp: Stamp) -> Result<Step, Refusal> {
        if offer.proposal.manner == Manner::Resume {
            self.check_proposals(Some(seat))?;
        }
        self.step(Kind::Decline, Some(seat), String::new(), stamp)
    }

    fn check_proposals(&self, by: Option<Seat>) -> Result<(), Refusal> {
        if self.manners.proposals[counter_of(by)] >= MOST_PROPOSALS {
            refuse!(LIMIT_REACHED: causes::too_many_proposals(MOST_PROPOSALS));
        }
        Ok(())
    }

    fn check_allowed(&self, by: Option<Seat>, manner: Manner) -> Result<(), Refusal> {
        let (owner_may, players_may) =
            (&self.origin.terms.owner_may, &self.origin.terms.players_may);
        let needed = if manner == Manner::Resume { Manner::Pause } else { manner };
        match by {
            Some(_) if players_may.contains(&needed) => Ok(()),
            Some(_) => refuse!(NOT_ALLOWED: causes::players_may_not(manner.said())),
            None if owner_may.contains(&needed) => Ok(()),
            None if manner == Manner::Resume && players_may.contains(&needed) => Ok(()),
            None => refuse!(NOT_ALLOWED: causes::owner_may_not(manner.said())),
        }
    }

    fn agree(&self, seat: Seat, offer: Offer, stamp: Stamp) -> Result<Option<Step>, Refusal> {
        if offer.waiting_for == Seats::only(seat) {
            return self.grant(Some(seat), offer.proposal, stamp).map(Some);
        }
        let is_new = offer.waiting_for.contains(seat);
        is_new.then(|| self.step(Kind::Agree, Some(seat), String::new(), stamp)).transpose()
    }

    fn grant(&self, by: Option<Seat>, proposal: Proposal, stamp: Stamp) -> Result<Step, Refusal> {
        match proposal.manner {
            _ if self.is_over() => refuse!(WRONG_STATUS: croupier_rules::causes::game_over()),
            Manner::Pause if self.is_paused() => refuse!(WRONG_STATUS: causes::paused()),
            Manner::Resume if !self.is_paused() => refuse!(WRONG_STATUS: causes::not_paused()),
            Manner::AddTime if self.clocks.is_none() => refuse!(WRONG_STATUS: causes::no_clock()),
            Manner::Pause | Manner::TakeBack => self.check_started()?,
            _ => {}
        }
        let seed = (proposal.manner == Manner::TakeBack).then(secret_seed);
        let grant = Grant { proposal, seed, banks_go_back: true };
        self.step(Kind::Grant, by, serde_json::to_string(&grant)?, stamp)
    }

    fn voters_but(&self, proposer: Seat) -> Seats {
        let mut voters = Seats::NONE;
        let others = self.occupants().map(|(seat, _)| seat).filter(|&seat| seat != proposer);
        others.filter(|&seat| self.bot_of(seat).is_none()).for_each(|seat| voters.insert(seat));
        voters
    }

    /// Takes in an entry about manners, and tells whether it voided every open decision.
    pub(crate) fn apply_manners(&mut self, entry: &Entry, seat: Seat) -> Result<bool, Refusal> {
        if entry.seat.is_none() {
            self.lapse_offer();
        }
        let offer = self.manners.offer.take();
        let declines_resuming = entry.kind == Kind::Decline
            && offer.is_some_and(|offer| offer.proposal.manner == Manner::Resume);
        if offer.is_none() || declines_resuming {
            let made = &mut self.manners.proposals[counter_of(entry.seat)];
            *made = made.saturating_add(1);
        }
        match entry.kind {
            Kind::Offer => {
                let proposal: Proposal = serde_json::from_str(&entry.detail)?;
                if proposal.manner == Manner::Resume {
                    self.manners.asked_to_resume_ms.get_or_insert(entry.time_ms);
                }
                let waiting_for = self.voters_but(seat);
                self.manners.offer =
                    Some(Offer { proposal, number: entry.n, by: seat, waiting_for });
            }
            Kind::Agree => {
                self.manners.offer = offer.map(|mut offer| {
                    offer.waiting_for.remove(seat);
                    offer
                });
            }
            Kind::Grant => return self.carry_out(serde_json::from_str(&entry.detail)?, entry),
            _ => {}
        }
        Ok(false)
    }

    fn carry_out(
        &mut self,
        Grant { proposal, seed, banks_go_back }: Grant,
        entry: &Entry,
    ) -> Result<bool, Refusal> {
        let (seat, now_ms) = (self.table.seat(proposal.seat.unwrap_or(0).into())?, entry.time_ms);
        match (proposal.manner, &mut self.clocks, proposal.ms, seed) {
            (Manner::Abort, ..) => self.abort(),
            (Manner::Pause, ..) => {
                self.manners.pause = Some(entry.seat.map_or(Pause::ByOwner, |_| Pause::ByPlayers));
                self.table.set_halted(true);
            }
            (Manner::Resume, ..) => {
                (self.manners.pause, self.manners.asked_to_resume_ms) = (None, None);
                self.table.set_halted(false);
                for seat in self.table.to_move().iter() {
                    let times = &mut self.manners.reoffered[seat.index()];
                    *times = times.saturating_add(1);
                }
            }
            (Manner::AddTime, Some(clocks), Some(ms), _) => clocks.add(seat, ms),
            (Manner::TakeBack, clocks, _, Some(seed)) => {
                let moves_before = self.table.move_count();
                self.has_exposed_cards |= self.table.take_back(seat, entry.n, seed)?;
                self.manners.undone_moves += moves_before - self.table.move_count();
                self.manners.reoffered.fill(0);
                if let Some(clocks) = clocks {
                    clocks.take_back(self.table.move_count(), banks_go_back, now_ms);
                }
            }
            _ => refuse!(SESSION_DAMAGED, "it grants what cannot be done"),
        }
        self.manners.granted = Some(proposal);
        Ok(proposal.manner == Manner::TakeBack)
    }
}

fn counter_of(proposer: Option<Seat>) -> usize {
    proposer.map_or(MAX_SEATS, Seat::index)
}

impl Manner {
    /// In the order of their numbers in the protocol, from 1.
    const ALL: [Manner; 5] =
        [Manner::Abort, Manner::Pause, Manner::Resume, Manner::AddTime, Manner::TakeBack];

    pub(crate) fn number(self) -> i32 {
        self as i32 + 1
    }

    fn said(self) -> CauseArgument {
        let name = ["abort", "pause", "resume", "add_time", "take_back"][self as usize];
        CauseArgument { value: name.into(), words: name.replace('_', " ") }
    }
}

impl Proposal {
    pub(crate) fn message(self) -> pb::Proposal {
        pb::Proposal {
            manner: self.manner.number(),
            seat: self.seat.map(u32::from),
            time: self.ms.map(duration),
        }
    }
}

impl Offer {
    pub(crate) fn message(self) -> pb::Offer {
        pb::Offer {
            proposal: Some(self.proposal.message()),
            number: self.number,
            by: self.by.0.into(),
            waiting_for: self.waiting_for.iter().map(|seat| seat.0.into()).collect(),
        }
    }
}
