fn main() {
    #[cfg(target_family = "wasm")]
    {
        use croupier_rules::splendor::{Splendor, modules::cities::Cities};
        croupier_wasm::start::<Splendor<Cities>>();
    }
}
