fn main() {
    #[cfg(target_family = "wasm")]
    croupier_wasm::start::<croupier_rules::splendor::Splendor>();
}
