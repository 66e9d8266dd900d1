//! Croupier's games as protobuf messages and text, behind one dynamic interface.
//!
//! Everything in the engine is compiled per game. [`AnyGame`] and [`AnyTable`] are the one
//! place where a call is dispatched by game, and [`registry`] is the one list of games.

pub mod entropy;
pub mod framing;
pub mod json;
mod json_request;
mod json_response;
pub mod registry;
pub mod stdio;

mod analysis;
mod ansi;
mod any_arena;
mod any_environments;
mod any_game;
mod any_table;
mod from_view;
mod messages;
mod screen;
mod splendor;
mod spreadsheet;
mod update;
mod wire;
mod wonders;

/// The generated messages of `croupier.v1`.
#[allow(clippy::all)]
pub mod pb {
    include!(concat!(env!("OUT_DIR"), "/croupier.v1.rs"));
    include!(concat!(env!("OUT_DIR"), "/croupier.v1.serde.rs"));
}

/// The generated number of each message's fields, such as `Update::VIEW`, for [`framing`].
#[allow(non_snake_case)]
pub mod field_numbers {
    include!(concat!(env!("OUT_DIR"), "/field_numbers.rs"));
}

pub use any_arena::{AnyArena, AnyDecisionBatch};
pub use any_environments::AnyEnvironments;
pub use any_game::AnyGame;
pub use any_table::{AnyTable, MoveForm};
pub use from_view::from_view;
pub use messages::cause;
pub use registry::AnyMove;
pub use screen::{draw, narrate};
pub use wire::Wire;
