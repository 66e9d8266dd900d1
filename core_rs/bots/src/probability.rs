//! Arithmetic on probabilities. It uses `libm`, as the platform's own `exp` may round differently.

use croupier_rules::{FastRandom, Random};

/// Turns logits, each multiplied by `inverse_temperature`, into probabilities that sum to 1.
#[inline]
pub(crate) fn softmax(logits: &mut [f32], inverse_temperature: f32) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(inverse_temperature * (*logit - top)));
    let share = 1.0 / logits.iter().sum::<f32>();
    logits.iter_mut().for_each(|chance| *chance *= share);
}

#[inline]
pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// A uniform random number that is at least 0 and below 1.
pub(crate) fn uniform(random: &mut FastRandom) -> f32 {
    (random.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// Samples an index with the given probabilities.
pub(crate) fn draw(chances: &[f32], random: &mut FastRandom) -> usize {
    let mut left = uniform(random);
    let is_reached = |chance: &f32| {
        left -= chance;
        left < 0.0
    };
    chances.iter().position(is_reached).unwrap_or_else(|| highest(chances.iter().copied()))
}

/// The index of the first of the highest values.
#[inline]
pub(crate) fn highest(values: impl Iterator<Item = f32>) -> usize {
    let higher = |best: (usize, f32), one: (usize, f32)| if one.1 > best.1 { one } else { best };
    values.enumerate().fold((0, f32::MIN), higher).0
}
