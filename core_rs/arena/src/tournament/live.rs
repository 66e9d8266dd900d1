//! One game of a tournament, from its deal to its result.

use std::fmt::Write;
use std::time::Instant;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::{
    Error, FastRandom, Game, MAX_SEATS, Outcome, ScoreBreakdown, Seat, Seats, Seed, Table,
    TableMove,
};

/// Plays on for a seat that has given up.
const STAND_IN: Bot = Bot::Heuristic;

/// Why a bot forfeited a game. Results keep these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Timeout = 1,
    Crash,
    IllegalMove,
    Disconnect,
}

impl Fault {
    pub const ALL: [Fault; 4] =
        [Fault::Timeout, Fault::Crash, Fault::IllegalMove, Fault::Disconnect];

    pub fn name(self) -> &'static str {
        ["timeout", "crash", "illegal_move", "disconnect"][self as usize - 1]
    }
}

/// An outside bot's answer.
#[derive(Clone, Debug)]
pub enum Reply<M> {
    Id(u32),
    Text(String),
    Move(M),
    Fault(Fault, String),
}

/// Answers that are yet to be played, each with the seconds that it took.
pub(super) type Replies<M> = Vec<(Seat, Reply<M>, f64)>;

/// The seconds that an outside bot may think in one game, and what each move adds.
#[derive(Clone, Copy, Debug)]
pub struct Bank {
    pub initial: f64,
    pub increment: f64,
}

/// What describes a seat besides its points, by name.
pub type Labels = Vec<(&'static str, String)>;

/// How one game went. Only the first `players` items of each array count.
pub struct Played {
    pub number: u64,
    pub seed: Seed,
    pub entrants: [u32; MAX_SEATS],
    pub points: [i32; MAX_SEATS],
    pub seconds: [f64; MAX_SEATS],
    pub outcome: Outcome,
    pub faults: Vec<(Seat, Fault, String)>,
    /// As in `0:take WUG;1:buy 17`. Empty unless records are kept, as are the facts.
    pub moves: String,
    /// By seat.
    pub facts: Vec<(ScoreBreakdown, Labels)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Sitter {
    pub entrant: u32,
    /// `None` for an outside bot.
    pub bot: Option<Bot>,
    /// An outside bot's `game_id`.
    pub alias: u64,
    pub seconds_spent: f64,
    pub answers: u32,
    /// How many moves the game had when the seat was last asked.
    pub asked_at: usize,
}

pub(super) struct Live<G: Game> {
    pub number: u64,
    pub seed: Seed,
    pub table: Table<G>,
    pub random: FastRandom,
    pub seats: [Sitter; MAX_SEATS],
    pub bank: Option<Bank>,
    pub faults: Vec<(Seat, Fault, String)>,
    pub replies: Replies<G::Move>,
}

impl<G: Game> Live<G> {
    pub fn seconds_left(&self, seat: Seat) -> Option<f64> {
        let (bank, sitter) = (self.bank?, &self.seats[seat.index()]);
        Some(bank.initial + bank.increment * f64::from(sitter.answers) - sitter.seconds_spent)
    }

    /// Plays the replies in a fixed order, so that it does not matter which came first. Seats that
    /// fail in the same turn forfeit together, and share a rank.
    pub fn settle(&mut self) -> Result<(), Error> {
        let mut replies = std::mem::take(&mut self.replies);
        replies.sort_by_key(|(seat, ..)| (self.seats[seat.index()].entrant, seat.0));
        let mut failed = Seats::NONE;
        for (seat, reply, seconds) in replies {
            self.seats[seat.index()].seconds_spent += seconds;
            // Another seat's resignation may have ended the game.
            if self.table.outcome().is_none()
                && let Err((fault, detail)) = self.play_reply(seat, reply)
            {
                self.faults.push((seat, fault, detail));
                failed.insert(seat);
            }
            self.seats[seat.index()].answers += 1;
        }
        if self.table.outcome().is_some() {
            self.faults.retain(|(seat, ..)| !failed.contains(*seat));
            return Ok(());
        }
        self.table.forfeit(failed)
    }

    fn play_reply(&mut self, seat: Seat, reply: Reply<G::Move>) -> Result<(), (Fault, String)> {
        let late_by = self.seconds_left(seat).map_or(0.0, |left| -left);
        let refused = |answer: &dyn ToString, error: Error| {
            let (answer, why) = (answer.to_string(), error.to_string());
            if why.contains(&Error::quote(&answer)) {
                return (Fault::IllegalMove, why);
            }
            (Fault::IllegalMove, format!("it answered `{answer:.100}`: {why}"))
        };
        match reply {
            Reply::Fault(fault, detail) => Err((fault, detail)),
            _ if late_by > 0.0 => {
                Err((Fault::Timeout, format!("{late_by:.3} s over its time bank")))
            }
            Reply::Id(id) => self.table.play_id(seat, id.into()).map_err(|why| refused(&id, why)),
            Reply::Text(text) => {
                self.table.play_text(seat, &text).map_err(|why| refused(&text, why))
            }
            Reply::Move(mv) => {
                let play = TableMove::Move(mv);
                self.table.play(seat, play).map_err(|why| refused(&play, why))
            }
        }
    }

    pub fn played(&self, outcome: Outcome) -> Played {
        let mut points = [0; MAX_SEATS];
        for seat in Seat::all(self.table.game().players()) {
            points[seat.index()] = self.table.game().score(self.table.state(), seat);
        }
        Played {
            number: self.number,
            seed: self.seed,
            entrants: self.seats.map(|sitter| sitter.entrant),
            points,
            seconds: self.seats.map(|sitter| sitter.seconds_spent),
            outcome,
            faults: self.faults.clone(),
            moves: String::new(),
            facts: Vec::new(),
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

impl<G: Heuristic> Live<G> {
    /// Plays the built-in bots' moves. False if it stopped at a search that `may_search` refused.
    pub fn play_on(&mut self, may_search: impl Fn() -> bool) -> bool {
        while let Some((seat, bot)) = self.built_in_to_move() {
            if bot.searches() && !may_search() {
                return false;
            }
            // Reading the clock would cost the other bots more than their choice does.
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
            true => Some((seat, STAND_IN)),
            false => Some((seat, self.seats[seat.index()].bot?)),
        })
    }
}
