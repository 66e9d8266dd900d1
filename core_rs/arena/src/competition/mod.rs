//! Plays the games of a tournament or a ladder. Each game goes at its own pace: either any thread
//! can continue it, or it waits in the queue of an outside bot and occupies no thread. An outside
//! bot is any bot that is not built into the engine.

mod queue;
mod running_game;
mod seeder;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use croupier_bots::{Bot, Heuristic};
use croupier_rules::{DealSource, Error, Game, MAX_SEATS, Outcome, Seat, Setup, Table, refuse};

use queue::DecisionQueue;
pub use queue::{BotGameResult, PendingDecision, QueueId, SECONDS_FOR_NETWORK_FAULTS};
pub use running_game::{BotReply, FaultCause, FinishedGame, Forfeit, SeatLabels, TimeBank};
use running_game::{RunningGame, SeatedEntrant};
pub use seeder::GameSeeder;

const MOST_RUNNING_GAMES: usize = 32_768;
/// No more games are dealt while this many wait for a thread to run a tree search.
const MOST_SEARCHES_DUE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct ArenaSettings {
    pub bank: Option<TimeBank>,
    /// Whether a finished game keeps its moves and each seat's points by category.
    pub keep_records: bool,
    /// Whether a game is dealt only when some outside bot's queue is short of decisions.
    pub is_paced: bool,
}

/// Games to play, with consecutive numbers from `first`.
#[derive(Clone, Debug)]
pub struct ScheduledGames {
    pub seeder: GameSeeder,
    pub first: u64,
    pub games: usize,
    /// The entrants of each group of games, concatenated. Game `first` starts a group.
    pub line_ups: Vec<u32>,
    /// Whether each line-up is in the order of the seats already. If not, the seeder seats it.
    pub is_seated: bool,
}

/// The entrants and games of one competition. Any number of threads may call it at once.
pub struct Arena<G: Game> {
    /// A table that is never played. Each game is dealt from it, and so shares its rules.
    template: Table<G>,
    settings: ArenaSettings,
    labels: fn(&G, &G::State, Seat) -> SeatLabels,
    is_stopped: AtomicBool,
    scheduler: Mutex<GameScheduler<G>>,
}

/// A built-in bot, or an outside bot with the queues in which its decisions wait.
struct ArenaEntrant {
    bot: Option<Bot>,
    queues: Range<QueueId>,
}

/// Holds every game that no thread is playing and no bot is deciding, and picks the next to play.
struct GameScheduler<G: Game> {
    entrants: Vec<ArenaEntrant>,
    queues: Vec<DecisionQueue<G>>,
    /// Submitted games that are not all dealt yet, each entry with its count of games dealt.
    undealt: VecDeque<(ScheduledGames, usize)>,
    answered: VecDeque<Box<RunningGame<G>>>,
    searches_due: BTreeMap<u64, Box<RunningGame<G>>>,
    finished: BTreeMap<u64, FinishedGame>,
    running_games: usize,
    /// The queues that got a decision or a result since the last `take_woken_queues`.
    woken: BTreeSet<QueueId>,
}

/// What a thread does next: deal the game with this number, or continue a running game.
enum GameTask<G: Game> {
    Deal(GameSeeder, u64, Box<[SeatedEntrant; MAX_SEATS]>),
    Continue(Box<RunningGame<G>>),
}

/// The methods of an [`Arena`] whose types do not depend on its game.
pub trait ArenaControl {
    fn players(&self) -> usize;
    /// Adds a built-in bot, or with `None` an outside bot that has `queues` decision queues, at
    /// least one. Returns the entrant's number.
    fn add_entrant(&self, bot: Option<Bot>, queues: usize) -> u32;
    fn queues_of(&self, entrant: u32) -> Range<QueueId>;
    fn submit(&self, scheduled: ScheduledGames) -> Result<(), Error>;
    /// Plays games for about `slice`, or until every game waits for an outside bot. A tree search
    /// that has begun runs to its end.
    fn advance(&self, slice: Duration, with_searches: bool) -> Result<(), Error>;
    /// Whether a call of `advance` would have a game to deal or to continue.
    fn has_work(&self) -> bool;
    /// Returns the queues that have got a decision or a result since the last call.
    fn take_woken_queues(&self) -> Vec<QueueId>;
    fn has_woken_queues(&self) -> bool;
    /// Blocks until the queue has a decision or a result, and returns true, or until the arena is
    /// stopped. From then on the queue wakes the calling thread, and is no "woken queue".
    fn wait_for_queue(&self, queue: QueueId) -> bool;
    fn stop(&self);
    fn configure_queue(&self, queue: QueueId, target_length: usize, wants_results: bool);
    /// How many decisions wait in the queue.
    fn queue_length(&self, queue: QueueId) -> usize;
    fn take_results(&self, queue: QueueId, most: usize) -> Vec<BotGameResult>;
    /// How many consecutive games have finished, starting with game `first`; at most `most`.
    fn finished_from(&self, first: u64, most: usize) -> usize;
    /// Removes and returns up to `most` finished games numbered `first` or higher, lowest first.
    fn collect(&self, first: u64, most: usize) -> Vec<FinishedGame>;
}

impl<G: Heuristic> ArenaControl for Arena<G> {
    fn players(&self) -> usize {
        self.game().players()
    }

    fn add_entrant(&self, bot: Option<Bot>, queues: usize) -> u32 {
        let mut scheduler = self.scheduler();
        let first = scheduler.queues.len();
        let queues = first..first + if bot.is_some() { 0 } else { queues.max(1) };
        scheduler.queues.resize_with(queues.end, DecisionQueue::new);
        scheduler.entrants.push(ArenaEntrant { bot, queues });
        scheduler.entrants.len() as u32 - 1
    }

    fn queues_of(&self, entrant: u32) -> Range<QueueId> {
        self.scheduler().entrants[entrant as usize].queues.clone()
    }

    fn submit(&self, scheduled: ScheduledGames) -> Result<(), Error> {
        let (mut scheduler, players) = (self.scheduler(), self.players());
        let ScheduledGames { games, ref line_ups, .. } = scheduled;
        let known = line_ups.iter().all(|&entrant| (entrant as usize) < scheduler.entrants.len());
        if !known || games == 0 || line_ups.len() < games.div_ceil(players) * players {
            refuse!(Setup, "the line-ups do not fit the entrants and games");
        }
        scheduler.undealt.push_back((scheduled, 0));
        Ok(())
    }

    fn advance(&self, slice: Duration, mut with_searches: bool) -> Result<(), Error> {
        let until = Instant::now() + slice;
        let has_time = || Instant::now() < until && !self.is_stopped.load(Ordering::Relaxed);
        while has_time() {
            let Some(task) = self.scheduler().next_task(self.settings, with_searches) else {
                break;
            };
            let mut game = match task {
                GameTask::Deal(seeder, number, seats) => self.deal(seeder, number, *seats)?,
                GameTask::Continue(game) => game,
            };
            game.play_replies()?;
            if !game.play_built_in_bots(|| with_searches && has_time()) {
                self.scheduler().searches_due.insert(game.number, game);
            } else if let Some(outcome) = game.table.outcome() {
                self.finish(&game, outcome);
            } else {
                self.enqueue(PendingDecision::all_of(game));
                // Decisions are sent to bots only after this call returns, so start no long search.
                with_searches = false;
            }
        }
        Ok(())
    }

    fn has_work(&self) -> bool {
        let scheduler = self.scheduler();
        let is_due = !scheduler.answered.is_empty() || !scheduler.searches_due.is_empty();
        (is_due || scheduler.may_deal(self.settings)) && !self.is_stopped.load(Ordering::Relaxed)
    }

    fn take_woken_queues(&self) -> Vec<QueueId> {
        std::mem::take(&mut self.scheduler().woken).into_iter().collect()
    }

    fn has_woken_queues(&self) -> bool {
        !self.scheduler().woken.is_empty()
    }

    fn wait_for_queue(&self, queue: QueueId) -> bool {
        loop {
            let mut scheduler = self.scheduler();
            let queue = &mut scheduler.queues[queue];
            queue.server = Some(thread::current());
            if self.is_stopped.load(Ordering::Relaxed) {
                return false;
            }
            if !queue.decisions.is_empty() || queue.results.iter().any(|all| !all.is_empty()) {
                return true;
            }
            drop(scheduler);
            thread::park();
        }
    }

    fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        self.scheduler().queues.iter().flat_map(|queue| &queue.server).for_each(Thread::unpark);
    }

    fn configure_queue(&self, queue: QueueId, target_length: usize, wants_results: bool) {
        let queue = &mut self.scheduler().queues[queue];
        queue.target_length = target_length;
        queue.results = wants_results.then(|| queue.results.take().unwrap_or_default());
    }

    fn queue_length(&self, queue: QueueId) -> usize {
        self.scheduler().queues[queue].decisions.len()
    }

    fn take_results(&self, queue: QueueId, most: usize) -> Vec<BotGameResult> {
        match &mut self.scheduler().queues[queue].results {
            Some(results) => results.drain(..most.min(results.len())).collect(),
            None => Vec::new(),
        }
    }

    fn finished_from(&self, first: u64, most: usize) -> usize {
        let scheduler = self.scheduler();
        let numbers = scheduler.finished.range(first..).zip(first..).take(most);
        numbers.take_while(|((number, _), expected)| *number == expected).count()
    }

    fn collect(&self, first: u64, most: usize) -> Vec<FinishedGame> {
        let finished = &mut self.scheduler().finished;
        let numbers: Vec<_> =
            finished.range(first..).take(most).map(|(&number, _)| number).collect();
        numbers.iter().filter_map(|number| finished.remove(number)).collect()
    }
}

impl<G: Heuristic> Arena<G> {
    /// Makes an empty arena. The seed in `setup` is ignored, as each game gets its own.
    pub fn new(
        setup: Setup,
        settings: ArenaSettings,
        labels: fn(&G, &G::State, Seat) -> SeatLabels,
    ) -> Result<Arena<G>, Error> {
        let scheduler = Mutex::new(GameScheduler {
            entrants: Vec::new(),
            queues: Vec::new(),
            undealt: VecDeque::new(),
            answered: VecDeque::new(),
            searches_due: BTreeMap::new(),
            finished: BTreeMap::new(),
            running_games: 0,
            woken: BTreeSet::new(),
        });
        let template = Table::new(setup)?;
        Ok(Arena { template, settings, labels, is_stopped: false.into(), scheduler })
    }

    pub fn game(&self) -> &G {
        self.template.game()
    }

    /// Takes the oldest decisions out of a queue. The caller must pass each to `answer` or
    /// `enqueue`, or else its game never ends.
    pub fn take_decisions(&self, queue: QueueId, most: usize) -> Vec<PendingDecision<G>> {
        let decisions = &mut self.scheduler().queues[queue].decisions;
        std::iter::from_fn(|| Some(decisions.pop_first()?.1)).take(most).collect()
    }

    pub fn enqueue(&self, decisions: Vec<PendingDecision<G>>) {
        let mut scheduler = self.scheduler();
        for decision in decisions {
            let (number, seat) = (decision.game_number(), decision.seat.0);
            scheduler.wake(decision.entrant(), number).decisions.insert((number, seat), decision);
        }
    }

    pub fn answer(&self, replies: impl Iterator<Item = (PendingDecision<G>, BotReply<G::Move>)>) {
        let games: Vec<_> = replies.filter_map(|(asked, reply)| asked.answer(reply)).collect();
        self.scheduler().answered.extend(games);
    }

    fn scheduler(&self) -> MutexGuard<'_, GameScheduler<G>> {
        self.scheduler.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deal(
        &self,
        seeder: GameSeeder,
        number: u64,
        mut seats: [SeatedEntrant; MAX_SEATS],
    ) -> Result<Box<RunningGame<G>>, Error> {
        for seat in Seat::all(self.players()) {
            if seats[seat.index()].bot.is_none() {
                seats[seat.index()].game_id = seeder.game_id(number, seat);
            }
        }
        // A shared deal is marked as seeded, which tells bots that they may have seen it before.
        let chance = if seeder.shared_deals { DealSource::Seeded } else { DealSource::Secret };
        let seed = seeder.deal_seed(number);
        Ok(Box::new(RunningGame {
            number,
            seed,
            table: self.template.dealt_again(chance(seed))?,
            random: seeder.bot_random(number),
            seats,
            bank: self.settings.bank,
            forfeits: Vec::new(),
            replies: Vec::new(),
        }))
    }

    fn finish(&self, game: &RunningGame<G>, outcome: Outcome) {
        let (mut finished, seats) = (game.result(outcome), || Seat::all(self.players()));
        if self.settings.keep_records {
            let (rules, state) = (game.table.game(), game.table.state());
            finished.moves = game.moves();
            finished.tallies = seats().map(|seat| rules.tally(state, seat)).collect();
            finished.labels = seats().map(|seat| (self.labels)(rules, state, seat)).collect();
        }
        let (mut scheduler, points) = (self.scheduler(), finished.points);
        for seat in seats() {
            if let SeatedEntrant { entrant, bot: None, game_id, .. } = game.seats[seat.index()]
                && let Some(results) = &mut scheduler.wake(entrant, game.number).results
            {
                let forfeit = game.forfeits.iter().find(|each| each.seat == seat).cloned();
                results.push_back(BotGameResult { game_id, seat, points, outcome, forfeit });
            }
        }
        scheduler.running_games -= 1;
        scheduler.finished.insert(game.number, finished);
    }
}

impl<G: Game> GameScheduler<G> {
    /// Returns the queue that gets all of an entrant's decisions in one game, and wakes it.
    fn wake(&mut self, entrant: u32, game: u64) -> &mut DecisionQueue<G> {
        let queues = &self.entrants[entrant as usize].queues;
        let id = queues.start + (game % queues.len() as u64) as usize;
        match &self.queues[id].server {
            Some(thread) => thread.unpark(),
            None => drop(self.woken.insert(id)),
        }
        &mut self.queues[id]
    }

    fn may_deal(&self, settings: ArenaSettings) -> bool {
        let is_short = |queue: &DecisionQueue<G>| queue.decisions.len() < queue.target_length;
        !self.undealt.is_empty()
            && self.running_games < MOST_RUNNING_GAMES
            && self.searches_due.len() < MOST_SEARCHES_DUE
            && (!settings.is_paced || self.queues.iter().any(is_short))
    }

    fn next_task(&mut self, settings: ArenaSettings, with_searches: bool) -> Option<GameTask<G>> {
        let mut search = || with_searches.then(|| self.searches_due.pop_first()).flatten();
        if let Some(game) = self.answered.pop_front().or_else(|| Some(search()?.1)) {
            return Some(GameTask::Continue(game));
        }
        if !self.may_deal(settings) {
            return None;
        }
        let (next, dealt) = self.undealt.front_mut()?;
        let (seeder, number) = (next.seeder, next.first + *dealt as u64);
        let (mut line_up, players) = ([0; MAX_SEATS], seeder.players);
        line_up[..players].copy_from_slice(&next.line_ups[*dealt / players * players..][..players]);
        if !next.is_seated {
            seeder.assign_seats(number, &mut line_up[..players]);
        }
        *dealt += 1;
        if *dealt == next.games {
            self.undealt.pop_front();
        }
        self.running_games += 1;
        let seated = |entrant: u32| SeatedEntrant {
            entrant,
            bot: self.entrants[entrant as usize].bot,
            ..SeatedEntrant::default()
        };
        Some(GameTask::Deal(seeder, number, Box::new(line_up.map(seated))))
    }
}
