//! Croupier's games as protobuf messages and text, behind one dynamic interface.
//!
//! Everything in the engine is compiled per game. [`AnyGame`] and [`AnyTable`] are the one
//! place where a call is dispatched by game, and [`registry`] is the one list of games.
//!
//! A build for WebAssembly leaves out what only a server or a trainer needs.

#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(target_family = "wasm")]
pub mod calls;
#[cfg(not(target_family = "wasm"))]
pub mod entropy;
pub mod framing;
#[cfg(not(target_family = "wasm"))]
pub mod json;
#[cfg(not(target_family = "wasm"))]
mod json_request;
#[cfg(not(target_family = "wasm"))]
mod json_response;
pub mod registry;
#[cfg(not(target_family = "wasm"))]
pub mod stdio;

mod analysis;
mod ansi;
#[cfg(not(target_family = "wasm"))]
mod any_arena;
#[cfg(not(target_family = "wasm"))]
mod any_environments;
mod any_game;
mod any_table;
mod from_view;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod native_table;
mod preview;
mod screen;
mod setup;
mod splendor;
mod spreadsheet;
mod update;
mod wire;
mod wonders;

/// The generated messages of `croupier.v1`.
#[allow(clippy::all)]
pub mod pb {
    include!(concat!(env!("OUT_DIR"), "/croupier.v1.rs"));
    #[cfg(not(target_family = "wasm"))]
    include!(concat!(env!("OUT_DIR"), "/croupier.v1.serde.rs"));
}

/// The generated number of each message's fields, such as `Update::VIEW`, for [`framing`].
#[allow(non_snake_case)]
pub mod field_numbers {
    include!(concat!(env!("OUT_DIR"), "/field_numbers.rs"));
}

#[cfg(not(target_family = "wasm"))]
pub use any_arena::{AnyArena, AnyDecisionBatch};
#[cfg(not(target_family = "wasm"))]
pub use any_environments::AnyEnvironments;
pub use any_game::AnyGame;
pub use any_table::{AnyTable, MoveForm};
pub use from_view::from_view;
pub use messages::{cause, reason};
#[cfg(not(target_family = "wasm"))]
pub use native_table::NativeTable;
pub use preview::preview;
pub use registry::AnyMove;
#[cfg(not(target_family = "wasm"))]
pub use screen::{draw, narrate};
pub use setup::read_setup;
pub use wire::Wire;

#[cfg(target_family = "wasm")]
pub trait NativeTable {}
#[cfg(target_family = "wasm")]
impl<T> NativeTable for T {}
