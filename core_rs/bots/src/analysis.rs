//! Searches one decision, and reports each legal action's visits and value.

use crate::search::{Evaluator, SearchedAction, TreeSearch, ValueEstimate, at_once};
use crate::{Heuristic, SearchBudget};
use croupier_rules::{FastRandom, Known, Seat};

/// A legal action with its visit count and estimated value, as an analysis reports them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnalysedAction<A> {
    pub action: A,
    /// How many iterations of the search began with this action.
    pub visits: u32,
    pub value: ValueEstimate,
}

/// Runs a search with the game's built-in evaluator until the budget is spent.
pub(crate) fn searched<'a, G: Heuristic>(
    game: &'a G,
    known: &Known<G>,
    budget: SearchBudget,
    random: &mut FastRandom,
) -> TreeSearch<'a, G, impl Evaluator<G>> {
    let seed = random.next_u64();
    let mut search =
        at_once(TreeSearch::new(game, known, game.evaluator(!seed), G::SEARCH_PARAMETERS, seed));
    at_once(search.run(budget));
    search
}

/// Analyses every legal action of the viewer, best first. The first action is the move that `mcts`
/// plays with the same random generator. The action that was `played` gets extra visits, because
/// the search may have spent few on it.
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

/// Finishes a search by giving every root action a value. Unvisited actions are visited once, but
/// only the extra visits of `played` are added to the reported counts.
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

/// Subtracts a share of the search's depth bias from a value. The correction shrinks as the chance
/// to win nears 0 or 1, so that a forced win or loss stays as it is.
fn without_depth_bias(
    value: ValueEstimate,
    depth_bias: &ValueEstimate,
    share: f32,
    seat: Seat,
) -> ValueEstimate {
    let (win, excess) = (value.wins[seat.index()], depth_bias.wins[seat.index()].abs());
    let at_most = win * (1.0 - win) / excess.max(f32::EPSILON);
    value.add_scaled(-share.min(at_most), depth_bias).clamped()
}
