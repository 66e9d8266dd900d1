//! One folder for each game.

pub mod splendor;
pub mod wonders;
