//! Generates the message types with protox, so that a build needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const ROOT: &str = "../../proto";
    println!("cargo::rerun-if-changed={ROOT}");
    let services = ["croupier/v1/session_service.proto", "croupier/v1/bot_service.proto"];
    prost_build::compile_fds(protox::compile(services, [ROOT])?)?;
    Ok(())
}
