//! Work on many small numbers at once, so that the rules need no bit tricks of their own.

pub mod bits;
pub mod simd;
