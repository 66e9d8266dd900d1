//! The rules of Splendor and 7 Wonders, with no threads, clock, files or system randomness.
//!
//! A [`Table`] is one game being played. It checks every move:
//!
//! ```
//! use croupier_rules::{Seat, Seed, Setup, Table, splendor::Splendor};
//!
//! let mut table = Table::<Splendor>::new(Setup::seeded(2, Seed::Number(7)))?;
//! table.play_text(Seat(0), "take WUG")?;
//!
//! let refusal = table.play_text(Seat(1), "take WW").unwrap_err();
//! assert_eq!(refusal.to_string(), "two white needs 4 in the bank; it has 3");
//! assert_eq!(refusal.cause().code(), "too_few_for_two");
//! # Ok::<(), croupier_rules::Error>(())
//! ```
//!
//! A search works on states, which are small `Copy` values, through the [`Game`] that is the
//! table's rule book. Nothing is checked or allocated there:
//!
//! ```
//! use croupier_rules::splendor::Splendor;
//! use croupier_rules::{FastRandom, Game, NoEvents, Outcome, Position, Seat, Seed, Table};
//!
//! let text = r#"{"game": "splendor", "seats": [{"tokens": "UUU"}, {"reserved": [null]}]}"#;
//! let table = Table::<Splendor>::from_position(&Position::from_json(text)?, Seed::Number(1))?;
//! let (game, random) = (table.game(), &mut FastRandom::new(1));
//!
//! let mut state = game.sample(&table.known(Some(Seat(0))), random);
//! assert_eq!(state.player(Seat(0)).tokens().total(), 3);
//! while let Some(seat) = game.to_move(&state).first() {
//!     let action = game.random_action(&state, seat, random);
//!     game.apply(&mut state, seat, action, &mut NoEvents);
//! }
//! assert!(Outcome::of(game, &state, &[]).unwrap().ranks().contains(&1));
//! # Ok::<(), croupier_rules::Error>(())
//! ```
//!
//! Only what this documentation shows is public. The rest may change in any release.

mod cause;
mod chance;
mod error;
mod game;
mod games;
mod packed;
mod position;
mod setup;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod unique_keys;

pub use cause::Cause;
pub use chance::random::{FastRandom, Random};
pub use chance::seed::Seed;
pub use error::Error;
pub use game::known::Known;
pub use game::outcome::{Ending, Outcome};
pub use game::seat::{Seat, Seats};
pub use game::{Game, NoEvents};
pub use games::{splendor, wonders};
pub use position::Position;
pub use setup::Setup;
pub use table::Table;
pub use table::record::Record;

// These exports are only for Croupier's other crates. They are hidden from the documentation, and
// may change in any release.
#[doc(hidden)]
pub use {
    cause::{CauseArgument, IntoCauseArgument, ParameterKind, Wording, shared as causes},
    game::observation,
    game::seat::MAX_SEATS,
    game::{EventSink, GameInfo},
    position::metadata::PositionMetadata,
    position::scoring::{ScoreBreakdown, SeatScore},
    setup::DealSource,
    setup::options::{GameOptions, OptionKind, OptionSpec},
    setup::sheet::{AliasedName, ColumnSchema, SheetRow, SheetSchema, number as cell_number},
    table::history::{TableEvent, TableMove},
    table::notes::{Author, Departure, MoveNote, SeatResult},
    table::record::RecordedMove,
    text::without_mark,
    unique_keys::UniqueKeys,
};
