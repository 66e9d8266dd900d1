//! Plays a run of a tournament's games. Built-in bots play straight through; decisions of
//! outside bots are gathered from all the games, so that each can be asked in one batch.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Draw;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::{
    Chance, Error, FastRandom, Game, MAX_SEATS, Outcome, Seat, Setup, Table, TableMove,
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

/// Which games to play.
#[derive(Clone, Debug)]
pub struct Run {
    pub draw: Draw,
    /// By entrant; `None` for an outside bot.
    pub bots: Vec<Option<Bot>>,
    /// The number of the first game, which starts a group.
    pub first: u64,
    pub games: usize,
    /// Each group's entrants, end to end.
    pub line_ups: Vec<u16>,
    pub keep_moves: bool,
}

/// An outside bot's answer.
#[derive(Clone, Debug)]
pub enum Reply<M> {
    Id(u32),
    Text(String),
    Move(M),
    Fault(Fault, String),
}

/// How one game went. Only the first `players` items of each array count.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub entrants: [u16; MAX_SEATS],
    pub points: [i32; MAX_SEATS],
    pub outcome: Option<Outcome>,
    pub faults: Vec<(Seat, Fault, String)>,
    /// As in `0:take WUG;1:buy 17`.
    pub moves: String,
}

/// A decision that waits for an outside bot.
pub struct Question<M> {
    index: usize,
    pub seat: Seat,
    pub alias: u64,
    pub reply: Option<Reply<M>>,
}

struct Live<G: Game> {
    table: Table<G>,
    random: FastRandom,
    aliases: [Option<u64>; MAX_SEATS],
}

pub struct Arena<G: Game> {
    /// Never played. Each game is dealt from it, and shares its rules.
    pattern: Table<G>,
    run: Run,
    live: Vec<Option<Box<Live<G>>>>,
    played: Vec<Played>,
    /// By entrant.
    questions: Vec<Vec<Question<G::Move>>>,
}

impl<G: Heuristic> Arena<G> {
    /// The set-up's own seed is not used.
    pub fn new(setup: Setup, run: Run) -> Result<Arena<G>, Error> {
        let (players, pattern) = (setup.players(), Table::new(setup)?);
        let known = run.line_ups.iter().all(|&entrant| usize::from(entrant) < run.bots.len());
        if !known || run.line_ups.len() < run.games.div_ceil(players) * players {
            return Err(Error::Setup("the line-ups do not fit the entrants and games".into()));
        }
        let seated = |index: usize| {
            let mut played = Played::default();
            let line_up = &mut played.entrants[..players];
            line_up.copy_from_slice(&run.line_ups[index / players * players..][..players]);
            run.draw.seat(run.first + index as u64, line_up);
            played
        };
        let played = (0..run.games).map(seated).collect();
        let live = (0..run.games).map(|_| None).collect();
        let questions = run.bots.iter().map(|_| Vec::new()).collect();
        Ok(Arena { pattern, run, live, played, questions })
    }

    /// Makes the replies, then plays until every game is over or waits for an outside bot.
    /// Gives up halfway if `stop` is set.
    pub fn advance(&mut self, stop: &AtomicBool) -> Result<(), Error> {
        for entrant in 0..self.questions.len() {
            for question in std::mem::take(&mut self.questions[entrant]) {
                self.settle(question)?;
            }
        }
        for index in 0..self.played.len() {
            if self.played[index].outcome.is_none() && !stop.load(Ordering::Relaxed) {
                self.play_on(index, stop)?;
            }
        }
        Ok(())
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn questions(&self, entrant: usize) -> &[Question<G::Move>] {
        &self.questions[entrant]
    }

    /// To fill in their replies. Nothing is played until `advance`, so the order in which bots
    /// are asked changes nothing.
    pub fn questions_mut(&mut self, entrant: usize) -> &mut [Question<G::Move>] {
        &mut self.questions[entrant]
    }

    pub fn table(&self, question: &Question<G::Move>) -> &Table<G> {
        &self.live[question.index].as_ref().expect("a game with a question is live").table
    }

    fn settle(
        &mut self,
        Question { index, seat, reply, .. }: Question<G::Move>,
    ) -> Result<(), Error> {
        // Another seat's forfeit may have ended the game.
        let Some(live) = self.live[index].as_mut().filter(|live| live.table.outcome().is_none())
        else {
            return Ok(());
        };
        let illegal = |error: Error| (Fault::IllegalMove, error.to_string());
        let made = match reply {
            Some(Reply::Id(id)) => live.table.play_id(seat, id.into()).map_err(illegal),
            Some(Reply::Text(text)) => live.table.play_text(seat, &text).map_err(illegal),
            Some(Reply::Move(mv)) => live.table.play(seat, TableMove::Move(mv)).map_err(illegal),
            Some(Reply::Fault(fault, detail)) => Err((fault, detail)),
            None => Err((Fault::Timeout, "no answer".into())),
        };
        if let Err((fault, detail)) = made {
            self.played[index].faults.push((seat, fault, detail));
            live.table.play(seat, TableMove::Forfeit)?;
        }
        Ok(())
    }

    fn play_on(&mut self, index: usize, stop: &AtomicBool) -> Result<(), Error> {
        let (draw, number) = (self.run.draw, self.run.first + index as u64);
        let mut live = match self.live[index].take() {
            Some(live) => live,
            None => {
                // A shared deal counts as supplied, which tells bots that they may have seen it before.
                let chance = if draw.shared_deals { Chance::Seeded } else { Chance::Secret };
                let table = self.pattern.dealt_again(chance(draw.deal(number)))?;
                Box::new(Live { table, random: draw.bots(number), aliases: [None; MAX_SEATS] })
            }
        };
        let entrants = self.played[index].entrants.map(usize::from);
        let built_in = |table: &Table<G>| {
            table.to_move().iter().find_map(|seat| match table.conceded().contains(&seat) {
                true => Some((seat, STAND_IN)),
                false => Some((seat, self.run.bots[entrants[seat.index()]]?)),
            })
        };
        while let Some((seat, bot)) = built_in(&live.table) {
            if stop.load(Ordering::Relaxed) {
                return Ok(());
            }
            let action =
                bot.choose(self.pattern.game(), live.table.state(), seat, &mut live.random);
            live.table.play_trusted(seat, action);
        }
        if live.table.outcome().is_some() {
            self.played[index].finish(&live.table, self.run.keep_moves);
            return Ok(());
        }
        for seat in live.table.to_move().iter() {
            let alias = *live.aliases[seat.index()].get_or_insert_with(|| draw.alias(number, seat));
            self.questions[entrants[seat.index()]].push(Question {
                index,
                seat,
                alias,
                reply: None,
            });
        }
        self.live[index] = Some(live);
        Ok(())
    }
}

impl Played {
    fn finish<G: Game>(&mut self, table: &Table<G>, keep_moves: bool) {
        self.outcome = table.outcome();
        for seat in Seat::all(table.game().players()) {
            self.points[seat.index()] = table.game().score(table.state(), seat);
        }
        if keep_moves {
            self.moves.reserve(16 * table.history().len());
            for (seat, play) in table.history() {
                self.moves.extend([char::from(b'0' + seat.0), ':']);
                write!(self.moves, "{play};").expect("a string takes any text");
            }
            self.moves.pop();
        }
    }
}
