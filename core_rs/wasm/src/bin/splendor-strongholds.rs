fn main() {
    #[cfg(target_family = "wasm")]
    {
        use croupier_rules::splendor::{Splendor, modules::strongholds::Strongholds};
        croupier_wasm::start::<Splendor<Strongholds>>();
    }
}
