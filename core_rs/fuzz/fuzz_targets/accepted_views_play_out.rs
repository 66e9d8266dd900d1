//! Changes bytes of a real view, and appends others, which protobuf merges into it.

#![no_main]

use croupier_rules::Seed;
use prost::Message;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[a, b, count], rest)) = data.split_first_chunk() else { return };
    let Some((edits, tail)) = rest.split_at_checked(usize::from(count % 8) * 3) else { return };
    let table = croupier_fuzz::table([a, b]);
    let mut view = table.view(table.to_move().first()).encode_to_vec();
    for &[a, b, byte] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([a, b])) % view.len();
        view[at] = byte;
    }
    view.extend(tail);
    if let Ok(table) = croupier_wire::from_view(&view, None, Seed::Number(0)) {
        croupier_fuzz::play_out(table);
    }
});
