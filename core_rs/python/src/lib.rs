//! The extension module `croupier._core`. It converts arguments and errors, and holds no rule.

mod arena;
mod arguments;
mod errors;
mod game_loop;
mod games;
mod moves;
mod table;
mod vector;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::arena::{Arena, Stop};
    #[pymodule_export]
    use crate::game_loop::GameLoop;
    #[pymodule_export]
    use crate::games::{bot_name, draw, games, narrate, random_playouts, seed_key};
    #[pymodule_export]
    use crate::moves::Move;
    #[pymodule_export]
    use crate::table::Table;
    #[pymodule_export]
    use crate::vector::Vector;
}
