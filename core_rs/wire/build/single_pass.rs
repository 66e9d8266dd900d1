//! Generates `framing::SinglePass` for message types.

use heck::{ToSnakeCase, ToUpperCamelCase};
use protox::prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

pub fn implementation(message: &MessageDescriptor) -> String {
    let mut fields: Vec<_> = message.fields().collect();
    fields.sort_by_key(place);
    let statements: Option<String> = fields.iter().map(statement).collect();
    format!(
        "impl SinglePass for {} {{ fn write(&self, out: &mut Vec<u8>) {{ {} }} }}\n",
        path(message, str::to_upper_camel_case),
        // A message with a field of a rare kind is left to prost, which is only slower.
        statements.filter(|all| !all.is_empty()).unwrap_or("self.encode_raw(out)".into()),
    )
}

/// prost writes fields by rising number, and all fields of a `oneof` at its lowest number.
fn place(field: &FieldDescriptor) -> Option<u32> {
    let oneof = field.containing_oneof();
    oneof.map_or(Some(field.number()), |oneof| oneof.fields().map(|each| each.number()).min())
}

/// The path of the message's type or of its module, by the case that its last part is given.
fn path(message: &MessageDescriptor, case: fn(&str) -> String) -> String {
    let parent = message.parent_message().map(|parent| path(&parent, str::to_snake_case));
    format!("{}::r#{}", parent.unwrap_or("pb".into()), case(message.name()))
}

fn statement(field: &FieldDescriptor) -> Option<String> {
    let (number, name) = (field.number(), format!("self.r#{}", field.name()));
    let is_integer =
        matches!(field.kind(), Kind::Uint32 | Kind::Int32 | Kind::Bool | Kind::Enum(_));
    let write = match field.kind() {
        _ if is_integer => format!("integer_field(out, {number}, *value as u64)"),
        Kind::String => format!("field(out, {number}, |out| out.extend(value.as_bytes()))"),
        Kind::Message(_) if field.is_map() => return None,
        Kind::Message(it) if it.package_name() == field.parent_message().package_name() => {
            format!("field(out, {number}, |out| value.write(out))")
        }
        Kind::Message(_) => format!("message_field(out, {number}, value)"),
        _ => return None,
    };
    Some(match field.containing_oneof().filter(|oneof| !oneof.is_synthetic()) {
        Some(oneof) => format!(
            "if let Some({}::{}::{}(value)) = &self.r#{} {{ {write} }}",
            path(field.parent_message(), str::to_snake_case),
            oneof.name().to_upper_camel_case(),
            field.name().to_upper_camel_case(),
            oneof.name(),
        ),
        None if field.is_list() && is_integer => format!(
            "if !{name}.is_empty() {{ field(out, {number}, |out| \
             {name}.iter().for_each(|value| varint(out, *value as u64))) }}"
        ),
        None if field.is_list() || field.supports_presence() => {
            format!("for value in {name}.iter() {{ {write} }}")
        }
        None if is_integer => format!("let value = &{name}; if *value as u64 != 0 {{ {write} }}"),
        None => format!("let value = &{name}; if !value.is_empty() {{ {write} }}"),
    })
}
