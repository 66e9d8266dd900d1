//! One game of a competition, from its deal to its result.

use std::fmt::Write;
use std::time::Instant;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::{
    Error, FastRandom, Game, MAX_SEATS, Outcome, ScoreBreakdown, Seat, Seats, Seed, Table,
    TableMove,
};

/// The bot that makes the remaining moves of a seat that has resigned or forfeited.
const SUBSTITUTE: Bot = Bot::Heuristic;

/// Why a bot forfeited a game. Causes are numbered from 1, so that 0 can mean no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCause {
    Timeout = 1,
    Crash,
    IllegalMove,
    Disconnect,
}

impl FaultCause {
    pub const ALL: [Self; 4] = [Self::Timeout, Self::Crash, Self::IllegalMove, Self::Disconnect];
    pub const NAMES: [&str; 4] = ["timeout", "crash", "illegal_move", "disconnect"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize - 1]
    }
}

/// The loss of a game through a fault of the bot at one seat.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub seat: Seat,
    pub cause: FaultCause,
    pub detail: String,
}

/// An outside bot's answer to a decision: a move in one of three forms, or a failure to give one.
#[derive(Clone, Debug)]
pub enum BotReply<M> {
    Id(u32),
    Text(String),
    Move(M),
    Fault(FaultCause, String),
}

/// A bot's reply that has not been played yet, with the thinking time that the bot took.
pub(super) struct TimedReply<M> {
    pub seat: Seat,
    pub reply: BotReply<M>,
    pub seconds: f64,
    pub seconds_excused: f64,
}

/// The seconds that an outside bot may think in one game, and the seconds that each move adds.
#[derive(Clone, Copy, Debug)]
pub struct TimeBank {
    pub initial: f64,
    pub increment: f64,
}

/// Named facts about a seat for the stored results, such as its board in 7 Wonders.
pub type SeatLabels = Vec<(&'static str, String)>;

/// The result of one game. The arrays are by seat, and items beyond the last seat are unused.
pub struct FinishedGame {
    pub number: u64,
    pub seed: Seed,
    pub entrants: [u32; MAX_SEATS],
    pub points: [i32; MAX_SEATS],
    pub seconds: [f64; MAX_SEATS],
    pub outcome: Outcome,
    pub forfeits: Vec<Forfeit>,
    /// Each move after its seat, as in `0:take WUG;1:buy 17`. Empty unless records are kept.
    pub moves: String,
    /// Each seat's points by scoring category. Empty unless records are kept.
    pub tallies: Vec<ScoreBreakdown>,
    /// Each seat's labels, such as its board. Empty unless records are kept.
    pub labels: Vec<SeatLabels>,
}

/// The entrant that holds one seat of a running game, and its clock.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatedEntrant {
    pub entrant: u32,
    /// The built-in bot that plays this seat, or `None` if an outside bot does.
    pub bot: Option<Bot>,
    /// The id by which an outside bot knows this game.
    pub game_id: u64,
    pub seconds_spent: f64,
    /// The time away after lost connections that was not charged.
    pub seconds_excused: f64,
    pub answers: u32,
    /// How many moves had been made in the game when this seat was last asked to move.
    pub asked_at: usize,
}

pub(super) struct RunningGame<G: Game> {
    pub number: u64,
    pub seed: Seed,
    pub table: Table<G>,
    pub random: FastRandom,
    pub seats: [SeatedEntrant; MAX_SEATS],
    pub bank: Option<TimeBank>,
    pub forfeits: Vec<Forfeit>,
    pub replies: Vec<TimedReply<G::Move>>,
}

impl<G: Game> RunningGame<G> {
    pub fn seconds_left(&self, seat: Seat) -> Option<f64> {
        let (bank, seated) = (self.bank?, &self.seats[seat.index()]);
        Some(bank.initial + bank.increment * f64::from(seated.answers) - seated.seconds_spent)
    }

    /// Plays the outside bots' replies in a fixed order, so that the order of their arrival does
    /// not matter. Seats that fail in the same turn forfeit together, and share a rank.
    pub fn play_replies(&mut self) -> Result<(), Error> {
        let mut replies = std::mem::take(&mut self.replies);
        replies.sort_by_key(|reply| (self.seats[reply.seat.index()].entrant, reply.seat.0));
        let mut failed = Seats::NONE;
        for TimedReply { seat, reply, seconds, seconds_excused } in replies {
            self.seats[seat.index()].seconds_spent += seconds;
            self.seats[seat.index()].seconds_excused += seconds_excused;
            // Another seat's resignation may have ended the game.
            if self.table.outcome().is_none()
                && let Err(forfeit) = self.play_reply(seat, reply)
            {
                self.forfeits.push(forfeit);
                failed.insert(seat);
            }
            self.seats[seat.index()].answers += 1;
        }
        if self.table.outcome().is_some() {
            self.forfeits.retain(|forfeit| !failed.contains(forfeit.seat));
            return Ok(());
        }
        self.table.forfeit(failed)
    }

    fn play_reply(&mut self, seat: Seat, reply: BotReply<G::Move>) -> Result<(), Forfeit> {
        let late_by = self.seconds_left(seat).map_or(0.0, |left| -left);
        let forfeit = |cause, detail| Forfeit { seat, cause, detail };
        let refused = |answer: &dyn ToString, error: Error| {
            let (answer, why) = (answer.to_string(), error.to_string());
            if why.contains(&Error::quote(&answer)) {
                return forfeit(FaultCause::IllegalMove, why);
            }
            forfeit(FaultCause::IllegalMove, format!("it answered `{answer:.100}`: {why}"))
        };
        match reply {
            BotReply::Fault(cause, detail) => Err(forfeit(cause, detail)),
            _ if late_by > 0.0 => {
                Err(forfeit(FaultCause::Timeout, format!("{late_by:.3} s over its time bank")))
            }
            BotReply::Id(id) => self.table.play_id(seat, id.into()).map_err(|e| refused(&id, e)),
            BotReply::Text(text) => {
                self.table.play_text(seat, &text).map_err(|e| refused(&text, e))
            }
            BotReply::Move(mv) => {
                let play = TableMove::Move(mv);
                self.table.play(seat, play).map_err(|e| refused(&play, e))
            }
        }
    }

    pub fn result(&self, outcome: Outcome) -> FinishedGame {
        let mut points = [0; MAX_SEATS];
        for seat in Seat::all(self.table.game().players()) {
            points[seat.index()] = self.table.game().score(self.table.state(), seat);
        }
        FinishedGame {
            number: self.number,
            seed: self.seed,
            entrants: self.seats.map(|seated| seated.entrant),
            points,
            seconds: self.seats.map(|seated| seated.seconds_spent),
            outcome,
            forfeits: self.forfeits.clone(),
            moves: String::new(),
            tallies: Vec::new(),
            labels: Vec::new(),
        }
    }

    pub fn moves(&self) -> String {
        let mut moves = String::with_capacity(16 * self.table.history().len());
        for (seat, play) in self.table.history() {
            moves.extend([char::from(b'0' + seat.0), ':']);
            write!(moves, "{play};").expect("a string takes any text");
        }
        moves.pop();
        moves
    }
}

impl<G: Heuristic> RunningGame<G> {
    /// Plays built-in bots' moves until none is to move, and returns true. Returns false instead
    /// if the next move needs a tree search and `may_search` says no.
    pub fn play_built_in_bots(&mut self, may_search: impl Fn() -> bool) -> bool {
        while let Some((seat, bot)) = self.built_in_to_move() {
            if bot.searches() && !may_search() {
                return false;
            }
            // Only searches are timed: other bots choose a move faster than the clock is read.
            let began = bot.searches().then(Instant::now);
            let action = bot.choose(self.table.game(), self.table.state(), seat, &mut self.random);
            if let Some(began) = began {
                self.seats[seat.index()].seconds_spent += began.elapsed().as_secs_f64();
            }
            self.table.play_trusted(seat, action);
        }
        true
    }

    fn built_in_to_move(&self) -> Option<(Seat, Bot)> {
        self.table.to_move().iter().find_map(|seat| match self.table.conceded().contains(&seat) {
            true => Some((seat, SUBSTITUTE)),
            false => Some((seat, self.seats[seat.index()].bot?)),
        })
    }
}
