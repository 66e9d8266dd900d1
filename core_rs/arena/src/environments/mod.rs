//! Many games stepped together, for training. Each has a generator of its own, so nothing
//! depends on how they are shared among threads.

mod rows;
mod searches;

use std::sync::{Arc, Mutex};

pub use rows::Rows;
pub use searches::{Findings, Guidance, Judgements, Leaves};

use croupier_bots::{Bot, Heuristic};
use croupier_rules::observation::{Observe, feature_count, write_observation};
use croupier_rules::refuse;
use croupier_rules::{Cause, Error, FastRandom, Game, NoEvents, Outcome, Random, Seat, causes};

/// Threads take this many games at a time, so that a thread which starts late simply does less.
const GAMES_PER_TASK: usize = 64;

/// One game, and all that decides its future.
#[derive(Clone)]
pub struct Slot<S, A> {
    pub state: S,
    pub random: FastRandom,
    /// A second generator, so that asking a bot for advice does not change the deals to come.
    pub adviser: FastRandom,
    /// The seat that the caller decides for next.
    pub seat: Seat,
    /// One for each legal action id.
    actions: Vec<A>,
}

type SlotOf<G> = Slot<<G as Game>::State, <G as Game>::Action>;

struct Rules<G> {
    game: G,
    features: usize,
    /// If set, the caller holds one seat in each game, and this bot the others.
    opponents: Option<Bot>,
}

pub struct Environments<G: Game> {
    rules: Arc<Rules<G>>,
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
    /// Call `reset` before the first step.
    pub fn new(game: G, games: usize, opponents: Option<Bot>, threads: usize) -> Environments<G> {
        let (state, random) = (game.shuffle(&mut FastRandom::new(0)), FastRandom::new(0));
        let slot = |_| Slot {
            state,
            random: random.clone(),
            adviser: random.clone(),
            seat: Seat(0),
            actions: Vec::new(),
        };
        let legal = vec![0; games * words_for(&game)];
        let rules = Arc::new(Rules { features: feature_count(&game, &state), game, opponents });
        Environments { rules, slots: (0..games).map(slot).collect(), legal, threads }
    }

    pub fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error> {
        let mut seeds = FastRandom::new(seed);
        for slot in &mut self.slots {
            [slot.random, slot.adviser] = [(); 2].map(|()| FastRandom::new(seeds.next_u64()));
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

    /// Changes games from outside, given their indexes. Each must be left with its seat to move.
    pub fn edit(
        &mut self,
        rows: Rows,
        change: impl Fn(usize, &mut SlotOf<G>) + Sync,
    ) -> Result<(), Error> {
        self.each(rows, |_, index, slot| {
            change(index, slot);
            None
        })
    }

    /// Checks every action before it makes any. A finished game is dealt anew.
    pub fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error> {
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

    /// As Gymnasium steps: a finished game stays on show, and is dealt anew in the step that has it
    /// in `restarts`. An illegal action leaves its game alone, and is returned with the reason.
    pub fn step_episodes(
        &mut self,
        actions: &[i64],
        restarts: &[bool],
        rows: Rows,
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

    /// The games whose action is illegal.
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

    /// A bot's action id for each game that is `wanted`, and the first legal one for the rest.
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
                        true => bot.choose(game, &slot.state, slot.seat, &mut slot.adviser),
                        false => slot.actions[0],
                    };
                    *id = game.action_id(action) as i64;
                }
            },
        );
    }

    /// Does the work for each game, given its index, and fills its rows.
    fn each(
        &mut self,
        mut rows: Rows,
        work: impl Fn(&Rules<G>, usize, &mut SlotOf<G>) -> Option<Outcome> + Sync,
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
                rules.show(slot, row, legal);
            }
        });
        Ok(())
    }
}

impl<G: Heuristic + Observe> Rules<G> {
    /// Against bots, the caller's seat is drawn with the deal.
    fn deal(&self, slot: &mut SlotOf<G>) {
        loop {
            slot.state = self.game.shuffle(&mut slot.random);
            slot.seat = Seat(slot.random.below(self.game.players()) as u8);
            if self.play_to_caller(slot).is_none() {
                return;
            }
        }
    }

    /// Makes the caller's move, if it is legal, and those of the bots after it.
    #[inline]
    fn play(&self, slot: &mut SlotOf<G>, id: i64) -> Option<Outcome> {
        let action =
            *slot.actions.iter().find(|&&action| self.game.action_id(action) as i64 == id)?;
        self.game.apply(&mut slot.state, slot.seat, action, &mut NoEvents);
        self.play_to_caller(slot)
    }

    /// Lets the bots move until the caller has to decide; or gives the result.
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
    fn show(&self, slot: &mut SlotOf<G>, row: Rows, legal: &mut [u64]) {
        slot.actions.clear();
        self.game.legal(&slot.state, slot.seat, |action| {
            let id = self.game.action_id(action);
            // The first of a move's payments is the default one.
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

/// The calling thread works too. No thread outlives the call, so a process may fork after it.
fn in_parallel<P>(threads: usize, parts: impl Iterator<Item = P> + Send, work: impl Fn(P) + Sync) {
    let parts = Mutex::new(parts);
    let take_turns = || std::iter::from_fn(|| parts.lock().ok()?.next()).for_each(&work);
    std::thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(take_turns);
        }
        take_turns();
    });
}
