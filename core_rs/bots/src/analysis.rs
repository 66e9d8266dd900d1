//! One decision, searched for a bot or for a person who wants to know why.

use crate::search::{Candidate, Evaluator, Outlook, Search, at_once};
use crate::{Budget, Heuristic};
use croupier_rules::{FastRandom, Known};

/// A legal action, and what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysed<A> {
    pub action: A,
    /// How many iterations began with it.
    pub visits: u32,
    pub outlook: Outlook,
}

/// A search with the game's own evaluator, run to the end of its budget.
pub(crate) fn searched<'a, G: Heuristic>(
    game: &'a G,
    known: &Known<G>,
    budget: Budget,
    random: &mut FastRandom,
) -> Search<'a, G, impl Evaluator<G>> {
    let seed = random.next_u64();
    let mut search = at_once(Search::new(game, known, game.evaluator(!seed), G::TUNING, seed));
    at_once(search.run(budget));
    search
}

/// Every legal action of the viewer, best first. The first is what `mcts` plays with the same
/// generator. The search may have passed over a `played` action, so that gets a closer look.
pub fn analyse<G: Heuristic>(
    game: &G,
    known: &Known<G>,
    budget: Budget,
    played: Option<G::Action>,
    random: &mut FastRandom,
) -> Vec<Analysed<G::Action>> {
    at_once(conclude(&mut searched(game, known, budget, random), played))
}

/// Gives every action an outlook, and leaves the visits and their order as they were.
pub async fn conclude<G: Heuristic>(
    search: &mut Search<'_, G, impl Evaluator<G>>,
    played: Option<G::Action>,
) -> Vec<Analysed<G::Action>> {
    let ranked = search.candidates();
    search.look_at(ranked[0].visits / 4, |action| Some(action) == played).await;
    search.look_at(1, |_| true).await;
    let looked_at = search.candidates();
    let analysed = |&Candidate { action, visits, .. }: &Candidate<G::Action>| {
        let outlook = looked_at.iter().find(|one| one.action == action).and_then(|one| one.outlook);
        Analysed { action, visits, outlook: outlook.expect("all were looked at") }
    };
    let mut all: Vec<_> = ranked.iter().map(analysed).collect();
    let worth = |one: &Analysed<_>| one.outlook.worth(search.seat());
    all[1..].sort_by(|a, b| b.visits.cmp(&a.visits).then(worth(b).total_cmp(&worth(a))));
    all
}
