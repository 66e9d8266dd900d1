//! The records of a search. They refer to each other by index, so that growing seldom allocates.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::ValueEstimate;
use croupier_rules::Seat;

pub(super) type TreeIndex = u32;
pub(super) const NONE: TreeIndex = TreeIndex::MAX;
pub(super) const ROOT: TreeIndex = 0;

/// A decision.
pub(super) struct DecisionNode {
    pub seat: Seat,
    /// One for each legal action, in their order.
    pub edges: Range<usize>,
    pub first_determinisation: TreeIndex,
    /// If rivals choose at the same time, the edge whose result is each world's `control_variate`.
    pub reference_edge: Option<TreeIndex>,
    pub visits: u32,
    pub mean_advantage: f32,
    pub mean_utility: f32,
}

/// One way that the hidden cards, and the rivals' secret choices, may be at a node. All of its
/// edges meet the same worlds in the same order, so that luck does not tell them apart.
pub(super) struct Determinisation<S> {
    pub state: S,
    /// What of a result is the luck of this world, and is taken off it to give a gain.
    pub control_variate: ValueEstimate,
    pub next: TreeIndex,
}

#[derive(Clone, Copy)]
pub(super) struct ActionEdge {
    pub prior: f32,
    pub visits: u32,
    pub mean_advantage: f32,
    pub chance_node: TreeIndex,
}

/// An edge's branches, which form a ring and take turns.
pub(super) struct ChanceNode {
    pub count: u32,
    pub newest: TreeIndex,
    pub latest: TreeIndex,
    /// Whether the action leads to different positions in different worlds.
    pub is_stochastic: bool,
}

/// An action played in one world.
pub(super) struct ChanceBranch {
    pub determinisation: TreeIndex,
    /// `NONE` until its second visit.
    pub node: TreeIndex,
    pub next: TreeIndex,
}

pub(super) struct SearchTree<S> {
    pub nodes: Vec<DecisionNode>,
    pub determinisations: Vec<Determinisation<S>>,
    pub edges: Vec<ActionEdge>,
    pub chance_nodes: Vec<ChanceNode>,
    pub branches: Vec<ChanceBranch>,
    /// By a hash of an edge and of what was seen after it. Branches that look alike share a node.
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

    /// About how much memory it takes. The sizes are fixed, so that all platforms fill up alike.
    pub fn bytes(&self) -> usize {
        let small = self.edges.len() + self.chance_nodes.len() + self.branches.len();
        80 * self.nodes.len() + size_of::<Determinisation<S>>() * self.determinisations.len() + 16 * small
    }

    /// Forgets all but the root, with its first world and the counts on its edges.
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

    /// Gives the edge a branch into a further world.
    pub fn add_branch(&mut self, edge: usize, determinisation: TreeIndex) -> usize {
        let added = self.branches.len() as TreeIndex;
        let mut next = added;
        if let Some(chance_node) = self.chance_nodes.get_mut(self.edges[edge].chance_node as usize) {
            next = std::mem::replace(&mut self.branches[chance_node.newest as usize].next, added);
            (chance_node.count, chance_node.newest) = (chance_node.count + 1, added);
        } else {
            self.edges[edge].chance_node = self.chance_nodes.len() as TreeIndex;
            self.chance_nodes.push(ChanceNode { count: 1, newest: added, latest: added, is_stochastic: false });
        }
        self.branches.push(ChanceBranch { determinisation, node: NONE, next });
        added as usize
    }

    /// The branch whose turn it is.
    pub fn next_branch(&mut self, chance_node: TreeIndex) -> usize {
        let chance_node = &mut self.chance_nodes[chance_node as usize];
        chance_node.latest = self.branches[chance_node.latest as usize].next;
        chance_node.latest as usize
    }
}
