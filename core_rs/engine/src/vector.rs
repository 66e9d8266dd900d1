//! Many games stepped together, for training. Each has a generator of its own, so nothing
//! depends on how they are shared among threads.

use crate::bots::{Bot, Heuristic};
use crate::error::refuse;
use crate::observation::{Observe, feature_names, write_observation};
use crate::{Error, FastRandom, Game, NoEvents, Outcome, Random, Seat};

/// Fewer games than this are not worth starting a thread for.
const GAMES_PER_THREAD: usize = 64;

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
    /// Apart, so that asking a bot does not change the deals to come.
    adviser: FastRandom,
    /// The seat that the caller decides for next.
    seat: Seat,
    /// One for each legal action id.
    actions: Vec<G::Action>,
    chosen: usize,
}

struct Rules<G> {
    game: G,
    features: usize,
    /// If set, the caller holds one seat in each game, and this bot the others.
    opponents: Option<Bot>,
}

pub struct Vector<G: Game> {
    rules: Rules<G>,
    slots: Vec<Slot<G>>,
    threads: usize,
}

impl<G: Heuristic + Observe> Vector<G> {
    /// Call `reset` before the first step.
    pub fn new(game: G, games: usize, opponents: Option<Bot>, threads: usize) -> Vector<G> {
        let (state, random) = (game.shuffle(&mut FastRandom::new(0)), FastRandom::new(0));
        let slot = |_| Slot {
            state,
            random: random.clone(),
            adviser: random.clone(),
            seat: Seat(0),
            actions: Vec::new(),
            chosen: 0,
        };
        let threads = threads.min(games / GAMES_PER_THREAD).max(1);
        let rules = Rules { features: feature_names(&game).len(), game, opponents };
        Vector { rules, slots: (0..games).map(slot).collect(), threads }
    }

    pub fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error> {
        let mut seeds = FastRandom::new(seed);
        for slot in &mut self.slots {
            [slot.random, slot.adviser] = [(); 2].map(|()| FastRandom::new(seeds.next_u64()));
        }
        self.each(rows, |rules, slot| {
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
        for (index, (slot, &id)) in self.slots.iter_mut().zip(actions).enumerate() {
            match slot.actions.iter().position(|&action| game.action_id(action) as i64 == id) {
                Some(position) => slot.chosen = position,
                None => refuse!(Illegal, "game {index}: {}", broken_rule(game, slot, id)),
            }
        }
        self.each(rows, |rules, slot| {
            rules.game.apply(&mut slot.state, slot.seat, slot.actions[slot.chosen], &mut NoEvents);
            let outcome = rules.play_to_caller(slot);
            if outcome.is_some() {
                rules.deal(slot);
            }
            outcome
        })
    }

    /// A bot's action id for each game that is `wanted`, and the first legal one for the rest.
    pub fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        let (game, share) = (&self.rules.game, self.share());
        let parts =
            self.slots.chunks_mut(share).zip(wanted.chunks(share)).zip(ids.chunks_mut(share));
        in_parallel(parts, |((slots, wanted), ids)| {
            for ((slot, &wanted), id) in slots.iter_mut().zip(wanted).zip(ids) {
                let action = match wanted {
                    true => bot.choose(game, &slot.state, slot.seat, &mut slot.adviser),
                    false => slot.actions[0],
                };
                *id = game.action_id(action) as i64;
            }
        });
    }

    fn share(&self) -> usize {
        self.slots.len().div_ceil(self.threads).max(1)
    }

    fn each(
        &mut self,
        rows: Rows,
        work: impl Fn(&Rules<G>, &mut Slot<G>) -> Option<Outcome> + Sync,
    ) -> Result<(), Error> {
        let (rules, games, share) = (&self.rules, self.slots.len(), self.share());
        let (features, actions, players) =
            (rules.features, rules.game.action_count(), rules.game.players());
        let lengths = [
            rows.observations.len(),
            rows.masks.len(),
            rows.seats.len(),
            rows.rewards.len(),
            rows.dones.len(),
        ];
        if lengths != [features, actions, 1, players, 1].map(|width| width * games) {
            refuse!(Setup, "the arrays do not have a row for each game");
        }
        let parts = (self.slots.chunks_mut(share))
            .zip(
                rows.observations
                    .chunks_mut(share * features)
                    .zip(rows.masks.chunks_mut(share * actions)),
            )
            .zip(rows.rewards.chunks_mut(share * players))
            .zip(rows.seats.chunks_mut(share).zip(rows.dones.chunks_mut(share)));
        in_parallel(parts, |(((slots, (observations, masks)), rewards), (seats, dones))| {
            masks.fill(false);
            rewards.fill(0.0);
            for (index, slot) in slots.iter_mut().enumerate() {
                let outcome = work(rules, slot);
                if let Some(outcome) = outcome {
                    rewards[index * players..]
                        .iter_mut()
                        .zip(outcome.rewards())
                        .for_each(|(to, from)| *to = from);
                }
                (seats[index], dones[index]) = (slot.seat.0, outcome.is_some());
                rules.show(
                    slot,
                    &mut observations[index * features..][..features],
                    &mut masks[index * actions..][..actions],
                );
            }
        });
        Ok(())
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
    fn show(&self, slot: &mut Slot<G>, observation: &mut [u8], mask: &mut [bool]) {
        slot.actions.clear();
        self.game.legal(&slot.state, slot.seat, |action| {
            // The first of a move's payments is the default one.
            if !std::mem::replace(&mut mask[self.game.action_id(action)], true) {
                slot.actions.push(action);
            }
        });
        write_observation(&self.game, &slot.state, slot.seat, observation);
    }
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

/// The calling thread takes the first part.
fn in_parallel<P: Send>(mut parts: impl Iterator<Item = P>, work: impl Fn(P) + Sync) {
    let own = parts.next();
    std::thread::scope(|scope| {
        for part in parts {
            scope.spawn(|| work(part));
        }
        own.map(&work)
    });
}
