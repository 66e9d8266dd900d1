//! Bit sets: integers used as sets of small numbers.

/// The positions of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}

/// A 1 in each byte.
pub const ONES: u64 = 0x0101_0101_0101_0101;

/// `NTH_IN_BYTE[byte][n]` is the position of the byte's n-th set bit.
static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
};

/// Selects one set bit without branching. `pick` gets the number of set bits and returns an index
/// among them; the result is that bit's position.
#[inline(always)]
pub fn pick_one(bits: u64, pick: impl FnOnce(usize) -> usize) -> usize {
    let pairs = bits - (bits >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    // Byte i of `running` counts the set bits in bytes 0 to i of `bits`.
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let n = pick((running >> 56) as usize) as u64;
    let beyond = !(((n * ONES) | (0x80 * ONES)) - running) & (0x80 * ONES);
    let shift = beyond.trailing_zeros() & 56;
    let before = (running << 8 >> shift) & 0xff;
    shift as usize
        + usize::from(NTH_IN_BYTE[(bits >> shift) as u8 as usize][(n - before) as usize & 7])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FastRandom;

    #[test]
    fn pick_one_finds_every_set_bit_in_order() {
        let mut random = FastRandom::new(1);
        let words = (0..2000).map(|_| random.next_u64() & random.next_u64());
        for bits in words.chain([1, 1 << 63, u64::MAX]) {
            for (n, position) in ones(bits.into()).enumerate() {
                let pick = |count| {
                    assert_eq!(count, bits.count_ones() as usize);
                    n
                };
                assert_eq!(pick_one(bits, pick), position);
            }
        }
    }
}
