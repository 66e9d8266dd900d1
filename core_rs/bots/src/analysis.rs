//! One decision, searched for a bot or for a person who wants to know why.

use crate::search::{Candidate, Evaluator, Outlook, Search, at_once};
use crate::{Budget, Heuristic};
use croupier_rules::{FastRandom, Known, Seat};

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
    let mut all = at_once(conclude(&mut searched(game, known, budget, random), played));
    for one in &mut all {
        let tempered = one.outlook.wins.map(|win| libm::powf(win, G::CONFIDENCE));
        let total = tempered.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        one.outlook.wins = tempered.map(|win| win / total);
    }
    all
}

/// Gives every action an outlook. Of the visits that this takes, only those of `played` count.
pub async fn conclude<G: Heuristic>(
    search: &mut Search<'_, G, impl Evaluator<G>>,
    played: Option<G::Action>,
) -> Vec<Analysed<G::Action>> {
    let ranked = search.candidates();
    search.look_at(ranked[0].visits / 4, |action| Some(action) == played).await;
    search.look_at(1, |_| true).await;
    let (looked_at, optimism) = (search.candidates(), search.optimism(ranked[0].action));
    let depth = |visits: u32| libm::logf(visits as f32);
    let analysed = |&Candidate { action, visits, .. }: &Candidate<G::Action>| {
        let found = looked_at.iter().find(|one| one.action == action).expect("it is legal");
        let mut outlook = found.outlook.expect("all were looked at");
        if let Some(optimism) = optimism.filter(|_| ranked[0].visits > 1) {
            let share = depth(found.visits) / depth(ranked[0].visits);
            outlook = sobered(outlook, &optimism, share, search.seat());
        }
        let visits = if Some(action) == played { found.visits } else { visits };
        Analysed { action, visits, outlook }
    };
    let mut all: Vec<_> = ranked.iter().map(analysed).collect();
    let worth = |one: &Analysed<_>| one.outlook.worth(search.seat());
    all[1..].sort_by(|a, b| b.visits.cmp(&a.visits).then(worth(b).total_cmp(&worth(a))));
    all
}

/// Takes off a share of the optimism, but so that a result which the search has settled stays.
fn sobered(outlook: Outlook, optimism: &Outlook, share: f32, seat: Seat) -> Outlook {
    let (win, excess) = (outlook.wins[seat.index()], optimism.wins[seat.index()].abs());
    let at_most = win * (1.0 - win) / excess.max(f32::EPSILON);
    outlook.plus(-share.min(at_most), optimism).clamped()
}
