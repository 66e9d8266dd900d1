//! Finds the networks, whose names end in a hash, for `include_bytes!`.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=networks");
    for entry in std::fs::read_dir("networks")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some((game, _hash)) = name.strip_suffix(".nn").and_then(|stem| stem.rsplit_once('-'))
        {
            println!("cargo::rustc-env=NETWORK_{game}=/networks/{name}");
        }
    }
    Ok(())
}
