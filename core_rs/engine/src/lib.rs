//! The rules, records and bots of Croupier's games, with no Python, network or storage.
//!
//! A [`Game`] is a rule book. A [`Table`] is one game being played by it:
//!
//! ```
//! use croupier_engine::{Seat, Seed, Setup, Table, splendor::Splendor};
//!
//! let mut table = Table::<Splendor>::new(Setup::seeded(2, Seed::Number(7)))?;
//! table.play_text(Seat(0), "take WUG")?;
//!
//! let refusal = table.play_text(Seat(1), "take WW").unwrap_err();
//! assert_eq!(refusal.to_string(), "two white needs 4 in the bank; it has 3");
//! # Ok::<(), croupier_engine::Error>(())
//! ```

pub mod arena;
pub mod bots;
pub mod observation;
pub mod splendor;
pub mod vector;
pub mod wonders;

mod bits;
mod error;
mod game;
mod known;
mod lanes;
mod numbers;
mod options;
mod outcome;
mod play;
mod playout;
mod random;
mod record;
mod seat;
mod seed;
mod setup;
mod sheet;
mod table;

pub use error::Error;
pub use game::{EventSink, Game, GameInfo, NoEvents};
pub use known::Known;
pub use options::{OptionKind, OptionSpec, Options};
pub use outcome::{Ending, Outcome};
pub use play::{Happening, Play};
pub use playout::{PlayoutCount, random_playouts};
pub use random::{FastRandom, Random};
pub use record::{RECORD_FORMAT, Record, RecordedMove};
pub use seat::{MAX_SEATS, Seat, Seats};
pub use seed::Seed;
pub use setup::{Chance, Setup};
pub use table::Table;
