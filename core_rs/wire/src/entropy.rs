//! Randomness from the operating system, which the rules never ask for themselves.

use croupier_rules::{FastRandom, Seed};

pub fn secret_seed() -> Seed {
    let mut key = [0; 32];
    getrandom::fill(&mut key).expect("the operating system has a random generator");
    Seed::Key(key)
}

/// A random generator for a bot, seeded by the operating system and unrelated to any deal.
pub fn fresh_random() -> FastRandom {
    FastRandom::new(getrandom::u64().expect("the operating system has a random generator"))
}
