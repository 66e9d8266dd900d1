//! Builds a session's state from its log, one entry at a time.
//!
//! A stored log must replay to the same game for ever, so nothing here checks whether an entry was
//! allowed. The modules that make entries do that.

use std::num::NonZeroU64;
use std::sync::{Arc, OnceLock};

use croupier_rules::{Author, DealSource, MoveNote, Record, Seat, Seats};
use croupier_wire::MoveForm;

use crate::clock::Clocks;
use crate::entry::{Entry, EntryKind};
use crate::opening::{Occupant, Opening};
use crate::outages::{Recovery, RestoreShuffle};
use crate::proposal::{Grant, Offer, PausedBy, Proposal, ProposalState, proposer_index};
use crate::refusal::{Refusal, refuse};
use crate::rules::{SharedRules, tree_bytes};
use crate::session::{FixedFields, HintCounts, LatestEntry, Session};
use crate::terms::{Manner, StartMode};

pub(crate) const WITHDRAW: &str = "withdraw";
/// Besides its first token, a seat keeps the tokens of this many site keys, the most recently
/// added.
const MOST_ADDED_TOKENS: usize = 4;

impl Session {
    /// The session's state after the first entry of its log.
    pub fn open(id: String, first: &Entry) -> Result<Session, Refusal> {
        if (first.n, first.kind) != (1, EntryKind::Create) {
            refuse!(SESSION_DAMAGED, "the log does not start with the session's creation");
        }
        let Opening { record, terms, owner_hash, seats, site, .. } = Opening::read(&first.detail)?;
        let mut record = Record::from_json(&record)?;
        let options = std::mem::take(record.setup_mut().options_mut());
        let players = record.setup().players();
        if seats.len() != players {
            refuse!(SESSION_DAMAGED, "it has {} seats for {players} players", seats.len());
        }
        let rules = SharedRules::shared(record.game(), players, options)?;
        let (table, created_ms) = (rules.opening_of(&record)?, first.time_ms);
        let deal_bytes = match table.chance() {
            DealSource::Dealt(deal) => tree_bytes(deal),
            _ if record.has_position() => table.own_bytes(),
            _ => 0,
        };
        let supplied_seed = match table.chance() {
            DealSource::Seeded(seed) if !record.has_position() => Some(*seed),
            _ => None,
        };
        let takes_back = terms
            .owner_may
            .iter()
            .chain(&terms.players_may)
            .any(|&manner| manner == Manner::TakeBack);
        let clocks = terms.clock.map(|rule| Clocks::new(rule, players, takes_back));
        let has_seated_an_id = seats.iter().flatten().any(Occupant::has_or_had_id);
        let is_record_withheld = terms.withholds_record;
        let own_bytes = deal_bytes + site.as_ref().map_or(0, |site| site.bytes(players));
        let mut session = Session {
            fixed: Arc::new(FixedFields {
                id,
                created_ms,
                owner_hash,
                terms,
                rules,
                site,
                supplied_seed,
                own_bytes,
            }),
            table,
            seats: seats.into(),
            latest: LatestEntry {
                n: 0,
                time_ms: created_ms,
                kind: EntryKind::Create,
                seat: None,
                timed_out: Seats::NONE,
                changed_info: true,
            },
            started_at: None,
            clocks,
            newly_deciding: Seats::NONE,
            rematch_id: String::new(),
            seat_changes: 0,
            withdrawals: Default::default(),
            proposals: ProposalState::default(),
            hints: HintCounts::default(),
            has_seated_an_id,
            has_former_players: false,
            have_moved: Seats::NONE,
            bot_moves: Default::default(),
            asked_at: Default::default(),
            no_shows: Seats::NONE,
            is_record_withheld,
            has_exposed_cards: false,
            restored: None,
            requests: Vec::new(),
            is_listed: false,
            for_spectators: OnceLock::new(),
            for_mover: OnceLock::new(),
        };
        session.finish_entry(first, Seats::NONE, Seats::NONE);
        Ok(session)
    }

    /// Advances the state by the next entry of the log.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if entry.n != self.latest.n + 1 {
            refuse!(SESSION_DAMAGED, "it comes after entry {}", self.latest.n);
        }
        let (mut waiting, detail) = (self.deciding(), entry.detail.as_str());
        let seat = self.table.seat(entry.seat.map_or(0, |seat| seat.0.into()))?;
        let mut movers = Seats::NONE;
        match entry.kind {
            EntryKind::Move | EntryKind::Timeout => {
                self.table.play(seat, MoveForm::Text(detail))?;
                movers.insert(seat);
            }
            EntryKind::Forfeits => {
                movers = self.listed_seats(detail)?;
                self.table.forfeit(movers)?;
            }
            EntryKind::Outage => self.apply_outage(entry)?,
            EntryKind::Hint => {
                let count = &mut self.hints.decisions[seat.index()];
                *count = count.saturating_add(1);
                self.hints.counted_until[seat.index()] = self.table.decision(seat) as u32 + 1;
            }
            EntryKind::Abandon => self.close_as_abandoned(),
            EntryKind::NoShows => {
                self.no_shows = self.listed_seats(detail)?;
                self.close_as_abandoned();
            }
            EntryKind::Release => self.is_record_withheld = false,
            EntryKind::Join => self.seat(seat, Some(serde_json::from_str(detail)?)),
            EntryKind::Leave => self.seat(seat, None),
            EntryKind::Reissue => {
                let holder = self.occupant(seat);
                (holder.token_hash, holder.more_hashes) = (detail.into(), Vec::new());
                // The salt must change too, or the site's key would derive the revoked token again.
                if !holder.salt.is_empty() {
                    holder.salt = detail.into();
                }
            }
            EntryKind::Token => {
                let hashes = &mut self.occupant(seat).more_hashes;
                hashes.insert(0, detail.into());
                hashes.truncate(MOST_ADDED_TOKENS);
            }
            EntryKind::Arrive => {
                let holder = self.occupant(seat);
                holder.awaited = false;
                if holder.name.is_empty() {
                    holder.name = detail.into();
                }
            }
            EntryKind::Offer | EntryKind::Agree | EntryKind::Decline | EntryKind::Grant => {
                if self.apply_proposal(entry, seat)? {
                    waiting = Seats::NONE;
                }
            }
            EntryKind::Start => {
                for open in Arc::make_mut(&mut self.seats) {
                    open.get_or_insert_with(|| Occupant {
                        bot: detail.into(),
                        ..Default::default()
                    });
                }
                self.started_at = Some(entry.n);
            }
            EntryKind::Rematch => self.rematch_id = detail.into(),
            EntryKind::Create => refuse!(SESSION_DAMAGED, "it creates the session a second time"),
        }
        self.finish_entry(entry, waiting, movers);
        Ok(())
    }

    /// The last part of applying any entry: updates the clocks, the start of the game and who is to
    /// move. `waiting` are the seats that had a decision before the entry, and `movers` the seats
    /// that it moved for.
    pub(crate) fn finish_entry(&mut self, entry: &Entry, mut waiting: Seats, movers: Seats) {
        let Entry { n, time_ms, kind, seat, .. } = *entry;
        let mut changed_info = !kind.is_move() || self.is_over();
        for mover in movers.iter() {
            waiting.remove(mover);
            self.proposals.reoffered[mover.index()] = 0;
            self.charge(mover, entry);
            changed_info |= self.note_move(mover, entry);
        }
        let timed_out = if kind.is_timeout() { movers } else { Seats::NONE };
        self.latest = LatestEntry { n, time_ms, kind, seat, timed_out, changed_info };
        self.requests.push(entry.request.unwrap_or_default());
        self.is_listed &= !changed_info;
        self.for_spectators.take();
        self.for_mover.take();
        let starts = match self.fixed.terms.start {
            StartMode::AtOnce => true,
            StartMode::WhenFull => {
                self.started_at.is_some()
                    || Seat::all(self.seats.len()).all(|seat| self.is_present(seat))
            }
            StartMode::ByOwner => false,
        };
        self.started_at = self.started_at.or(starts.then_some(n));
        let deciding = self.deciding();
        self.newly_deciding = deciding;
        waiting.iter().for_each(|seat| self.newly_deciding.remove(seat));
        for seat in self.newly_deciding.iter() {
            self.asked_at[seat.index()] = self.table.move_count() as u32;
        }
        self.run_clocks(deciding, time_ms);
        let may_not_withdraw = |&seat: &Seat| {
            self.table.conceded().contains(&seat)
                || self.has_no_withdrawal_left(seat)
                || self.is_too_late_to_withdraw(seat)
        };
        let committed = Seat::all(self.seats.len()).filter(may_not_withdraw).collect();
        self.table.set_committed(committed);
    }

    fn run_clocks(&mut self, deciding: Seats, now_ms: i64) {
        let Some(mut clocks) = self.clocks.take() else { return };
        let is_timed = |&seat: &Seat| {
            (self.is_present(seat) || !self.fixed.terms.clocks_wait) && self.bot_of(seat).is_none()
        };
        let running = deciding.iter().filter(is_timed).collect();
        clocks.run(running, |seat| self.table.has_open_choice(seat), now_ms);
        self.clocks = Some(clocks);
    }

    /// Records a move's time and author. Returns whether the move ended an open offer, or was the
    /// first sign of a player whose seat was reserved.
    fn note_move(&mut self, seat: Seat, entry: &Entry) -> bool {
        let by = match entry.kind {
            EntryKind::Timeout | EntryKind::Forfeits => Author::Clock,
            _ if self.bot_of(seat).is_some() && !is_giving_up(&entry.detail) => Author::Bot,
            _ => Author::Player,
        };
        let time_ms = u64::try_from(entry.time_ms).ok().and_then(NonZeroU64::new);
        self.table.sign(MoveNote { time_ms, by: Some(by) });
        if by == Author::Player {
            self.have_moved.insert(seat);
        } else {
            self.bot_moves[seat.index()] = self.bot_moves[seat.index()].wrapping_add(1);
        }
        let has_come = self.seats[seat.index()]
            .as_ref()
            .is_some_and(|held| held.awaited && by == Author::Player);
        if has_come {
            self.occupant(seat).awaited = false;
        }
        let has_lapsed = (by != Author::Bot || self.is_over()) && self.lapse_offer();
        has_come || has_lapsed
    }

    /// Counts a move against the seat's clock and its limit of withdrawals.
    fn charge(&mut self, seat: Seat, entry: &Entry) {
        let is_withdrawal = entry.detail == WITHDRAW;
        let withdrawals = &mut self.withdrawals[seat.index()];
        *withdrawals = withdrawals.saturating_add(is_withdrawal.into());
        let Some(clocks) = &mut self.clocks else { return };
        clocks.moved(seat, self.table.move_count(), is_withdrawal, entry.time_ms);
        if entry.kind.is_timeout() {
            clocks.note_expiry(seat, entry.time_ms);
        }
    }

    fn seat(&mut self, seat: Seat, occupant: Option<Occupant>) {
        self.has_seated_an_id |= occupant.as_ref().is_some_and(Occupant::has_or_had_id);
        let place = &mut Arc::make_mut(&mut self.seats)[seat.index()];
        let former = std::mem::replace(place, occupant).unwrap_or_default().player_id;
        self.has_former_players |= !former.is_empty() && self.player(&former).is_none();
        self.seat_changes = self.seat_changes.saturating_add(1);
        self.lapse_offer();
    }

    /// The seat's occupant, for an entry that changes its token or name but keeps the same player.
    fn occupant(&mut self, seat: Seat) -> &mut Occupant {
        self.seat_changes = self.seat_changes.saturating_add(1);
        Arc::make_mut(&mut self.seats)[seat.index()].get_or_insert_default()
    }

    fn apply_outage(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let Recovery { freezes, restore } = serde_json::from_str(&entry.detail)?;
        if let Some(clocks) = &mut self.clocks {
            freezes.into_iter().for_each(|freeze| clocks.freeze(freeze));
        }
        if let Some(RestoreShuffle { time_ms, seed }) = restore {
            self.table.shuffle_afresh(entry.n, seed);
            (self.restored, self.has_exposed_cards) = (Some((entry.n, time_ms)), true);
        }
        Ok(())
    }

    /// Ends any open offer as unanswered, as of the entry being applied. Returns whether there was
    /// one.
    fn lapse_offer(&mut self) -> bool {
        let Some(offer) = self.proposals.offer.take() else { return false };
        self.proposals.lapsed = Some((self.latest.n + 1, offer));
        true
    }

    fn listed_seats(&self, detail: &str) -> Result<Seats, Refusal> {
        let numbers: Vec<i64> = serde_json::from_str(detail)?;
        numbers.into_iter().map(|number| Ok(self.table.seat(number)?)).collect()
    }

    fn close_as_abandoned(&mut self) {
        self.proposals.is_abandoned = true;
        self.abort();
        self.lapse_offer();
    }

    fn abort(&mut self) {
        self.proposals.is_aborted = true;
        self.table.set_halted(true);
    }

    /// Applies an offer, an answer or a grant. Returns whether a takeback voided every open
    /// decision.
    fn apply_proposal(&mut self, entry: &Entry, seat: Seat) -> Result<bool, Refusal> {
        if entry.seat.is_none() {
            self.lapse_offer();
        }
        let offer = self.proposals.offer.take();
        let declines_resuming = entry.kind == EntryKind::Decline
            && offer.is_some_and(|offer| offer.proposal.manner == Manner::Resume);
        if offer.is_none() || declines_resuming {
            let made = &mut self.proposals.counts[proposer_index(entry.seat)];
            *made = made.saturating_add(1);
        }
        match entry.kind {
            EntryKind::Offer => {
                let proposal: Proposal = serde_json::from_str(&entry.detail)?;
                if proposal.manner == Manner::Resume {
                    self.proposals.asked_to_resume_ms.get_or_insert(entry.time_ms);
                }
                let waiting_for = self.voters_but(seat);
                self.proposals.offer =
                    Some(Offer { proposal, number: entry.n, by: seat, waiting_for });
            }
            EntryKind::Agree => {
                self.proposals.offer = offer.map(|mut offer| {
                    offer.waiting_for.remove(seat);
                    offer
                });
            }
            EntryKind::Grant => return self.carry_out(serde_json::from_str(&entry.detail)?, entry),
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
                self.proposals.pause =
                    Some(entry.seat.map_or(PausedBy::Owner, |_| PausedBy::Players));
                self.table.set_halted(true);
            }
            (Manner::Resume, ..) => {
                (self.proposals.pause, self.proposals.asked_to_resume_ms) = (None, None);
                self.table.set_halted(false);
                for seat in self.table.to_move().iter() {
                    let times = &mut self.proposals.reoffered[seat.index()];
                    *times = times.saturating_add(1);
                }
            }
            (Manner::AddTime, Some(clocks), Some(ms), _) => clocks.add(seat, ms),
            (Manner::TakeBack, clocks, _, Some(seed)) => {
                let moves_before = self.table.move_count();
                self.has_exposed_cards |= self.table.take_back(seat, entry.n, seed)?;
                self.proposals.undone_moves += moves_before - self.table.move_count();
                self.proposals.reoffered.fill(0);
                if let Some(clocks) = clocks {
                    clocks.take_back(self.table.move_count(), banks_go_back, now_ms);
                }
            }
            _ => refuse!(SESSION_DAMAGED, "it grants what cannot be done"),
        }
        self.proposals.granted = Some(proposal);
        Ok(proposal.manner == Manner::TakeBack)
    }
}

pub(crate) fn is_giving_up(text: &str) -> bool {
    ["resign", "forfeit"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}
