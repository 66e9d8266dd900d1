//! Writes the fields of a protobuf message one at a time. Concatenated encodings decode as one
//! message.
//!
//! To encode a message, prost first measures everything inside it, and does so again at every
//! level. An update is up to nine levels deep, so its outer levels are written here, where each
//! length is filled in afterwards.

use prost::Message;
use prost::encoding::{WireType, encode_key, encode_varint};

/// Appends field number `field`, whose value is all that `write` appends.
pub fn field(out: &mut Vec<u8>, field: u32, write: impl FnOnce(&mut Vec<u8>)) {
    encode_key(field, WireType::LengthDelimited, out);
    out.push(0);
    let start = out.len();
    write(out);
    match out.len() - start {
        length @ ..0x80 => out[start - 1] = length as u8,
        length => {
            let mut prefix = Vec::with_capacity(4);
            encode_varint(length as u64, &mut prefix);
            out.splice(start - 1..start, prefix);
        }
    }
}

pub fn message_field(out: &mut Vec<u8>, number: u32, message: &impl Message) {
    field(out, number, |out| message.encode_raw(out));
}
