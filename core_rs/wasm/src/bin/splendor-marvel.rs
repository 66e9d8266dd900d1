fn main() {
    #[cfg(target_family = "wasm")]
    {
        use croupier_rules::splendor::{Splendor, modules::marvel::Marvel};
        croupier_wasm::start::<Splendor<Marvel>>();
    }
}
