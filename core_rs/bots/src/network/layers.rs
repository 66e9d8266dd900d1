//! The network's layers, quantised to integers. `training/model.py` has the same layers in floats,
//! and writes the weights file.
//!
//! A bag of features is embedded by summing its rows and applying a clipped ReLU. A seat's vector
//! is its first bag's embedding, concatenated with the sum of its other bags' embeddings. The value
//! head condenses each seat, and compares it with its two neighbours and with the element-wise
//! maximum of its rivals. The policy head adds an action's own bag, the seat's context, and the
//! embeddings of the parts that the action concerns.

use super::features::{ActionFeatures, MAX_PARTS, PartBag};
use super::simd::{BLOCKS_IN_REGISTERS, InstructionSet, MultiplyAdd, with_simd};
use croupier_rules::{Error, MAX_SEATS, refuse};

const MAGIC: &[u8] = b"croupier network 1\n\0";
const WIDTH: usize = 64;
const NARROW: usize = 32;
/// Fixed-point scales: an activation of 1 is stored as `2^9`, and a dense weight of 1 as `2^10`.
const ACTIVATION_BITS: u32 = 9;
const WEIGHT_BITS: u32 = 10;
const MOST_ACTIVE: i16 = 4 << ACTIVATION_BITS;
const LOGIT: f32 = 1.0 / (1 << (ACTIVATION_BITS + WEIGHT_BITS)) as f32;

/// A row of quantised weights, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WeightRow([i16; WIDTH]);

/// The quantised weights of a policy and value network.
pub struct Network {
    table: Vec<WeightRow>,
    condense: DenseLayer<{ 2 * WIDTH }, NARROW>,
    compare: DenseLayer<{ 4 * NARROW }, NARROW>,
    win: [i16; NARROW],
    standing: [i16; NARROW],
    context: DenseLayer<{ 2 * WIDTH }, WIDTH>,
    policy: [i16; WIDTH],
}

/// One seat's features, condensed into the vector that the value head reads.
pub(super) type SeatEmbedding = [i16; NARROW];

/// A fully connected layer with quantised weights.
struct DenseLayer<const IN: usize, const OUT: usize> {
    /// The weights, ordered for the SIMD multiply-add: by pair of inputs, then by output, then by
    /// input within the pair.
    weights: Vec<WeightRow>,
    biases: [i16; OUT],
}

impl Network {
    /// Reads a file that the trainer wrote for a game with this many features.
    pub fn read(bytes: &[u8], features: usize) -> Result<Network, Error> {
        let Some((pairs, [])) = bytes.strip_prefix(MAGIC).map(<[u8]>::as_chunks) else {
            refuse!(Setup, "this is not a network of version 1");
        };
        let numbers = &mut pairs.iter().map(|&pair| i16::from_le_bytes(pair));
        let network = Network::take(numbers, features).filter(|_| numbers.next().is_none());
        let Some(network) = network else {
            refuse!(Setup, "the network was not trained on this game's {features} features");
        };
        Ok(network)
    }

    fn take(numbers: &mut impl Iterator<Item = i16>, features: usize) -> Option<Network> {
        Some(Network {
            table: rows(numbers, features)?,
            condense: DenseLayer::take(numbers)?,
            compare: DenseLayer::take(numbers)?,
            win: array(numbers)?,
            standing: array(numbers)?,
            context: DenseLayer::take(numbers)?,
            policy: array(numbers)?,
        })
    }

    pub(super) fn embed_seat(
        &self,
        instructions: InstructionSet,
        parts: &[PartBag],
    ) -> SeatEmbedding {
        with_simd!(instructions, simd => {
            rectified(self.condense.apply(simd, &self.seat(parts, |_, _| {})))
        })
    }

    /// The value head: each seat's logit of winning, and each seat's logit of its standing.
    pub(super) fn value_logits(
        &self,
        instructions: InstructionSet,
        seats: &[SeatEmbedding],
    ) -> [[f32; MAX_SEATS]; 2] {
        let (mut wins, mut standings) = ([0.0; MAX_SEATS], [0.0; MAX_SEATS]);
        with_simd!(instructions, simd => for (at, own) in seats.iter().enumerate() {
            let mut strongest = [0; NARROW];
            for (_, rival) in seats.iter().enumerate().filter(|&(other, _)| other != at) {
                for (most, &value) in strongest.iter_mut().zip(rival) {
                    *most = value.max(*most);
                }
            }
            let next = seats.get(at + 1).unwrap_or(&seats[0]);
            let previous = &seats[at.checked_sub(1).unwrap_or(seats.len() - 1)];
            let beside = [*own, *next, *previous, strongest];
            let hidden = rectified(self.compare.apply(simd, beside.as_flattened()));
            wins[at] = logit(simd, &hidden, &self.win);
            standings[at] = logit(simd, &hidden, &self.standing);
        });
        [wins, standings]
    }

    pub(super) fn policy_logits(
        &self,
        instructions: InstructionSet,
        parts: &[PartBag],
        actions: &[ActionFeatures],
        logits: &mut [f32],
    ) {
        with_simd!(instructions, simd => {
            let mut active = [[0; WIDTH]; MAX_PARTS];
            let context = self.context.apply(simd, &self.seat(parts, |at, part| active[at] = *part));
            for (action, rating) in actions.iter().zip(&mut *logits) {
                let (mut sum, mut about) = (self.add_bag(context, action.bag.features()), action.parts);
                while about != 0 {
                    add(&mut sum, &active[about.trailing_zeros() as usize]);
                    about &= about - 1;
                }
                *rating = logit(simd, &rectified(sum), &self.policy);
            }
        })
    }

    #[inline(always)]
    fn seat(
        &self,
        parts: &[PartBag],
        mut keep: impl FnMut(usize, &[i16; WIDTH]),
    ) -> [i16; 2 * WIDTH] {
        let mut halves = [[0; WIDTH]; 2];
        for (at, part) in parts.iter().enumerate() {
            let active = rectified(self.add_bag([0; WIDTH], part.features()));
            keep(at, &active);
            add(&mut halves[at.min(1)], &active);
        }
        pulp::cast(halves)
    }

    #[inline(always)]
    fn add_bag(&self, mut sum: [i16; WIDTH], features: &[u16]) -> [i16; WIDTH] {
        for &feature in features {
            add(&mut sum, &self.table[usize::from(feature)].0);
        }
        sum
    }
}

impl<const IN: usize, const OUT: usize> DenseLayer<IN, OUT> {
    fn take(numbers: &mut impl Iterator<Item = i16>) -> Option<Self> {
        Some(DenseLayer { weights: rows(numbers, IN * OUT / WIDTH)?, biases: array(numbers)? })
    }

    #[inline(always)]
    fn apply(&self, simd: impl MultiplyAdd, inputs: &[i16]) -> [i16; OUT] {
        let mut sums = [[0; 8]; WIDTH / 8];
        let pairs = inputs.as_chunks::<2>().0;
        let blocks = BLOCKS_IN_REGISTERS.min(OUT / 8);
        for pass in 0..OUT / 8 / blocks {
            for (&pair, rows) in pairs.iter().zip(self.weights.chunks_exact(2 * OUT / WIDTH)) {
                let repeated: [i16; 16] = pulp::cast([pulp::cast::<_, i32>(pair); 8]);
                for block in pass * blocks..(pass + 1) * blocks {
                    let weights = rows[block / 4].0.as_chunks().0[block % 4];
                    sums[block] = simd.add_products(sums[block], repeated, weights);
                }
            }
        }
        let mut outputs = self.biases;
        for (output, sum) in outputs.iter_mut().zip(sums.as_flattened()) {
            *output = output.wrapping_add((sum >> WEIGHT_BITS) as i16);
        }
        outputs
    }
}

#[inline(always)]
fn add(sum: &mut [i16; WIDTH], row: &[i16; WIDTH]) {
    for at in 0..WIDTH {
        sum[at] = sum[at].wrapping_add(row[at]);
    }
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [i16; N]) -> [i16; N] {
    for value in &mut values {
        *value = (*value).clamp(0, MOST_ACTIVE);
    }
    values
}

#[inline(always)]
fn logit<const N: usize>(simd: impl MultiplyAdd, inputs: &[i16; N], weights: &[i16; N]) -> f32 {
    let mut sums = [0; 8];
    for (&inputs, &weights) in inputs.as_chunks().0.iter().zip(weights.as_chunks().0) {
        sums = simd.add_products(sums, inputs, weights);
    }
    sums.into_iter().fold(0, i32::wrapping_add) as f32 * LOGIT
}

fn array<const N: usize>(numbers: &mut impl Iterator<Item = i16>) -> Option<[i16; N]> {
    numbers.take(N).collect::<Vec<_>>().try_into().ok()
}

fn rows(numbers: &mut impl Iterator<Item = i16>, count: usize) -> Option<Vec<WeightRow>> {
    (0..count).map(|_| array(numbers).map(WeightRow)).collect()
}
