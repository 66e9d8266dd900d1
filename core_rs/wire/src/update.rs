//! The fields of an `Update` that come from the game itself.

use croupier_engine::{Seat, Table};
use prost::Message;

use crate::framing::{field, message_field};
use crate::{Wire, messages, pb};

const EVENTS: u32 = 2;
const VIEW: u32 = 3;
const LEGAL_MOVES: u32 = 4;

pub fn write<G: Wire>(table: &Table<G>, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>) {
    let known = table.known(viewer);
    if !omit.events {
        for event in messages::events(table, &known) {
            message_field(out, EVENTS, &event);
        }
    }
    if !omit.view {
        field(out, VIEW, |out| messages::view(table, &known).encode_raw(out));
    }
    if !omit.legal_moves {
        for legal in messages::legal_moves(table, &known) {
            message_field(out, LEGAL_MOVES, &legal);
        }
    }
    if let Some(seat) = viewer.filter(|_| omit.view || omit.legal_moves) {
        let mut instead = pb::Update::default();
        if omit.view {
            instead.decision = table.decision(seat) as u32;
        }
        if omit.legal_moves {
            instead.action_ids.reserve(64);
            messages::add_action_ids(table, seat, &mut instead.action_ids);
        }
        instead.encode_raw(out);
    }
}
