//! Generates the message types and their field numbers. It uses protox, so that a build needs no `protoc`.

use protox::prost::Message;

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
    // The conversion to JSON reads the descriptors from this file.
    std::fs::write(format!("{out}/descriptors.binpb"), files.encode_to_vec())?;
    // Maps are sorted, so that equal messages encode to equal bytes.
    prost_build::Config::new().btree_map(["."]).compile_fds(files)?;
    Ok(())
}
