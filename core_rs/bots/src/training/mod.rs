//! The trainer's work that has to be quick: self-play, and games between two networks.

mod samples;
mod self_play;

pub use self_play::SelfPlayConfig;
pub use samples::TrainingSamples;

use self::self_play::SelfPlayRunner;
use crate::SearchBudget;
use crate::network::{NetworkFeatures, NetworkEvaluator, Network};
use crate::search::{TreeSearch, at_once};
use croupier_rules::{Error, FastRandom, Known, NoEvents, Outcome, Seat};

/// A game with [`NetworkFeatures`], whichever it is. A network is given as its file.
pub trait Trainable {
    /// The name that its networks go by, how many features it has, and how many parts a seat.
    fn shape(&self) -> (&'static str, usize, usize);

    fn self_play(
        &self,
        network: &[u8],
        config: SelfPlayConfig,
        games: u32,
        seed: u64,
    ) -> Result<TrainingSamples, Error>;

    /// Plays one deal with each rotation of the seats, about half of which the first network holds.
    /// Gives each game's seats as the network's number and its rank.
    fn duel(
        &self,
        networks: [&[u8]; 2],
        iterations: u32,
        seed: u64,
    ) -> Result<Vec<Vec<[u8; 2]>>, Error>;
}

impl<G: NetworkFeatures> Trainable for G {
    fn shape(&self) -> (&'static str, usize, usize) {
        (G::NETWORK, G::COUNT, G::PARTS)
    }

    fn self_play(
        &self,
        network: &[u8],
        config: SelfPlayConfig,
        games: u32,
        seed: u64,
    ) -> Result<TrainingSamples, Error> {
        let (network, random) = (&Network::read(network, G::COUNT)?, FastRandom::new(seed));
        let mut playing =
            SelfPlayRunner { game: self, network, config, random, samples: TrainingSamples::default() };
        (0..games).for_each(|_| playing.play_game());
        Ok(playing.samples)
    }

    fn duel(
        &self,
        networks: [&[u8]; 2],
        iterations: u32,
        seed: u64,
    ) -> Result<Vec<Vec<[u8; 2]>>, Error> {
        let networks =
            [Network::read(networks[0], G::COUNT)?, Network::read(networks[1], G::COUNT)?];
        let (players, random) = (self.players(), &mut FastRandom::new(seed));
        let deal = self.shuffle(random);
        let mut play = |rotation: usize| {
            let (side, mut state) = (|seat: Seat| (seat.index() + rotation) % players % 2, deal);
            while let Some(seat) = self.to_move(&state).first() {
                let (known, evaluator) =
                    (Known::new(self, &state, Some(seat)), NetworkEvaluator::new(&networks[side(seat)]));
                let mut search =
                    at_once(TreeSearch::new(self, &known, evaluator, G::SEARCH_PARAMETERS, random.next_u64()));
                at_once(search.run(SearchBudget::of_iterations(iterations)));
                self.apply(&mut state, seat, search.candidates()[0].action, &mut NoEvents);
            }
            let outcome = Outcome::of(self, &state, &[]).expect("nobody is to move");
            Seat::all(players)
                .map(|seat| [side(seat) as u8, outcome.ranks()[seat.index()]])
                .collect()
        };
        Ok((0..players).map(&mut play).collect())
    }
}
