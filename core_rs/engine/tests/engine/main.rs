//! The engine's integration tests, in one binary so that they link once.

mod bots;
mod options;
mod pinned;
mod properties;
mod record;
mod referee;
mod seed;
mod splendor;
mod table;
mod wonders;
