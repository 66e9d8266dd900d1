//! Generates the bot stream's client with protox, so that a build needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const PROTO: &str = "../../proto";
    println!("cargo::rerun-if-changed={PROTO}");
    let files = protox::compile(["croupier/v1/bot_service.proto"], [PROTO])?;
    Ok(tonic_prost_build::configure().build_server(false).compile_fds(files)?)
}
