//! The learned evaluator. It works in integers, so that every processor plays the same move.

mod features;
mod lanes;
mod layers;

pub use features::Features;
pub(crate) use features::{Bag, Describer, Family, MAX_PARTS, Part, Traits, families, lead};
pub use lanes::Instructions;
pub use layers::Network;

use crate::odds::{logistic, softmax};
use crate::search::{Evaluator, Outlook};
use croupier_rules::{MAX_SEATS, Seat};

/// The network of this name in `networks/`, which is read when it is first used.
macro_rules! built_in {
    ($name:literal, $features:expr) => {
        std::sync::LazyLock::new(|| {
            let file = include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                env!(concat!("NETWORK_", $name))
            ));
            $crate::network::Network::read(file, $features).expect("the network fits the features")
        })
    };
}
pub(crate) use built_in;

pub struct Learned<'a> {
    network: &'a Network,
    instructions: Instructions,
    parts: [Part; MAX_PARTS],
    traits: Vec<Traits>,
}

impl<'a> Learned<'a> {
    pub fn new(network: &'a Network) -> Learned<'a> {
        let instructions = Instructions::best();
        Learned { network, instructions, parts: Default::default(), traits: Vec::new() }
    }

    pub fn on(self, instructions: Instructions) -> Learned<'a> {
        Learned { instructions, ..self }
    }

    #[inline]
    pub(crate) fn describe_seat<G: Features>(
        &mut self,
        describer: &impl Describer<G::Action>,
        seat: Seat,
    ) -> &[Part] {
        self.parts.iter_mut().for_each(Part::clear);
        describer.seat(seat, &mut self.parts);
        &self.parts[..G::PARTS]
    }

    #[inline]
    pub(crate) fn describe_actions<A>(
        &mut self,
        describer: &impl Describer<A>,
        seat: Seat,
        actions: &[A],
    ) -> &[Traits] {
        self.traits.resize_with(self.traits.len().max(actions.len()), Traits::default);
        let traits = &mut self.traits[..actions.len()];
        for action in &mut *traits {
            action.bag.clear();
            action.parts = 0;
        }
        describer.actions(seat, actions, traits);
        traits
    }
}

impl<G: Features> Evaluator<G> for Learned<'_> {
    async fn outlook(&mut self, game: &G, state: &G::State, _: Seat) -> Outlook {
        let (describer, players) = (game.describer(state), game.players());
        let (network, instructions) = (self.network, self.instructions);
        let mut seats = [layers::Summary::default(); MAX_SEATS];
        for seat in Seat::all(players) {
            seats[seat.index()] =
                network.summary(instructions, self.describe_seat::<G>(&describer, seat));
        }
        let [mut wins, mut standings] = network.judge(instructions, &seats[..players]);
        softmax(&mut wins[..players], 1.0);
        let par = standings.iter().sum::<f32>() / players as f32;
        standings[..players].iter_mut().for_each(|standing| *standing = logistic(*standing - par));
        Outlook { wins, standings }
    }

    async fn logits(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        logits: &mut [f32],
    ) {
        let describer = game.describer(state);
        self.describe_seat::<G>(&describer, seat);
        self.describe_actions(&describer, seat, actions);
        let (parts, traits) = (&self.parts[..G::PARTS], &self.traits[..actions.len()]);
        self.network.rate(self.instructions, parts, traits, logits);
    }
}
