//! Monte Carlo tree search with the PUCT rule, for games with chance and hidden cards.
//!
//! Hidden cards are handled by determinisation. An action that turns up a card leads to a chance
//! node, with a branch for each of several determinisations, and progressive widening adds branches
//! as its visits grow. So a reply can depend on the card, and a short search still goes deep.
//!
//! A rival who chooses at the same time samples its move from its own priors, as part of the
//! determinisation. If that rival were searched, it would learn to answer a choice that it cannot
//! see.

mod evaluator;
mod hasher;
mod tree;
mod value;

use std::hash::{Hash, Hasher};
use std::time::Duration;

pub use evaluator::{Evaluator, RandomRollouts, at_once};
pub use value::ValueEstimate;
pub(crate) use value::utility_scale;

use self::hasher::TranspositionHasher;
use self::tree::{ActionEdge, DecisionNode, Determinisation, NONE, ROOT, SearchTree, TreeIndex};
use self::value::MeanValue;
use crate::clock::stopwatch;
use crate::probability::{draw, highest, softmax};
use crate::{Heuristic, SearchBudget};
use croupier_rules::{FastRandom, Known, NoEvents, Seat, Seats};

/// The share of the priors that is spread evenly, so that a long search tries every move.
const UNIFORM_PRIOR_SHARE: f32 = 0.02;
const ITERATIONS_PER_CLOCK_READING: u32 = 4;

/// The constants of the tree search, which are tuned for each game.
#[derive(Clone, Copy, Debug)]
pub struct SearchParameters {
    /// The exploration constant of PUCT. A higher constant favours actions with few visits.
    pub exploration: f32,
    /// First-play urgency: an unvisited action is assumed to be this much worse than the mean of
    /// its node.
    pub first_play_reduction: f32,
    /// Progressive widening: a chance node has `sqrt(widening * visits)` branches.
    pub widening: f32,
    /// The inverse temperature with which rivals who choose at the same time sample their priors.
    pub rival_inverse_temperature: f32,
    /// A tree of this many bytes is pruned to its root, which keeps its visit counts.
    pub max_bytes: usize,
}

impl SearchParameters {
    /// The parameters for an evaluator with uniform priors, such as random rollouts.
    pub const PLAIN: SearchParameters = SearchParameters {
        exploration: 2.0,
        first_play_reduction: 0.0,
        widening: 0.3,
        rival_inverse_temperature: 1.0,
        max_bytes: 48 << 20,
    };
}

/// The search's statistics for one legal action at the root.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchedAction<A> {
    pub action: A,
    pub prior: f32,
    pub visits: u32,
    /// The estimated value after this action; `None` if the search never visited it.
    pub value: Option<ValueEstimate>,
}

/// One edge on an iteration's path from the root to a leaf, kept for backpropagation.
struct PathStep {
    node: TreeIndex,
    edge: usize,
    determinisation: TreeIndex,
}

/// A legal action at the root, with its mean advantage for every seat. An advantage is a value
/// minus its determinisation's control variate.
struct RootAction<A> {
    action: A,
    advantages: MeanValue,
    /// The advantages from the iterations that ended directly after this action.
    one_ply_advantages: MeanValue,
}

/// A Monte Carlo tree search for one seat's decision.
pub struct TreeSearch<'a, G: Heuristic, E> {
    game: &'a G,
    evaluator: E,
    seat: Seat,
    parameters: SearchParameters,
    random: FastRandom,
    tree: SearchTree<G::State>,
    /// Whether a rival knows something that the searching seat does not. If so, every root action
    /// leads to a stochastic chance node.
    has_secrets: bool,
    root_actions: Vec<RootAction<G::Action>>,
    /// The mean control variate of the root's determinisations. Adding it to an advantage gives a
    /// value.
    control_variates: MeanValue,
    path: Vec<PathStep>,
    actions: Vec<G::Action>,
    logits: Vec<f32>,
}

impl<'a, G: Heuristic, E: Evaluator<G>> TreeSearch<'a, G, E> {
    /// Starts a search for the decision of the seat that `known` belongs to.
    pub async fn new(
        game: &'a G,
        known: &Known<G>,
        evaluator: E,
        parameters: SearchParameters,
        seed: u64,
    ) -> Self {
        let seat = known.viewer().expect("a spectator has no decision");
        let mut root_actions = Vec::new();
        game.legal(known.state(), seat, |action| {
            root_actions.push(RootAction {
                action,
                advantages: MeanValue::default(),
                one_ply_advantages: MeanValue::default(),
            })
        });
        let mut search = TreeSearch {
            game,
            evaluator,
            seat,
            parameters,
            random: FastRandom::new(seed),
            tree: SearchTree::new(),
            has_secrets: false,
            root_actions,
            control_variates: MeanValue::default(),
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

    pub async fn run(&mut self, budget: SearchBudget) {
        let limit = budget.ms.map(|ms| (stopwatch(), Duration::from_millis(ms.into())));
        let is_late = || limit.as_ref().is_some_and(|(elapsed, most)| elapsed() >= *most);
        for done in 1..=budget.iterations.unwrap_or(SearchBudget::MAX_ITERATIONS) {
            self.iterate(self.select(ROOT)).await;
            if done % ITERATIONS_PER_CLOCK_READING == 0 && is_late() {
                break;
            }
        }
    }

    /// Visits each root action that is `wanted` until it has had `visits` visits.
    pub async fn visit_at_least(&mut self, visits: u32, wanted: impl Fn(G::Action) -> bool) {
        for edge in 0..self.root_actions.len() {
            while self.tree.edges[edge].visits < visits && wanted(self.root_actions[edge].action) {
                self.iterate(edge).await;
            }
        }
    }

    /// Every legal action, best first: by visits, and then by utility.
    pub fn candidates(&self) -> Vec<SearchedAction<G::Action>> {
        let mean_control_variate = self.control_variates.get().unwrap_or_default();
        let candidate =
            |(RootAction { action, advantages, .. }, edge): (&RootAction<_>, &ActionEdge)| {
                SearchedAction {
                    action: *action,
                    prior: edge.prior,
                    visits: edge.visits,
                    value: advantages.get().map(|advantage| {
                        advantage.add_scaled(1.0, &mean_control_variate).clamped()
                    }),
                }
            };
        let mut all: Vec<_> =
            self.root_actions.iter().zip(&self.tree.edges).map(candidate).collect();
        let merit =
            |one: &SearchedAction<_>| one.value.map_or(one.prior, |end| end.utility(self.seat));
        all.sort_by(|a, b| b.visits.cmp(&a.visits).then(merit(b).total_cmp(&merit(a))));
        all
    }

    /// Estimates how much the search overrates this action in a simultaneous game. In the tree,
    /// rivals sample from the policy and do not search, so deep lines look too good. Returns the
    /// mean value minus the one-ply value.
    pub(crate) fn depth_bias(&self, action: G::Action) -> Option<ValueEstimate> {
        self.tree.nodes.iter().find_map(|node| node.reference_edge)?;
        let found = self.root_actions.iter().find(|one| one.action == action)?;
        Some(found.advantages.get()?.add_scaled(-1.0, &found.one_ply_advantages.get()?))
    }

    /// Runs one iteration: descends from a root edge to a new leaf, evaluates the leaf, and
    /// backpropagates its value.
    async fn iterate(&mut self, mut edge: usize) {
        if self.tree.bytes() > self.parameters.max_bytes {
            self.tree.prune_to_root();
        }
        self.path.clear();
        let mut node = ROOT;
        let value = loop {
            let (branch, is_new) = self.branch(node, edge).await;
            let determinisation = self.tree.branches[branch].determinisation;
            self.path.push(PathStep { node, edge, determinisation });
            if self.tree.branches[branch].node == NONE {
                let state = self.after(node, edge, determinisation);
                let chance_node =
                    &mut self.tree.chance_nodes[self.tree.edges[edge].chance_node as usize];
                let before = &self.tree.determinisations[determinisation as usize];
                chance_node.is_stochastic |= node == ROOT && self.has_secrets
                    || self.game.has_shown_cards(&before.state, &state);
                if is_new
                    && self.tree.nodes[node as usize].reference_edge == Some(edge as TreeIndex)
                {
                    break before.control_variate;
                }
                let merged_by = chance_node.is_stochastic.then_some(edge);
                match self.decider(&state) {
                    Some(seat) if !is_new => {
                        self.tree.branches[branch].node =
                            self.node_for(state, seat, merged_by).await
                    }
                    _ => break self.evaluate(&state).await,
                }
            }
            node = self.tree.branches[branch].node;
            edge = self.select(node);
        };
        self.backpropagate(value);
    }

    /// Selects the node's edge with the highest PUCT score.
    #[inline]
    fn select(&self, node: TreeIndex) -> usize {
        let node = &self.tree.nodes[node as usize];
        let utility_scale = utility_scale(node.mean_utility);
        let exploration =
            self.parameters.exploration * utility_scale * ((node.visits + 1) as f32).sqrt();
        let first_play_urgency =
            node.mean_advantage - self.parameters.first_play_reduction * utility_scale;
        let bound = |edge: &ActionEdge| {
            let advantage = if edge.visits == 0 { first_play_urgency } else { edge.mean_advantage };
            advantage + exploration * edge.prior / (edge.visits + 1) as f32
        };
        node.edges.start + highest(self.tree.edges[node.edges.clone()].iter().map(bound))
    }

    /// Chooses the branch of the edge's chance node to follow, and returns whether it is new. A
    /// branch is added when progressive widening allows; otherwise the branches take turns.
    async fn branch(&mut self, node: TreeIndex, edge: usize) -> (usize, bool) {
        let ActionEdge { chance_node, visits, .. } = self.tree.edges[edge];
        let determinisation = match self.tree.chance_nodes.get(chance_node as usize) {
            None => self.tree.nodes[node as usize].first_determinisation,
            Some(so_far)
                if so_far.is_stochastic
                    && (so_far.count as f32)
                        < (self.parameters.widening * visits as f32).sqrt() =>
            {
                self.next_determinisation(
                    node,
                    self.tree.branches[so_far.newest as usize].determinisation,
                )
                .await
            }
            Some(_) => return (self.tree.next_branch(chance_node), false),
        };
        (self.tree.add_branch(edge, determinisation), true)
    }

    async fn next_determinisation(
        &mut self,
        node: TreeIndex,
        determinisation: TreeIndex,
    ) -> TreeIndex {
        if self.tree.determinisations[determinisation as usize].next == NONE {
            let mut state = self.tree.determinisations[determinisation as usize].state;
            if self.tree.nodes[node as usize].seat == self.seat {
                state = self.sample(&Known::new(self.game, &state, Some(self.seat)));
            } else {
                // At a rival's node only the undealt cards are shuffled, because the cards of the
                // rival and of the searching seat must both stay as they are.
                self.game.shuffle_undealt(&mut state, &mut self.random);
            }
            self.tree.determinisations[determinisation as usize].next =
                self.add_determinisation(node, state).await;
        }
        self.tree.determinisations[determinisation as usize].next
    }

    /// Samples a determinisation in which no rival has made its secret choice yet, so that the
    /// search does not depend on which seat chose first.
    fn sample(&mut self, known: &Known<G>) -> G::State {
        let mut state = self.game.sample(known, &mut FastRandom::new(self.random.next_u64()));
        for rival in Seat::all(self.game.players()) {
            if self.game.can_withdraw(&state, rival) {
                self.game.withdraw(&mut state, rival).expect("it can withdraw");
            }
        }
        state
    }

    /// Adds a determinisation to a node: samples the rivals' simultaneous choices, and computes the
    /// control variate.
    async fn add_determinisation(&mut self, node: TreeIndex, state: G::State) -> TreeIndex {
        let DecisionNode { seat, reference_edge, .. } = self.tree.nodes[node as usize];
        let mut chosen = state;
        for rival in self.game.to_move(&state).iter().filter(|&rival| rival != seat) {
            self.compute_priors(&state, rival, self.parameters.rival_inverse_temperature).await;
            let action = self.actions[draw(&self.logits, &mut self.random)];
            self.game.apply(&mut chosen, rival, action, &mut NoEvents);
        }
        let determinisation = self.tree.determinisations.len() as TreeIndex;
        self.tree.determinisations.push(Determinisation {
            state: chosen,
            control_variate: ValueEstimate::default(),
            next: NONE,
        });
        if let Some(edge) = reference_edge {
            let control_variate =
                self.evaluate(&self.after(node, edge as usize, determinisation)).await;
            self.tree.determinisations[determinisation as usize].control_variate = control_variate;
            if node == ROOT {
                self.control_variates.add(&control_variate);
            }
        }
        determinisation
    }

    async fn node_for(
        &mut self,
        state: G::State,
        seat: Seat,
        merged_by: Option<usize>,
    ) -> TreeIndex {
        if let Some(edge) = merged_by {
            let mut hasher = TranspositionHasher::default();
            (edge, self.game.redact(&state, Some(self.seat))).hash(&mut hasher);
            if seat != self.seat {
                self.game.redact(&state, Some(seat)).hash(&mut hasher);
            }
            let added = self.tree.nodes.len() as TreeIndex;
            let node = *self.tree.transpositions.entry(hasher.finish()).or_insert(added);
            if node != added {
                return node;
            }
        }
        self.add_node(state, seat).await
    }

    async fn add_node(&mut self, state: G::State, seat: Seat) -> TreeIndex {
        self.compute_priors(&state, seat, 1.0).await;
        let (first, even) = (self.tree.edges.len(), UNIFORM_PRIOR_SHARE / self.logits.len() as f32);
        let edge = |&chance: &f32| ActionEdge {
            prior: (1.0 - UNIFORM_PRIOR_SHARE) * chance + even,
            visits: 0,
            mean_advantage: 0.0,
            chance_node: NONE,
        };
        self.tree.edges.extend(self.logits.iter().map(edge));
        let is_simultaneous = self.game.to_move(&state) != Seats::only(seat);
        let favourite = || (first + highest(self.logits.iter().copied())) as TreeIndex;
        let node = self.tree.nodes.len() as TreeIndex;
        self.tree.nodes.push(DecisionNode {
            seat,
            edges: first..self.tree.edges.len(),
            first_determinisation: self.tree.determinisations.len() as TreeIndex,
            reference_edge: is_simultaneous.then(favourite),
            visits: 0,
            mean_advantage: 0.0,
            mean_utility: 0.5,
        });
        self.add_determinisation(node, state).await;
        node
    }

    /// Lists the seat's legal actions in `actions`, and their prior probabilities in `logits`.
    async fn compute_priors(&mut self, state: &G::State, seat: Seat, inverse_temperature: f32) {
        let TreeSearch { game, evaluator, actions, logits, .. } = self;
        actions.clear();
        game.legal(state, seat, |action| actions.push(action));
        logits.clear();
        logits.resize(actions.len(), 0.0);
        if actions.len() > 1 {
            evaluator.logits(game, state, seat, actions, logits).await;
        }
        softmax(logits, inverse_temperature);
    }

    fn decider(&self, state: &G::State) -> Option<Seat> {
        let to_move = self.game.to_move(state);
        if to_move.contains(self.seat) { Some(self.seat) } else { to_move.first() }
    }

    /// The state after an edge's action in one determinisation. Edges do not store their actions,
    /// because listing the legal actions again is faster than the extra memory traffic.
    fn after(&self, node: TreeIndex, edge: usize, determinisation: TreeIndex) -> G::State {
        let (node, mut state) = (
            &self.tree.nodes[node as usize],
            self.tree.determinisations[determinisation as usize].state,
        );
        let (mut listed, mut found) = (node.edges.start, None);
        self.game.legal(&state, node.seat, |action| {
            found = if listed == edge { Some(action) } else { found };
            listed += 1;
        });
        let action = found.expect("a node's worlds all have the same legal actions");
        self.game.apply(&mut state, node.seat, action, &mut NoEvents);
        state
    }

    async fn evaluate(&mut self, state: &G::State) -> ValueEstimate {
        match self.decider(state) {
            Some(seat) => self.evaluator.value(self.game, state, seat).await,
            None => E::at_end(self.game, state),
        }
    }

    fn backpropagate(&mut self, mut value: ValueEstimate) {
        for step in self.path.iter().rev() {
            let (node, edge) =
                (&mut self.tree.nodes[step.node as usize], &mut self.tree.edges[step.edge]);
            let control_variate =
                &self.tree.determinisations[step.determinisation as usize].control_variate;
            value = value.discounted();
            let utility = value.utility(node.seat);
            let advantage = utility - control_variate.utility(node.seat);
            (node.visits, edge.visits) = (node.visits + 1, edge.visits + 1);
            node.mean_utility += (utility - node.mean_utility) / node.visits as f32;
            node.mean_advantage += (advantage - node.mean_advantage) / node.visits as f32;
            edge.mean_advantage += (advantage - edge.mean_advantage) / edge.visits as f32;
            if step.node == ROOT {
                let (root_action, advantage) =
                    (&mut self.root_actions[step.edge], value.add_scaled(-1.0, control_variate));
                root_action.advantages.add(&advantage);
                if self.path.len() == 1 {
                    root_action.one_ply_advantages.add(&advantage);
                }
            }
        }
    }
}
