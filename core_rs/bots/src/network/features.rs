//! How a game describes a position to its network: as bags of features, each a row of a table.

use super::Network;
use crate::Heuristic;
use croupier_rules::Seat;

/// A game that a network can learn.
pub trait NetworkFeatures: Heuristic {
    /// What its networks are called.
    const NETWORK: &str;
    /// How many different features there are.
    const COUNT: usize;
    /// How many bags describe a seat. The first stands alone; the others are pooled, so the
    /// network treats them alike.
    const PARTS: usize;

    /// The network that was built in.
    fn network() -> &'static Network;

    fn extractor<'a>(&'a self, state: &'a Self::State) -> impl FeatureExtractor<Self::Action>;
}

pub const MAX_PARTS: usize = 6;
pub type PartBag = FeatureBag<128>;

/// Describes one position. Nothing that it says of a seat or of its actions is hidden from that seat.
pub trait FeatureExtractor<A> {
    fn seat(&self, seat: Seat, parts: &mut [PartBag; MAX_PARTS]);

    fn actions(&self, seat: Seat, actions: &[A], traits: &mut [ActionFeatures]);
}

/// The description of an action.
#[derive(Clone, Default)]
pub struct ActionFeatures {
    pub bag: FeatureBag<32>,
    /// A bit for each part of the seat that the action is about.
    pub parts: u8,
}

#[derive(Clone)]
pub struct FeatureBag<const ROOM: usize> {
    count: usize,
    features: [u16; ROOM],
}

impl<const ROOM: usize> Default for FeatureBag<ROOM> {
    fn default() -> Self {
        FeatureBag { count: 0, features: [0; ROOM] }
    }
}

impl<const ROOM: usize> FeatureBag<ROOM> {
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, family: FeatureFamily<N>, values: [u8; N]) {
        self.add_if(true, family, values);
    }

    /// Has no branch, as these conditions are hard to predict.
    #[inline(always)]
    pub fn add_if<const N: usize>(&mut self, holds: bool, family: FeatureFamily<N>, values: [u8; N]) {
        debug_assert!(self.count < ROOM);
        self.features[self.count % ROOM] = family.feature(values);
        self.count += usize::from(holds);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline]
    pub fn features(&self) -> &[u16] {
        &self.features[..self.count.min(ROOM)]
    }
}

/// A feature for each combination of `N` small numbers. One past its range counts as the last.
#[derive(Clone, Copy)]
pub struct FeatureFamily<const N: usize> {
    pub first: usize,
    pub ranges: [u8; N],
}

impl<const N: usize> FeatureFamily<N> {
    #[inline(always)]
    fn feature(self, values: [u8; N]) -> u16 {
        let mut offset = 0;
        for (value, range) in values.into_iter().zip(self.ranges) {
            offset = offset * usize::from(range) + usize::from(value.min(range - 1));
        }
        (self.first + offset) as u16
    }

    pub const fn end(self) -> usize {
        let (mut size, mut at) = (1, 0);
        while at < N {
            (size, at) = (size * self.ranges[at] as usize, at + 1);
        }
        self.first + size
    }
}

/// Declares families one after another, and `COUNT` as the number of their features.
macro_rules! families {
    (@from $first:expr;) => { pub const COUNT: usize = $first; };
    (@from $first:expr; $name:ident [$($meaning:ident: $range:expr),*]; $($rest:tt)*) => {
        pub const $name: $crate::network::FeatureFamily<{ [$($range),*].len() }> =
            $crate::network::FeatureFamily { first: $first, ranges: [$($range),*] };
        $crate::network::families!(@from $name.end(); $($rest)*);
    };
    ($($all:tt)*) => { $crate::network::families!(@from 0; $($all)*); };
}
pub(crate) use families;

/// A difference as a number from 0 to twice `most`.
#[inline]
pub fn lead(own: impl Into<i32>, other: impl Into<i32>, most: i32) -> u8 {
    ((own.into() - other.into()).clamp(-most, most) + most) as u8
}
