//! A session's state after one entry of its log, and the questions that can be asked of that state.

use std::sync::{Arc, OnceLock};

use croupier_bots::Bot;
use croupier_rules::{Cause, MAX_SEATS, Seat, Seats, Seed};
use croupier_wire::{AnyTable, pb};

use crate::causes;
use crate::clock::Clocks;
use crate::entry::EntryKind;
use crate::opening::{Occupant, Site};
use crate::proposal::{PausedBy, ProposalState};
use crate::refusal::{Refusal, refuse};
use crate::rules::SharedRules;
use crate::secrets::{OwnerClaim, RequestDigest, TokenHash};
use crate::terms::Terms;

/// The bot that plays for a seat that has given up or run out of time.
pub(crate) const STAND_IN: Bot = Bot::Heuristic;
/// The most seat changes in a session, and also the most withdrawals by one seat. Neither brings
/// the game nearer to its end, so without a limit the log could grow for ever.
pub(crate) const MOST_SEAT_CHANGES_OR_WITHDRAWALS: u16 = 2000;
/// When a bot is to move, the replica that wrote the last entry has this long to move for the bot
/// before other replicas do.
const BOT_GRACE_MS: i64 = 2000;
/// An estimate of the memory that a session's small allocations and its cache entry take.
const OVERHEAD_BYTES: usize = 2500;

/// The parts of a session that never change, which all of its states share.
pub(crate) struct FixedFields {
    pub id: String,
    pub created_ms: i64,
    pub owner_hash: String,
    pub terms: Terms,
    pub rules: Arc<SharedRules>,
    pub site: Option<Site>,
    /// The seed that the creator supplied, which also fixes the bots' choices.
    pub supplied_seed: Option<Seed>,
    pub own_bytes: usize,
}

/// What a session's state remembers of the latest entry in its log.
#[derive(Clone, Copy)]
pub(crate) struct LatestEntry {
    pub n: u32,
    pub time_ms: i64,
    pub kind: EntryKind,
    pub seat: Option<Seat>,
    /// The seats for which the entry moved or forfeited because their time had run out.
    pub timed_out: Seats,
    /// Whether the entry changed the `Session` message beyond the fields that every move changes.
    pub changed_info: bool,
}

/// The hints that each seat has been given.
#[derive(Clone, Copy, Default)]
pub(crate) struct HintCounts {
    /// For each seat, how many of its decisions had a hint.
    pub decisions: [u16; MAX_SEATS],
    /// For each seat, one more than the number of its latest decision that had a hint.
    pub counted_until: [u32; MAX_SEATS],
}

/// A hosted game as of one entry of its log: the table, the seats, the clocks and any open offer.
pub struct Session {
    pub(crate) fixed: Arc<FixedFields>,
    pub(crate) table: Box<dyn AnyTable>,
    pub(crate) seats: Arc<[Option<Occupant>]>,
    pub(crate) latest: LatestEntry,
    /// The number of the log entry with which the game started; `None` in the lobby.
    pub(crate) started_at: Option<u32>,
    pub(crate) clocks: Option<Clocks>,
    /// The seats to which the latest entry gave a new decision.
    pub(crate) newly_deciding: Seats,
    pub(crate) rematch_id: String,
    /// How many joins, departures, arrivals and new tokens the session has had.
    pub(crate) seat_changes: u16,
    /// For each seat, how many simultaneous choices it has withdrawn.
    pub(crate) withdrawals: [u16; MAX_SEATS],
    pub(crate) proposals: ProposalState,
    pub(crate) hints: HintCounts,
    /// Whether a player with a site's id has ever had a seat.
    pub(crate) has_seated_an_id: bool,
    /// Whether the log names a player with a site's id who has left a seat.
    pub(crate) has_former_players: bool,
    /// The seats whose own players have made a move.
    pub(crate) have_moved: Seats,
    /// For each seat, how many moves a bot has made for it, including moves that were taken back.
    pub(crate) bot_moves: [u16; MAX_SEATS],
    /// For each seat, the table's move count when the seat got its latest decision.
    pub(crate) asked_at: [u32; MAX_SEATS],
    /// The seats for whose absence the game was aborted.
    pub(crate) no_shows: Seats,
    pub(crate) is_record_withheld: bool,
    /// Whether a takeback or a restore may have revealed hidden cards to a player.
    pub(crate) has_exposed_cards: bool,
    /// The number of the latest entry that reshuffled after a restore, and the time of that
    /// restore.
    pub(crate) restored: Option<(u32, i64)>,
    /// For each log entry, the digest of the request that made it; zeros if it has none.
    pub(crate) requests: Vec<RequestDigest>,
    /// Whether this process has stored the session's listing, and no entry has changed the listing
    /// since.
    pub(crate) is_listed: bool,
    /// The encoded `Update` of the latest entry. It is encoded once and sent to every spectator.
    pub(crate) for_spectators: OnceLock<Vec<u8>>,
    /// The whole `Update` that answered the latest move, which the mover's own watch is sent too.
    pub(crate) for_mover: OnceLock<Box<[u8]>>,
}

impl Clone for Session {
    fn clone(&self) -> Session {
        let mut requests = Vec::with_capacity(self.requests.len() + 1);
        requests.extend_from_slice(&self.requests);
        Session {
            fixed: Arc::clone(&self.fixed),
            table: self.table.copy(),
            seats: Arc::clone(&self.seats),
            clocks: self.clocks.clone(),
            rematch_id: self.rematch_id.clone(),
            requests,
            for_spectators: OnceLock::new(),
            for_mover: OnceLock::new(),
            ..*self
        }
    }
}

impl Session {
    pub fn id(&self) -> &str {
        &self.fixed.id
    }

    pub fn sequence(&self) -> u32 {
        self.latest.n
    }

    /// When the latest entry was made.
    pub fn updated_ms(&self) -> i64 {
        self.latest.time_ms
    }

    /// Identifies the latest entry by its number (high 32 bits) and its time (low 32 bits). An
    /// entry that replaces one lost in a failover has another time, and so another stamp. A hash of
    /// the moves would do the same, but could reveal hidden choices.
    pub fn stamp(&self) -> u64 {
        u64::from(self.latest.n) << 32 | u64::from(self.latest.time_ms as u32)
    }

    /// The game being played. To save memory its set-up omits the options; [`Session::record`] has
    /// them.
    pub fn table(&self) -> &dyn AnyTable {
        &*self.table
    }

    pub fn status(&self) -> pb::SessionStatus {
        match self.started_at {
            _ if self.is_over() => pb::SessionStatus::Finished,
            None => pb::SessionStatus::Lobby,
            Some(_) => pb::SessionStatus::Playing,
        }
    }

    pub fn is_over(&self) -> bool {
        self.table.outcome().is_some() || self.proposals.is_aborted
    }

    pub fn is_private(&self) -> bool {
        self.fixed.terms.private
    }

    pub fn has_clock(&self) -> bool {
        self.clocks.is_some()
    }

    /// The length of the game's options as JSON. Custom cards can make them large.
    pub fn options_bytes(&self) -> usize {
        self.fixed.rules.options.len()
    }

    pub fn is_record_withheld(&self) -> bool {
        self.is_record_withheld
    }

    pub fn has_rematch(&self) -> bool {
        !self.rematch_id.is_empty()
    }

    /// Whether the latest entry changed the `Session` message beyond the fields that every move
    /// changes.
    pub fn changed_info(&self) -> bool {
        self.latest.changed_info
    }

    /// How many moves were ever made, including moves that were taken back.
    pub fn moves_made(&self) -> usize {
        self.table.move_count() + self.proposals.undone_moves
    }

    /// When the first running clock runs out.
    pub fn deadline_ms(&self) -> Option<i64> {
        self.clocks.as_ref()?.deadline_ms()
    }

    /// When any replica should look at the session, to enforce a deadline or to move for a bot.
    pub fn due_ms(&self) -> Option<i64> {
        let for_bot = self.bots_to_move().next().map(|_| self.latest.time_ms + BOT_GRACE_MS);
        for_bot.into_iter().chain(self.deadline_ms()).min()
    }

    /// The seats that the game waits for; none in the lobby.
    pub(crate) fn deciding(&self) -> Seats {
        if self.started_at.is_some() { self.table.to_move() } else { Seats::NONE }
    }

    /// A bit mask of the seats that the game waits for.
    pub fn to_move(&self) -> u8 {
        bit_mask(self.deciding().iter())
    }

    /// A bit mask of the seats, bots aside, to which the latest entry gave a new decision.
    pub fn turns(&self) -> u8 {
        bit_mask(self.newly_deciding_players())
    }

    pub(crate) fn newly_deciding_players(&self) -> impl Iterator<Item = Seat> {
        self.newly_deciding.iter().filter(|&seat| self.bot_of(seat).is_none())
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Seat::all(self.seats.len())
            .filter_map(|seat| Some((seat, self.seats[seat.index()].as_ref()?)))
    }

    pub(crate) fn players_of_site(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.occupants().filter(|(_, held)| !held.player_id.is_empty())
    }

    /// The seat of the player with this id, and the salt of the seat's token. The salt is empty if
    /// a bot has taken over the seat.
    pub fn player(&self, id: &str) -> Option<(Seat, &str)> {
        self.players_of_site()
            .find(|(_, held)| held.player_id == id)
            .map(|(seat, held)| (seat, &*held.salt))
    }

    /// The queue that paired the players; empty if none did.
    pub(crate) fn queue(&self) -> &str {
        self.fixed.site.as_ref().map_or("", |site| &site.queue)
    }

    pub(crate) fn open_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none).map(|index| Seat(index as u8))
    }

    /// Whether the seat is taken, and not merely reserved.
    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.seats[seat.index()].as_ref().is_some_and(|held| !held.awaited)
    }

    /// The built-in bot that decides for the seat, if any does.
    pub(crate) fn bot_of(&self, seat: Seat) -> Option<Bot> {
        match &self.seats[seat.index()] {
            // A bot that only a newer server knows must not stall the game.
            Some(held) if !held.bot.is_empty() => Some(held.bot.parse().unwrap_or(STAND_IN)),
            _ => self.table.conceded().contains(&seat).then_some(STAND_IN),
        }
    }

    /// The seats that a built-in bot has to decide for now, with their bots.
    pub fn bots_to_move(&self) -> impl Iterator<Item = (Seat, Bot)> {
        self.deciding().iter().filter_map(|seat| Some((seat, self.bot_of(seat)?)))
    }

    /// Whether any seat is not played by a built-in bot.
    pub fn has_players(&self) -> bool {
        Seat::all(self.seats.len()).any(|seat| self.bot_of(seat).is_none())
    }

    /// The players who must agree to an offer by `proposer`.
    pub(crate) fn voters_but(&self, proposer: Seat) -> Seats {
        let seats = self.occupants().map(|(seat, _)| seat);
        seats.filter(|&seat| seat != proposer && self.bot_of(seat).is_none()).collect()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.proposals.pause.is_some() && !self.is_over()
    }

    /// Whether players paused the game, and only bots are left, so that nobody could resume it.
    pub(crate) fn is_in_deserted_pause(&self) -> bool {
        self.proposals.pause == Some(PausedBy::Players) && !self.is_over() && !self.has_players()
    }

    pub(crate) fn allows_hints(&self) -> bool {
        let terms = &self.fixed.terms;
        terms.hints && !(terms.no_hints_with_ids == Some(true) && self.has_seated_an_id)
    }

    pub(crate) fn has_no_withdrawal_left(&self, seat: Seat) -> bool {
        self.withdrawals[seat.index()] >= MOST_SEAT_CHANGES_OR_WITHDRAWALS
    }

    pub(crate) fn is_too_late_to_withdraw(&self, seat: Seat) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.is_too_late_to_withdraw(seat))
    }

    /// Why a seat that has conceded is out of the game: it lost on time, or it gave up.
    pub(crate) fn why_out(&self, seat: Seat) -> Cause {
        let forfeiting = self.clocks.as_ref().filter(|clocks| clocks.control.forfeits);
        if forfeiting.is_some_and(|clocks| clocks.of(seat).expired_ms.is_some()) {
            return causes::lost_on_time(seat.0);
        }
        causes::given_up(seat.0)
    }

    /// The number of the log entry that an earlier copy of the request made, if there was one.
    pub(crate) fn entry_made_by(&self, request: &RequestDigest) -> Option<u32> {
        self.requests.iter().position(|made| made == request).map(|index| index as u32 + 1)
    }

    pub fn seat_of(&self, token: &TokenHash) -> Result<Seat, Refusal> {
        if !token.is_given() {
            refuse!(TOKEN_MISSING: causes::seat_token_missing());
        }
        match self.occupants().find(|(_, held)| held.holds(token)) {
            Some((seat, _)) => Ok(seat),
            None => refuse!(TOKEN_WRONG: causes::seat_token_wrong()),
        }
    }

    /// The seat that the token holds, or `None` for a spectator, who gives no token.
    pub fn viewer_of(&self, token: &TokenHash) -> Result<Option<Seat>, Refusal> {
        token.is_given().then(|| self.seat_of(token)).transpose()
    }

    pub(crate) fn check_owner(&self, claim: &OwnerClaim) -> Result<(), Refusal> {
        claim.check(&self.fixed.owner_hash, self.fixed.site.as_ref().and_then(Site::manager))
    }

    pub fn check_started(&self) -> Result<(), Refusal> {
        if self.started_at.is_none() {
            refuse!(WRONG_STATUS: causes::not_started());
        }
        Ok(())
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            refuse!(WRONG_STATUS: croupier_rules::causes::game_over());
        }
        Ok(())
    }

    pub(crate) fn check_not_halted(&self) -> Result<(), Refusal> {
        if self.proposals.is_aborted {
            refuse!(OUT_OF_TURN: causes::aborted());
        }
        if self.is_paused() {
            refuse!(OUT_OF_TURN: causes::paused());
        }
        Ok(())
    }

    /// The game's record as JSON. It reveals the hidden cards, so callers get it only after the
    /// game.
    pub fn record(&self, with_notes: bool) -> String {
        let mut record = self.table.record();
        if with_notes {
            let name =
                |held: &Occupant| if held.name.is_empty() { &held.bot } else { &held.name }.clone();
            let names = self.seats.iter().map(|seat| seat.as_ref().map(name).unwrap_or_default());
            record.add_notes(names.collect(), self.proposals.is_aborted);
        } else {
            record.drop_notes();
        }
        *record.setup_mut().options_mut() = self.fixed.rules.parsed_options();
        record.into_json()
    }

    /// Estimates the memory that this state holds, not counting the rules that sessions share.
    pub fn own_bytes(&self) -> usize {
        // The table's bytes count twice, because a vector that has just grown has double capacity.
        let growing =
            2 * self.table.own_bytes() + self.requests.capacity() * size_of::<RequestDigest>();
        OVERHEAD_BYTES
            + self.fixed.own_bytes
            + growing
            + self.for_mover.get().map_or(0, |update| update.len())
            + self.clocks.as_ref().map_or(0, Clocks::own_bytes)
    }

    /// An id that is equal for sessions that share their rules, and the memory that those rules
    /// take.
    pub fn shared_bytes(&self) -> (usize, usize) {
        (Arc::as_ptr(&self.fixed.rules).addr(), self.fixed.rules.bytes())
    }
}

fn bit_mask(seats: impl Iterator<Item = Seat>) -> u8 {
    seats.fold(0, |bits, seat| bits | 1 << seat.0)
}
