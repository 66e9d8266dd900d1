//! Self-play, written down as what the network saw and what it should have said.

use crate::network::{FeatureBag, NetworkFeatures, NetworkEvaluator};
use crate::probability::softmax;
use crate::search::{Evaluator, ValueEstimate, at_once};
use croupier_rules::Seat;

/// A lesson keeps this many of a decision's best actions.
pub(super) const MAX_ACTIONS: usize = 32;

/// One lesson for each decision, in flat arrays. Seats count from the one that decides.
/// Those of quick games have no actions.
#[derive(Default)]
pub struct TrainingSamples {
    /// A bag for each part of each seat.
    pub seats: PackedBags,
    /// `MAX_ACTIONS` bags, of which those past the last action are empty.
    pub actions: PackedBags,
    /// By action, a bit for each part that it is about.
    pub action_parts: Vec<u8>,
    /// By action, the prior that it should have.
    pub policy: Vec<f32>,
    /// By seat, its win and its standing as they should be judged.
    pub values: Vec<f32>,
    /// The same, as the network judged them. With `priors`, it lets a test check the trainer's model.
    pub predicted_values: Vec<f32>,
    /// By action, the prior that the network gave it.
    pub priors: Vec<f32>,
}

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
