//! Encodes the fields of an `Update` that come from the game: events, the view and legal moves.

use std::cell::RefCell;

use croupier_rules::{Known, Seat, Table};
use prost::Message;
use rustc_hash::FxHashMap;

use crate::field_numbers::LegalMove::OTHER_PAYMENTS;
use crate::field_numbers::Update::{EVENTS, LEGAL_MOVES, VIEW};
use crate::framing::{SinglePass, field};
use crate::registry::RegisteredGame;
use crate::wire::PurchaseCost;
use crate::{AnyMove, messages, pb};

const MAX_CACHED_MOVES: usize = 8192;

/// The cache key of an encoded `LegalMove`: its move, action id, typed move, cost and gain.
type LegalMoveKey = (AnyMove, usize, pb::Move, Option<PurchaseCost>, u8);

thread_local! {
    /// A cache of encoded `LegalMove`s, keyed by their contents. The same few moves are listed
    /// again and again.
    static ENCODED: RefCell<FxHashMap<LegalMoveKey, Vec<u8>>> = RefCell::default();
}

pub fn write<G: RegisteredGame>(
    table: &Table<G>,
    viewer: Option<Seat>,
    omit: pb::Omit,
    out: &mut Vec<u8>,
) {
    let known = table.known(viewer);
    if !omit.events {
        for event in messages::events(table, &known) {
            field(out, EVENTS, |out| event.write(out));
        }
    }
    if !omit.view {
        field(out, VIEW, |out| messages::view(table, &known).write(out));
    }
    if !omit.legal_moves {
        write_legal_moves(table, &known, out);
    }
    if let Some(seat) = viewer.filter(|_| omit.view || omit.legal_moves) {
        let mut instead = pb::Update::default();
        if omit.view {
            instead.seat = Some(messages::number(seat));
            instead.decision = table.decision(seat) as u32;
        }
        if omit.legal_moves {
            instead.action_ids.reserve(64);
            messages::add_action_ids(table, seat, &mut instead.action_ids);
        }
        instead.encode_raw(out);
    }
}

/// Appends the seat's legal moves from the cache. The bytes are those that encoding the result of
/// `messages::legal_moves` would give.
fn write_legal_moves<G: RegisteredGame>(table: &Table<G>, known: &Known<G>, out: &mut Vec<u8>) {
    let Some(seat) = known.viewer().filter(|&seat| table.to_move().contains(seat)) else { return };
    let (game, state) = (table.game(), known.state());
    ENCODED.with_borrow_mut(|encoded| {
        if encoded.len() > MAX_CACHED_MOVES {
            encoded.clear();
        }
        let mut write = |action, out: &mut Vec<u8>| {
            let named = G::erase(game.describe(state, seat, action));
            let key = (
                named,
                game.action_id(action),
                game.listed_move(known, seat, action),
                game.price(known, seat, action),
                game.gain(known, seat, action),
            );
            let encode = || messages::legal_move(game, known, seat, action).encode_to_vec();
            out.extend_from_slice(encoded.entry(key).or_insert_with(encode));
        };
        game.legal(state, seat, |action| {
            field(out, LEGAL_MOVES, |out| {
                write(action, out);
                game.other_payments(state, seat, action, |other| {
                    field(out, OTHER_PAYMENTS, |out| write(other, out));
                });
            });
        });
    });
}
