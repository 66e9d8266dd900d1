//! Converts protobuf messages between their binary form and their JSON form.

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use prost_types::value::Kind;
use prost_types::{Struct, Value as StructValue};
use serde_json::{Map, Number, Value};
use serde_path_to_error::Track;

use crate::json_request;
use crate::json_response::JsonWriter;

/// The most values that a JSON request may have. Parsing takes several hundred bytes of memory for
/// each value, however short its text is.
const MAX_VALUES: usize = 50_000;

/// Converts one type of protobuf message between JSON and its binary encoding.
pub struct JsonCodec(MessageDescriptor, JsonWriter);

impl JsonCodec {
    /// `files` is an encoded `FileDescriptorSet`, which has the message and all that it imports.
    pub fn new(files: &[u8], message: &str) -> Result<JsonCodec, String> {
        let pool = DescriptorPool::decode(files).map_err(|cause| cause.to_string())?;
        let found = pool.get_message_by_name(message);
        let found = found.ok_or_else(|| format!("there is no message {message}"))?;
        Ok(JsonCodec(found.clone(), JsonWriter::new(&found)))
    }

    /// Converts JSON to the binary encoding. An unknown or repeated field is refused.
    pub fn read(&self, json: &str) -> Result<Vec<u8>, String> {
        if count_values(json) > MAX_VALUES {
            return Err(format!("it has over {MAX_VALUES} JSON values"));
        }
        let value = json_request::read(json, &self.0)?;
        let mut track = Track::new();
        let reader = serde_path_to_error::Deserializer::new(value, &mut track);
        let message = DynamicMessage::deserialize(self.0.clone(), reader);
        message
            .map(|message| message.encode_to_vec())
            .map_err(|cause| serde_path_to_error::Error::new(track.path(), cause).to_string())
    }

    pub fn write(&self, encoded: &[u8]) -> Result<Vec<u8>, String> {
        self.1.write(encoded)
    }
}

/// Counts a JSON text's values without parsing it. Outside strings, a comma or an opening bracket
/// comes before each value but the outermost.
fn count_values(json: &str) -> usize {
    let (mut count, mut in_string, mut escaped) = (0, false, false);
    for byte in json.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

/// Converts an encoded `google.protobuf.Struct` to JSON text. A `Struct` has only doubles, so whole
/// numbers are written as integers, which ids must be.
pub fn struct_as_json(encoded: &[u8]) -> Result<String, String> {
    let decoded = Struct::decode(encoded).map_err(|cause| cause.to_string())?;
    Ok(json_value(Kind::StructValue(decoded).into())?.to_string())
}

/// A `Struct` as a JSON object, with numbers converted as in [`struct_as_json`].
pub fn struct_as_map(object: Struct) -> Result<Map<String, Value>, String> {
    object.fields.into_iter().map(|(name, value)| Ok((name, json_value(value)?))).collect()
}

fn json_value(value: StructValue) -> Result<Value, String> {
    Ok(match value.kind {
        None | Some(Kind::NullValue(_)) => Value::Null,
        Some(Kind::BoolValue(flag)) => flag.into(),
        Some(Kind::StringValue(text)) => text.into(),
        Some(Kind::NumberValue(number)) => {
            let whole = (number.fract() == 0.0).then(|| Number::from_i128(number as i128));
            let read = whole.flatten().or(Number::from_f64(number));
            read.ok_or_else(|| format!("{number} is not one"))?.into()
        }
        Some(Kind::ListValue(list)) => {
            list.values.into_iter().map(json_value).collect::<Result<_, _>>()?
        }
        Some(Kind::StructValue(object)) => Value::Object(struct_as_map(object)?),
    })
}

pub fn json_as_struct(fields: &Map<String, Value>) -> Struct {
    let fields = fields.iter().map(|(name, value)| (name.clone(), struct_value(value)));
    Struct { fields: fields.collect() }
}

fn struct_value(value: &Value) -> StructValue {
    match value {
        Value::Null => Kind::NullValue(0).into(),
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_f64().unwrap_or_default().into(),
        Value::String(text) => text.clone().into(),
        Value::Array(items) => items.iter().map(struct_value).collect::<Vec<_>>().into(),
        Value::Object(fields) => Kind::StructValue(json_as_struct(fields)).into(),
    }
}
