//! Hosted games: how a session is created, changed and shown.
//!
//! A [`Session`] is a value: the state after one entry of its log. [`batch::apply`] makes changes
//! to a session, and returns the entries to store and the answers to send. Nothing here waits,
//! stores or reads a clock; the Python service does those, and decides what is served first.
//!
//! A module imports only from its own group and the groups above it, and never in a circle.

// Refusals, secrets and the checks of single fields.
pub mod causes;
pub mod fields;
mod refusal;
mod secrets;

// The log, as it is stored.
mod entry;
mod opening;
mod proposal;
mod terms;

// The state that a log replays to.
mod clock;
mod outages;
mod replay;
mod rules;
mod session;

// The state as protobuf messages.
mod info;
pub mod site;
pub mod updates;

// Each kind of change, which checks a request and makes the next entry.
mod autoplay;
mod creation;
pub mod erasure;
mod hints;
mod manners;
mod moves;
mod no_shows;
mod recovery;
mod seating;
mod step;

// Requests, and the batches in which they are applied.
pub mod batch;
mod change;
pub mod requests;

#[cfg(test)]
mod tests;

pub use change::{Change, Operation};
pub use creation::create;
pub use entry::{Entry, EntryKind};
pub use moves::MoveRequest;
pub use opening::check_owner_in_opening;
pub use outages::{Outage, Outages};
pub use refusal::Refusal;
pub use seating::SeatChange;
pub use secrets::{Credentials, OwnerClaim, RequestDigest, SiteKey, TokenHash};
pub use session::Session;
pub use step::Step;
