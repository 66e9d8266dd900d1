//! The search tree. Its nodes live in vectors and refer to each other by index, so that growing the
//! tree seldom allocates.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::ValueEstimate;
use croupier_rules::Seat;

/// An index into one of the vectors of a [`SearchTree`].
pub(super) type TreeIndex = u32;
pub(super) const NONE: TreeIndex = TreeIndex::MAX;
pub(super) const ROOT: TreeIndex = 0;

/// A node of the search tree at which one seat chooses an action.
pub(super) struct DecisionNode {
    pub seat: Seat,
    /// The node's edges: one for each legal action, in the order of the legal actions.
    pub edges: Range<usize>,
    pub first_determinisation: TreeIndex,
    /// In a simultaneous decision, the edge with the highest prior. Its value in each
    /// determinisation is that determinisation's control variate.
    pub reference_edge: Option<TreeIndex>,
    pub visits: u32,
    pub mean_advantage: f32,
    pub mean_utility: f32,
}

/// One assignment of the hidden cards and the rivals' secret choices at a node. All edges of the
/// node use the same determinisations in the same order (common random numbers), so that luck does
/// not favour one edge.
pub(super) struct Determinisation<S> {
    pub state: S,
    /// Control variate: this determinisation's value under a reference move. Subtracting it removes
    /// the luck of the deal from comparisons between moves.
    pub control_variate: ValueEstimate,
    pub next: TreeIndex,
}

/// The search statistics of one legal action at a decision node.
#[derive(Clone, Copy)]
pub(super) struct ActionEdge {
    pub prior: f32,
    pub visits: u32,
    pub mean_advantage: f32,
    pub chance_node: TreeIndex,
}

/// The outcomes of one action, with a branch for each determinisation. The branches form a circular
/// list, and are visited in turn.
pub(super) struct ChanceNode {
    pub count: u32,
    pub newest: TreeIndex,
    pub latest: TreeIndex,
    /// Whether the action leads to different positions in different determinisations. Only then
    /// does the node gain more branches.
    pub is_stochastic: bool,
}

/// One outcome of a chance node: its action, played in one determinisation.
pub(super) struct ChanceBranch {
    pub determinisation: TreeIndex,
    /// The decision node that follows. It is `NONE` until the branch's second visit.
    pub node: TreeIndex,
    pub next: TreeIndex,
}

pub(super) struct SearchTree<S> {
    pub nodes: Vec<DecisionNode>,
    pub determinisations: Vec<Determinisation<S>>,
    pub edges: Vec<ActionEdge>,
    pub chance_nodes: Vec<ChanceNode>,
    pub branches: Vec<ChanceBranch>,
    /// The transposition table, keyed by a hash of an edge and of what is visible after it.
    /// Branches that the seats cannot tell apart share a decision node.
    pub transpositions: FxHashMap<u64, TreeIndex>,
}

impl<S> SearchTree<S> {
    pub fn new() -> SearchTree<S> {
        SearchTree {
            nodes: Vec::with_capacity(64),
            determinisations: Vec::with_capacity(64),
            edges: Vec::with_capacity(2048),
            chance_nodes: Vec::with_capacity(256),
            branches: Vec::with_capacity(256),
            transpositions: FxHashMap::default(),
        }
    }

    /// Estimates the tree's memory in bytes. The item sizes are constants, so that the tree is
    /// pruned at the same point on every platform.
    pub fn bytes(&self) -> usize {
        let small = self.edges.len() + self.chance_nodes.len() + self.branches.len();
        80 * self.nodes.len()
            + size_of::<Determinisation<S>>() * self.determinisations.len()
            + 16 * small
    }

    /// Drops the whole tree except the root, its first determinisation and its edges' statistics.
    pub fn prune_to_root(&mut self) {
        self.nodes.truncate(1);
        self.determinisations.truncate(1);
        self.determinisations[0].next = NONE;
        self.edges.truncate(self.nodes[0].edges.end);
        self.edges.iter_mut().for_each(|edge| edge.chance_node = NONE);
        self.chance_nodes.clear();
        self.branches.clear();
        self.transpositions.clear();
    }

    /// Adds a branch for a further determinisation to the edge's chance node.
    pub fn add_branch(&mut self, edge: usize, determinisation: TreeIndex) -> usize {
        let added = self.branches.len() as TreeIndex;
        let mut next = added;
        if let Some(chance_node) = self.chance_nodes.get_mut(self.edges[edge].chance_node as usize)
        {
            next = std::mem::replace(&mut self.branches[chance_node.newest as usize].next, added);
            (chance_node.count, chance_node.newest) = (chance_node.count + 1, added);
        } else {
            self.edges[edge].chance_node = self.chance_nodes.len() as TreeIndex;
            self.chance_nodes.push(ChanceNode {
                count: 1,
                newest: added,
                latest: added,
                is_stochastic: false,
            });
        }
        self.branches.push(ChanceBranch { determinisation, node: NONE, next });
        added as usize
    }

    /// The chance node's next branch, in round-robin order.
    pub fn next_branch(&mut self, chance_node: TreeIndex) -> usize {
        let chance_node = &mut self.chance_nodes[chance_node as usize];
        chance_node.latest = self.branches[chance_node.latest as usize].next;
        chance_node.latest as usize
    }
}
