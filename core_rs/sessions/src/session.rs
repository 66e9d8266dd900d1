//! A session as of one entry of its log.

use std::sync::{Arc, OnceLock};

use croupier_engine::{Chance, Record, RecordedMove, Seat, Seats, Setup};
use croupier_wire::{AnyTable, MoveForm};

use crate::clock::Clock;
use crate::entry::{Occupant, Opening};
use crate::refusal::refuse;
use crate::rules::{Rules, tree_bytes};
use crate::terms::{Start, Terms};
use crate::{Digest, Entry, Kind, Refusal, Token};

/// The replica that made a bot due has this long before others step in.
const BOT_GRACE_MS: i64 = 2000;
/// About what a session's small allocations take, with the service's own record of it.
const OVERHEAD_BYTES: usize = 2500;

/// What never changes in a session.
pub(crate) struct Origin {
    pub id: String,
    pub created_ms: i64,
    pub owner_hash: String,
    pub terms: Terms,
    pub rules: Arc<Rules>,
    deal_bytes: usize,
}

/// An entry without its detail, which the session has taken in.
#[derive(Clone, Copy)]
pub(crate) struct Latest {
    pub n: u32,
    pub time_ms: i64,
    pub kind: Kind,
    pub seat: Option<Seat>,
}

pub struct Session {
    pub(crate) origin: Arc<Origin>,
    pub(crate) table: Box<dyn AnyTable>,
    pub(crate) seats: Arc<[Option<Occupant>]>,
    pub(crate) latest: Latest,
    /// The number of the entry that ended the lobby.
    pub(crate) started_at: Option<u32>,
    /// By seat; empty if there is no clock.
    pub(crate) clocks: Vec<Clock>,
    /// The seats that the latest entry gave a new decision.
    pub(crate) called: Seats,
    pub(crate) rematch_id: String,
    pub(crate) side_steps: u32,
    /// Each entry's request; zeros for an entry that has none.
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
        let Opening { record, terms, owner_hash, seats } = Opening::read(&first.detail)?;
        let Record { game, setup: Setup { players, options, chance }, .. } =
            Record::from_json(&record)?;
        if seats.len() != players {
            refuse!(SESSION_DAMAGED, "it has {} seats for {players} players", seats.len());
        }
        let rules = Rules::shared(&game, players, options)?;
        let deal_bytes = if let Chance::Dealt(deal) = &chance { tree_bytes(deal) } else { 0 };
        let (table, created_ms) = (rules.deal(chance)?, first.time_ms);
        let mut session = Session {
            origin: Arc::new(Origin { id, created_ms, owner_hash, terms, rules, deal_bytes }),
            table,
            seats: seats.into(),
            latest: Latest { n: 0, time_ms: created_ms, kind: Kind::Create, seat: None },
            started_at: None,
            clocks: terms.clock.map_or_else(Vec::new, |rule| vec![Clock::new(rule); players]),
            called: Seats::NONE,
            rematch_id: String::new(),
            side_steps: 0,
            requests: Vec::new(),
            is_listed: false,
            for_spectators: OnceLock::new(),
        };
        session.finish_entry(first, Seats::NONE);
        Ok(session)
    }

    /// Takes in the next entry of the log.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if entry.n != self.latest.n + 1 {
            refuse!(SESSION_DAMAGED, "it comes after entry {}", self.latest.n);
        }
        let (waiting, detail) = (self.deciding(), entry.detail.as_str());
        let seat = self.table.seat(entry.seat.map_or(0, |seat| seat.0.into()))?;
        match entry.kind {
            Kind::Move | Kind::Timeout => self.table.play(seat, MoveForm::Text(detail))?,
            Kind::Join => self.seat(seat, Some(serde_json::from_str(detail)?)),
            Kind::Leave => self.seat(seat, None),
            Kind::Reissue => {
                let holder = self.seats[seat.index()].clone().unwrap_or_default();
                self.seat(seat, Some(Occupant { token_hash: detail.into(), ..holder }));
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
        self.finish_entry(entry, waiting);
        Ok(())
    }

    /// Does what follows from any entry, once the table and the seats have taken it in.
    /// `waiting` are the seats that had a decision before it.
    pub(crate) fn finish_entry(&mut self, entry: &Entry, mut waiting: Seats) {
        let Entry { n, time_ms, kind, seat, .. } = *entry;
        self.latest = Latest { n, time_ms, kind, seat };
        self.requests.push(entry.request.unwrap_or_default());
        self.is_listed &= !self.changed_info();
        self.for_spectators.take();
        if let Some(mover) = seat.filter(|_| kind.is_move()) {
            waiting.remove(mover);
            self.charge(mover, entry);
        }
        let starts = match self.origin.terms.start {
            Start::AtOnce => true,
            Start::WhenFull => self.seats.iter().all(Option::is_some),
            Start::ByOwner => false,
        };
        self.started_at = self.started_at.or(starts.then_some(n));
        let deciding = self.deciding();
        self.called = deciding;
        waiting.iter().for_each(|seat| self.called.remove(seat));
        for seat in Seat::all(self.clocks.len()) {
            let running = deciding.contains(seat) && self.bot_of(seat).is_none();
            self.clocks[seat.index()].set_running(running, time_ms);
        }
    }

    /// Counts a move against the seat's clock and the session's limit of side steps.
    fn charge(&mut self, seat: Seat, entry: &Entry) {
        let withdrew = entry.detail == "withdraw";
        self.side_steps += u32::from(withdrew);
        let Some(rule) = self.origin.terms.clock else { return };
        let clock = &mut self.clocks[seat.index()];
        if withdrew {
            clock.withdraw();
        } else {
            clock.decide(rule, entry.time_ms);
        }
        if entry.kind == Kind::Timeout {
            clock.expired_ms = Some(entry.time_ms);
        }
    }

    fn seat(&mut self, seat: Seat, occupant: Option<Occupant>) {
        Arc::make_mut(&mut self.seats)[seat.index()] = occupant;
        self.side_steps += 1;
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
        self.table.outcome().is_some()
    }

    /// The seats that the game waits for; none in the lobby.
    pub(crate) fn deciding(&self) -> Seats {
        if self.started_at.is_some() { self.table.to_move() } else { Seats::NONE }
    }

    /// Whether the latest entry changed the `Session` message beyond its sequence and time.
    pub fn changed_info(&self) -> bool {
        !self.latest.kind.is_move() || self.is_over()
    }

    pub fn deadline_ms(&self) -> Option<i64> {
        self.clocks.iter().filter_map(|clock| clock.deadline_ms).min()
    }

    pub fn summary(&self) -> Summary {
        let status = match self.started_at {
            None => "lobby",
            Some(_) if self.is_over() => "finished",
            Some(_) => "playing",
        };
        let for_bot = self.bots_to_move().next().map(|_| self.latest.time_ms + BOT_GRACE_MS);
        let deadline_ms = self.deadline_ms();
        Summary { status, due_ms: for_bot.into_iter().chain(deadline_ms).min(), deadline_ms }
    }

    /// The number of the entry that an earlier copy of a request made.
    pub(crate) fn entry_made_by(&self, request: &Digest) -> Option<u32> {
        self.requests.iter().position(|made| made == request).map(|index| index as u32 + 1)
    }

    pub fn seat_of(&self, token: &Token) -> Result<Seat, Refusal> {
        if !token.is_given() {
            refuse!(TOKEN_MISSING, "this call needs a seat's token");
        }
        let holds = |held: &Occupant| token.matches(&held.token_hash);
        match self.seats.iter().position(|seat| seat.as_ref().is_some_and(holds)) {
            Some(index) => Ok(Seat(index as u8)),
            None => refuse!(TOKEN_WRONG, "that token holds no seat in this session"),
        }
    }

    /// The token's seat, or with no token a spectator.
    pub fn viewer_of(&self, token: &Token) -> Result<Option<Seat>, Refusal> {
        token.is_given().then(|| self.seat_of(token)).transpose()
    }

    pub fn check_started(&self) -> Result<(), Refusal> {
        if self.started_at.is_none() {
            refuse!(WRONG_STATUS, "the game has not started");
        }
        Ok(())
    }

    /// It shows the hidden cards.
    pub fn record(&self) -> String {
        let options = serde_json::from_str(&self.origin.rules.options).expect("it was JSON before");
        let moves = self.table.moves_since(0).into_iter();
        let record = Record {
            game: self.table.game_name().into(),
            setup: Setup { options, ..self.table.setup().clone() },
            moves: moves.map(|(seat, text)| RecordedMove { seat: seat.0.into(), text }).collect(),
        };
        record.into_json()
    }

    /// About how much memory it holds, leaving out its rules.
    pub fn own_bytes(&self) -> usize {
        // A list that has just grown has room for as much again.
        let growing = 2 * self.table.own_bytes() + self.requests.capacity() * size_of::<Digest>();
        OVERHEAD_BYTES + self.origin.deal_bytes + growing
    }

    /// A number that is the same for sessions that share their rules, and the rules' memory.
    pub fn shared_bytes(&self) -> (usize, usize) {
        (Arc::as_ptr(&self.origin.rules).addr(), self.origin.rules.bytes())
    }
}
