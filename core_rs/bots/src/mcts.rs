//! Information-set Monte Carlo tree search.
//!
//! Each iteration samples a whole state from what the seat knows and follows one tree of moves
//! through it. A rival who chooses at the same time as others is played by the quick policy and
//! not by the tree, where it would learn to answer a choice that it cannot see.
//!
//! Of the float functions only `sqrt` is used, which is exact on every platform.

use std::time::{Duration, Instant};

use super::{Budget, Heuristic};
use croupier_rules::{FastRandom, Known, MAX_SEATS, NoEvents, Outcome, Seat, Seats};

/// The tree stops growing at about this many nodes, which take 24 bytes each.
const MAX_NODES: usize = 2_000_000;
/// The share of a final reward that goes by the margin and not by who won.
const MARGIN_SHARE: f32 = 0.1;
/// What is left of a reward after each move in the tree, so that a win is taken at once.
const DISCOUNT: f32 = 0.999;
const ITERATIONS_PER_CLOCK_READING: u32 = 4;
/// The root is never a child or a sibling, so its index also marks the end of a list of siblings.
const ROOT: usize = 0;

/// By seat, from -1 for a sure loss to 1 for a sure win.
type Rewards = [f32; MAX_SEATS];

/// A move after the moves above it. Siblings are linked by rising key.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The seat, the action id, and which way to pay.
    key: u32,
    first_child: u32,
    next_sibling: u32,
    visits: u32,
    /// For the seat that moves.
    mean_reward: f32,
    rating: f32,
}

struct Search<'a, G: Heuristic> {
    game: &'a G,
    seat: Seat,
    nodes: Vec<Node>,
    /// The nodes of this iteration, with the seats that chose them.
    path: Vec<(usize, Seat)>,
    /// The legal actions of the latest position, with their nodes.
    choices: Vec<(usize, G::Action)>,
}

pub(super) fn choose<G: Heuristic>(
    game: &G,
    known: &Known<G>,
    seat: Seat,
    budget: Budget,
    random: &mut FastRandom,
) -> G::Action {
    let deadline = budget.ms.map(|ms| Instant::now() + Duration::from_millis(ms.into()));
    let nodes = vec![Node::default()];
    let mut search = Search { game, seat, nodes, path: Vec::new(), choices: Vec::new() };
    let state = game.sample(known, random);
    search.list_choices(ROOT, &state, seat);
    let choices = search.choices.clone();
    if let [(_, only)] = choices[..] {
        return only;
    }
    for done in 1..=budget.iterations.unwrap_or(Budget::MAX_ITERATIONS) {
        search.iterate(game.sample(known, random), random);
        let is_late = |deadline| Instant::now() >= deadline;
        if done % ITERATIONS_PER_CLOCK_READING == 0 && deadline.is_some_and(is_late) {
            break;
        }
    }
    let best = choices.into_iter().max_by(|a, b| {
        let (a, b) = (&search.nodes[a.0], &search.nodes[b.0]);
        a.visits.cmp(&b.visits).then(a.mean_reward.total_cmp(&b.mean_reward))
    });
    best.expect("a seat to move has a legal action").1
}

impl<G: Heuristic> Search<'_, G> {
    fn iterate(&mut self, mut state: G::State, random: &mut FastRandom) {
        self.path.clear();
        let mut node = ROOT;
        while let Some(seat) = self.next_in_tree(&mut state, random) {
            self.list_choices(node, &state, seat);
            let Some((child, action)) = self.select() else { break };
            self.game.apply(&mut state, seat, action, &mut NoEvents);
            self.path.push((child, seat));
            node = child;
            if self.nodes[child].visits == 0 {
                break;
            }
        }
        let (rewards, mut weight) = (self.roll_out(&mut state, random), 1.0);
        for &(node, seat) in self.path.iter().rev() {
            let node = &mut self.nodes[node];
            node.visits += 1;
            let reward = weight * rewards[seat.index()];
            node.mean_reward += (reward - node.mean_reward) / node.visits as f32;
            weight *= DISCOUNT;
        }
    }

    /// Plays the rivals' simultaneous choices, and gives the seat that then decides alone.
    fn next_in_tree(&self, state: &mut G::State, random: &mut FastRandom) -> Option<Seat> {
        let to_move = self.game.to_move(state);
        let first = to_move.first()?;
        if to_move == Seats::only(first) {
            return Some(first);
        }
        for rival in to_move.iter().filter(|&seat| seat != self.seat) {
            let action = self.game.quick_action(state, rival, random);
            self.game.apply(state, rival, action, &mut NoEvents);
        }
        self.next_in_tree(state, random)
    }

    /// Finds the child for each legal action, and adds those that no sample has allowed before.
    fn list_choices(&mut self, parent: usize, state: &G::State, seat: Seat) {
        let Search { game, nodes, choices, .. } = self;
        choices.clear();
        let (mut rate, has_room) = (None, nodes.len() < MAX_NODES);
        let (mut before, mut next, mut least_key) = (None, nodes[parent].first_child as usize, 0);
        game.legal(state, seat, |action| {
            let key =
                (u32::from(seat.0) << 28 | (game.action_id(action) as u32) << 8).max(least_key);
            least_key = key + 1;
            while next != ROOT && nodes[next].key < key {
                (before, next) = (Some(next), nodes[next].next_sibling as usize);
            }
            if next == ROOT || nodes[next].key != key {
                if !has_room {
                    return;
                }
                let rating = rate.get_or_insert_with(|| game.rater(state, seat))(action);
                let next_sibling = std::mem::replace(&mut next, nodes.len()) as u32;
                nodes.push(Node { key, next_sibling, rating, ..Node::default() });
                match before {
                    Some(sibling) => nodes[sibling].next_sibling = next as u32,
                    None => nodes[parent].first_child = next as u32,
                }
            }
            choices.push((next, action));
        });
    }

    /// The choice with the highest upper bound. Its rating counts as one visit.
    fn select(&self) -> Option<(usize, G::Action)> {
        let (mut visits, mut reward, mut top_rating) = (0.0, 0.0, f32::MIN);
        for node in self.choices.iter().map(|&(node, _)| &self.nodes[node]) {
            visits += node.visits as f32;
            reward += node.visits as f32 * node.mean_reward;
            top_rating = top_rating.max(node.rating);
        }
        let par = reward / f32::max(visits, 1.0) - top_rating;
        let curiosity = G::EXPLORATION * f32::sqrt(visits).sqrt();
        let (mut best, mut highest) = (None, f32::MIN);
        for &choice in &self.choices {
            let node = &self.nodes[choice.0];
            let (visits, share) = (node.visits as f32, 1.0 / (node.visits + 1) as f32);
            let bound =
                (visits * node.mean_reward + par + node.rating) * share + curiosity * share.sqrt();
            if bound > highest {
                (best, highest) = (Some(choice), bound);
            }
        }
        best
    }

    fn roll_out(&self, state: &mut G::State, random: &mut FastRandom) -> Rewards {
        while let Some(seat) = self.game.to_move(state).first() {
            if let Some(strengths) = self.game.evaluate(state) {
                return leads(&strengths[..self.game.players()]);
            }
            let action = self.game.quick_action(state, seat, random);
            self.game.apply(state, seat, action, &mut NoEvents);
        }
        final_rewards(self.game, state)
    }
}

fn final_rewards<G: Heuristic>(game: &G, state: &G::State) -> Rewards {
    let outcome = Outcome::of(game, state, &[]).expect("with nobody to move, the game is over");
    let winners = outcome.ranks().iter().filter(|&&rank| rank == 1).count() as f32;
    let scores = crate::by_seat(game, |seat| game.score(state, seat) as f32 / G::CLEAR_LEAD);
    let mut rewards = leads(&scores[..game.players()]);
    for (reward, &rank) in rewards.iter_mut().zip(outcome.ranks()) {
        let result = if rank == 1 { 2.0 / winners - 1.0 } else { -1.0 };
        *reward = MARGIN_SHARE * *reward + (1.0 - MARGIN_SHARE) * result;
    }
    rewards
}

/// Each seat's lead over its strongest rival, squashed into a reward.
fn leads(strengths: &[f32]) -> Rewards {
    let (mut first, mut second) = (f32::MIN, f32::MIN);
    for &strength in strengths {
        (first, second) = (first.max(strength), second.max(first.min(strength)));
    }
    let mut rewards = [0.0; MAX_SEATS];
    for (reward, &strength) in rewards.iter_mut().zip(strengths) {
        let lead = strength - if strength == first { second } else { first };
        *reward = (1.0 - MARGIN_SHARE) * lead / (1.0 + lead * lead).sqrt();
    }
    rewards
}
