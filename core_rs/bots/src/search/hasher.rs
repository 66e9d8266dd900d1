//! The hasher of the transposition table's keys. Any hasher with no collisions gives the same search.

#[cfg(not(target_pointer_width = "32"))]
pub(super) use rustc_hash::FxHasher as TranspositionHasher;

/// On these targets `FxHasher` has only 32 bits, with which a long search would merge unrelated
/// positions. The usual hashers of 64 bits multiply in 128, which is slow in WebAssembly.
#[cfg(target_pointer_width = "32")]
#[derive(Default)]
pub(super) struct TranspositionHasher(u64);

#[cfg(target_pointer_width = "32")]
impl std::hash::Hasher for TranspositionHasher {
    /// A polynomial hash, as `FxHasher` is. Its words have 32 bits, because a product keeps few
    /// bits of a difference at the top of a longer word.
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(4) {
            let word = chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = self.0.wrapping_add(word).wrapping_mul(0xf135_7aea_2e62_a9c5);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
