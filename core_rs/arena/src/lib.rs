//! Plays many games at once: competitions, training environments and timed playouts.

mod competition;
mod environments;
mod playouts;

pub use competition::{
    Arena, ArenaControl, ArenaSettings, BotGameResult, BotReply, FaultCause, FinishedGame, Forfeit,
    GameSeeder, PendingDecision, QueueId, SECONDS_FOR_NETWORK_FAULTS, ScheduledGames, SeatLabels,
    TimeBank,
};
pub use environments::{
    Environments, LeafBatch, LeafEvaluations, NetworkSearchOptions, SearchBuffers, StepBuffers,
};
pub use playouts::{PlayoutCount, random_playouts};
