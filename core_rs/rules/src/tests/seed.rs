use std::collections::HashMap;

use crate::{DealSource, Error, Random, Seed};
use serde_json::json;

/// RFC 8439, appendix A.1, test vector 1: the key, nonce and counter are zero.
#[test]
fn the_generator_is_chacha20() {
    let mut generator = Seed::Key([0; 32]).generator();
    let block: String =
        (0..16).map(|_| format!("{:08x}", generator.next_u32().swap_bytes())).collect();
    let published = "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7\
                     da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586";
    assert_eq!(block, published);
}

#[test]
fn the_commitment_is_the_sha256_of_the_key() {
    let of_32_zero_bytes = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925";
    assert_eq!(Seed::Number(0).commitment(), of_32_zero_bytes);
}

#[test]
fn a_number_is_the_same_key_as_its_64_hex_digits() {
    let hex = Seed::from_json(&json!(format!("{:064X}", 0xabcdef))).unwrap();
    assert_eq!(hex.key(), Seed::Number(0xabcdef).key());
}

#[test]
fn a_seed_survives_json() {
    for seed in [Seed::Number(0), Seed::Number(u64::MAX), Seed::Key([0x0f; 32])] {
        assert_eq!(Seed::from_json(&seed.to_json()), Ok(seed));
    }
    assert_eq!(Seed::from_json(&json!(" 7 ")), Ok(Seed::Number(7)));
}

#[test]
fn anything_else_is_no_seed() {
    let refusal = Error::Setup("a seed is an integer from 0 to 2^64 - 1, or 64 hex digits".into());
    let texts = ["".into(), "a".repeat(63), "a".repeat(65), "g".repeat(64), "é".repeat(32)];
    for value in [json!(-1), json!(1.5), json!(true)].into_iter().chain(texts.map(Into::into)) {
        assert_eq!(Seed::from_json(&value), Err(refusal.clone()), "{value}");
    }
}

#[test]
fn only_a_game_with_no_seed_or_deal_gets_the_secret_seed() {
    let secret = || Seed::Key([1; 32]);
    let unchosen = DealSource::choose(None, None, secret).unwrap();
    assert!(unchosen == DealSource::Secret(secret()) && !unchosen.is_supplied());
    let chosen = DealSource::choose(Some(&json!(7)), None, secret).unwrap();
    assert!(chosen == DealSource::Seeded(Seed::Number(7)) && chosen.is_supplied());
}

#[test]
fn a_draw_that_would_bias_the_result_is_rejected() {
    struct Scripted(Vec<u32>);
    impl Random for Scripted {
        fn next_u32(&mut self) -> u32 {
            self.0.remove(0)
        }
    }
    // 2^32 is one more than a multiple of 3, so `below(3)` must reject exactly one draw, which is
    // 0.
    assert_eq!(Scripted(vec![0, u32::MAX]).below(3), 2);
    assert_eq!(Scripted(vec![1]).below(3), 0);
}

#[test]
fn the_shuffle_gives_every_order_about_as_often() {
    let (mut generator, mut counts) = (Seed::Number(1).generator(), HashMap::new());
    for _ in 0..24_000 {
        let mut cards = [1, 2, 3, 4];
        generator.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (875..1125).contains(count)), "{counts:?}");
}
