//! The network's inputs. A game describes a position as bags of sparse features, and each feature
//! selects a row of the network's embedding table.

use super::Network;
use crate::Heuristic;
use croupier_rules::Seat;

/// A game that can describe its positions as input features for a neural network.
pub trait NetworkFeatures: Heuristic {
    /// The name that the game's network files start with.
    const NETWORK: &str;
    /// How many different features there are.
    const COUNT: usize;
    /// How many feature bags, called parts, describe a seat. The first part is embedded alone. The
    /// other parts are sum-pooled, so the network treats them alike.
    const PARTS: usize;

    /// The trained network that is compiled into the program.
    fn network() -> &'static Network;

    fn extractor<'a>(&'a self, state: &'a Self::State) -> impl FeatureExtractor<Self::Action>;
}

pub const MAX_PARTS: usize = 6;
/// The features of one part of a seat, such as one gem colour in Splendor, or the hand in 7
/// Wonders.
pub type PartBag = FeatureBag<128>;

/// Computes the network's input features for one position. The features of a seat and of its
/// actions use nothing that is hidden from that seat.
pub trait FeatureExtractor<A> {
    fn seat(&self, seat: Seat, parts: &mut [PartBag; MAX_PARTS]);

    fn actions(&self, seat: Seat, actions: &[A], traits: &mut [ActionFeatures]);
}

/// The network's input features for one legal action.
#[derive(Clone, Default)]
pub struct ActionFeatures {
    pub bag: FeatureBag<32>,
    /// A bit mask of the seat's parts, such as gem colours, whose embeddings are added to the
    /// action's.
    pub parts: u8,
}

/// An unordered list of up to `ROOM` active features, each an index into the embedding table.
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

    /// Adds the feature if `holds` is true. It does so without a branch, because the processor
    /// predicts these conditions badly.
    #[inline(always)]
    pub fn add_if<const N: usize>(
        &mut self,
        holds: bool,
        family: FeatureFamily<N>,
        values: [u8; N],
    ) {
        // In builds with overflow checks, this panics if the bag is full. CI compiles this crate
        // with those checks but without debug assertions, which would slow the network down.
        let _room_left = ROOM - 1 - self.count;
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

/// A block of one-hot features, with a feature for each combination of `N` small numbers. A number
/// beyond its range is clamped to the last value.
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

/// Declares feature families with consecutive indexes, and `COUNT` as the total number of features.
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

/// Encodes `own - other`, clamped to ±`most`, as a number from 0 to twice `most`.
#[inline]
pub fn lead(own: impl Into<i32>, other: impl Into<i32>, most: i32) -> u8 {
    ((own.into() - other.into()).clamp(-most, most) + most) as u8
}
