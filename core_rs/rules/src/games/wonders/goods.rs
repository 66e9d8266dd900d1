use std::fmt;
use std::ops::{Add, Range};

use crate::packed::bits::ONES;
use crate::packed::simd;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    Wood,
    Stone,
    Clay,
    Ore,
    Glass,
    Papyrus,
    Loom,
}

/// Raw materials or manufactured goods. No source makes both, so payments are solved for each class
/// separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ResourceClass {
    Raw,
    Manufactured,
}

impl Resource {
    pub const ALL: [Resource; 7] = {
        use Resource::*;
        [Wood, Stone, Clay, Ore, Glass, Papyrus, Loom]
    };

    pub(super) const NAMES: [&str; 7] =
        ["wood", "stone", "clay", "ore", "glass", "papyrus", "loom"];

    pub const fn name(self) -> &'static str {
        Resource::NAMES[self as usize]
    }
}

impl ResourceClass {
    pub const BOTH: [ResourceClass; 2] = [ResourceClass::Raw, ResourceClass::Manufactured];

    /// The resources of this class, as indexes into [`Resource::ALL`].
    pub const fn resources(self) -> Range<usize> {
        match self {
            ResourceClass::Raw => 0..4,
            ResourceClass::Manufactured => 4..7,
        }
    }
}

/// A count of each resource, in the order of [`Resource::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Goods(pub [u8; 7]);

impl Goods {
    /// Counts the goods in a list that names a resource once for each unit.
    pub const fn of(units: &[Resource]) -> Goods {
        let (mut counts, mut unit) = ([0; 7], 0);
        while unit < units.len() {
            counts[units[unit] as usize] += 1;
            unit += 1;
        }
        Goods(counts)
    }

    pub fn units(self, market: ResourceClass) -> u8 {
        self.0[market.resources()].iter().sum()
    }

    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> {
        Resource::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

/// Writes the goods in words, as in "2 wood, 1 ore".
impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.iter().map(|(resource, count)| format!("{count} {}", resource.name()));
        f.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}

/// Production or a cost, stored as a number of units for every subset of the raw resources and of
/// the manufactured resources: the most that the sources can make within the subset, or what the
/// cost needs from it.
///
/// By Hall's marriage theorem, sources cover a cost exactly when they do so for every subset, and
/// the largest gap over the subsets is the number of units missing. So cards that make one of
/// several goods need no search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ResourceCapacity(
    /// A byte for each subset: two words for the raw goods, and one word for the manufactured
    /// goods.
    [u64; 3],
);

impl ResourceCapacity {
    /// What a cost needs, which is also what fixed sources of those goods make.
    #[inline]
    pub const fn fixed(Goods(counts): Goods) -> ResourceCapacity {
        /// For each resource, a 1 for each subset that has the resource.
        const IN_SETS: [[u64; 3]; 7] = {
            const BY_BIT: [u64; 3] =
                [0x0100_0100_0100_0100, 0x0101_0000_0101_0000, 0x0101_0101_0000_0000];
            let [a, b, c] = BY_BIT;
            [[a, a, 0], [b, b, 0], [c, c, 0], [0, ONES, 0], [0, 0, a], [0, 0, b], [0, 0, c]]
        };
        let (mut words, mut resource) = ([0; 3], 0);
        while resource < counts.len() {
            let (count, sets) = (counts[resource] as u64, &IN_SETS[resource]);
            words = [
                words[0] + count * sets[0],
                words[1] + count * sets[1],
                words[2] + count * sets[2],
            ];
            resource += 1;
        }
        ResourceCapacity(words)
    }

    /// One source that makes any one of the goods.
    #[inline]
    pub fn one_of(goods: Goods) -> ResourceCapacity {
        let at_most_one = |word: u64| (word + 0x7f * ONES) >> 7 & ONES;
        ResourceCapacity(ResourceCapacity::fixed(goods).0.map(at_most_one))
    }

    /// How many units of `need` these sources cannot make: raw units, and then manufactured units.
    #[inline]
    pub fn lacks(&self, need: &ResourceCapacity) -> [u8; 2] {
        need.lacked_by([*self; 4])[0]
    }

    /// How many units of this cost each of four productions [`lacks`](Self::lacks). SIMD computes
    /// all four at once.
    #[inline]
    pub(super) fn lacked_by(&self, stocks: [ResourceCapacity; 4]) -> [[u8; 2]; 4] {
        simd::widest_gaps(self.0, stocks.map(|stock| stock.0))
    }

    #[inline]
    pub fn covers(&self, need: &ResourceCapacity) -> bool {
        // Every byte is below 128, so its top bit survives the subtraction unless the need is greater.
        const TOPS: u64 = 0x80 * ONES;
        (0..3).fold(TOPS, |tops, word| tops & ((self.0[word] | TOPS) - need.0[word])) == TOPS
    }

    /// The most units of one resource that these sources can make.
    #[inline]
    pub fn most_of(&self, resource: Resource) -> u8 {
        let byte = match (resource as usize).checked_sub(4) {
            None => 1 << resource as usize,
            Some(index) => 16 + (1 << index),
        };
        self.0[byte / 8].to_le_bytes()[byte % 8]
    }
}

impl Add for ResourceCapacity {
    type Output = ResourceCapacity;

    #[inline]
    fn add(self, other: ResourceCapacity) -> ResourceCapacity {
        // Three cities make far fewer than 128 units, so adding whole words carries into no other
        // byte.
        ResourceCapacity(std::array::from_fn(|word| self.0[word] + other.0[word]))
    }
}
