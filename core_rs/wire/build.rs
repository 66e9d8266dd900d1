//! Generates the message types with protox, so that a build needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const ROOT: &str = "../../proto";
    println!("cargo::rerun-if-changed={ROOT}");
    let services =
        ["game", "session", "site", "bot"].map(|name| format!("croupier/v1/{name}_service.proto"));
    // Sorted maps, so that equal messages are equal bytes.
    prost_build::Config::new().btree_map(["."]).compile_fds(protox::compile(services, [ROOT])?)?;
    Ok(())
}
