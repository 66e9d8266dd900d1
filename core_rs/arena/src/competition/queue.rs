//! The queue in which decisions and game results wait to be sent to an outside bot.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::thread::Thread;

use croupier_rules::{Game, MAX_SEATS, Outcome, Seat, Table};

use super::running_game::{BotReply, Forfeit, RunningGame, TimedReply};

/// The number of a decision queue within its arena.
pub type QueueId = usize;

/// How long a remote bot may be away with decisions of one game, in all, before it is charged.
pub const SECONDS_FOR_NETWORK_FAULTS: f64 = 1.0;

/// A game that waits for replies from outside bots. Each of its pending decisions holds one
/// reference, so the last decision to be answered gets the game back.
struct WaitingGame<G: Game> {
    game: Box<RunningGame<G>>,
    replies: Mutex<Vec<TimedReply<G::Move>>>,
}

/// A move that an outside bot has yet to choose, for one seat of one game.
pub struct PendingDecision<G: Game> {
    waiting: Arc<WaitingGame<G>>,
    pub seat: Seat,
    /// How many moves had been made in the game when this seat was last asked to move.
    pub known_moves: usize,
    /// The thinking time that the bot has spent on this decision so far.
    pub seconds: f64,
    seconds_excused: f64,
}

impl<G: Game> PendingDecision<G> {
    /// Makes one pending decision for each seat of the game that is to move.
    pub(super) fn all_of(mut game: Box<RunningGame<G>>) -> Vec<PendingDecision<G>> {
        let (before, to_move) = (game.seats, game.table.to_move());
        for seat in to_move.iter() {
            game.seats[seat.index()].asked_at = game.table.history().len();
        }
        let waiting = Arc::new(WaitingGame { game, replies: Mutex::default() });
        let decision = |seat: Seat| PendingDecision {
            waiting: Arc::clone(&waiting),
            seat,
            known_moves: before[seat.index()].asked_at,
            seconds: 0.0,
            seconds_excused: 0.0,
        };
        to_move.iter().map(decision).collect()
    }

    pub fn table(&self) -> &Table<G> {
        &self.waiting.game.table
    }

    pub fn game_id(&self) -> u64 {
        self.waiting.game.seats[self.seat.index()].game_id
    }

    pub fn seconds_left(&self) -> Option<f64> {
        Some((self.waiting.game.seconds_left(self.seat)? - self.seconds).max(0.0))
    }

    /// Uses up to `seconds` of the seat's allowance for lost connections, and returns how much.
    pub fn excuse(&mut self, seconds: f64) -> f64 {
        let used =
            self.waiting.game.seats[self.seat.index()].seconds_excused + self.seconds_excused;
        let excused = seconds.min(SECONDS_FOR_NETWORK_FAULTS - used).max(0.0);
        self.seconds_excused += excused;
        excused
    }

    pub(super) fn game_number(&self) -> u64 {
        self.waiting.game.number
    }

    pub(super) fn entrant(&self) -> u32 {
        self.waiting.game.seats[self.seat.index()].entrant
    }

    /// Stores the bot's reply. Returns the game if no other seat still has to reply.
    pub(super) fn answer(self, reply: BotReply<G::Move>) -> Option<Box<RunningGame<G>>> {
        const UNPOISONED: &str = "nothing panics while it holds the replies";
        let reply = TimedReply {
            seat: self.seat,
            reply,
            seconds: self.seconds,
            seconds_excused: self.seconds_excused,
        };
        self.waiting.replies.lock().expect(UNPOISONED).push(reply);
        let WaitingGame { mut game, replies } = Arc::into_inner(self.waiting)?;
        game.replies = replies.into_inner().expect(UNPOISONED);
        Some(game)
    }
}

/// How a game ended, as reported to the outside bot that held one of its seats.
pub struct BotGameResult {
    pub game_id: u64,
    pub seat: Seat,
    pub points: [i32; MAX_SEATS],
    pub outcome: Outcome,
    pub forfeit: Option<Forfeit>,
}

pub(super) struct DecisionQueue<G: Game> {
    /// Decisions by game number and seat. The oldest game is served first, so that new games
    /// only use the bot's spare time.
    pub decisions: BTreeMap<(u64, u8), PendingDecision<G>>,
    /// Results of finished games, or `None` if the bot has not asked to be sent results.
    pub results: Option<VecDeque<BotGameResult>>,
    /// A paced arena deals more games while a queue holds fewer decisions than this.
    pub target_length: usize,
    /// The thread that serves this queue and no other, if it has one.
    pub server: Option<Thread>,
}

impl<G: Game> DecisionQueue<G> {
    pub fn new() -> DecisionQueue<G> {
        DecisionQueue { decisions: BTreeMap::new(), results: None, target_length: 1, server: None }
    }
}
