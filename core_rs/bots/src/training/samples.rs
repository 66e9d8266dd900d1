//! Training samples from self-play: the network's inputs, with their value and policy targets.

use crate::network::{FeatureBag, NetworkEvaluator, NetworkFeatures};
use crate::probability::softmax;
use crate::search::{Evaluator, ValueEstimate, at_once};
use croupier_rules::Seat;

/// A training sample keeps at most this many of a decision's actions, the best first.
pub(super) const MAX_ACTIONS: usize = 32;

/// A training sample for each self-play decision, in flat arrays. Seats are numbered from the seat
/// that decides. Samples from quick games have no actions.
#[derive(Default)]
pub struct TrainingSamples {
    /// The input features of the seats: a bag for each part of each seat.
    pub seats: PackedBags,
    /// The input features of the actions: `MAX_ACTIONS` bags a sample, padded with empty bags.
    pub actions: PackedBags,
    /// For each action, a bit mask of the seat's parts that the action concerns.
    pub action_parts: Vec<u8>,
    /// The policy target of each action.
    pub policy: Vec<f32>,
    /// The value targets: for each seat, its chance to win and its standing.
    pub values: Vec<f32>,
    /// The values that the network predicted. A test compares these and `priors` with the output of
    /// the trainer's floating-point model.
    pub predicted_values: Vec<f32>,
    /// The prior that the network gave each action.
    pub priors: Vec<f32>,
}

/// Many feature bags, stored end to end with the size of each.
#[derive(Default)]
pub struct PackedBags {
    pub features: Vec<u16>,
    pub sizes: Vec<u8>,
}

impl TrainingSamples {
    pub(super) fn add_seats<G: NetworkFeatures>(
        &mut self,
        game: &G,
        evaluator: &mut NetworkEvaluator,
        state: &G::State,
        seat: Seat,
    ) {
        let extractor = game.extractor(state);
        for other in round_from(seat, game.players()) {
            evaluator
                .describe_seat::<G>(&extractor, Seat(other as u8))
                .iter()
                .for_each(|part| self.seats.add(part));
        }
    }

    pub(super) fn add_actions<G: NetworkFeatures>(
        &mut self,
        game: &G,
        evaluator: &mut NetworkEvaluator,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        policy: Vec<f32>,
    ) {
        let end = self.action_parts.len() + MAX_ACTIONS;
        for traits in evaluator.describe_actions(&game.extractor(state), seat, actions) {
            self.actions.add(&traits.bag);
            self.action_parts.push(traits.parts);
        }
        let mut priors = vec![0.0; actions.len()];
        at_once(evaluator.logits(game, state, seat, actions, &mut priors));
        softmax(&mut priors, 1.0);
        self.policy.extend(policy);
        self.priors.extend(priors);
        self.predicted_values.extend(flat(
            at_once(evaluator.value(game, state, seat)),
            seat,
            game.players(),
        ));

        self.actions.sizes.resize(end, 0);
        self.action_parts.resize(end, 0);
        self.policy.resize(end, 0.0);
        self.priors.resize(end, 0.0);
    }

    pub(super) fn add_value(&mut self, value: ValueEstimate, seat: Seat, players: usize) {
        self.values.extend(flat(value, seat, players));
    }
}

impl PackedBags {
    fn add<const ROOM: usize>(&mut self, bag: &FeatureBag<ROOM>) {
        self.features.extend(bag.features());
        self.sizes.push(bag.features().len() as u8);
    }
}

fn round_from(seat: Seat, players: usize) -> impl Iterator<Item = usize> {
    (seat.index()..players).chain(0..seat.index())
}

fn flat(value: ValueEstimate, from: Seat, players: usize) -> impl Iterator<Item = f32> {
    round_from(from, players).flat_map(move |seat| [value.wins[seat], value.standings[seat]])
}
