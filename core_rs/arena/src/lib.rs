//! Many games at once: tournaments, training environments and timed playouts.

mod draw;
mod environments;
mod playouts;
mod tournament;

pub use draw::Draw;
pub use environments::{Environments, Findings, Guidance, Judgements, Leaves, Rows};
pub use playouts::{PlayoutCount, random_playouts};
pub use tournament::{
    Arena, Bank, DeskId, Fault, Labels, Played, Question, Reply, Run, Terms, Verdict,
};
