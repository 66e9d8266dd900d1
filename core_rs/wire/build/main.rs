//! Generates the message types and their field numbers. It uses protox, so that a build needs no `protoc`.

mod single_pass;

use std::collections::BTreeSet;

use protox::prost::Message;
use protox::prost_reflect::{DescriptorPool, Kind};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const ROOT: &str = "../../proto";
    println!("cargo::rerun-if-changed={ROOT}");
    let services =
        ["game", "session", "site", "bot"].map(|name| format!("croupier/v1/{name}_service.proto"));
    let files = protox::compile(services, [ROOT])?;
    let mut numbers = String::new();
    for message in files.file.iter().flat_map(|file| &file.message_type) {
        let fields = message.field.iter().map(|field| {
            format!("pub const {}: u32 = {};", field.name().to_uppercase(), field.number())
        });
        numbers += &format!("pub mod {} {{ {} }}\n", message.name(), fields.collect::<String>());
    }
    let out = std::env::var("OUT_DIR")?;
    std::fs::write(format!("{out}/field_numbers.rs"), numbers)?;
    // The tests of the conversion to JSON read the descriptors from this file.
    std::fs::write(format!("{out}/descriptors.binpb"), files.encode_to_vec())?;
    // Views and events are written at every move, so they get their own code for both encodings.
    let pool = DescriptorPool::from_file_descriptor_set(files.clone())?;
    let frequent = types_within(&pool, &["croupier.v1.View", "croupier.v1.Event"]);
    let large = types_within(&pool, &["croupier.v1.Catalogue"]);
    let all: BTreeSet<_> = frequent.iter().chain(&large).collect();
    let own = all.iter().filter(|name| name.starts_with(".croupier."));
    let messages = own.filter_map(|name| pool.get_message_by_name(&name[1..]));
    let methods =
        messages.filter(|it| !it.is_map_entry()).map(|it| single_pass::implementation(&it));
    std::fs::write(format!("{out}/single_pass.rs"), methods.collect::<String>())?;
    pbjson_build::Builder::new()
        .register_descriptors(&files.encode_to_vec())?
        .btree_map(["."])
        .build(&frequent)?;
    // Maps are sorted, so that equal messages encode to equal bytes. An event may hold a duration.
    prost_build::Config::new()
        .btree_map(["."])
        .extern_path(".google.protobuf.Duration", "::pbjson_types::Duration")
        .compile_fds(files)?;
    Ok(())
}

/// The names of some messages, and of all the messages and enums that their fields lead to.
fn types_within(pool: &DescriptorPool, messages: &[&str]) -> Vec<String> {
    let found = messages.iter().filter_map(|name| pool.get_message_by_name(name));
    let (mut waiting, mut names) = (found.map(Kind::Message).collect::<Vec<_>>(), BTreeSet::new());
    while let Some(kind) = waiting.pop() {
        match kind {
            Kind::Message(it) if names.insert(format!(".{}", it.full_name())) => {
                waiting.extend(it.fields().map(|field| field.kind()));
            }
            Kind::Enum(it) => drop(names.insert(format!(".{}", it.full_name()))),
            _ => {}
        }
    }
    names.into_iter().collect()
}
