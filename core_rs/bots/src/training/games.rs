//! Games of self-play.

use super::lessons::{Lessons, MAX_ACTIONS};
use crate::SearchBudget;
use crate::levels::sample_prior;
use crate::network::{NetworkFeatures, NetworkEvaluator, Network};
use crate::probability::{draw, softmax, uniform};
use crate::search::{SearchedAction, Evaluator, ValueEstimate, TreeSearch, at_once, utility_scale};
use croupier_rules::{FastRandom, Known, NoEvents, Seat, Seats};

/// How closely a quick game with no search keeps to the priors' favourite.
const QUICK_INVERSE_TEMPERATURE: f32 = 3.0;

/// The recipe's settings for self-play, which `training/README.md` explains.
#[derive(Clone, Copy, Debug)]
pub struct Teaching {
    /// A quick game teaches only outlooks.
    pub is_quick: bool,
    pub iterations: u32,
    pub temperature: f32,
    pub inertia: f32,
    pub wandering: f32,
    pub trace: f32,
}

/// What was expected at a decision, of the best move and of the one that was played.
struct Verdict {
    seat: Seat,
    best: ValueEstimate,
    played: ValueEstimate,
}

pub(super) struct SelfPlay<'a, G> {
    pub game: &'a G,
    pub network: &'a Network,
    pub teaching: Teaching,
    pub random: FastRandom,
    pub lessons: Lessons,
}

impl<'a, G: NetworkFeatures> SelfPlay<'a, G> {
    pub fn play_game(&mut self) {
        let (game, mut decisions) = (self.game, Vec::new());
        let mut state = game.shuffle(&mut self.random);
        while let Some(seat) = game.to_move(&state).first() {
            let (action, verdict) = match self.teaching {
                Teaching { is_quick: false, .. } => self.decide_with_care(&state, seat),
                Teaching { iterations: 0, .. } => self.decide_by_instinct(&state, seat),
                Teaching { .. } => self.decide_quickly(&state, seat),
            };
            decisions.push((verdict, game.to_move(&state) == Seats::only(seat)));
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        self.teach_outlooks(ValueEstimate::at_end(game, &state), decisions);
    }

    fn search(&mut self, state: &G::State, seat: Seat) -> Vec<SearchedAction<G::Action>> {
        let (known, evaluator) =
            (Known::new(self.game, state, Some(seat)), NetworkEvaluator::new(self.network));
        let mut search =
            at_once(TreeSearch::new(self.game, &known, evaluator, G::SEARCH_PARAMETERS, self.random.next_u64()));
        at_once(search.visit_at_least(1, |_| !self.teaching.is_quick));
        at_once(search.run(SearchBudget::of_iterations(self.teaching.iterations)));
        search.candidates()
    }

    fn decide_with_care(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let mut candidates = self.search(state, seat);
        candidates.truncate(MAX_ACTIONS);
        let policy = improved_policy(&candidates, seat, self.teaching);
        let wanders = uniform(&mut self.random) < self.teaching.wandering;
        let chosen = if wanders { draw(&policy, &mut self.random) } else { 0 };
        let [best, played] = [0, chosen].map(|at| value(&candidates[at]));
        let actions: Vec<_> = candidates.iter().map(|candidate| candidate.action).collect();
        let evaluator = &mut NetworkEvaluator::new(self.network);
        self.lessons.add_seats(self.game, evaluator, state, seat);
        self.lessons.add_actions(self.game, evaluator, state, seat, &actions, policy);
        (actions[chosen], Some(Verdict { seat, best, played }))
    }

    fn decide_quickly(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let first = self.search(state, seat)[0];
        self.lessons.add_seats(self.game, &mut NetworkEvaluator::new(self.network), state, seat);
        (first.action, Some(Verdict { seat, best: value(&first), played: value(&first) }))
    }

    /// Seats that choose at once stand before the same table, so only the last makes a lesson of it.
    fn decide_by_instinct(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let (evaluator, mut actions) = (&mut NetworkEvaluator::new(self.network), Vec::new());
        self.game.legal(state, seat, |action| actions.push(action));
        let action = sample_prior(
            self.game,
            evaluator,
            state,
            seat,
            &actions,
            QUICK_INVERSE_TEMPERATURE,
            &mut self.random,
        );
        let verdict = (self.game.to_move(state) == Seats::only(seat)).then(|| {
            self.lessons.add_seats(self.game, evaluator, state, seat);
            let best = at_once(evaluator.value(self.game, state, seat));
            Verdict { seat, best, played: best }
        });
        (action, verdict)
    }

    /// Temporal differences: each verdict, corrected by a share of the surprises that followed. A
    /// move that wandered off is no surprise, so it does not count against its position.
    fn teach_outlooks(&mut self, end: ValueEstimate, decisions: Vec<(Option<Verdict>, bool)>) {
        let players = self.game.players();
        let by_decision = libm::powf(self.teaching.trace, 1.0 / players as f32);
        let (mut later, mut kept, mut targets) = (end, 1.0, Vec::new());
        for (verdict, moves_the_game_on) in decisions.into_iter().rev() {
            later = if moves_the_game_on { later.discounted() } else { later };
            kept *= by_decision;
            if let Some(Verdict { seat, best, played }) = verdict {
                (later, kept) = (best.add_scaled(kept, &later.add_scaled(-1.0, &played)), 1.0);
                targets.push((later.clamped(), seat));
            }
        }
        targets
            .into_iter()
            .rev()
            .for_each(|(target, seat)| self.lessons.add_outlook(target, seat, players));
    }
}

/// The priors, moved toward the actions that the search found better. Visits would say much less
/// after so short a search.
fn improved_policy<A>(candidates: &[SearchedAction<A>], seat: Seat, teaching: Teaching) -> Vec<f32> {
    let temperature = teaching.temperature * utility_scale(value(&candidates[0]).utility(seat));
    let logit = |one: &SearchedAction<A>| {
        teaching.inertia * libm::logf(one.prior) + value(one).utility(seat) / temperature
    };
    let mut policy: Vec<_> = candidates.iter().map(logit).collect();
    softmax(&mut policy, 1.0);
    policy
}

fn value<A>(candidate: &SearchedAction<A>) -> ValueEstimate {
    candidate.value.expect("it was looked at")
}
