//! Hosted games: all the work that the service does once a move.
//!
//! A [`Session`] is a value: the state after one entry of its log. [`batch::apply`] makes changes
//! to it, and gives the entries to store and the answers to send. Nothing here waits, stores or
//! reads a clock; the Python service does those, and decides what is served first.

pub mod batch;
pub mod causes;
pub mod requests;
pub mod site;
pub mod updates;

mod autoplay;
mod change;
mod clock;
mod entry;
mod hints;
mod info;
mod manners;
mod moves;
mod outages;
mod refusal;
mod rules;
mod seating;
mod secrets;
mod session;
mod terms;
#[cfg(test)]
mod tests;

pub use autoplay::Search;
pub use change::{Change, Intent, Move};
pub use entry::{Entry, Kind};
pub use manners::Courtesy;
pub use outages::{Outage, Outages};
pub use refusal::Refusal;
pub use seating::Seating;
pub use secrets::{Digest, Owner, Token};
pub use session::{Session, Summary};
