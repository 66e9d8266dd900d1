//! Plays self-play games, and turns their decisions into training samples.

use super::samples::{MAX_ACTIONS, TrainingSamples};
use crate::SearchBudget;
use crate::levels::sample_prior;
use crate::network::{Network, NetworkEvaluator, NetworkFeatures};
use crate::probability::{draw, softmax, uniform};
use crate::search::{Evaluator, SearchedAction, TreeSearch, ValueEstimate, at_once, utility_scale};
use croupier_rules::{FastRandom, Known, NoEvents, Seat, Seats};

/// The inverse temperature with which a quick game that has no search samples the priors.
const QUICK_INVERSE_TEMPERATURE: f32 = 3.0;

/// The recipe's settings for self-play, which `training/README.md` explains.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlayConfig {
    /// A quick game uses little or no search, and gives value targets but no policy targets.
    pub is_quick: bool,
    pub iterations: u32,
    pub temperature: f32,
    pub inertia: f32,
    pub wandering: f32,
    pub trace: f32,
}

/// The estimated values of the best move and of the played move at one self-play decision.
struct DecisionValues {
    seat: Seat,
    best: ValueEstimate,
    played: ValueEstimate,
}

/// Plays self-play games with one network, and collects their training samples.
pub(super) struct SelfPlayRunner<'a, G> {
    pub game: &'a G,
    pub network: &'a Network,
    pub config: SelfPlayConfig,
    pub random: FastRandom,
    pub samples: TrainingSamples,
}

impl<'a, G: NetworkFeatures> SelfPlayRunner<'a, G> {
    pub fn play_game(&mut self) {
        let (game, mut decisions) = (self.game, Vec::new());
        let mut state = game.shuffle(&mut self.random);
        while let Some(seat) = game.to_move(&state).first() {
            let (action, values) = match self.config {
                SelfPlayConfig { is_quick: false, .. } => self.decide_by_full_search(&state, seat),
                SelfPlayConfig { iterations: 0, .. } => self.decide_by_prior(&state, seat),
                SelfPlayConfig { .. } => self.decide_by_quick_search(&state, seat),
            };
            decisions.push((values, game.to_move(&state) == Seats::only(seat)));
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        self.add_value_targets(ValueEstimate::at_end(game, &state), decisions);
    }

    fn search(&mut self, state: &G::State, seat: Seat) -> Vec<SearchedAction<G::Action>> {
        let (known, evaluator) =
            (Known::new(self.game, state, Some(seat)), NetworkEvaluator::new(self.network));
        let mut search = at_once(TreeSearch::new(
            self.game,
            &known,
            evaluator,
            G::SEARCH_PARAMETERS,
            self.random.next_u64(),
        ));
        at_once(search.visit_at_least(1, |_| !self.config.is_quick));
        at_once(search.run(SearchBudget::of_iterations(self.config.iterations)));
        search.candidates()
    }

    fn decide_by_full_search(
        &mut self,
        state: &G::State,
        seat: Seat,
    ) -> (G::Action, Option<DecisionValues>) {
        let mut candidates = self.search(state, seat);
        candidates.truncate(MAX_ACTIONS);
        let policy = improved_policy(&candidates, seat, self.config);
        let wanders = uniform(&mut self.random) < self.config.wandering;
        let chosen = if wanders { draw(&policy, &mut self.random) } else { 0 };
        let [best, played] = [0, chosen].map(|at| value(&candidates[at]));
        let actions: Vec<_> = candidates.iter().map(|candidate| candidate.action).collect();
        let evaluator = &mut NetworkEvaluator::new(self.network);
        self.samples.add_seats(self.game, evaluator, state, seat);
        self.samples.add_actions(self.game, evaluator, state, seat, &actions, policy);
        (actions[chosen], Some(DecisionValues { seat, best, played }))
    }

    fn decide_by_quick_search(
        &mut self,
        state: &G::State,
        seat: Seat,
    ) -> (G::Action, Option<DecisionValues>) {
        let first = self.search(state, seat)[0];
        self.samples.add_seats(self.game, &mut NetworkEvaluator::new(self.network), state, seat);
        (first.action, Some(DecisionValues { seat, best: value(&first), played: value(&first) }))
    }

    /// Samples a move from the priors. Seats that choose simultaneously share one position, so only
    /// the last of them adds a training sample.
    fn decide_by_prior(
        &mut self,
        state: &G::State,
        seat: Seat,
    ) -> (G::Action, Option<DecisionValues>) {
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
        let values = (self.game.to_move(state) == Seats::only(seat)).then(|| {
            self.samples.add_seats(self.game, evaluator, state, seat);
            let best = at_once(evaluator.value(self.game, state, seat));
            DecisionValues { seat, best, played: best }
        });
        (action, values)
    }

    /// Computes TD(λ) value targets: each decision's estimate plus a decaying share of the later
    /// temporal-difference errors. An error is measured from the played move's value, so an
    /// exploratory move does not lower the target of its position.
    fn add_value_targets(
        &mut self,
        end: ValueEstimate,
        decisions: Vec<(Option<DecisionValues>, bool)>,
    ) {
        let players = self.game.players();
        let by_decision = libm::powf(self.config.trace, 1.0 / players as f32);
        let (mut later, mut kept, mut targets) = (end, 1.0, Vec::new());
        for (values, moves_the_game_on) in decisions.into_iter().rev() {
            later = if moves_the_game_on { later.discounted() } else { later };
            kept *= by_decision;
            if let Some(DecisionValues { seat, best, played }) = values {
                (later, kept) = (best.add_scaled(kept, &later.add_scaled(-1.0, &played)), 1.0);
                targets.push((later.clamped(), seat));
            }
        }
        targets
            .into_iter()
            .rev()
            .for_each(|(target, seat)| self.samples.add_value(target, seat, players));
    }
}

/// The policy target: the priors, shifted toward the actions that the search valued higher. Visit
/// counts would be a much noisier target after so short a search.
fn improved_policy<A>(
    candidates: &[SearchedAction<A>],
    seat: Seat,
    config: SelfPlayConfig,
) -> Vec<f32> {
    let temperature = config.temperature * utility_scale(value(&candidates[0]).utility(seat));
    let logit = |one: &SearchedAction<A>| {
        config.inertia * libm::logf(one.prior) + value(one).utility(seat) / temperature
    };
    let mut policy: Vec<_> = candidates.iter().map(logit).collect();
    softmax(&mut policy, 1.0);
    policy
}

fn value<A>(candidate: &SearchedAction<A>) -> ValueEstimate {
    candidate.value.expect("it was looked at")
}
