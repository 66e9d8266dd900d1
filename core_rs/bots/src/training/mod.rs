//! The parts of the trainer that must be fast: self-play, and matches between two networks.

mod samples;
mod self_play;

pub use samples::TrainingSamples;
pub use self_play::SelfPlayConfig;

use self::self_play::SelfPlayRunner;
use crate::SearchBudget;
use crate::network::{Network, NetworkEvaluator, NetworkFeatures};
use crate::search::{TreeSearch, at_once};
use croupier_rules::{Error, FastRandom, Known, NoEvents, Outcome, Seat};

/// The trainer's object-safe interface to any game that has [`NetworkFeatures`]. A network is
/// passed as the bytes of its file.
pub trait Trainable {
    /// The network's name, its number of input features, and the number of feature bags for a seat.
    fn shape(&self) -> (&'static str, usize, usize);

    fn self_play(
        &self,
        network: &[u8],
        config: SelfPlayConfig,
        games: u32,
        seed: u64,
    ) -> Result<TrainingSamples, Error>;

    /// Plays one deal in each rotation of the seats, with the two networks in alternate seats.
    /// Returns, for each game and seat, the network's index and the seat's rank.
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
        let mut playing = SelfPlayRunner {
            game: self,
            network,
            config,
            random,
            samples: TrainingSamples::default(),
        };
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
                let (known, evaluator) = (
                    Known::new(self, &state, Some(seat)),
                    NetworkEvaluator::new(&networks[side(seat)]),
                );
                let mut search = at_once(TreeSearch::new(
                    self,
                    &known,
                    evaluator,
                    G::SEARCH_PARAMETERS,
                    random.next_u64(),
                ));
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
