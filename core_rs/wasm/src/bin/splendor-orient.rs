fn main() {
    #[cfg(target_family = "wasm")]
    {
        use croupier_rules::splendor::{Splendor, modules::orient::Orient};
        croupier_wasm::start::<Splendor<Orient>>();
    }
}
