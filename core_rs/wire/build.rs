//! Generates the message types with protox, so that a build needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const ROOT: &str = "../../proto";
    println!("cargo::rerun-if-changed={ROOT}");
    let files =
        protox::compile(["croupier/v1/session.proto", "croupier/v1/bot_service.proto"], [ROOT])?;
    // Rust never fills the session's own fields, so it needs none of their types.
    prost_build::Config::new()
        .extern_path(".google.protobuf.Struct", "()")
        .extern_path(".google.protobuf.Timestamp", "()")
        .extern_path(".google.protobuf.Duration", "()")
        .compile_fds(files)?;
    Ok(())
}
