//! The module's imports and exports, whose other side is `clients/engine/src/instance.ts`. Bytes
//! go both ways through one buffer. That is too little to need wasm-bindgen, whose program would
//! have to be installed beside Rust, in the version of its crate.

// Naming an import or an export counts as unsafe. No pointer is read here.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::sync::OnceLock;
use std::time::Duration;

use croupier_bots::clock::HOST_CLOCK;
use croupier_bots::network::{HOST_NETWORK, Network};
use croupier_wire::AnyGame;
use croupier_wire::calls::{self, Answer, Searches};
use croupier_wire::registry::MODULE_GAME;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now_ms() -> f64;
    safe fn answer(start: *const u8, length: usize);
    /// Takes an encoded `Refusal`.
    safe fn refuse(start: *const u8, length: usize);
    /// Takes a panic's message, just before the module traps.
    safe fn panicked(start: *const u8, length: usize);
}

pub static NETWORK_FEATURES: OnceLock<usize> = OnceLock::new();
static SEARCHES: OnceLock<Searches> = OnceLock::new();

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn connect(game: &'static dyn AnyGame, searches: Searches) {
    MODULE_GAME.get_or_init(|| game);
    SEARCHES.get_or_init(|| searches);
    HOST_CLOCK.get_or_init(|| || Duration::from_secs_f64(now_ms() / 1000.0));
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
}

/// Makes room for the input of the next `call` or `set_network`, and returns where to write it.
#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        *input = vec![0; length];
        input.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn call() {
    reply(calls::answer(&INPUT.take(), SEARCHES.get().expect("`main` has run")));
}

#[unsafe(no_mangle)]
extern "C" fn set_network() {
    let features = *NETWORK_FEATURES.get().expect("the game has a network");
    let set = Network::read(&INPUT.take(), features).map(|read| HOST_NETWORK.get_or_init(|| read));
    reply(set.map(|_| Vec::new()).map_err(calls::encoded_refusal));
}

fn reply(outcome: Answer) {
    match outcome {
        Ok(bytes) => answer(bytes.as_ptr(), bytes.len()),
        Err(bytes) => refuse(bytes.as_ptr(), bytes.len()),
    }
}
