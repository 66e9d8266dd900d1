//! One decision, searched for a bot or for a person who wants to know why.

use crate::search::{SearchedAction, Evaluator, ValueEstimate, TreeSearch, at_once};
use crate::{SearchBudget, Heuristic};
use croupier_rules::{FastRandom, Known, Seat};

/// A legal action, and what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnalysedAction<A> {
    pub action: A,
    /// How many iterations began with it.
    pub visits: u32,
    pub value: ValueEstimate,
}

/// A search with the game's own evaluator, run to the end of its budget.
pub(crate) fn searched<'a, G: Heuristic>(
    game: &'a G,
    known: &Known<G>,
    budget: SearchBudget,
    random: &mut FastRandom,
) -> TreeSearch<'a, G, impl Evaluator<G>> {
    let seed = random.next_u64();
    let mut search = at_once(TreeSearch::new(game, known, game.evaluator(!seed), G::SEARCH_PARAMETERS, seed));
    at_once(search.run(budget));
    search
}

/// Every legal action of the viewer, best first. The first is what `mcts` plays with the same
/// generator. The search may have passed over a `played` action, so that gets a closer look.
pub fn analyse<G: Heuristic>(
    game: &G,
    known: &Known<G>,
    budget: SearchBudget,
    played: Option<G::Action>,
    random: &mut FastRandom,
) -> Vec<AnalysedAction<G::Action>> {
    let mut all = at_once(analyse_root(&mut searched(game, known, budget, random), played));
    for one in &mut all {
        let tempered = one.value.wins.map(|win| libm::powf(win, G::CONFIDENCE));
        let total = tempered.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        one.value.wins = tempered.map(|win| win / total);
    }
    all
}

/// Gives every action an outlook. Of the visits that this takes, only those of `played` count.
pub async fn analyse_root<G: Heuristic>(
    search: &mut TreeSearch<'_, G, impl Evaluator<G>>,
    played: Option<G::Action>,
) -> Vec<AnalysedAction<G::Action>> {
    let ranked = search.candidates();
    search.visit_at_least(ranked[0].visits / 4, |action| Some(action) == played).await;
    search.visit_at_least(1, |_| true).await;
    let (looked_at, depth_bias) = (search.candidates(), search.depth_bias(ranked[0].action));
    let depth = |visits: u32| libm::logf(visits as f32);
    let analysed = |&SearchedAction { action, visits, .. }: &SearchedAction<G::Action>| {
        let found = looked_at.iter().find(|one| one.action == action).expect("it is legal");
        let mut value = found.value.expect("all were looked at");
        if let Some(depth_bias) = depth_bias.filter(|_| ranked[0].visits > 1) {
            let share = depth(found.visits) / depth(ranked[0].visits);
            value = without_depth_bias(value, &depth_bias, share, search.seat());
        }
        let visits = if Some(action) == played { found.visits } else { visits };
        AnalysedAction { action, visits, value }
    };
    let mut all: Vec<_> = ranked.iter().map(analysed).collect();
    let utility = |one: &AnalysedAction<_>| one.value.utility(search.seat());
    all[1..].sort_by(|a, b| b.visits.cmp(&a.visits).then(utility(b).total_cmp(&utility(a))));
    all
}

/// Takes off a share of the optimism, but so that a result which the search has settled stays.
fn without_depth_bias(value: ValueEstimate, depth_bias: &ValueEstimate, share: f32, seat: Seat) -> ValueEstimate {
    let (win, excess) = (value.wins[seat.index()], depth_bias.wins[seat.index()].abs());
    let at_most = win * (1.0 - win) / excess.max(f32::EPSILON);
    value.add_scaled(-share.min(at_most), depth_bias).clamped()
}
