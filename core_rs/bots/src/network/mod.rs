//! The neural-network evaluator. It computes in integers, so that every processor plays the same
//! move.

mod features;
mod layers;
mod simd;

pub use features::NetworkFeatures;
pub(crate) use features::{
    ActionFeatures, FeatureBag, FeatureExtractor, FeatureFamily, MAX_PARTS, PartBag, families, lead,
};
pub use layers::Network;
pub use simd::InstructionSet;

use crate::probability::{logistic, softmax};
use crate::search::{Evaluator, ValueEstimate};
use croupier_rules::{MAX_SEATS, Seat};

/// The network of a WebAssembly module's one game, which must be set before a search. It is not
/// embedded, so that a page downloads it only for a bot.
#[cfg(target_family = "wasm")]
pub static HOST_NETWORK: std::sync::OnceLock<Network> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
macro_rules! built_in {
    ($name:literal, $features:expr) => {
        $crate::network::HOST_NETWORK.get().expect("the host has given the network")
    };
}

/// Embeds the network file of this name from `networks/`, and parses it on first use.
#[cfg(not(target_family = "wasm"))]
macro_rules! built_in {
    ($name:literal, $features:expr) => {{
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            let file = include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                env!(concat!("NETWORK_", $name))
            ));
            Network::read(file, $features).expect("the network fits the features")
        });
        &NETWORK
    }};
}
pub(crate) use built_in;

/// Gives a search its values and priors from a network, reusing its feature buffers.
pub struct NetworkEvaluator<'a> {
    network: &'a Network,
    instructions: InstructionSet,
    parts: [PartBag; MAX_PARTS],
    traits: Vec<ActionFeatures>,
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(network: &'a Network) -> NetworkEvaluator<'a> {
        let instructions = InstructionSet::best();
        NetworkEvaluator { network, instructions, parts: Default::default(), traits: Vec::new() }
    }

    pub fn on(self, instructions: InstructionSet) -> NetworkEvaluator<'a> {
        NetworkEvaluator { instructions, ..self }
    }

    #[inline]
    pub(crate) fn describe_seat<G: NetworkFeatures>(
        &mut self,
        extractor: &impl FeatureExtractor<G::Action>,
        seat: Seat,
    ) -> &[PartBag] {
        self.parts.iter_mut().for_each(PartBag::clear);
        extractor.seat(seat, &mut self.parts);
        &self.parts[..G::PARTS]
    }

    #[inline]
    pub(crate) fn describe_actions<A>(
        &mut self,
        extractor: &impl FeatureExtractor<A>,
        seat: Seat,
        actions: &[A],
    ) -> &[ActionFeatures] {
        self.traits.resize_with(self.traits.len().max(actions.len()), ActionFeatures::default);
        let traits = &mut self.traits[..actions.len()];
        for action in &mut *traits {
            action.bag.clear();
            action.parts = 0;
        }
        extractor.actions(seat, actions, traits);
        traits
    }
}

impl<G: NetworkFeatures> Evaluator<G> for NetworkEvaluator<'_> {
    async fn value(&mut self, game: &G, state: &G::State, _: Seat) -> ValueEstimate {
        let (extractor, players) = (game.extractor(state), game.players());
        let (network, instructions) = (self.network, self.instructions);
        let mut seats = [layers::SeatEmbedding::default(); MAX_SEATS];
        for seat in Seat::all(players) {
            seats[seat.index()] =
                network.embed_seat(instructions, self.describe_seat::<G>(&extractor, seat));
        }
        let [mut wins, mut standings] = network.value_logits(instructions, &seats[..players]);
        softmax(&mut wins[..players], 1.0);
        let par = standings.iter().sum::<f32>() / players as f32;
        standings[..players].iter_mut().for_each(|standing| *standing = logistic(*standing - par));
        ValueEstimate { wins, standings }
    }

    async fn logits(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        logits: &mut [f32],
    ) {
        let extractor = game.extractor(state);
        self.describe_seat::<G>(&extractor, seat);
        self.describe_actions(&extractor, seat, actions);
        let (parts, traits) = (&self.parts[..G::PARTS], &self.traits[..actions.len()]);
        self.network.policy_logits(self.instructions, parts, traits, logits);
    }
}
