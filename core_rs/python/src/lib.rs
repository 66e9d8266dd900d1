//! The extension module `croupier._core`. It converts arguments and errors, and holds no rule.

mod arena;
mod arguments;
mod environments;
mod errors;
mod finished;
mod game_loop;
mod games;
mod json;
mod machine;
mod moves;
mod programs;
#[cfg(target_os = "linux")]
mod sandbox;
mod sessions;
mod statistics;
mod table;
mod training;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::arena::{PyArena, PyDecisionBatch};
    #[pymodule_export]
    const FAULT_CAUSES: [&str; 4] = croupier_arena::FaultCause::NAMES;
    #[pymodule_export]
    const SECONDS_FOR_NETWORK_FAULTS: f64 = croupier_arena::SECONDS_FOR_NETWORK_FAULTS;
    #[pymodule_export]
    use crate::finished::FinishedGames;
    #[pymodule_export]
    use crate::game_loop::GameLoop;
    #[pymodule_export]
    use crate::games::{
        bot_name, bot_searches, bot_version, draw, games, narrate, random_playouts, score,
        seed_key, wordings,
    };
    #[pymodule_export]
    use crate::json::{JsonForm, struct_as_json};
    #[pymodule_export]
    use crate::moves::Move;
    #[pymodule_export]
    use crate::programs::{PyBotClock, PyProgram, PyProgramAnswer};
    #[cfg(target_os = "linux")]
    #[pymodule_export]
    use crate::sandbox::PySandbox;
    #[pymodule_export]
    use crate::sessions::{
        Change, Credentials, NewEntry, NewSession, Outages, OwnerClaim, Recipient, Session,
        SessionRow, SiteKey, apply_changes, check_session_id, check_texts, create_session,
        is_repeatable, mentions, pack, read_batch, read_change, read_move, requested_tags,
        tags_of_player, token_hash,
    };
    #[pymodule_export]
    const MAX_BATCH_ITEMS: usize = croupier_sessions::requests::MAX_BATCH_ITEMS;

    #[pymodule_export]
    const ENTRY_KINDS: &[&str] = croupier_sessions::EntryKind::NAMES;

    #[pymodule_export]
    use crate::environments::Environments;
    #[pymodule_export]
    use crate::machine::{cores, search_threads};
    #[pymodule_export]
    use crate::statistics::laplacian_product;
    #[pymodule_export]
    use crate::table::Table;
    #[pymodule_export]
    use crate::training::{duel, network_shape, self_play};
}
