//! What a seat knows, as a fixed list of small numbers for a neural network.
//!
//! Seats are counted from the observer: `seat0` is itself, `seat1` the next one up, and so on.

use crate::{Game, Known, Seat};

/// A game that can encode what a seat knows as a fixed-length vector for a neural network.
pub trait Observe: Game {
    /// The version of this game's observation layout. Adding, moving or redefining a feature needs
    /// a new version.
    fn observation_version(&self) -> u32 {
        1
    }

    /// Writes the seat's features to `out`. Every position of a table gives the same features in
    /// the same order.
    fn observe(&self, known: &Known<Self>, seat: Seat, out: &mut impl FeatureSink);
}

/// Receives an observation's features. One piece of code gives both their names and their values,
/// so the two cannot drift apart. Names are closures, built only by a sink that wants them.
pub trait FeatureSink {
    fn run<const N: usize>(&mut self, name: impl Fn(usize) -> String, values: [u8; N]);

    /// Adds `length` features, each of which counts how often its index occurs in `indexes`.
    fn counts(
        &mut self,
        name: impl Fn(usize) -> String,
        length: usize,
        indexes: impl Iterator<Item = usize>,
    );

    #[inline(always)]
    fn one(&mut self, name: impl Fn() -> String, value: u8) {
        self.run(|_| name(), [value]);
    }

    /// Adds a feature for each label, named `prefix.label`.
    #[inline(always)]
    fn labelled<const N: usize>(
        &mut self,
        prefix: impl Fn() -> String,
        labels: [&str; N],
        values: [u8; N],
    ) {
        self.run(|index| format!("{}.{}", prefix(), labels[index]), values);
    }
}

impl FeatureSink for Vec<String> {
    fn run<const N: usize>(&mut self, name: impl Fn(usize) -> String, _values: [u8; N]) {
        self.counts(name, N, std::iter::empty());
    }

    fn counts(
        &mut self,
        name: impl Fn(usize) -> String,
        length: usize,
        _: impl Iterator<Item = usize>,
    ) {
        self.extend((0..length).map(|index| name(index).to_lowercase().replace(' ', "_")));
    }
}

/// A sink that only counts the features.
impl FeatureSink for usize {
    #[inline(always)]
    fn run<const N: usize>(&mut self, _name: impl Fn(usize) -> String, _values: [u8; N]) {
        *self += N;
    }

    #[inline(always)]
    fn counts(
        &mut self,
        _: impl Fn(usize) -> String,
        length: usize,
        _: impl Iterator<Item = usize>,
    ) {
        *self += length;
    }
}

/// A sink that writes feature values into a row of bytes. It holds the part not yet written.
struct FeatureRowWriter<'a>(&'a mut [u8]);

impl FeatureSink for FeatureRowWriter<'_> {
    #[inline(always)]
    fn run<const N: usize>(&mut self, _name: impl Fn(usize) -> String, values: [u8; N]) {
        let (written, rest) = std::mem::take(&mut self.0).split_at_mut(N);
        written.copy_from_slice(&values);
        self.0 = rest;
    }

    #[inline(always)]
    fn counts(
        &mut self,
        _: impl Fn(usize) -> String,
        length: usize,
        indexes: impl Iterator<Item = usize>,
    ) {
        let (written, rest) = std::mem::take(&mut self.0).split_at_mut(length);
        written.fill(0);
        indexes.for_each(|index| written[index] += 1);
        self.0 = rest;
    }
}

pub fn feature_names<G: Observe>(game: &G) -> Vec<String> {
    let (state, mut names) = (game.shuffle(&mut crate::FastRandom::new(0)), Vec::new());
    game.observe(&Known::new(game, &state, Some(Seat(0))), Seat(0), &mut names);
    names
}

/// The length of an observation, which is the same for every position of a table.
#[inline]
pub fn feature_count<G: Observe>(game: &G, state: &G::State) -> usize {
    let mut count = 0;
    game.observe(&Known::new(game, state, Some(Seat(0))), Seat(0), &mut count);
    count
}

/// Writes what the seat knows of `state` into `row`, which has a byte for each feature.
#[inline]
pub fn write_observation<G: Observe>(game: &G, state: &G::State, seat: Seat, row: &mut [u8]) {
    game.observe(&Known::new(game, state, Some(seat)), seat, &mut FeatureRowWriter(row));
}

/// The seats in turn order starting with the observer, each with its distance from the observer.
#[inline]
pub(crate) fn round_the_table(
    players: usize,
    observer: Seat,
) -> impl Iterator<Item = (usize, Seat)> {
    (observer.0..players as u8).chain(0..observer.0).map(Seat).enumerate()
}

#[inline]
pub(crate) fn one_hot<const N: usize>(index: Option<usize>) -> [u8; N] {
    std::array::from_fn(|position| u8::from(Some(position) == index))
}

#[inline]
pub(crate) fn capped(count: impl TryInto<u8>) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
