use sha2::{Digest, Sha256};

use croupier_rules::{FastRandom, Random, Seat, Seed};

/// All of a tournament's chance, derived from one key by SHA-256, so that nothing that a bot
/// sees of one use tells anything of another.
///
/// Games come in groups of as many as there are seats: one line-up in each rotation.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub key: [u8; 32],
    pub players: usize,
    /// Whether the games of a group share one deal.
    pub shared_deals: bool,
}

impl Draw {
    pub fn deal(&self, game: u64) -> Seed {
        let rotation = if self.shared_deals { game % self.players as u64 } else { 0 };
        Seed::Key(self.derive(b"deal", game - rotation))
    }

    /// Orders a line-up for one game of its group.
    pub fn seat(&self, game: u64, line_up: &mut [u32]) {
        let players = self.players as u64;
        FastRandom::new(self.word(b"seat", game / players)).shuffle(line_up);
        line_up.rotate_right((game % players) as usize);
    }

    /// The generator of a game's built-in bots.
    pub fn bots(&self, game: u64) -> FastRandom {
        FastRandom::new(self.word(b"bots", game))
    }

    /// The `game_id` that an outside bot gets for one seat of one game.
    pub fn alias(&self, game: u64, seat: Seat) -> u64 {
        self.word(b"name", game * self.players as u64 + u64::from(seat.0))
    }

    fn derive(&self, purpose: &[u8; 4], number: u64) -> [u8; 32] {
        let hash = Sha256::new().chain_update(self.key).chain_update(purpose);
        hash.chain_update(number.to_be_bytes()).finalize().into()
    }

    fn word(&self, purpose: &[u8; 4], number: u64) -> u64 {
        self.derive(purpose, number)[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
}
