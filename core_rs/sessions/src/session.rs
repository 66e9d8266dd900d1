//! A session as of one entry of its log.

use std::num::NonZeroU64;
use std::sync::{Arc, OnceLock};

use croupier_rules::{Author, DealSource, MAX_SEATS, MoveNote, Record, Seat, Seats};
use croupier_wire::{AnyTable, MoveForm};

use crate::clock::Clocks;
use crate::entry::{FOR_A_SITE, FROM_A_DEAL, FROM_A_POSITION, Occupant, Opening};
use crate::hints::HintCounts;
use crate::manners::Manners;
use crate::moves::{WITHDRAW, is_giving_up};
use crate::refusal::refuse;
use crate::rules::{Rules, tree_bytes};
use crate::site::Site;
use crate::terms::{Manner, Start, Terms};
use crate::{Digest, Entry, Kind, Outages, Refusal, Token, causes};

/// When a bot is to move, the replica that wrote the last entry has this long to move for it
/// before other replicas do.
const BOT_GRACE_MS: i64 = 2000;
/// About what a session's small allocations take, with the service's own record of it.
const OVERHEAD_BYTES: usize = 2500;
/// A seat has its first token, and those of the latest few keys that asked.
const MOST_ADDED_TOKENS: usize = 4;

/// What never changes in a session.
pub(crate) struct Origin {
    pub id: String,
    pub created_ms: i64,
    pub owner_hash: String,
    pub terms: Terms,
    pub rules: Arc<Rules>,
    pub site: Option<Site>,
    own_bytes: usize,
}

/// An entry without its detail, which the session has taken in.
#[derive(Clone, Copy)]
pub(crate) struct Latest {
    pub n: u32,
    pub time_ms: i64,
    pub kind: Kind,
    pub seat: Option<Seat>,
    /// The seats that it moved or forfeited for, as their time had run out.
    pub timed_out: Seats,
    /// Whether it changed the `Session` message beyond what every move changes.
    pub changed_info: bool,
}

pub struct Session {
    pub(crate) origin: Arc<Origin>,
    pub(crate) table: Box<dyn AnyTable>,
    pub(crate) seats: Arc<[Option<Occupant>]>,
    pub(crate) latest: Latest,
    /// The number of the entry that ended the lobby.
    pub(crate) started_at: Option<u32>,
    pub(crate) clocks: Option<Clocks>,
    /// The seats that have had a new decision since the latest entry.
    pub(crate) called: Seats,
    pub(crate) rematch_id: String,
    /// How many changes of seat it has had.
    pub(crate) side_steps: u16,
    /// By seat.
    pub(crate) withdrawals: [u16; MAX_SEATS],
    pub(crate) manners: Manners,
    pub(crate) hints: HintCounts,
    /// Whether a player with a site's id has ever had a seat.
    pub(crate) has_seated_an_id: bool,
    /// Whether a takeback or a restore may have made hidden cards known.
    pub(crate) has_exposed_cards: bool,
    /// The number of the latest entry that shuffled after a restore, and the time of that restore.
    pub(crate) restored: Option<(u32, i64)>,
    /// The digest of each entry's request; zeros for an entry that has none.
    requests: Vec<Digest>,
    /// Whether this process has stored the session's listing, and no entry has changed it since.
    pub(crate) is_listed: bool,
    /// The latest step as a whole `Update`, encoded by the first spectator for all.
    pub(crate) for_spectators: OnceLock<Vec<u8>>,
}

/// What the store keeps beside the log, so that it can search without replaying.
pub struct Summary {
    pub status: &'static str,
    /// When any replica should look at the session, for a clock or a bot.
    pub due_ms: Option<i64>,
    /// When the first clock runs out.
    pub deadline_ms: Option<i64>,
    /// A bit for each seat that must decide.
    pub to_move: u8,
}

impl Clone for Session {
    fn clone(&self) -> Session {
        let mut requests = Vec::with_capacity(self.requests.len() + 1);
        requests.extend_from_slice(&self.requests);
        Session {
            origin: Arc::clone(&self.origin),
            table: self.table.copy(),
            seats: Arc::clone(&self.seats),
            clocks: self.clocks.clone(),
            rematch_id: self.rematch_id.clone(),
            requests,
            for_spectators: OnceLock::new(),
            ..*self
        }
    }
}

impl Session {
    pub fn open(id: String, first: &Entry) -> Result<Session, Refusal> {
        if (first.n, first.kind) != (1, Kind::Create) {
            refuse!(SESSION_DAMAGED, "the log does not start with the session's creation");
        }
        let Opening { format, record, terms, owner_hash, seats, site } =
            Opening::read(&first.detail)?;
        let mut record = Record::from_json(&record)?;
        if format != FOR_A_SITE {
            Opening::check_format(
                format,
                if record.has_position() { FROM_A_POSITION } else { FROM_A_DEAL },
            )?;
        }
        let options = std::mem::take(record.setup_mut().options_mut());
        let players = record.setup().players();
        if seats.len() != players {
            refuse!(SESSION_DAMAGED, "it has {} seats for {players} players", seats.len());
        }
        let rules = Rules::shared(record.game(), players, options)?;
        let (table, created_ms) = (rules.opening_of(&record)?, first.time_ms);
        let deal_bytes = match table.chance() {
            DealSource::Dealt(deal) => tree_bytes(deal),
            _ if record.has_position() => table.own_bytes(),
            _ => 0,
        };
        let takes_back = terms
            .owner_may
            .iter()
            .chain(&terms.players_may)
            .any(|&manner| manner == Manner::TakeBack);
        let clocks = terms.clock.map(|rule| Clocks::new(rule, players, takes_back));
        let has_seated_an_id = seats.iter().flatten().any(|held| !held.player_id.is_empty());
        let own_bytes = deal_bytes + site.as_ref().map_or(0, |site| site.bytes(players));
        let mut session = Session {
            origin: Arc::new(Origin { id, created_ms, owner_hash, terms, rules, site, own_bytes }),
            table,
            seats: seats.into(),
            latest: Latest {
                n: 0,
                time_ms: created_ms,
                kind: Kind::Create,
                seat: None,
                timed_out: Seats::NONE,
                changed_info: true,
            },
            started_at: None,
            clocks,
            called: Seats::NONE,
            rematch_id: String::new(),
            side_steps: 0,
            withdrawals: Default::default(),
            manners: Manners::default(),
            hints: HintCounts::default(),
            has_seated_an_id,
            has_exposed_cards: false,
            restored: None,
            requests: Vec::new(),
            is_listed: false,
            for_spectators: OnceLock::new(),
        };
        session.finish_entry(first, Seats::NONE, Seats::NONE);
        Ok(session)
    }

    /// Takes in the next entry of the log.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if entry.n != self.latest.n + 1 {
            refuse!(SESSION_DAMAGED, "it comes after entry {}", self.latest.n);
        }
        let (mut waiting, detail) = (self.deciding(), entry.detail.as_str());
        let seat = self.table.seat(entry.seat.map_or(0, |seat| seat.0.into()))?;
        let mut movers = Seats::NONE;
        match entry.kind {
            Kind::Move | Kind::Timeout => {
                self.table.play(seat, MoveForm::Text(detail))?;
                movers.insert(seat);
            }
            Kind::Forfeits => {
                for number in serde_json::from_str::<Vec<i64>>(detail)? {
                    movers.insert(self.table.seat(number)?);
                }
                self.table.forfeit(movers)?;
            }
            Kind::Outage => self.apply_outage(entry)?,
            Kind::Hint => self.apply_hint(seat),
            Kind::Abandon => self.apply_abandon(),
            Kind::Join => self.seat(seat, Some(serde_json::from_str(detail)?)),
            Kind::Leave => self.seat(seat, None),
            Kind::Reissue => {
                let holder = self.occupant(seat);
                (holder.token_hash, holder.more_hashes) = (detail.into(), Vec::new());
                // With the old salt, the site would give the dead token out again.
                if !holder.salt.is_empty() {
                    holder.salt = detail.into();
                }
            }
            Kind::Token => {
                let hashes = &mut self.occupant(seat).more_hashes;
                hashes.insert(0, detail.into());
                hashes.truncate(MOST_ADDED_TOKENS);
            }
            Kind::Arrive => {
                let holder = self.occupant(seat);
                holder.awaited = false;
                if holder.name.is_empty() {
                    holder.name = detail.into();
                }
            }
            Kind::Offer | Kind::Agree | Kind::Decline | Kind::Grant => {
                if self.apply_manners(entry, seat)? {
                    waiting = Seats::NONE;
                }
            }
            Kind::Start => {
                for open in Arc::make_mut(&mut self.seats) {
                    open.get_or_insert_with(|| Occupant {
                        bot: detail.into(),
                        ..Default::default()
                    });
                }
                self.started_at = Some(entry.n);
            }
            Kind::Rematch => self.rematch_id = detail.into(),
            Kind::Create => refuse!(SESSION_DAMAGED, "it creates the session a second time"),
        }
        self.finish_entry(entry, waiting, movers);
        Ok(())
    }

    /// Does what follows from any entry, once the table and the seats have taken it in.
    /// `waiting` are the seats that had a decision before it, and `movers` those that it moved for.
    pub(crate) fn finish_entry(&mut self, entry: &Entry, mut waiting: Seats, movers: Seats) {
        let Entry { n, time_ms, kind, seat, .. } = *entry;
        let mut changed_info = !kind.is_move() || self.is_over();
        for mover in movers.iter() {
            waiting.remove(mover);
            self.manners.reoffered[mover.index()] = 0;
            self.charge(mover, entry);
            changed_info |= self.note_move(mover, entry);
        }
        let timed_out = if kind.is_timeout() { movers } else { Seats::NONE };
        self.latest = Latest { n, time_ms, kind, seat, timed_out, changed_info };
        self.requests.push(entry.request.unwrap_or_default());
        self.is_listed &= !changed_info;
        self.for_spectators.take();
        let starts = match self.origin.terms.start {
            Start::AtOnce => true,
            Start::WhenFull => {
                self.started_at.is_some()
                    || Seat::all(self.seats.len()).all(|seat| self.is_present(seat))
            }
            Start::ByOwner => false,
        };
        self.started_at = self.started_at.or(starts.then_some(n));
        let deciding = self.deciding();
        self.called = deciding;
        waiting.iter().for_each(|seat| self.called.remove(seat));
        self.run_clocks(deciding, time_ms);
        self.table.set_committed(self.committed());
    }

    fn run_clocks(&mut self, deciding: Seats, now_ms: i64) {
        let Some(mut clocks) = self.clocks.take() else { return };
        let is_timed = |&seat: &Seat| {
            (self.is_present(seat) || !self.origin.terms.clocks_wait) && self.bot_of(seat).is_none()
        };
        let running = deciding.iter().filter(is_timed).collect();
        clocks.run(running, |seat| self.table.has_open_choice(seat), now_ms);
        self.clocks = Some(clocks);
    }

    /// Notes a move's time and author, and tells whether that ended an offer or a wait for its player.
    fn note_move(&mut self, seat: Seat, entry: &Entry) -> bool {
        let by = match entry.kind {
            Kind::Timeout | Kind::Forfeits => Author::Clock,
            _ if self.bot_of(seat).is_some() && !is_giving_up(&entry.detail) => Author::Bot,
            _ => Author::Player,
        };
        let time_ms = u64::try_from(entry.time_ms).ok().and_then(NonZeroU64::new);
        self.table.sign(MoveNote { time_ms, by: Some(by) });
        let has_come = self.seats[seat.index()]
            .as_ref()
            .is_some_and(|held| held.awaited && by == Author::Player);
        if has_come {
            self.occupant(seat).awaited = false;
        }
        let has_lapsed = (by != Author::Bot || self.is_over()) && self.lapse_offer();
        has_come || has_lapsed
    }

    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.seats[seat.index()].as_ref().is_some_and(|held| !held.awaited)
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
        self.has_seated_an_id |= occupant.as_ref().is_some_and(|held| !held.player_id.is_empty());
        Arc::make_mut(&mut self.seats)[seat.index()] = occupant;
        self.side_steps = self.side_steps.saturating_add(1);
        self.lapse_offer();
    }

    /// For a change to a seat that stays in the same hands.
    fn occupant(&mut self, seat: Seat) -> &mut Occupant {
        self.side_steps = self.side_steps.saturating_add(1);
        Arc::make_mut(&mut self.seats)[seat.index()].get_or_insert_default()
    }

    pub fn id(&self) -> &str {
        &self.origin.id
    }

    pub fn sequence(&self) -> u32 {
        self.latest.n
    }

    /// When the latest entry was made.
    pub fn written_ms(&self) -> i64 {
        self.latest.time_ms
    }

    /// The latest entry's number, then the low half of its time. An entry that takes the place of
    /// a lost one has another time. Unlike a hash of the moves, this tells nothing that is hidden.
    pub fn stamp(&self) -> u64 {
        u64::from(self.latest.n) << 32 | u64::from(self.latest.time_ms as u32)
    }

    /// Its set-up has no options; [`Session::record`] does.
    pub fn table(&self) -> &dyn AnyTable {
        &*self.table
    }

    pub fn is_over(&self) -> bool {
        self.table.outcome().is_some() || self.manners.is_aborted
    }

    pub fn has_rematch(&self) -> bool {
        !self.rematch_id.is_empty()
    }

    /// The seats that the game waits for; none in the lobby.
    pub(crate) fn deciding(&self) -> Seats {
        if self.started_at.is_some() { self.table.to_move() } else { Seats::NONE }
    }

    /// Whether the latest entry changed the `Session` message beyond what every move changes.
    pub fn changed_info(&self) -> bool {
        self.latest.changed_info
    }

    pub fn deadline_ms(&self) -> Option<i64> {
        self.clocks.as_ref()?.deadline_ms()
    }

    /// Whether it would be misleading to show as it is, until a change has done its upkeep.
    pub fn needs_upkeep(&self, outages: &Outages) -> bool {
        self.must_recover(outages) || self.is_in_deserted_pause()
    }

    pub fn summary(&self) -> Summary {
        let status = match self.started_at {
            _ if self.is_over() => "finished",
            None => "lobby",
            Some(_) => "playing",
        };
        let for_bot = self.bots_to_move().next().map(|_| self.latest.time_ms + BOT_GRACE_MS);
        let deadline_ms = self.deadline_ms();
        let due_ms = for_bot.into_iter().chain(deadline_ms).min();
        Summary { status, due_ms, deadline_ms, to_move: bits(self.deciding().iter()) }
    }

    /// The number of the entry that an earlier copy of a request made.
    pub(crate) fn entry_made_by(&self, request: &Digest) -> Option<u32> {
        self.requests.iter().position(|made| made == request).map(|index| index as u32 + 1)
    }

    pub fn seat_of(&self, token: &Token) -> Result<Seat, Refusal> {
        if !token.is_given() {
            refuse!(TOKEN_MISSING: causes::seat_token_missing());
        }
        match self.seats.iter().position(|seat| seat.as_ref().is_some_and(|held| held.holds(token)))
        {
            Some(index) => Ok(Seat(index as u8)),
            None => refuse!(TOKEN_WRONG: causes::seat_token_wrong()),
        }
    }

    /// The token's seat, or with no token a spectator.
    pub fn viewer_of(&self, token: &Token) -> Result<Option<Seat>, Refusal> {
        token.is_given().then(|| self.seat_of(token)).transpose()
    }

    pub fn check_started(&self) -> Result<(), Refusal> {
        if self.started_at.is_none() {
            refuse!(WRONG_STATUS: causes::not_started());
        }
        Ok(())
    }

    /// It shows the hidden cards.
    pub fn record(&self, with_notes: bool) -> String {
        let mut record = self.table.record();
        if with_notes {
            let name =
                |held: &Occupant| if held.name.is_empty() { &held.bot } else { &held.name }.clone();
            let names = self.seats.iter().map(|seat| seat.as_ref().map(name).unwrap_or_default());
            record.add_notes(names.collect(), self.manners.is_aborted);
        } else {
            record.drop_notes();
        }
        *record.setup_mut().options_mut() =
            serde_json::from_str(&self.origin.rules.options).expect("it was JSON before");
        record.into_json()
    }

    /// About how much memory it holds, leaving out its rules.
    pub fn own_bytes(&self) -> usize {
        // A list that has just grown has room for as much again.
        let growing = 2 * self.table.own_bytes() + self.requests.capacity() * size_of::<Digest>();
        OVERHEAD_BYTES
            + self.origin.own_bytes
            + growing
            + self.clocks.as_ref().map_or(0, Clocks::own_bytes)
    }

    /// A number that is the same for sessions that share their rules, and the rules' memory.
    pub fn shared_bytes(&self) -> (usize, usize) {
        (Arc::as_ptr(&self.origin.rules).addr(), self.origin.rules.bytes())
    }
}

pub(crate) fn bits(seats: impl Iterator<Item = Seat>) -> u8 {
    seats.fold(0, |bits, seat| bits | 1 << seat.0)
}
