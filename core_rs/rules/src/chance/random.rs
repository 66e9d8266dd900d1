/// A source of random numbers.
///
/// `below` and `shuffle` are part of the record format: a seed must give the same deal in
/// every release.
pub trait Random {
    /// The next 32 random bits.
    fn next_u32(&mut self) -> u32;

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject method.
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// The Fisher-Yates shuffle, from the last item down.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The fast random generator (SplitMix64) that bots and playouts use. It is predictable, so it
/// never deals a game whose cards are secret.
#[derive(Clone, Debug)]
pub struct FastRandom(u64);

impl FastRandom {
    /// Makes a generator. The same seed gives the same numbers on every platform.
    pub fn new(seed: u64) -> FastRandom {
        FastRandom(seed)
    }

    /// The current state, as the seed of a generator that would continue this sequence.
    #[doc(hidden)]
    pub fn seed(&self) -> u64 {
        self.0
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

impl Random for FastRandom {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }
}
