//! One game's rules and bots as a WebAssembly module, for `clients/engine`. Each file in `bin/` is
//! the module of one game, or of one of its variants.

#![cfg(target_family = "wasm")]

mod host;

use croupier_bots::network::NetworkFeatures;
use croupier_wire::calls::Searches;
use croupier_wire::registry::RegisteredGame;

/// Makes this the module of a game whose search has a network.
pub fn start<G: RegisteredGame + NetworkFeatures>() {
    host::NETWORK_FEATURES.get_or_init(|| G::COUNT);
    start_without_network::<G>();
}

/// Makes this the module of a game whose search rolls out at random.
pub fn start_without_network<G: RegisteredGame>() {
    host::connect(G::as_any_game(), Searches::of::<G>());
}
