//! Monte Carlo tree search through chance and hidden cards, guided by an [`Evaluator`].
//!
//! An action that turns up a card has a branch for each of several sampled worlds, and gains more
//! as it is visited more. So a reply can depend on the card, and a short search still goes deep.
//! A rival who chooses at the same time is part of the world, and draws its move from its own
//! priors: in the tree it would learn to answer a choice that it cannot see.

mod evaluator;
mod outlook;
mod tree;

use std::hash::{Hash, Hasher};
use std::time::{Duration, Instant};

use rustc_hash::FxHasher;

pub use evaluator::{Evaluator, Rollouts, at_once};
pub use outlook::Outlook;
pub(crate) use outlook::stakes;

use self::outlook::Mean;
use self::tree::{Edge, Index, NONE, Node, ROOT, Tree, World};
use crate::odds::{draw, highest, softmax};
use crate::{Budget, Heuristic};
use croupier_rules::{FastRandom, Known, NoEvents, Seat, Seats};

/// The share of the priors that is spread evenly, so that a long search tries every move.
const DOUBT: f32 = 0.02;
const ITERATIONS_PER_CLOCK_READING: u32 = 4;

/// How a search spends its iterations.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How much it favours moves that it has tried little.
    pub exploration: f32,
    /// How much worse than those tried it takes an untried move to be.
    pub caution: f32,
    /// An action that turns up cards has `sqrt(breadth * visits)` branches.
    pub breadth: f32,
    /// What the logits of rivals who choose at the same time are multiplied by.
    pub rivals_sharpness: f32,
    /// A tree of this size is cut back to its root, whose counts go on.
    pub max_bytes: usize,
}

impl Tuning {
    /// For an evaluator that knows nothing of the game.
    pub const PLAIN: Tuning = Tuning {
        exploration: 2.0,
        caution: 0.0,
        breadth: 0.3,
        rivals_sharpness: 1.0,
        max_bytes: 48 << 20,
    };
}

/// What a search found out about one legal action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate<A> {
    pub action: A,
    pub prior: f32,
    pub visits: u32,
    /// How the game is expected to end after it; `None` if it was never looked at.
    pub outlook: Option<Outlook>,
}

/// A step on the way down.
struct Step {
    node: Index,
    edge: usize,
    world: Index,
}

/// One of the root's actions, with its gains for all seats.
struct Move<A> {
    action: A,
    gains: Mean,
    /// The gains of the iterations that looked no further than the action itself.
    glances: Mean,
}

pub struct Search<'a, G: Heuristic, E> {
    game: &'a G,
    evaluator: E,
    seat: Seat,
    tuning: Tuning,
    random: FastRandom,
    tree: Tree<G::State>,
    /// Whether a rival knows something that the seat does not, which makes every move a chance.
    has_secrets: bool,
    moves: Vec<Move<G::Action>>,
    /// Of the root's worlds.
    baselines: Mean,
    path: Vec<Step>,
    actions: Vec<G::Action>,
    logits: Vec<f32>,
}

impl<'a, G: Heuristic, E: Evaluator<G>> Search<'a, G, E> {
    /// A search for the viewer's decision.
    pub async fn new(
        game: &'a G,
        known: &Known<G>,
        evaluator: E,
        tuning: Tuning,
        seed: u64,
    ) -> Self {
        let seat = known.viewer().expect("a spectator has no decision");
        let mut moves = Vec::new();
        game.legal(known.state(), seat, |action| {
            moves.push(Move { action, gains: Mean::default(), glances: Mean::default() })
        });
        let mut search = Search {
            game,
            evaluator,
            seat,
            tuning,
            random: FastRandom::new(seed),
            tree: Tree::new(),
            has_secrets: false,
            moves,
            baselines: Mean::default(),
            path: Vec::new(),
            actions: Vec::new(),
            logits: Vec::new(),
        };
        let [state, twin] = [(); 2].map(|()| search.sample(known));
        search.has_secrets = Seat::all(game.players())
            .any(|rival| game.redact(&state, Some(rival)) != game.redact(&twin, Some(rival)));
        search.add_node(state, seat).await;
        search
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub async fn run(&mut self, budget: Budget) {
        let deadline = budget.ms.map(|ms| Instant::now() + Duration::from_millis(ms.into()));
        for done in 1..=budget.iterations.unwrap_or(Budget::MAX_ITERATIONS) {
            self.iterate(self.select(ROOT)).await;
            let is_late = |deadline| Instant::now() >= deadline;
            if done % ITERATIONS_PER_CLOCK_READING == 0 && deadline.is_some_and(is_late) {
                break;
            }
        }
    }

    /// Visits each action that is `wanted` until it has had `visits`.
    pub async fn look_at(&mut self, visits: u32, wanted: impl Fn(G::Action) -> bool) {
        for edge in 0..self.moves.len() {
            while self.tree.edges[edge].visits < visits && wanted(self.moves[edge].action) {
                self.iterate(edge).await;
            }
        }
    }

    /// Every legal action, best first: by visits, then by worth.
    pub fn candidates(&self) -> Vec<Candidate<G::Action>> {
        let luck = self.baselines.get().unwrap_or_default();
        let candidate = |(Move { action, gains, .. }, edge): (&Move<_>, &Edge)| Candidate {
            action: *action,
            prior: edge.prior,
            visits: edge.visits,
            outlook: gains.get().map(|gain| gain.plus(1.0, &luck).clamped()),
        };
        let mut all: Vec<_> = self.moves.iter().zip(&self.tree.edges).map(candidate).collect();
        let merit = |one: &Candidate<_>| one.outlook.map_or(one.prior, |end| end.worth(self.seat));
        all.sort_by(|a, b| b.visits.cmp(&a.visits).then(merit(b).total_cmp(&merit(a))));
        all
    }

    /// How much the action's outlook rose with depth, if rivals choose at the same time. Those do not
    /// look ahead in the tree, as they will in the game, so the seat cannot count on the rise.
    pub(crate) fn optimism(&self, action: G::Action) -> Option<Outlook> {
        self.tree.nodes.iter().find_map(|node| node.yardstick)?;
        let found = self.moves.iter().find(|one| one.action == action)?;
        Some(found.gains.get()?.plus(-1.0, &found.glances.get()?))
    }

    /// Goes down from one of the root's edges to a position that is new, and counts what it finds.
    async fn iterate(&mut self, mut edge: usize) {
        if self.tree.bytes() > self.tuning.max_bytes {
            self.tree.cut_back();
        }
        self.path.clear();
        let mut node = ROOT;
        let outlook = loop {
            let (branch, is_new) = self.branch(node, edge).await;
            let world = self.tree.branches[branch].world;
            self.path.push(Step { node, edge, world });
            if self.tree.branches[branch].node == NONE {
                let state = self.after(node, edge, world);
                let fan = &mut self.tree.fans[self.tree.edges[edge].fan as usize];
                let before = &self.tree.worlds[world as usize];
                fan.is_chance |= node == ROOT && self.has_secrets
                    || self.game.has_shown_cards(&before.state, &state);
                if is_new && self.tree.nodes[node as usize].yardstick == Some(edge as Index) {
                    break before.baseline;
                }
                let merged_by = fan.is_chance.then_some(edge);
                match self.decider(&state) {
                    Some(seat) if !is_new => {
                        self.tree.branches[branch].node =
                            self.node_for(state, seat, merged_by).await
                    }
                    _ => break self.judge(&state).await,
                }
            }
            node = self.tree.branches[branch].node;
            edge = self.select(node);
        };
        self.count(outlook);
    }

    /// The edge with the highest upper bound.
    #[inline]
    fn select(&self, node: Index) -> usize {
        let node = &self.tree.nodes[node as usize];
        let stakes = stakes(node.mean_worth);
        let curiosity = self.tuning.exploration * stakes * ((node.visits + 1) as f32).sqrt();
        let untried = node.mean_gain - self.tuning.caution * stakes;
        let bound = |edge: &Edge| {
            let gain = if edge.visits == 0 { untried } else { edge.mean_gain };
            gain + curiosity * edge.prior / (edge.visits + 1) as f32
        };
        node.edges.start + highest(self.tree.edges[node.edges.clone()].iter().map(bound))
    }

    /// The branch to follow, and whether it is new.
    async fn branch(&mut self, node: Index, edge: usize) -> (usize, bool) {
        let Edge { fan, visits, .. } = self.tree.edges[edge];
        let world = match self.tree.fans.get(fan as usize) {
            None => self.tree.nodes[node as usize].first_world,
            Some(so_far)
                if so_far.is_chance
                    && (so_far.count as f32) < (self.tuning.breadth * visits as f32).sqrt() =>
            {
                self.world_after(node, self.tree.branches[so_far.newest as usize].world).await
            }
            Some(_) => return (self.tree.next_branch(fan), false),
        };
        (self.tree.add_branch(edge, world), true)
    }

    async fn world_after(&mut self, node: Index, world: Index) -> Index {
        if self.tree.worlds[world as usize].next == NONE {
            let mut state = self.tree.worlds[world as usize].state;
            if self.tree.nodes[node as usize].seat == self.seat {
                state = self.sample(&Known::new(self.game, &state, Some(self.seat)));
            } else {
                // Both seats' own cards must stay as they are.
                self.game.shuffle_undealt(&mut state, &mut self.random);
            }
            self.tree.worlds[world as usize].next = self.add_world(node, state).await;
        }
        self.tree.worlds[world as usize].next
    }

    /// A sample in which no rival has chosen yet, so that it does not matter who was quicker.
    fn sample(&mut self, known: &Known<G>) -> G::State {
        let mut state = self.game.sample(known, &mut FastRandom::new(self.random.next_u64()));
        for rival in Seat::all(self.game.players()) {
            if self.game.can_withdraw(&state, rival) {
                self.game.withdraw(&mut state, rival).expect("it can withdraw");
            }
        }
        state
    }

    /// Lets the rivals make their secret choices, and measures the luck of that.
    async fn add_world(&mut self, node: Index, state: G::State) -> Index {
        let Node { seat, yardstick, .. } = self.tree.nodes[node as usize];
        let mut chosen = state;
        for rival in self.game.to_move(&state).iter().filter(|&rival| rival != seat) {
            self.rate_actions(&state, rival, self.tuning.rivals_sharpness).await;
            let action = self.actions[draw(&self.logits, &mut self.random)];
            self.game.apply(&mut chosen, rival, action, &mut NoEvents);
        }
        let world = self.tree.worlds.len() as Index;
        self.tree.worlds.push(World { state: chosen, baseline: Outlook::default(), next: NONE });
        if let Some(edge) = yardstick {
            let baseline = self.judge(&self.after(node, edge as usize, world)).await;
            self.tree.worlds[world as usize].baseline = baseline;
            if node == ROOT {
                self.baselines.add(&baseline);
            }
        }
        world
    }

    async fn node_for(&mut self, state: G::State, seat: Seat, merged_by: Option<usize>) -> Index {
        if let Some(edge) = merged_by {
            let mut hasher = FxHasher::default();
            (edge, self.game.redact(&state, Some(self.seat))).hash(&mut hasher);
            if seat != self.seat {
                self.game.redact(&state, Some(seat)).hash(&mut hasher);
            }
            let added = self.tree.nodes.len() as Index;
            let node = *self.tree.seen.entry(hasher.finish()).or_insert(added);
            if node != added {
                return node;
            }
        }
        self.add_node(state, seat).await
    }

    async fn add_node(&mut self, state: G::State, seat: Seat) -> Index {
        self.rate_actions(&state, seat, 1.0).await;
        let (first, even) = (self.tree.edges.len(), DOUBT / self.logits.len() as f32);
        let edge = |&chance: &f32| Edge {
            prior: (1.0 - DOUBT) * chance + even,
            visits: 0,
            mean_gain: 0.0,
            fan: NONE,
        };
        self.tree.edges.extend(self.logits.iter().map(edge));
        let is_simultaneous = self.game.to_move(&state) != Seats::only(seat);
        let favourite = || (first + highest(self.logits.iter().copied())) as Index;
        let node = self.tree.nodes.len() as Index;
        self.tree.nodes.push(Node {
            seat,
            edges: first..self.tree.edges.len(),
            first_world: self.tree.worlds.len() as Index,
            yardstick: is_simultaneous.then(favourite),
            visits: 0,
            mean_gain: 0.0,
            mean_worth: 0.5,
        });
        self.add_world(node, state).await;
        node
    }

    /// Lists the seat's legal actions in `actions`, and their chances in `logits`.
    async fn rate_actions(&mut self, state: &G::State, seat: Seat, sharpness: f32) {
        let Search { game, evaluator, actions, logits, .. } = self;
        actions.clear();
        game.legal(state, seat, |action| actions.push(action));
        logits.clear();
        logits.resize(actions.len(), 0.0);
        if actions.len() > 1 {
            evaluator.logits(game, state, seat, actions, logits).await;
        }
        softmax(logits, sharpness);
    }

    fn decider(&self, state: &G::State) -> Option<Seat> {
        let to_move = self.game.to_move(state);
        if to_move.contains(self.seat) { Some(self.seat) } else { to_move.first() }
    }

    /// Edges hold no actions: listing them again takes less time than the memory would.
    fn after(&self, node: Index, edge: usize, world: Index) -> G::State {
        let (node, mut state) =
            (&self.tree.nodes[node as usize], self.tree.worlds[world as usize].state);
        let (mut listed, mut found) = (node.edges.start, None);
        self.game.legal(&state, node.seat, |action| {
            found = if listed == edge { Some(action) } else { found };
            listed += 1;
        });
        let action = found.expect("a node's worlds all have the same legal actions");
        self.game.apply(&mut state, node.seat, action, &mut NoEvents);
        state
    }

    async fn judge(&mut self, state: &G::State) -> Outlook {
        match self.decider(state) {
            Some(seat) => self.evaluator.outlook(self.game, state, seat).await,
            None => E::at_end(self.game, state),
        }
    }

    fn count(&mut self, mut outlook: Outlook) {
        for step in self.path.iter().rev() {
            let (node, edge) =
                (&mut self.tree.nodes[step.node as usize], &mut self.tree.edges[step.edge]);
            let baseline = &self.tree.worlds[step.world as usize].baseline;
            outlook = outlook.put_off();
            let worth = outlook.worth(node.seat);
            let gain = worth - baseline.worth(node.seat);
            (node.visits, edge.visits) = (node.visits + 1, edge.visits + 1);
            node.mean_worth += (worth - node.mean_worth) / node.visits as f32;
            node.mean_gain += (gain - node.mean_gain) / node.visits as f32;
            edge.mean_gain += (gain - edge.mean_gain) / edge.visits as f32;
            if step.node == ROOT {
                let (begun_with, gain) = (&mut self.moves[step.edge], outlook.plus(-1.0, baseline));
                begun_with.gains.add(&gain);
                if self.path.len() == 1 {
                    begun_with.glances.add(&gain);
                }
            }
        }
    }
}
