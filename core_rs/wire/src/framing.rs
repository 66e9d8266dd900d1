//! Writes the fields of a protobuf message one at a time. Concatenated encodings decode as one
//! message.
//!
//! To encode a message, prost first measures everything inside it, and does so again at every
//! level. An update is up to nine levels deep, so here each length is filled in afterwards.

use prost::Message;
use prost::encoding::{WireType, encode_varint};

/// A message that views, events or catalogues are made of. `build/single_pass.rs` generates the methods.
pub trait SinglePass {
    /// Appends the bytes that prost would.
    fn write(&self, out: &mut Vec<u8>);

    fn encoded(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(1024);
        self.write(&mut out);
        out
    }
}

#[allow(clippy::all)]
mod generated {
    use super::*;
    use crate::pb;

    include!(concat!(env!("OUT_DIR"), "/single_pass.rs"));
}

/// Appends field number `field`, whose value is all that `write` appends.
#[inline]
pub fn field(out: &mut Vec<u8>, field: u32, write: impl FnOnce(&mut Vec<u8>)) {
    key(out, field, WireType::LengthDelimited);
    out.push(0);
    let start = out.len();
    write(out);
    match out.len() - start {
        length @ ..0x80 => out[start - 1] = length as u8,
        _ => widen_length(out, start),
    }
}

pub fn message_field(out: &mut Vec<u8>, number: u32, message: &impl Message) {
    field(out, number, |out| message.encode_raw(out));
}

/// Makes room for the length of the value that runs from `start` to the end, and writes it.
#[inline(never)]
fn widen_length(out: &mut Vec<u8>, start: usize) {
    let end = out.len();
    encode_varint((end - start) as u64, out);
    let (mut length, width) = ([0; 10], out.len() - end);
    length[..width].copy_from_slice(&out[end..]);
    out.copy_within(start..end, start - 1 + width);
    out[start - 1..][..width].copy_from_slice(&length[..width]);
    out.pop();
}

#[inline]
fn integer_field(out: &mut Vec<u8>, field: u32, value: u64) {
    key(out, field, WireType::Varint);
    varint(out, value);
}

#[inline]
fn key(out: &mut Vec<u8>, field: u32, wire_type: WireType) {
    varint(out, (field << 3 | wire_type as u32).into());
}

#[inline]
fn varint(out: &mut Vec<u8>, value: u64) {
    if value < 0x80 { out.push(value as u8) } else { encode_varint(value, out) }
}
