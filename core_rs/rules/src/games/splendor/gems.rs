use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use super::GemNames;

/// A kind of gem: one of the five colours, gold, an Orient gold card, or Marvel's Time token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gem {
    White,
    Blue,
    Green,
    Red,
    Black,
    Gold,
    /// In a payment, an Orient card that counts as two gold.
    GoldCard,
    /// Marvel's Time token, which is never spent.
    Time,
}

impl Gem {
    /// The five colours.
    pub const COLOURS: [Gem; 5] = [Gem::White, Gem::Blue, Gem::Green, Gem::Red, Gem::Black];
    /// The six kinds of token in the bank.
    #[doc(hidden)]
    pub const ALL: [Gem; 6] = [Gem::White, Gem::Blue, Gem::Green, Gem::Red, Gem::Black, Gem::Gold];
    #[doc(hidden)]
    pub const KINDS: [Gem; 8] = {
        use Gem::*;
        [White, Blue, Green, Red, Black, Gold, GoldCard, Time]
    };

    #[doc(hidden)]
    pub fn from_letter(letter: char) -> Option<Gem> {
        GemNames::CLASSIC.gem(letter)
    }
}

/// A count for each kind of gem: tokens, bonuses or a cost.
// The counts are packed a byte each into one word. Every count stays below 128 and the total below
// 256, which leaves each byte's top bit free to compare all the counts in one subtraction.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Gems(u64);

const ONES: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = 0x80 * ONES;

impl Gems {
    #[doc(hidden)]
    pub const NONE: Gems = Gems(0);
    /// The most of one gem that a move may name.
    #[doc(hidden)]
    pub const MAX_NAMED: u8 = 20;

    #[doc(hidden)]
    pub const fn of(gem: Gem, count: u8) -> Gems {
        Gems((count as u64) << (8 * gem as u32))
    }

    /// Counts of white, blue, green, red and black.
    #[doc(hidden)]
    pub const fn colours([white, blue, green, red, black]: [u8; 5]) -> Gems {
        Gems(u64::from_le_bytes([white, blue, green, red, black, 0, 0, 0]))
    }

    /// One of each colour whose bit is set; white is bit 0.
    #[doc(hidden)]
    pub const fn one_of_each(colours: u8) -> Gems {
        Gems(((colours & 0x1f) as u64 * 0x1020_4081) & ONES)
    }

    /// The count of one gem.
    #[inline]
    pub const fn get(self, gem: Gem) -> u8 {
        (self.0 >> (8 * gem as u32)) as u8
    }

    /// The counts as an array, in the order of [`Gem::KINDS`].
    #[doc(hidden)]
    #[inline]
    pub const fn counts(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub(super) const fn word(self) -> u64 {
        self.0
    }

    /// The sum of all counts.
    #[inline]
    pub const fn total(self) -> u8 {
        (self.0.wrapping_mul(ONES) >> 56) as u8
    }

    #[doc(hidden)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The counts of the five colours, with all other kinds set to 0.
    #[doc(hidden)]
    #[inline]
    pub const fn without_gold(self) -> Gems {
        Gems(self.0 & 0xff_ffff_ffff)
    }

    /// Whether there is at least as much of every gem as `other` has.
    #[inline]
    pub const fn covers(self, other: Gems) -> bool {
        ((self.0 | TOPS) - other.0) & TOPS == TOPS
    }

    /// What is left after taking `other` away, with no count below 0.
    #[inline]
    pub const fn saturating_sub(self, other: Gems) -> Gems {
        let difference = (self.0 | TOPS) - other.0;
        let enough = difference & TOPS;
        Gems(difference & (enough - (enough >> 7)))
    }

    /// A bit mask of the kinds of gem whose count is at least `count`; white is bit 0.
    #[doc(hidden)]
    #[inline]
    pub const fn kinds_with(self, count: u8) -> u8 {
        let enough = ((self.0 | TOPS) - count as u64 * ONES) & TOPS;
        (enough.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
    }

    /// The gems that are present, with their counts, in the order of the notation.
    pub fn iter(self) -> impl Iterator<Item = (Gem, u8)> {
        Gem::KINDS.into_iter().map(move |gem| (gem, self.get(gem))).filter(|&(_, count)| count > 0)
    }

    /// Each count halved, rounding up.
    #[doc(hidden)]
    pub const fn halved(self) -> Gems {
        Gems((self.0 + ONES) >> 1 & !TOPS)
    }
}

impl Add for Gems {
    type Output = Gems;

    #[inline]
    fn add(self, other: Gems) -> Gems {
        Gems(self.0 + other.0)
    }
}

impl Sub for Gems {
    type Output = Gems;

    #[inline]
    fn sub(self, other: Gems) -> Gems {
        debug_assert!(self.covers(other));
        Gems(self.0 - other.0)
    }
}

impl AddAssign for Gems {
    #[inline]
    fn add_assign(&mut self, other: Gems) {
        *self = *self + other;
    }
}

impl SubAssign for Gems {
    #[inline]
    fn sub_assign(&mut self, other: Gems) {
        *self = *self - other;
    }
}

/// Writes one letter for each token, as in `WWY`.
impl fmt::Display for Gems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        GemNames::CLASSIC.letters(*self).fmt(f)
    }
}

impl fmt::Debug for Gems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Gems({self})")
    }
}
