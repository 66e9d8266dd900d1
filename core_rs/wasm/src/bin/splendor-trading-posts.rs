fn main() {
    #[cfg(target_family = "wasm")]
    {
        use croupier_rules::splendor::{Splendor, modules::trading_posts::TradingPosts};
        croupier_wasm::start::<Splendor<TradingPosts>>();
    }
}
