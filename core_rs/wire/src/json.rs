//! Converts any protobuf message between its binary form and its JSON form.

use std::io;

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};

pub struct JsonForm(MessageDescriptor);

impl JsonForm {
    /// `files` is an encoded `FileDescriptorSet`, which has the message and all that it imports.
    pub fn new(files: &[u8], message: &str) -> Result<JsonForm, String> {
        let pool = DescriptorPool::decode(files).map_err(|cause| cause.to_string())?;
        let found = pool.get_message_by_name(message);
        found.map(JsonForm).ok_or_else(|| format!("there is no message {message}"))
    }

    /// Refuses a misspelt field.
    pub fn read(&self, json: &str) -> Result<Vec<u8>, String> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let message = DynamicMessage::deserialize(self.0.clone(), &mut reader);
        let whole = message.and_then(|message| reader.end().map(|()| message));
        whole.map(|message| message.encode_to_vec()).map_err(|cause| cause.to_string())
    }

    pub fn write(&self, encoded: &[u8]) -> Result<Vec<u8>, String> {
        let message =
            DynamicMessage::decode(self.0.clone(), encoded).map_err(|cause| cause.to_string())?;
        let mut writer = serde_json::Serializer::with_formatter(Vec::new(), WholeNumbers);
        message.serialize(&mut writer).map_err(|cause| cause.to_string())?;
        Ok(writer.into_inner())
    }
}

/// A `Struct` has only doubles, but its readers expect an id or a count as `15`, not `15.0`.
struct WholeNumbers;

impl Formatter for WholeNumbers {
    fn write_f64<W: io::Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        if value.fract() == 0.0 {
            write!(writer, "{value}")
        } else {
            CompactFormatter.write_f64(writer, value)
        }
    }
}
