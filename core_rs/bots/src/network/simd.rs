//! The only SIMD instruction that the network names. The compiler vectorises its other loops.

/// How many blocks of eight sums a dense layer adds to in one pass. WebAssembly's registers are half
/// as wide as those of AVX2, so more would be kept in memory.
pub(super) const BLOCKS_IN_REGISTERS: usize = if cfg!(target_family = "wasm") { 4 } else { 8 };

/// Multiplies 16-bit vectors `a` and `b` lane by lane, and adds each adjacent pair of products to a
/// 32-bit sum, as x86's `pmaddwd` does. The sums wrap on overflow.
pub(super) trait MultiplyAdd: Copy {
    fn add_products(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8];
}

/// The multiply-add for processors without AVX2.
#[derive(Clone, Copy)]
pub(super) struct PortableMultiplyAdd;

#[cfg(not(target_feature = "simd128"))]
impl MultiplyAdd for PortableMultiplyAdd {
    #[inline(always)]
    fn add_products(self, mut sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        let product = |at: usize| i32::from(a[at]) * i32::from(b[at]);
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product(2 * lane).wrapping_add(product(2 * lane + 1)));
        }
        sums
    }
}

#[cfg(target_arch = "x86_64")]
impl MultiplyAdd for pulp::x86::V3 {
    #[inline(always)]
    fn add_products(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        let products = self.avx2._mm256_madd_epi16(pulp::cast(a), pulp::cast(b));
        pulp::cast(self.avx2._mm256_add_epi32(pulp::cast(sums), products))
    }
}

/// A WebAssembly module cannot choose instructions at run time, so its build decides.
#[cfg(target_feature = "simd128")]
impl MultiplyAdd for PortableMultiplyAdd {
    #[inline(always)]
    fn add_products(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, v128};
        let [sums, a, b]: [[v128; 2]; 3] = [pulp::cast(sums), pulp::cast(a), pulp::cast(b)];
        let half = |at: usize| i32x4_add(sums[at], i32x4_dot_i16x8(a[at], b[at]));
        pulp::cast([half(0), half(1)])
    }
}

/// The processor instructions that a network runs on. Every set gives the same results.
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    /// What every processor of the target has.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
}

impl InstructionSet {
    /// The fastest instruction set that this processor has.
    pub fn best() -> InstructionSet {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return InstructionSet::Avx2(avx2);
        }
        InstructionSet::Portable
    }
}

/// Compiles `$work` once for each [`InstructionSet`], and runs the version for `$instructions`.
macro_rules! with_simd {
    ($instructions:expr, $simd:ident => $work:expr) => {
        match $instructions {
            InstructionSet::Portable => {
                let $simd = $crate::network::simd::PortableMultiplyAdd;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_simd;
