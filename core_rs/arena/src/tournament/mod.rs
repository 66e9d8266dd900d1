//! Plays the games of a tournament or a ladder. Each game goes at its own pace: it is either
//! ready for any thread to play on, or waits at the desks of outside bots and costs no thread.

mod desk;
mod live;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use croupier_bots::{Bot, Heuristic};
use croupier_rules::{DealSource, Error, Game, MAX_SEATS, Outcome, Seat, Setup, Table, refuse};

use crate::Draw;
use desk::Desk;
pub use desk::{DeskId, Question, Verdict};
pub use live::{Bank, Fault, Labels, Played, Reply};
use live::{Live, Sitter};

const MOST_LIVE_GAMES: usize = 32_768;
/// With this many games waiting for a search, more games would only wait too.
const MOST_SEARCHES_DUE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub bank: Option<Bank>,
    pub keep_records: bool,
    /// Whether a game is dealt only when a desk is short of work.
    pub is_paced: bool,
}

/// Consecutive games to play.
#[derive(Clone, Debug)]
pub struct Run {
    pub draw: Draw,
    pub first: u64,
    pub games: usize,
    /// Each group's entrants, end to end. The first game starts a group.
    pub line_ups: Vec<u32>,
}

pub struct Arena<G: Game> {
    /// Never played. Each game is dealt from it, and shares its rules.
    pattern: Table<G>,
    terms: Terms,
    labels: fn(&G, &G::State, Seat) -> Labels,
    is_stopped: AtomicBool,
    floor: Mutex<Floor<G>>,
}

struct Entrant<G: Game> {
    bot: Option<Bot>,
    desks: Vec<Desk<G>>,
}

/// Where each game is, but for those that a thread is playing or a bot is deciding.
struct Floor<G: Game> {
    entrants: Vec<Entrant<G>>,
    /// Each run, with how many of its games are dealt.
    undealt: VecDeque<(Run, usize)>,
    answered: VecDeque<Box<Live<G>>>,
    searches_due: BTreeMap<u64, Box<Live<G>>>,
    finished: BTreeMap<u64, Played>,
    live_games: usize,
    /// The desks that have got something since they were last named.
    woken: BTreeSet<DeskId>,
}

enum Work<G: Game> {
    Deal(Draw, u64, Box<[Sitter; MAX_SEATS]>),
    PlayOn(Box<Live<G>>),
}

impl<G: Heuristic> Arena<G> {
    /// The set-up's own seed is not used.
    pub fn new(
        setup: Setup,
        terms: Terms,
        labels: fn(&G, &G::State, Seat) -> Labels,
    ) -> Result<Arena<G>, Error> {
        let floor = Mutex::new(Floor {
            entrants: Vec::new(),
            undealt: VecDeque::new(),
            answered: VecDeque::new(),
            searches_due: BTreeMap::new(),
            finished: BTreeMap::new(),
            live_games: 0,
            woken: BTreeSet::new(),
        });
        Ok(Arena { pattern: Table::new(setup)?, terms, labels, is_stopped: false.into(), floor })
    }

    pub fn players(&self) -> usize {
        self.game().players()
    }

    pub fn game(&self) -> &G {
        self.pattern.game()
    }

    /// Adds a built-in bot, or an outside one with at least one desk, and gives its number.
    pub fn enter(&self, bot: Option<Bot>, desks: usize) -> u32 {
        let desks = (0..if bot.is_some() { 0 } else { desks.max(1) }).map(|_| Desk::new());
        let entrants = &mut self.floor().entrants;
        entrants.push(Entrant { bot, desks: desks.collect() });
        entrants.len() as u32 - 1
    }

    pub fn submit(&self, run: Run) -> Result<(), Error> {
        let (mut floor, players) = (self.floor(), self.players());
        let known = run.line_ups.iter().all(|&entrant| (entrant as usize) < floor.entrants.len());
        if !known || run.games == 0 || run.line_ups.len() < run.games.div_ceil(players) * players {
            refuse!(Setup, "the line-ups do not fit the entrants and games");
        }
        floor.undealt.push_back((run, 0));
        Ok(())
    }

    /// Plays for about `slice`, or until all games wait. A search that has begun runs to its end.
    pub fn advance(&self, slice: Duration, mut with_searches: bool) -> Result<(), Error> {
        let until = Instant::now() + slice;
        let has_time = || Instant::now() < until && !self.is_stopped.load(Ordering::Relaxed);
        while has_time() {
            let Some(work) = self.floor().next_work(self.terms, with_searches) else { break };
            let mut live = match work {
                Work::Deal(draw, number, seats) => self.deal(draw, number, *seats)?,
                Work::PlayOn(live) => live,
            };
            live.settle()?;
            if !live.play_on(|| with_searches && has_time()) {
                self.floor().searches_due.insert(live.number, live);
            } else if let Some(outcome) = live.table.outcome() {
                self.finish(&live, outcome);
            } else {
                self.put_back(Question::all_of(live));
                // The caller passes the questions on, which must not wait for a long search.
                with_searches = false;
            }
        }
        Ok(())
    }

    /// Whether `advance` has anything to do, and the desks that have got something new.
    pub fn news(&self) -> (bool, Vec<DeskId>) {
        let mut floor = self.floor();
        let is_due = !floor.answered.is_empty() || !floor.searches_due.is_empty();
        let has_work = is_due || floor.may_deal(self.terms);
        let woken = std::mem::take(&mut floor.woken).into_iter().collect();
        (has_work && !self.is_stopped.load(Ordering::Relaxed), woken)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn set_wishes(&self, desk: DeskId, appetite: usize, wants_verdicts: bool) {
        let mut floor = self.floor();
        let desk = floor.desk(desk);
        desk.appetite = appetite;
        desk.verdicts = wants_verdicts.then(|| desk.verdicts.take().unwrap_or_default());
    }

    /// How many questions and verdicts wait there.
    pub fn waiting(&self, desk: DeskId) -> (usize, usize) {
        let mut floor = self.floor();
        let desk = floor.desk(desk);
        (desk.questions.len(), desk.verdicts.as_ref().map_or(0, VecDeque::len))
    }

    /// Each question must be answered or put back, or its game never ends.
    pub fn questions(&self, desk: DeskId, most: usize) -> Vec<Question<G>> {
        let mut floor = self.floor();
        let questions = &mut floor.desk(desk).questions;
        std::iter::from_fn(|| Some(questions.pop_first()?.1)).take(most).collect()
    }

    pub fn put_back(&self, questions: Vec<Question<G>>) {
        let mut floor = self.floor();
        for question in questions {
            let (number, seat) = (question.number(), question.seat.0);
            floor.wake(question.entrant(), number).questions.insert((number, seat), question);
        }
    }

    pub fn answer(&self, replies: impl Iterator<Item = (Question<G>, Reply<G::Move>)>) {
        let games: Vec<_> =
            replies.filter_map(|(question, reply)| question.answer(reply)).collect();
        self.floor().answered.extend(games);
    }

    pub fn verdicts(&self, desk: DeskId, most: usize) -> Vec<Verdict> {
        match &mut self.floor().desk(desk).verdicts {
            Some(verdicts) => verdicts.drain(..most.min(verdicts.len())).collect(),
            None => Vec::new(),
        }
    }

    /// How many games in a row have ended from `first` on, up to `most`.
    pub fn finished_from(&self, first: u64, most: usize) -> usize {
        let floor = self.floor();
        let numbers = floor.finished.range(first..).zip(first..).take(most);
        numbers.take_while(|((number, _), expected)| *number == expected).count()
    }

    /// Hands over the first `most` games that have ended, from `first` on.
    pub fn collect(&self, first: u64, most: usize) -> Vec<Played> {
        let finished = &mut self.floor().finished;
        let numbers: Vec<_> =
            finished.range(first..).take(most).map(|(&number, _)| number).collect();
        numbers.iter().filter_map(|number| finished.remove(number)).collect()
    }

    fn floor(&self) -> MutexGuard<'_, Floor<G>> {
        self.floor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deal(
        &self,
        draw: Draw,
        number: u64,
        mut seats: [Sitter; MAX_SEATS],
    ) -> Result<Box<Live<G>>, Error> {
        for seat in Seat::all(self.players()) {
            if seats[seat.index()].bot.is_none() {
                seats[seat.index()].alias = draw.alias(number, seat);
            }
        }
        // A shared deal counts as supplied, which tells bots that they may have seen it before.
        let chance = if draw.shared_deals { DealSource::Seeded } else { DealSource::Secret };
        let seed = draw.deal(number);
        Ok(Box::new(Live {
            number,
            seed,
            table: self.pattern.dealt_again(chance(seed))?,
            random: draw.bots(number),
            seats,
            bank: self.terms.bank,
            faults: Vec::new(),
            replies: Vec::new(),
        }))
    }

    fn finish(&self, live: &Live<G>, outcome: Outcome) {
        let (mut played, seats) = (live.played(outcome), || Seat::all(self.players()));
        if self.terms.keep_records {
            let (game, state) = (live.table.game(), live.table.state());
            let facts = |seat| (game.tally(state, seat), (self.labels)(game, state, seat));
            (played.moves, played.facts) = (live.moves(), seats().map(facts).collect());
        }
        let mut floor = self.floor();
        for seat in seats() {
            let Sitter { entrant, bot: None, alias, .. } = live.seats[seat.index()] else {
                continue;
            };
            if let Some(verdicts) = &mut floor.wake(entrant, live.number).verdicts {
                let fault = live.faults.iter().find(|(at, ..)| *at == seat);
                let fault = fault.map(|(_, fault, detail)| (*fault, detail.clone()));
                verdicts.push_back(Verdict { alias, seat, points: played.points, outcome, fault });
            }
        }
        floor.live_games -= 1;
        floor.finished.insert(live.number, played);
    }
}

impl<G: Game> Floor<G> {
    fn desk(&mut self, (entrant, desk): DeskId) -> &mut Desk<G> {
        &mut self.entrants[entrant as usize].desks[desk as usize]
    }

    /// The entrant's desk for that game.
    fn wake(&mut self, entrant: u32, game: u64) -> &mut Desk<G> {
        let desks = self.entrants[entrant as usize].desks.len() as u64;
        let id = (entrant, (game % desks) as u32);
        self.woken.insert(id);
        self.desk(id)
    }

    fn may_deal(&self, terms: Terms) -> bool {
        let mut desks = self.entrants.iter().flat_map(|entrant| &entrant.desks);
        !self.undealt.is_empty()
            && self.live_games < MOST_LIVE_GAMES
            && self.searches_due.len() < MOST_SEARCHES_DUE
            && (!terms.is_paced || desks.any(|desk| desk.questions.len() < desk.appetite))
    }

    fn next_work(&mut self, terms: Terms, with_searches: bool) -> Option<Work<G>> {
        let mut search = || with_searches.then(|| self.searches_due.pop_first()).flatten();
        if let Some(live) = self.answered.pop_front().or_else(|| Some(search()?.1)) {
            return Some(Work::PlayOn(live));
        }
        if !self.may_deal(terms) {
            return None;
        }
        let (run, dealt) = self.undealt.front_mut()?;
        let (draw, players, number) = (run.draw, run.draw.players, run.first + *dealt as u64);
        let mut line_up = [0; MAX_SEATS];
        line_up[..players].copy_from_slice(&run.line_ups[*dealt / players * players..][..players]);
        draw.seat(number, &mut line_up[..players]);
        *dealt += 1;
        if *dealt == run.games {
            self.undealt.pop_front();
        }
        self.live_games += 1;
        let sitter = |entrant: u32| Sitter {
            entrant,
            bot: self.entrants[entrant as usize].bot,
            ..Sitter::default()
        };
        Some(Work::Deal(draw, number, Box::new(line_up.map(sitter))))
    }
}
