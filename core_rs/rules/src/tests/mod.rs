//! Tests of the rules as a whole. They are inside the crate so that they can arrange any state.

mod options;
mod pinned;
mod policy;
mod positions;
mod properties;
mod record;
mod referee;
mod seed;
mod splendor;
mod table;
mod wonders;
