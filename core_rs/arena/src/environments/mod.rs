//! Many games stepped together, for training. Each game has its own random number generator, so
//! results do not depend on how the games are divided among threads.

mod buffers;
mod searches;

use std::sync::{Arc, Mutex};

pub use buffers::StepBuffers;
pub use searches::{LeafBatch, LeafEvaluations, NetworkSearchOptions, SearchBuffers};

use croupier_bots::{Bot, Heuristic};
use croupier_rules::observation::{Observe, feature_count, write_observation};
use croupier_rules::refuse;
use croupier_rules::{Cause, Error, FastRandom, Game, NoEvents, Outcome, Random, Seat, causes};

/// Threads take this many games at a time, so that a thread which starts late simply does less.
const GAMES_PER_TASK: usize = 64;

/// One of the games that are stepped together: its state and its random number generators.
#[derive(Clone)]
pub struct EnvironmentSlot<S, A> {
    pub state: S,
    pub random: FastRandom,
    /// The generator for suggested moves and searches, so that they do not change later deals.
    pub bot_random: FastRandom,
    /// The seat that the caller decides for next.
    pub seat: Seat,
    /// The legal actions of `seat`, one for each legal action id.
    actions: Vec<A>,
}

type SlotOf<G> = EnvironmentSlot<<G as Game>::State, <G as Game>::Action>;

/// The rules and opponents that all games of one `Environments` share.
struct EnvironmentRules<G> {
    game: G,
    features: usize,
    /// If set, the caller holds one seat in each game, and this bot plays the other seats.
    opponents: Option<Bot>,
}

/// A vector of training environments: many games that are reset and stepped in one call.
pub struct Environments<G: Game> {
    rules: Arc<EnvironmentRules<G>>,
    slots: Vec<SlotOf<G>>,
    /// Each game's legal action ids as bits, in one array so that checking a whole batch is quick.
    legal: Vec<u64>,
    threads: usize,
}

impl<G: Game> Clone for Environments<G> {
    fn clone(&self) -> Self {
        Environments {
            rules: Arc::clone(&self.rules),
            slots: self.slots.clone(),
            legal: self.legal.clone(),
            ..*self
        }
    }
}

impl<G: Heuristic + Observe> Environments<G> {
    /// Makes `games` environments. Call `reset` before the first step.
    pub fn new(game: G, games: usize, opponents: Option<Bot>, threads: usize) -> Environments<G> {
        let (state, random) = (game.shuffle(&mut FastRandom::new(0)), FastRandom::new(0));
        let slot = |_| EnvironmentSlot {
            state,
            random: random.clone(),
            bot_random: random.clone(),
            seat: Seat(0),
            actions: Vec::new(),
        };
        let legal = vec![0; games * words_for(&game)];
        let rules =
            Arc::new(EnvironmentRules { features: feature_count(&game, &state), game, opponents });
        Environments { rules, slots: (0..games).map(slot).collect(), legal, threads }
    }

    pub fn reset(&mut self, seed: u64, rows: StepBuffers) -> Result<(), Error> {
        let mut seeds = FastRandom::new(seed);
        for slot in &mut self.slots {
            [slot.random, slot.bot_random] = [(); 2].map(|()| FastRandom::new(seeds.next_u64()));
        }
        self.each(rows, |rules, _, slot| {
            rules.deal(slot);
            None
        })
    }

    pub fn game(&self) -> &G {
        &self.rules.game
    }

    pub fn slots(&self) -> &[SlotOf<G>] {
        &self.slots
    }

    /// Calls `change` with each game and its index. Afterwards the game's `seat` must be to move.
    pub fn edit(
        &mut self,
        rows: StepBuffers,
        change: impl Fn(usize, &mut SlotOf<G>) + Sync,
    ) -> Result<(), Error> {
        self.each(rows, |_, index, slot| {
            change(index, slot);
            None
        })
    }

    /// Plays one action in each game, or none at all if any action is illegal. A game that ends is
    /// dealt again at once.
    pub fn step(&mut self, actions: &[i64], rows: StepBuffers) -> Result<(), Error> {
        if let Some(index) = self.illegal(actions)?.next() {
            let rule = broken_rule(&self.rules.game, &self.slots[index], actions[index]);
            refuse!(Illegal: rule.at(format_args!("game {index}")));
        }
        self.each(rows, |rules, index, slot| {
            let outcome = rules.play(slot, actions[index]);
            if outcome.is_some() {
                rules.deal(slot);
            }
            outcome
        })
    }

    /// Steps as Gymnasium does: a finished game keeps its last observation until a step whose
    /// `restarts` is true for it. An illegal action leaves its game unchanged, and the game's
    /// index is returned with the reason.
    pub fn step_episodes(
        &mut self,
        actions: &[i64],
        restarts: &[bool],
        rows: StepBuffers,
    ) -> Result<Vec<(usize, Cause)>, Error> {
        let refusals: Vec<_> = (self.illegal(actions)?.filter(|&index| !restarts[index]))
            .map(|index| (index, broken_rule(&self.rules.game, &self.slots[index], actions[index])))
            .collect();
        self.each(rows, |rules, index, slot| {
            if restarts[index] {
                rules.deal(slot);
                return None;
            }
            rules.play(slot, actions[index])
        })?;
        Ok(refusals)
    }

    /// The indexes of the games whose action is illegal.
    fn illegal(&self, actions: &[i64]) -> Result<impl Iterator<Item = usize>, Error> {
        if actions.len() != self.slots.len() {
            refuse!(
                Setup,
                "{} games take as many actions, not {}",
                self.slots.len(),
                actions.len()
            );
        }
        let is_legal = |words: &[u64], id: i64| {
            words.get(id as usize / 64).is_some_and(|word| word >> (id & 63) & 1 == 1)
        };
        let all = self.legal.chunks(words_for(&self.rules.game)).zip(actions).enumerate();
        Ok(all.filter_map(move |(index, (words, &id))| (!is_legal(words, id)).then_some(index)))
    }

    /// Writes the bot's choice of action id for each `wanted` game, and the first legal action id
    /// for every other game.
    pub fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        let game = &self.rules.game;
        let parts = self
            .slots
            .chunks_mut(GAMES_PER_TASK)
            .zip(wanted.chunks(GAMES_PER_TASK))
            .zip(ids.chunks_mut(GAMES_PER_TASK));
        in_parallel(
            self.threads.min(wanted.len() / GAMES_PER_TASK),
            parts,
            |((slots, wanted), ids)| {
                for ((slot, &wanted), id) in slots.iter_mut().zip(wanted).zip(ids) {
                    let action = match wanted {
                        true => bot.choose(game, &slot.state, slot.seat, &mut slot.bot_random),
                        false => slot.actions[0],
                    };
                    *id = game.action_id(action) as i64;
                }
            },
        );
    }

    /// Calls `work` with each game and its index, and then fills that game's row of each buffer.
    fn each(
        &mut self,
        mut rows: StepBuffers,
        work: impl Fn(&EnvironmentRules<G>, usize, &mut SlotOf<G>) -> Option<Outcome> + Sync,
    ) -> Result<(), Error> {
        let (rules, words) = (&*self.rules, words_for(&self.rules.game));
        let threads = self.threads.min(self.slots.len() / GAMES_PER_TASK);
        let widths = [rules.features, rules.game.action_count(), rules.game.players()];
        if !rows.fit(self.slots.len(), widths) {
            refuse!(Setup, "the arrays do not have a row for each game");
        }
        let parts = (self
            .slots
            .chunks_mut(GAMES_PER_TASK)
            .zip(self.legal.chunks_mut(GAMES_PER_TASK * words)))
        .map(|(slots, legal)| (rows.split_off(slots.len(), widths), slots, legal));
        in_parallel(threads, parts.enumerate(), |(part, (mut rows, slots, legal))| {
            rows.masks.fill(false);
            rows.rewards.fill(0.0);
            legal.fill(0);
            for (index, (slot, legal)) in slots.iter_mut().zip(legal.chunks_mut(words)).enumerate()
            {
                let (outcome, row) =
                    (work(rules, part * GAMES_PER_TASK + index, slot), rows.split_off(1, widths));
                if let Some(outcome) = outcome {
                    row.rewards.iter_mut().zip(outcome.rewards()).for_each(|(to, from)| *to = from);
                }
                (row.seats[0], row.dones[0]) = (slot.seat.0, outcome.is_some());
                rules.write_row(slot, row, legal);
            }
        });
        Ok(())
    }
}

impl<G: Heuristic + Observe> EnvironmentRules<G> {
    /// Deals a new game. When the caller plays against bots, its seat is chosen at random.
    fn deal(&self, slot: &mut SlotOf<G>) {
        loop {
            slot.state = self.game.shuffle(&mut slot.random);
            slot.seat = Seat(slot.random.below(self.game.players()) as u8);
            if self.play_to_caller(slot).is_none() {
                return;
            }
        }
    }

    /// Makes the caller's move if it is legal, and then the moves of the opposing bots.
    #[inline]
    fn play(&self, slot: &mut SlotOf<G>, id: i64) -> Option<Outcome> {
        let action =
            *slot.actions.iter().find(|&&action| self.game.action_id(action) as i64 == id)?;
        self.game.apply(&mut slot.state, slot.seat, action, &mut NoEvents);
        self.play_to_caller(slot)
    }

    /// Plays the opposing bots until the caller is to move. Returns the outcome if the game ends.
    #[inline]
    fn play_to_caller(&self, slot: &mut SlotOf<G>) -> Option<Outcome> {
        loop {
            let to_move = self.game.to_move(&slot.state);
            let Some(first) = to_move.first() else {
                return Outcome::of(&self.game, &slot.state, &[]);
            };
            match self.opponents {
                Some(_) if to_move.contains(slot.seat) => return None,
                Some(bot) => {
                    let action = bot.choose(&self.game, &slot.state, first, &mut slot.random);
                    self.game.apply(&mut slot.state, first, action, &mut NoEvents);
                }
                None => {
                    slot.seat = first;
                    return None;
                }
            }
        }
    }

    #[inline]
    fn write_row(&self, slot: &mut SlotOf<G>, row: StepBuffers, legal: &mut [u64]) {
        slot.actions.clear();
        self.game.legal(&slot.state, slot.seat, |action| {
            let id = self.game.action_id(action);
            // Ways to pay for one move share an action id, which stands for the first way listed.
            if !std::mem::replace(&mut row.masks[id], true) {
                legal[id / 64] |= 1 << (id % 64);
                slot.actions.push(action);
            }
        });
        write_observation(&self.game, &slot.state, slot.seat, row.observations);
    }
}

fn words_for(game: &impl Game) -> usize {
    game.action_count().div_ceil(64)
}

fn broken_rule<G: Game>(game: &G, slot: &SlotOf<G>, id: i64) -> Cause {
    let count = game.action_count();
    if !(0..count as i64).contains(&id) {
        return causes::no_such_action(id, count - 1);
    }
    let mv = game.move_of_id(&slot.state, slot.seat, id as usize);
    let refusal = mv.and_then(|mv| game.check(&slot.state, slot.seat, mv)).err();
    let illegal = format!("action {id} is illegal");
    refusal.map(|rule| rule.cause().at(&illegal)).unwrap_or_else(|| illegal.into())
}

/// Calls `work` with each part, on `threads` threads that include the calling thread. No thread
/// outlives the call, so the process may safely fork afterwards.
fn in_parallel<P>(threads: usize, parts: impl Iterator<Item = P> + Send, work: impl Fn(P) + Sync) {
    let parts = Mutex::new(parts);
    let work_through_parts = || std::iter::from_fn(|| parts.lock().ok()?.next()).for_each(&work);
    std::thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work_through_parts);
        }
        work_through_parts();
    });
}
