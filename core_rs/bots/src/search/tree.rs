//! The records of a search. They refer to each other by index, so that growing seldom allocates.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Outlook;
use croupier_rules::Seat;

pub(super) type Index = u32;
pub(super) const NONE: Index = Index::MAX;
pub(super) const ROOT: Index = 0;

/// A decision.
pub(super) struct Node {
    pub seat: Seat,
    /// One for each legal action, in their order.
    pub edges: Range<usize>,
    pub first_world: Index,
    /// If rivals choose at the same time, the edge whose result is each world's `baseline`.
    pub yardstick: Option<Index>,
    pub visits: u32,
    pub mean_gain: f32,
    pub mean_worth: f32,
}

/// One way that the hidden cards, and the rivals' secret choices, may be at a node. All of its
/// edges meet the same worlds in the same order, so that luck does not tell them apart.
pub(super) struct World<S> {
    pub state: S,
    /// What of a result is the luck of this world, and is taken off it to give a gain.
    pub baseline: Outlook,
    pub next: Index,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub prior: f32,
    pub visits: u32,
    pub mean_gain: f32,
    pub fan: Index,
}

/// An edge's branches, which form a ring and take turns.
pub(super) struct Fan {
    pub count: u32,
    pub newest: Index,
    pub latest: Index,
    /// Whether the action leads to different positions in different worlds.
    pub is_chance: bool,
}

/// An action played in one world.
pub(super) struct Branch {
    pub world: Index,
    /// `NONE` until its second visit.
    pub node: Index,
    pub next: Index,
}

pub(super) struct Tree<S> {
    pub nodes: Vec<Node>,
    pub worlds: Vec<World<S>>,
    pub edges: Vec<Edge>,
    pub fans: Vec<Fan>,
    pub branches: Vec<Branch>,
    /// By a hash of an edge and of what was seen after it. Branches that look alike share a node.
    pub seen: FxHashMap<u64, Index>,
}

impl<S> Tree<S> {
    pub fn new() -> Tree<S> {
        Tree {
            nodes: Vec::with_capacity(64),
            worlds: Vec::with_capacity(64),
            edges: Vec::with_capacity(2048),
            fans: Vec::with_capacity(256),
            branches: Vec::with_capacity(256),
            seen: FxHashMap::default(),
        }
    }

    /// About how much memory it takes. The sizes are fixed, so that all platforms fill up alike.
    pub fn bytes(&self) -> usize {
        let small = self.edges.len() + self.fans.len() + self.branches.len();
        80 * self.nodes.len() + size_of::<World<S>>() * self.worlds.len() + 16 * small
    }

    /// Forgets all but the root, with its first world and the counts on its edges.
    pub fn cut_back(&mut self) {
        self.nodes.truncate(1);
        self.worlds.truncate(1);
        self.worlds[0].next = NONE;
        self.edges.truncate(self.nodes[0].edges.end);
        self.edges.iter_mut().for_each(|edge| edge.fan = NONE);
        self.fans.clear();
        self.branches.clear();
        self.seen.clear();
    }

    /// Gives the edge a branch into a further world.
    pub fn add_branch(&mut self, edge: usize, world: Index) -> usize {
        let added = self.branches.len() as Index;
        let mut next = added;
        if let Some(fan) = self.fans.get_mut(self.edges[edge].fan as usize) {
            next = std::mem::replace(&mut self.branches[fan.newest as usize].next, added);
            (fan.count, fan.newest) = (fan.count + 1, added);
        } else {
            self.edges[edge].fan = self.fans.len() as Index;
            self.fans.push(Fan { count: 1, newest: added, latest: added, is_chance: false });
        }
        self.branches.push(Branch { world, node: NONE, next });
        added as usize
    }

    /// The branch whose turn it is.
    pub fn next_branch(&mut self, fan: Index) -> usize {
        let fan = &mut self.fans[fan as usize];
        fan.latest = self.branches[fan.latest as usize].next;
        fan.latest as usize
    }
}
