use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::refuse;
use crate::{Error, FastRandom, Random, causes};

/// The seed from which a game's cards are shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// A 64-bit seed, which is handy for experiments but easy to guess.
    Number(u64),
    /// A 256-bit seed, written as 64 hex digits.
    Key([u8; 32]),
}

impl Seed {
    /// Reads a JSON integer, or a string of 64 hex digits or of a decimal integer.
    #[doc(hidden)]
    pub fn from_json(value: &Value) -> Result<Seed, Error> {
        let seed = match value {
            Value::Number(number) => number.as_u64().map(Seed::Number),
            Value::String(text) => match text.trim() {
                digits if digits.len() == 64 => key_from_hex(digits).map(Seed::Key),
                digits => digits.parse().ok().map(Seed::Number),
            },
            _ => None,
        };
        let Some(seed) = seed else {
            refuse!(Setup: causes::bad_seed());
        };
        Ok(seed)
    }

    #[doc(hidden)]
    pub fn to_json(self) -> Value {
        match self {
            Seed::Number(number) => number.into(),
            Seed::Key(key) => hex(&key).into(),
        }
    }

    /// The 32 bytes that key the generator; a number is its 256-bit big-endian form.
    #[doc(hidden)]
    pub fn key(self) -> [u8; 32] {
        match self {
            Seed::Key(key) => key,
            Seed::Number(number) => {
                let mut key = [0; 32];
                key[24..].copy_from_slice(&number.to_be_bytes());
                key
            }
        }
    }

    #[doc(hidden)]
    pub fn to_hex(self) -> String {
        hex(&self.key())
    }

    /// The SHA-256 of the key in hex, which may be published while the seed is secret.
    #[doc(hidden)]
    pub fn commitment(self) -> String {
        hex(&Sha256::digest(self.key()))
    }

    /// Derives a new seed as the SHA-256 of this seed and `number`. Anyone who knows this seed can
    /// verify the new seed, but the new seed reveals nothing about this one.
    pub(crate) fn derived(self, number: u32) -> Seed {
        Seed::Key(
            Sha256::new_with_prefix(self.key())
                .chain_update(number.to_be_bytes())
                .finalize()
                .into(),
        )
    }

    /// The random generator that shuffles a deal: the ChaCha20 stream of this seed's key.
    pub fn generator(self) -> impl Random {
        ChaCha20Rng::from_seed(self.key())
    }

    /// The random generator that deals a position's unknown cards. A numeric seed is easy to guess
    /// anyway, so it gets the fast generator, which matters to a bot that draws thousands of
    /// samples.
    pub(crate) fn dealer(self) -> impl Random {
        match self {
            Seed::Number(number) => DealRandom::Quick(FastRandom::new(number)),
            Seed::Key(key) => DealRandom::Secure(Box::new(ChaCha20Rng::from_seed(key))),
        }
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        Seed::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// The random generator that deals unknown cards: fast for a numeric seed, secure for a key.
enum DealRandom {
    Quick(FastRandom),
    Secure(Box<ChaCha20Rng>),
}

impl Random for DealRandom {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        match self {
            DealRandom::Quick(random) => random.next_u32(),
            DealRandom::Secure(random) => Random::next_u32(&mut **random),
        }
    }
}

impl Random for ChaCha20Rng {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        Rng::next_u32(self)
    }
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

fn key_from_hex(digits: &str) -> Option<[u8; 32]> {
    let mut key = [0; 32];
    for (position, digit) in digits.chars().enumerate() {
        key[position / 2] = key[position / 2] << 4 | digit.to_digit(16)? as u8;
    }
    Some(key)
}
