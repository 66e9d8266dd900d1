//! Accepts the non-standard JSON spellings that other languages' libraries write in requests.

use croupier_rules::UniqueKeys;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value};

/// Parses a message's JSON, and rewrites its values in the standard protobuf spelling. A value that
/// fits no known spelling is left as it is.
pub fn read(json: &str, message: &MessageDescriptor) -> Result<Value, String> {
    let UniqueKeys(mut value) = serde_json::from_str(json)
        .map_err(|cause| if cause.is_data() { format!("it {cause}") } else { cause.to_string() })?;
    respell_message(&mut value, message);
    Ok(value)
}

fn respell_message(value: &mut Value, message: &MessageDescriptor) {
    match (message.full_name(), &mut *value) {
        ("google.protobuf.Duration", Value::String(text)) => {
            // A float that is printed in full may have more than the nine decimals that a duration
            // allows.
            let seconds = text.strip_suffix('s').and_then(|it| it.trim().parse::<f64>().ok());
            if let (Some(seconds), Err(_)) = (seconds, text.parse::<prost_types::Duration>()) {
                *text = format!("{seconds:.9}s");
            }
        }
        (name, _) if name.starts_with("google.protobuf.") => {}
        (_, Value::Object(fields)) => {
            for (name, value) in fields {
                let by_json_name = message.get_field_by_json_name(name);
                if let Some(field) = by_json_name.or_else(|| message.get_field_by_name(name)) {
                    respell_field(value, &field);
                }
            }
        }
        // PHP and Lua write an empty object as an empty list.
        (_, Value::Array(items)) if items.is_empty() => *value = Map::new().into(),
        (_, Value::String(text)) if text.is_empty() => *value = Map::new().into(),
        _ => {}
    }
}

fn respell_field(value: &mut Value, field: &FieldDescriptor) {
    match (value, field.kind()) {
        (Value::Object(entries), Kind::Message(entry)) if field.is_map() => {
            let keys = entry.map_entry_key_field().kind();
            let values = entry.map_entry_value_field().kind();
            for (key, mut value) in std::mem::take(entries) {
                let number = whole_number(&key).filter(|_| keys != Kind::String);
                respell(&mut value, &values);
                entries.insert(number.map_or(key, |number| number.to_string()), value);
            }
        }
        (Value::Array(items), kind) if field.is_list() => {
            items.iter_mut().for_each(|item| respell(item, &kind));
        }
        (value, kind) if !field.is_map() => respell(value, &kind),
        _ => {}
    }
}

fn respell(value: &mut Value, kind: &Kind) {
    let standard = match (kind, &*value) {
        (Kind::Message(message), _) => return respell_message(value, message),
        (Kind::String | Kind::Bytes | Kind::Bool, _) => None,
        (Kind::Double | Kind::Float | Kind::Enum(_), &Value::Bool(flag)) => {
            Some(u8::from(flag).into())
        }
        (Kind::Double | Kind::Float, Value::String(text)) => Some(text.trim().into()),
        (Kind::Enum(_), Value::Number(number)) => whole_number(&number.to_string()),
        (_, Value::String(text)) => whole_number(text),
        _ => None,
    };
    if let Some(standard) = standard {
        *value = standard;
    }
}

/// Parses text as an integer, also if it is written as a float, such as "2.0" or "2e1".
fn whole_number(text: &str) -> Option<Value> {
    let text = text.trim();
    let as_float = || text.parse().ok().filter(|number: &f64| number.fract() == 0.0);
    let number = text.parse().ok().or_else(|| as_float().map(|number| number as i128))?;
    serde_json::Number::from_i128(number).map(Value::Number)
}
