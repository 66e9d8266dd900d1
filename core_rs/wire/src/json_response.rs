//! Writes an encoded message as JSON, straight from its bytes. Decoding it by reflection first
//! would take ten times as long.

use std::collections::HashMap;
use std::error::Error;

use prost::encoding::{WireType, decode_key, decode_varint};
use prost_reflect::{DynamicMessage, EnumDescriptor, Kind, MessageDescriptor};

type Written = Result<(), Box<dyn Error>>;

/// How to write one type of message and all the types within it. The first plan is that type's.
pub struct JsonWriter(Vec<Plan>);

enum Plan {
    /// The message's fields, indexed by their numbers.
    Fields(Vec<Option<Field>>),
    /// A well-known type, or a message with a field of a rare kind, which prost-reflect writes.
    Reflected(MessageDescriptor),
}

struct Field {
    /// The field's name as JSON, with its colon.
    key: String,
    kind: FieldKind,
    is_list: bool,
    has_presence: bool,
    oneof: Option<u32>,
}

enum FieldKind {
    Uint32,
    Int32,
    Uint64,
    Fixed64,
    Bool,
    Enum(EnumDescriptor),
    String,
    /// A message, with the index of its plan.
    Message(usize),
}

/// One occurrence of a field in an encoded message.
struct Occurrence<'a> {
    number: u32,
    integer: u64,
    /// The bytes of a string, a message or a packed list.
    bytes: Option<&'a [u8]>,
}

impl JsonWriter {
    pub fn new(message: &MessageDescriptor) -> JsonWriter {
        let mut writer = JsonWriter(Vec::new());
        writer.plan(message, &mut HashMap::new());
        writer
    }

    pub fn write(&self, encoded: &[u8]) -> Result<Vec<u8>, String> {
        let mut out = Vec::with_capacity(5 * encoded.len());
        let written = self.write_message(0, encoded, &mut Vec::with_capacity(128), &mut out);
        written.map(|()| out).map_err(|cause| cause.to_string())
    }

    fn plan(&mut self, message: &MessageDescriptor, known: &mut HashMap<String, usize>) -> usize {
        let index = *known.entry(message.full_name().into()).or_insert(self.0.len());
        if index == self.0.len() {
            self.0.push(Plan::Reflected(message.clone()));
            if let Some(fields) = self.fields(message, known) {
                self.0[index] = Plan::Fields(fields);
            }
        }
        index
    }

    fn fields(
        &mut self,
        message: &MessageDescriptor,
        known: &mut HashMap<String, usize>,
    ) -> Option<Vec<Option<Field>>> {
        if message.package_name() == "google.protobuf" {
            return None;
        }
        let mut fields = Vec::new();
        for field in message.fields() {
            let kind = match field.kind() {
                Kind::Uint32 => FieldKind::Uint32,
                Kind::Int32 => FieldKind::Int32,
                Kind::Uint64 => FieldKind::Uint64,
                Kind::Fixed64 if !field.is_list() => FieldKind::Fixed64,
                Kind::Bool => FieldKind::Bool,
                Kind::Enum(it) if it.package_name() != "google.protobuf" => FieldKind::Enum(it),
                Kind::String => FieldKind::String,
                Kind::Message(it) if !field.is_map() => FieldKind::Message(self.plan(&it, known)),
                _ => return None,
            };
            let number = field.number() as usize;
            fields.resize_with(fields.len().max(number + 1), || None);
            fields[number] = Some(Field {
                key: format!("\"{}\":", field.json_name()),
                kind,
                is_list: field.is_list(),
                has_presence: field.supports_presence(),
                oneof: field.containing_oneof().and_then(|it| Some(it.fields().next()?.number())),
            });
        }
        Some(fields)
    }

    /// `stack` holds the occurrences of all the messages that are being written, to save allocations.
    fn write_message<'a>(
        &self,
        plan: usize,
        encoded: &'a [u8],
        stack: &mut Vec<Occurrence<'a>>,
        out: &mut Vec<u8>,
    ) -> Written {
        let fields = match &self.0[plan] {
            Plan::Fields(fields) => fields,
            Plan::Reflected(message) => {
                let decoded = DynamicMessage::decode(message.clone(), encoded)?;
                return Ok(serde_json::to_writer(out, &decoded)?);
            }
        };
        let first = stack.len();
        read_occurrences(encoded, fields, stack)?;
        // A response is often several encodings in a row, whose fields must be merged.
        stack[first..].sort_by_key(|each| each.number);
        out.push(b'{');
        let mut start = first;
        while let Some(&Occurrence { number, .. }) = stack.get(start) {
            let end = start + stack[start..].iter().take_while(|it| it.number == number).count();
            let field = fields[number as usize].as_ref().ok_or("an unknown field was kept")?;
            let Occurrence { integer, bytes, .. } = stack[end - 1];
            let is_default = integer == 0 && bytes.is_none_or(<[u8]>::is_empty);
            if field.is_list || field.has_presence || !is_default {
                out.extend_from_slice(field.key.as_bytes());
                self.write_field(field, start..end, stack, out)?;
                out.push(b',');
            }
            start = end;
        }
        stack.truncate(first);
        close(out, b'}');
        Ok(())
    }

    fn write_field(
        &self,
        field: &Field,
        occurrences: std::ops::Range<usize>,
        stack: &mut Vec<Occurrence>,
        out: &mut Vec<u8>,
    ) -> Written {
        if !field.is_list {
            if let (FieldKind::Message(plan), 2..) = (&field.kind, occurrences.len()) {
                let parts = stack[occurrences].iter().flat_map(|part| part.bytes);
                let merged = parts.collect::<Vec<_>>().concat();
                return self.write_message(*plan, &merged, &mut Vec::new(), out);
            }
            return self.write_value(&field.kind, occurrences.end - 1, stack, out);
        }
        out.push(b'[');
        for index in occurrences {
            match (&field.kind, stack[index].bytes) {
                (FieldKind::String | FieldKind::Message(_), _) | (_, None) => {
                    self.write_value(&field.kind, index, stack, out)?;
                    out.push(b',');
                }
                (kind, Some(mut packed)) => {
                    while !packed.is_empty() {
                        write_integer(kind, decode_varint(&mut packed)?, out)?;
                        out.push(b',');
                    }
                }
            }
        }
        close(out, b']');
        Ok(())
    }

    fn write_value(
        &self,
        kind: &FieldKind,
        index: usize,
        stack: &mut Vec<Occurrence>,
        out: &mut Vec<u8>,
    ) -> Written {
        let bytes = stack[index].bytes.unwrap_or_default();
        match kind {
            FieldKind::Message(plan) => self.write_message(*plan, bytes, stack, out),
            FieldKind::String => Ok(serde_json::to_writer(out, str::from_utf8(bytes)?)?),
            _ => write_integer(kind, stack[index].integer, out),
        }
    }
}

/// Adds the message's known fields to `stack`. Of a `oneof`, only the last field that is set counts.
fn read_occurrences<'a>(
    mut encoded: &'a [u8],
    fields: &[Option<Field>],
    stack: &mut Vec<Occurrence<'a>>,
) -> Written {
    let known = |number: u32| fields.get(number as usize).and_then(Option::as_ref);
    let first = stack.len();
    while !encoded.is_empty() {
        let (number, wire_type) = decode_key(&mut encoded)?;
        let (integer, length) = match wire_type {
            WireType::Varint => (decode_varint(&mut encoded)?, 0),
            WireType::LengthDelimited => (0, decode_varint(&mut encoded)? as usize),
            WireType::SixtyFourBit => (0, 8),
            WireType::ThirtyTwoBit => (0, 4),
            WireType::StartGroup | WireType::EndGroup => return Err("a group is not read".into()),
        };
        let value = encoded.split_off(..length).ok_or("the message is cut short")?;
        let Some(field) = known(number) else { continue };
        if field.oneof.is_some() {
            let is_replaced = |earlier: &mut Occurrence| {
                earlier.number != number
                    && known(earlier.number).is_some_and(|it| it.oneof == field.oneof)
            };
            stack.extract_if(first.., is_replaced).for_each(drop);
        }
        let integer = match wire_type {
            WireType::SixtyFourBit => u64::from_le_bytes(value.try_into()?),
            _ => integer,
        };
        let bytes = (wire_type == WireType::LengthDelimited).then_some(value);
        stack.push(Occurrence { number, integer, bytes });
    }
    Ok(())
}

fn write_integer(kind: &FieldKind, value: u64, out: &mut Vec<u8>) -> Written {
    Ok(match kind {
        FieldKind::Bool => serde_json::to_writer(out, &(value != 0)),
        FieldKind::Uint32 => serde_json::to_writer(out, &(value as u32)),
        // JavaScript would round a number of 64 bits, so protobuf's JSON has it as text.
        FieldKind::Uint64 | FieldKind::Fixed64 => serde_json::to_writer(out, &value.to_string()),
        FieldKind::Enum(values) => match values.get_value(value as i32) {
            Some(named) => serde_json::to_writer(out, named.name()),
            None => serde_json::to_writer(out, &(value as i32)),
        },
        _ => serde_json::to_writer(out, &(value as i32)),
    }?)
}

/// Ends an object or an array, whose last item has a comma after it.
fn close(out: &mut Vec<u8>, bracket: u8) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}
