//! Seeds and random numbers. All come from the caller, and none from the operating system.

pub mod random;
pub mod seed;
