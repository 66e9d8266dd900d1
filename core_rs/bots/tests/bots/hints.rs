//! Every code that a hint can have is met.

use std::collections::BTreeSet;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::splendor::{Cities, Orient, Splendor, Strongholds};
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{FastRandom, Known, NoEvents, Setup};
use serde_json::json;

use crate::setup;

/// The codes for every legal action in some games. Seats that play at random use up the cards.
fn codes<G: Heuristic>(mut setup: Setup) -> BTreeSet<&'static str> {
    let (game, mut codes): (G, _) = (setup.rules().unwrap(), BTreeSet::new());
    for number in 0..40 {
        let (random, bot) =
            (&mut FastRandom::new(number), [Bot::Random, Bot::Heuristic][number as usize % 2]);
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            let known = Known::new(&game, &state, Some(seat));
            game.legal(&state, seat, |action| {
                _ = codes.insert(game.explain(&known, seat, action).code())
            });
            let action = bot.choose(&game, &state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
    }
    codes
}

fn listed<G: Heuristic>() -> BTreeSet<&'static str> {
    G::HINTS.iter().map(|&(code, _)| code).collect()
}

#[test]
fn splendor_gives_every_hint_that_it_lists() {
    let card = |id: usize| json!({"id": id, "level": (id - 1) % 3 + 1, "bonus": "red", "points": 0, "white": 1});
    let few_cards = setup(2).with_option("cards", (1..=12).map(card).collect::<Vec<_>>());
    let cheap_cities: Vec<_> =
        (1..=3).map(|id| json!({"id": id, "prestige": 3, "red": 1})).collect();
    let mut met = codes::<Splendor>(setup(4));
    met.extend(codes::<Splendor>(few_cards));
    met.extend(codes::<Splendor<Orient>>(setup(2).with_option("modules", json!(["orient"]))));
    met.extend(codes::<Splendor<Cities>>(
        setup(2).with_option("modules", json!(["cities"])).with_option("cities", cheap_cities),
    ));
    met.extend(codes::<Splendor<Strongholds>>(
        setup(2).with_option("modules", json!(["strongholds"])),
    ));
    assert_eq!(met, listed::<Splendor>());
}

#[test]
fn seven_wonders_gives_every_hint_that_it_lists() {
    let met = codes::<SevenWonders>(setup(7).with_option("choose_boards", true));
    assert_eq!(met, listed::<SevenWonders>());
}
