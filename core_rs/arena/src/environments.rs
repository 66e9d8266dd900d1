//! Many games stepped together, for training. Each has a generator of its own, so nothing
//! depends on how they are shared among threads.

use std::sync::Mutex;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::observation::{Observe, feature_count, write_observation};
use croupier_rules::refuse;
use croupier_rules::{Error, FastRandom, Game, NoEvents, Outcome, Random, Seat};

/// Threads take this many games at a time, so that a thread which starts late simply does less.
const GAMES_PER_TASK: usize = 64;

/// The caller's arrays, with a row for each game.
pub struct Rows<'a> {
    pub observations: &'a mut [u8],
    pub masks: &'a mut [bool],
    /// The seat that decides next.
    pub seats: &'a mut [u8],
    /// For every seat. All 0 unless the step ended a game.
    pub rewards: &'a mut [f32],
    pub dones: &'a mut [bool],
}

struct Slot<G: Game> {
    state: G::State,
    random: FastRandom,
    /// A second generator, so that asking a bot for advice does not change the deals to come.
    adviser: FastRandom,
    /// The seat that the caller decides for next.
    seat: Seat,
    /// One for each legal action id.
    actions: Vec<G::Action>,
}

struct Rules<G> {
    game: G,
    features: usize,
    /// If set, the caller holds one seat in each game, and this bot the others.
    opponents: Option<Bot>,
}

pub struct Environments<G: Game> {
    rules: Rules<G>,
    slots: Vec<Slot<G>>,
    /// Each game's legal action ids as bits, in one array so that checking a whole batch is quick.
    legal: Vec<u64>,
    threads: usize,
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
        let threads = threads.min(games / GAMES_PER_TASK).max(1);
        let legal = vec![0; games * words_for(&game)];
        let rules = Rules { features: feature_count(&game, &state), game, opponents };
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

    /// Checks every action before it makes any. A finished game is dealt anew.
    pub fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error> {
        if actions.len() != self.slots.len() {
            refuse!(
                Setup,
                "{} games take as many actions, not {}",
                self.slots.len(),
                actions.len()
            );
        }
        let game = &self.rules.game;
        let is_legal = |(words, &id): (&[u64], &i64)| {
            words.get(id as usize / 64).is_some_and(|word| word >> (id & 63) & 1 == 1)
        };
        if let Some(index) =
            self.legal.chunks(words_for(game)).zip(actions).position(|one| !is_legal(one))
        {
            let rule = broken_rule(game, &self.slots[index], actions[index]);
            refuse!(Illegal, "game {index}: {rule}");
        }
        self.each(rows, |rules, index, slot| {
            let is_chosen = |&&action: &&_| rules.game.action_id(action) as i64 == actions[index];
            let action = *slot.actions.iter().find(is_chosen).expect("the id was checked");
            rules.game.apply(&mut slot.state, slot.seat, action, &mut NoEvents);
            let outcome = rules.play_to_caller(slot);
            if outcome.is_some() {
                rules.deal(slot);
            }
            outcome
        })
    }

    /// A bot's action id for each game that is `wanted`, and the first legal one for the rest.
    pub fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        let game = &self.rules.game;
        let parts = self
            .slots
            .chunks_mut(GAMES_PER_TASK)
            .zip(wanted.chunks(GAMES_PER_TASK))
            .zip(ids.chunks_mut(GAMES_PER_TASK));
        in_parallel(self.threads, parts, |((slots, wanted), ids)| {
            for ((slot, &wanted), id) in slots.iter_mut().zip(wanted).zip(ids) {
                let action = match wanted {
                    true => bot.choose(game, &slot.state, slot.seat, &mut slot.adviser),
                    false => slot.actions[0],
                };
                *id = game.action_id(action) as i64;
            }
        });
    }

    /// Does the work for each game, given its index, and fills its rows.
    fn each(
        &mut self,
        mut rows: Rows,
        work: impl Fn(&Rules<G>, usize, &mut Slot<G>) -> Option<Outcome> + Sync,
    ) -> Result<(), Error> {
        let (rules, words) = (&self.rules, words_for(&self.rules.game));
        let widths = [rules.features, rules.game.action_count(), rules.game.players()];
        if !rows.fit(self.slots.len(), widths) {
            refuse!(Setup, "the arrays do not have a row for each game");
        }
        let parts = (self
            .slots
            .chunks_mut(GAMES_PER_TASK)
            .zip(self.legal.chunks_mut(GAMES_PER_TASK * words)))
        .map(|(slots, legal)| (rows.split_off(slots.len(), widths), slots, legal));
        in_parallel(self.threads, parts.enumerate(), |(part, (mut rows, slots, legal))| {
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

/// `widths` are those of an observation, a mask and a game's rewards.
impl<'a> Rows<'a> {
    fn fit(&self, games: usize, widths: [usize; 3]) -> bool {
        [self.observations.len(), self.masks.len(), self.rewards.len()] == widths.map(|w| w * games)
            && [self.seats.len(), self.dones.len()] == [games; 2]
    }

    #[inline]
    fn split_off(&mut self, games: usize, [features, actions, players]: [usize; 3]) -> Rows<'a> {
        fn first<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count).expect("the arrays were measured")
        }
        Rows {
            observations: first(&mut self.observations, games * features),
            masks: first(&mut self.masks, games * actions),
            seats: first(&mut self.seats, games),
            rewards: first(&mut self.rewards, games * players),
            dones: first(&mut self.dones, games),
        }
    }
}

impl<G: Heuristic + Observe> Rules<G> {
    /// Against bots, the caller's seat is drawn with the deal.
    fn deal(&self, slot: &mut Slot<G>) {
        loop {
            slot.state = self.game.shuffle(&mut slot.random);
            slot.seat = Seat(slot.random.below(self.game.players()) as u8);
            if self.play_to_caller(slot).is_none() {
                return;
            }
        }
    }

    /// Lets the bots move until the caller has to decide; or gives the result.
    #[inline]
    fn play_to_caller(&self, slot: &mut Slot<G>) -> Option<Outcome> {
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
    fn show(&self, slot: &mut Slot<G>, row: Rows, legal: &mut [u64]) {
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

fn broken_rule<G: Game>(game: &G, slot: &Slot<G>, id: i64) -> String {
    let count = game.action_count();
    if !(0..count as i64).contains(&id) {
        return format!("there is no action id {id}; the ids are 0 to {}", count - 1);
    }
    let mv = game.move_of_id(&slot.state, slot.seat, id as usize);
    let refusal = mv.and_then(|mv| game.check(&slot.state, slot.seat, mv)).err();
    format!("action {id} is illegal{}", refusal.map(|rule| format!(": {rule}")).unwrap_or_default())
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
