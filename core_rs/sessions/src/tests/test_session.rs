//! A test session with a simulated clock, which is changed through batches as the service does it.

use croupier_rules::{Seat, Seed};
use croupier_wire::pb::make_move_request::Form;
use croupier_wire::pb::{self, event::Kind as Event};
use croupier_wire::{AnyTable, registry};
use prost::Message;
use serde_json::{Value, json};

use crate::batch::{ChangeResult, apply};
use crate::fields::duration;
use crate::opening::Occupant;
use crate::{
    Change, Entry, EntryKind, MoveRequest, Operation, Outage, Outages, OwnerClaim, Refusal,
    SeatChange, Session, TokenHash,
};

pub const SPLENDOR: &str = "splendor";
pub const WONDERS: &str = "seven-wonders";
const START_MS: i64 = 1_000_000;

pub fn per_move(limit_ms: i64) -> Value {
    json!({"limit_ms": limit_ms, "is_bank": false, "increment_ms": 0, "forfeits": true})
}

pub fn bank(limit_ms: i64, increment_ms: i64) -> Value {
    json!({"limit_ms": limit_ms, "is_bank": true, "increment_ms": increment_ms, "forfeits": true})
}

pub fn token(seat: u8) -> TokenHash {
    TokenHash::new(&format!("seat {seat}"))
}

fn claim(token: TokenHash) -> OwnerClaim {
    OwnerClaim { token, site_key: None }
}

fn owner() -> OwnerClaim {
    claim(TokenHash::new("owner"))
}

#[derive(Clone)]
pub struct TestSession {
    pub session: Session,
    pub now_ms: i64,
    pub outages: Vec<Outage>,
    /// The session after each entry that the latest change made.
    pub steps: Vec<Session>,
    /// The same session, built only from the entries.
    pub replayed: Session,
}

impl TestSession {
    /// A session with a player in each seat and a secret seed, which allows every kind of proposal.
    pub fn new(game: &str, players: u8, clock: Value) -> TestSession {
        TestSession::with(game, players, clock, |_| ())
    }

    /// `edit` changes the detail of the first entry.
    pub fn with(
        game: &str,
        players: u8,
        clock: Value,
        edit: impl FnOnce(&mut Value),
    ) -> TestSession {
        let seed = Seed::Key([7; 32]);
        let record = json!({
            "format": 1, "game": game, "players": players,
            "seed": seed.to_hex(), "commitment": seed.commitment(),
        });
        let manners = ["abort", "pause", "add_time", "take_back"];
        let seats = (0..players).map(|seat| json!({"token_hash": token(seat).hex()}));
        let mut opening = json!({
            "format": 3,
            "record": record.to_string(),
            "terms": {
                "private": false, "start": "at_once", "clock": clock, "hints": true,
                "clocks_wait": true, "owner_may": manners, "players_may": manners,
            },
            "owner_hash": owner().token.hex(),
            "seats": seats.collect::<Vec<_>>(),
        });
        edit(&mut opening);
        let (kind, detail) = (EntryKind::Create, opening.to_string());
        let first = Entry { n: 1, time_ms: START_MS, kind, seat: None, detail, request: None };
        let session = Session::open("0".repeat(24), &first).unwrap();
        let replayed = session.clone();
        TestSession { session, now_ms: START_MS, outages: Vec::new(), steps: Vec::new(), replayed }
    }

    pub fn wait(&mut self, ms: i64) -> &mut TestSession {
        self.now_ms += ms;
        self
    }

    /// Simulates an outage that starts now and lasts `ms`.
    pub fn outage(&mut self, ms: i64, is_restore: bool) -> &mut TestSession {
        self.outages.push(Outage { start_ms: self.now_ms, end_ms: self.now_ms + ms, is_restore });
        self.wait(ms)
    }

    pub fn change(&mut self, operation: Operation, token: TokenHash) -> Result<(), Refusal> {
        let (change, outages) =
            (Change { operation, request: None, token }, Outages::new(self.outages.clone()));
        let mut applied = apply(&self.session, [&change].into_iter(), &outages, self.now_ms);
        for step in &applied.steps {
            self.replayed.apply(&step.entry).unwrap();
        }
        self.steps = applied.steps.into_iter().map(|step| step.session).collect();
        self.session = self.steps.last().unwrap_or(&self.session).clone();
        match applied.results.remove(0) {
            ChangeResult::Refused(refusal) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Applies an entry as if it were read from a stored log.
    pub fn stored(&mut self, kind: EntryKind, seat: Option<u8>, detail: &str) {
        let (n, seat, detail) = (self.session.sequence() + 1, seat.map(Seat), detail.into());
        let entry = Entry { n, time_ms: self.now_ms, kind, seat, detail, request: None };
        self.session.apply(&entry).unwrap();
        self.replayed.apply(&entry).unwrap();
    }

    pub fn upkeep(&mut self) -> &mut TestSession {
        self.change(Operation::Upkeep, TokenHash::NONE).unwrap();
        self
    }

    pub fn move_bots(&mut self) -> &mut TestSession {
        self.change(Operation::InstantBots, TokenHash::NONE).unwrap();
        self
    }

    pub fn play(&mut self, seat: u8, text: &str) -> Result<(), Refusal> {
        let (form, arrived_ms) = (Form::Text(text.into()), self.now_ms);
        let asked = MoveRequest {
            form,
            decision: None,
            arrived_ms,
            contents: Default::default(),
            number: None,
        };
        self.change(Operation::Move(asked), token(seat))
    }

    /// Each of the seats makes its first legal move.
    pub fn choose(&mut self, seats: &[u8]) -> &mut TestSession {
        for &seat in seats {
            let text = self.update(seat).legal_moves.swap_remove(0).text;
            self.play(seat, &text).unwrap();
        }
        self
    }

    /// Makes a proposal as seat `by`, or as the owner. An `AddTime` adds 2 seconds to the seat
    /// `about`.
    pub fn propose(
        &mut self,
        by: Option<u8>,
        manner: pb::Manner,
        about: Option<u8>,
    ) -> Result<(), Refusal> {
        let time = (manner == pb::Manner::AddTime).then(|| duration(2000));
        let proposal = pb::Proposal { manner: manner.into(), seat: about.map(u32::from), time };
        let claim = by.map_or_else(owner, |seat| claim(token(seat)));
        self.change(Operation::Propose { claim, proposal }, TokenHash::NONE)
    }

    pub fn answer(&mut self, seat: u8, agree: bool) -> Result<(), Refusal> {
        let number = self.info().offer.map_or(0, |offer| offer.number);
        self.change(Operation::AnswerOffer { number, agree }, token(seat))
    }

    /// Gives the seat to a bot, or with no name opens it.
    pub fn free(&mut self, seat: u8, bot: &str) -> Result<(), Refusal> {
        let (owner, seat, bot) = (owner(), seat.into(), bot.into());
        let free = SeatChange::Free { owner, seat, bot, only_if_open: false };
        self.change(Operation::Seat(free), TokenHash::NONE)
    }

    pub fn join(&mut self, seat: u8, player_id: Option<&str>) -> Result<(), Refusal> {
        let (player_id, token_hash) = (player_id.unwrap_or_default().into(), token(seat).hex());
        let player = Occupant { player_id, token_hash, ..Default::default() };
        let join = SeatChange::Join { seat: Some(seat.into()), player };
        self.change(Operation::Seat(join), token(seat))
    }

    pub fn info(&self) -> pb::Session {
        self.update(0).session.unwrap()
    }

    /// A snapshot of the session for the seat.
    pub fn update(&self, seat: u8) -> pb::Update {
        shown(&self.session, seat, Some(self.now_ms))
    }

    pub fn can_withdraw(&self, seat: u8) -> bool {
        self.update(seat).view.unwrap().can_withdraw
    }

    pub fn clocks(&self) -> Vec<i64> {
        self.update(0).clocks.iter().map(remaining_ms).collect()
    }

    /// The events of the latest change.
    pub fn events(&self) -> Vec<Event> {
        let events = self.steps.iter().flat_map(|step| shown(step, 0, None).events);
        events.filter_map(|event| event.kind).collect()
    }

    /// The table that the session's record replays to.
    pub fn recorded(&self) -> Box<dyn AnyTable> {
        registry::replay(&self.session.record(true), Seed::Number(0)).unwrap()
    }
}

pub fn shown(session: &Session, seat: u8, snapshot_ms: Option<i64>) -> pb::Update {
    let mut out = Vec::new();
    session.write_update(Some(Seat(seat)), Default::default(), snapshot_ms, &mut out);
    pb::GetViewResponse::decode(&*out).unwrap().update.unwrap()
}

pub fn remaining_ms(clock: &pb::SeatClock) -> i64 {
    let remaining = clock.remaining.unwrap();
    remaining.seconds * 1000 + i64::from(remaining.nanos / 1_000_000)
}

pub fn code(result: Result<(), Refusal>) -> String {
    result.unwrap_err().cause.code().into()
}
