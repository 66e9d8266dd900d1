//! Finds the networks, whose names end in a hash, for `include_bytes!`.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=networks");
    let mut hashes = Vec::new();
    for entry in std::fs::read_dir("networks")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some((game, hash)) = name.strip_suffix(".nn").and_then(|stem| stem.rsplit_once('-'))
        {
            println!("cargo::rustc-env=NETWORK_{game}=/networks/{name}");
            hashes.push(format!("{hash:.6}"));
        }
    }
    hashes.sort();
    println!("cargo::rustc-env=NETWORK_HASHES={}", hashes.join("+"));
    Ok(())
}
