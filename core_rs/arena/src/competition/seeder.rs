use sha2::{Digest, Sha256};

use croupier_rules::{FastRandom, Random, Seat, Seed};

/// Derives all the randomness of a competition's games from one key. Each value is a separate
/// SHA-256 hash, so a bot that sees one value learns nothing about the others.
///
/// Games come in groups of as many games as there are seats. A group plays one line-up of
/// entrants in each rotation of the seats.
#[derive(Clone, Copy, Debug)]
pub struct GameSeeder {
    pub key: [u8; 32],
    pub players: usize,
    /// Whether all games of a group are played on the same deal.
    pub shared_deals: bool,
}

impl GameSeeder {
    pub fn deal_seed(&self, game: u64) -> Seed {
        let rotation = if self.shared_deals { game % self.players as u64 } else { 0 };
        Seed::Key(self.derive(b"deal", game - rotation))
    }

    /// Puts a group's line-up of entrants into the seat order of one game of that group.
    pub fn assign_seats(&self, game: u64, line_up: &mut [u32]) {
        let players = self.players as u64;
        FastRandom::new(self.derive_u64(b"seat", game / players)).shuffle(line_up);
        line_up.rotate_right((game % players) as usize);
    }

    /// The random number generator that the built-in bots of one game share.
    pub fn bot_random(&self, game: u64) -> FastRandom {
        FastRandom::new(self.derive_u64(b"bots", game))
    }

    /// The `game_id` that an outside bot is sent for one seat of one game.
    pub fn game_id(&self, game: u64, seat: Seat) -> u64 {
        self.derive_u64(b"name", game * self.players as u64 + u64::from(seat.0))
    }

    fn derive(&self, purpose: &[u8; 4], number: u64) -> [u8; 32] {
        let hash = Sha256::new().chain_update(self.key).chain_update(purpose);
        hash.chain_update(number.to_be_bytes()).finalize().into()
    }

    fn derive_u64(&self, purpose: &[u8; 4], number: u64) -> u64 {
        self.derive(purpose, number)[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
}
