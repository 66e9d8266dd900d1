//! The arena's tests are one program, so that each game is compiled for them only once.

mod competition;
mod environments;
