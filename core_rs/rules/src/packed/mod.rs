//! Bit sets and SIMD routines, kept here so that the rules need no bit tricks of their own.

pub mod bits;
pub mod simd;
