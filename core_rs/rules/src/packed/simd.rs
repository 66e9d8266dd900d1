//! SIMD routines on bytes. Every x86-64 processor has SSE2, and a WebAssembly module is built with
//! SIMD or without, so nothing is chosen at run time. Other processors use the plain loops, which
//! also define what each function computes.

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    target_feature = "simd128"
)))]
pub use plain::*;
#[cfg(target_feature = "simd128")]
pub use simd128::*;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use sse2::*;

#[cfg(any(
    test,
    not(any(all(target_arch = "x86_64", target_feature = "sse2"), target_feature = "simd128"))
))]
mod plain {
    /// A mask with a bit set for each byte that is not 0.
    #[inline]
    pub fn not_zero(bytes: [u8; 16]) -> u16 {
        bytes.iter().rfold(0, |bits, &byte| bits << 1 | u16::from(byte != 0))
    }

    /// A mask with a bit set for each row whose bytes exceed the bytes of `means` by at most
    /// `slack` in total. It tests 16 card costs for affordability at once.
    #[inline]
    pub fn within_reach(rows: [u64; 16], means: u64, slack: u8) -> u16 {
        let is_near = |row| gaps(row, means).map(u16::from).sum::<u16>() <= slack.into();
        not_zero(rows.map(|row| is_near(row).into()))
    }

    /// For each of `haves`, the largest amount by which a byte of `need` exceeds the matching byte:
    /// one maximum over the first two words, and one over the third word.
    #[inline]
    pub fn widest_gaps(need: [u64; 3], haves: [[u64; 3]; 4]) -> [[u8; 2]; 4] {
        haves.map(|have| {
            let widest = |word: usize| gaps(need[word], have[word]).fold(0, u8::max);
            [widest(0).max(widest(1)), widest(2)]
        })
    }

    #[inline]
    fn gaps(need: u64, have: u64) -> impl Iterator<Item = u8> {
        let pairs = need.to_le_bytes().into_iter().zip(have.to_le_bytes());
        pairs.map(|(need, have)| need.saturating_sub(have))
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2 {
    use std::array::from_fn;

    use safe_arch::*;

    #[inline(always)]
    pub fn not_zero(bytes: [u8; 16]) -> u16 {
        !move_mask_i8_m128i(cmp_eq_mask_i8_m128i(bytes.into(), zeroed_m128i())) as u16
    }

    #[inline(always)]
    pub fn within_reach(rows: [u64; 16], means: u64, slack: u8) -> u16 {
        let means = pair(means, means);
        let gaps: [m128i; 8] = from_fn(|at| {
            let gaps = sub_saturating_u8_m128i(pair(rows[2 * at], rows[2 * at + 1]), means);
            sum_of_u8_abs_diff_m128i(gaps, zeroed_m128i())
        });
        let by_four: [m128i; 4] =
            from_fn(|at| pack_i32_to_i16_m128i(gaps[2 * at], gaps[2 * at + 1]));
        let [low, high] = from_fn(|at| {
            let by_eight = pack_i32_to_i16_m128i(by_four[2 * at], by_four[2 * at + 1]);
            cmp_gt_mask_i16_m128i(by_eight, set_splat_i16_m128i(slack.into()))
        });
        !move_mask_i8_m128i(pack_i16_to_i8_m128i(low, high)) as u16
    }

    /// Each step interleaves two registers and keeps the larger of each pair of bytes, so all eight
    /// maxima are found together.
    #[inline(always)]
    pub fn widest_gaps(need: [u64; 3], haves: [[u64; 3]; 4]) -> [[u8; 2]; 4] {
        let gaps = |need, have| sub_saturating_u8_m128i(need, have);
        let by_two = haves.map(|have| {
            let long = gaps(pair(need[0], need[1]), pair(have[0], have[1]));
            let long = max_u8_m128i(long, unpack_high_i64_m128i(long, long));
            unpack_low_i8_m128i(long, gaps(pair(need[2], 0), pair(have[2], 0)))
        });
        let [low, high] = from_fn(|at| {
            let (a, b) = (by_two[2 * at], by_two[2 * at + 1]);
            max_u8_m128i(unpack_low_i16_m128i(a, b), unpack_high_i16_m128i(a, b))
        });
        let all = max_u8_m128i(unpack_low_i32_m128i(low, high), unpack_high_i32_m128i(low, high));
        let widest = max_u8_m128i(all, unpack_high_i64_m128i(all, all));
        let widest = get_i64_from_m128i_s(widest).to_le_bytes();
        from_fn(|at| [widest[2 * at], widest[2 * at + 1]])
    }

    #[inline(always)]
    fn pair(low: u64, high: u64) -> m128i {
        [low, high].into()
    }
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use core::arch::wasm32::*;
    use std::array::from_fn;

    #[inline(always)]
    pub fn not_zero(bytes: [u8; 16]) -> u16 {
        let both = u128::from_le_bytes(bytes);
        !u8x16_bitmask(u8x16_eq(u64x2(both as u64, (both >> 64) as u64), u8x16_splat(0)))
    }

    /// Each step adds neighbouring lanes and packs two registers into one. A sum that saturates at
    /// 255 would pass for a `slack` of 255, so the sums are kept in 16 bits.
    #[inline(always)]
    pub fn within_reach(rows: [u64; 16], means: u64, slack: u8) -> u16 {
        let by_two: [v128; 8] = from_fn(|at| {
            let gaps = u8x16_sub_sat(u64x2(rows[2 * at], rows[2 * at + 1]), u64x2_splat(means));
            u16x8_extadd_pairwise_u8x16(gaps)
        });
        let halved = |a, b| {
            i16x8_narrow_i32x4(i32x4_extadd_pairwise_i16x8(a), i32x4_extadd_pairwise_i16x8(b))
        };
        let by_four: [v128; 4] = from_fn(|at| halved(by_two[2 * at], by_two[2 * at + 1]));
        let [low, high] = from_fn(|at| {
            i16x8_gt(halved(by_four[2 * at], by_four[2 * at + 1]), i16x8_splat(slack.into()))
        });
        !u8x16_bitmask(i8x16_narrow_i16x8(low, high))
    }

    /// Each step keeps the larger of each pair of neighbouring bytes, and packs two registers into
    /// one.
    #[inline(always)]
    pub fn widest_gaps(need: [u64; 3], haves: [[u64; 3]; 4]) -> [[u8; 2]; 4] {
        let by_one = haves.map(|have| {
            let first = u8x16_sub_sat(u64x2(need[0], need[2]), u64x2(have[0], have[2]));
            u8x16_max(first, u8x16_sub_sat(u64x2(need[1], 0), u64x2(have[1], 0)))
        });
        let halved = |a, b| {
            let larger = |all| u16x8_shr(u8x16_max(all, u16x8_shl(all, 8)), 8);
            u8x16_narrow_i16x8(larger(a), larger(b))
        };
        let by_four = halved(halved(by_one[0], by_one[1]), halved(by_one[2], by_one[3]));
        let widest = u64x2_extract_lane::<0>(halved(by_four, by_four)).to_le_bytes();
        from_fn(|at| [widest[2 * at], widest[2 * at + 1]])
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::{FastRandom, Random};

    #[test]
    fn the_vector_code_agrees_with_the_plain_loops() {
        let random = &mut FastRandom::new(1);
        for bound in [2, 4, 9, 256].into_iter().cycle().take(20_000) {
            let mut byte = || random.below(bound) as u8;
            let (bytes, slack) = (from_fn(|_| byte()), byte());
            let mut word = || u64::from_le_bytes(from_fn(|_| byte()));
            let (rows, means) = (from_fn(|_| word()), word());
            let (need, haves) = (from_fn(|_| word()), from_fn(|_| from_fn(|_| word())));

            assert_eq!(not_zero(bytes), plain::not_zero(bytes));
            assert_eq!(within_reach(rows, means, slack), plain::within_reach(rows, means, slack));
            assert_eq!(widest_gaps(need, haves), plain::widest_gaps(need, haves));
        }
    }
}
