//! The extension module `croupier._core`. It converts arguments and errors, and holds no rule.

mod arguments;
mod errors;
mod games;
mod moves;
mod table;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::games::{bot_name, draw, games, narrate, random_playouts};
    #[pymodule_export]
    use crate::moves::Move;
    #[pymodule_export]
    use crate::table::Table;
}
