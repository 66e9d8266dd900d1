//! Options, deals, notation and action ids.

use std::collections::BTreeSet;

use crate::splendor::modules::cities::Cities;
use crate::splendor::modules::marvel::Marvel;
use crate::splendor::modules::orient::Orient;
use crate::splendor::modules::strongholds::Strongholds;
use crate::splendor::modules::trading_posts::TradingPosts;
use crate::splendor::{Module, Splendor, StateOf};
use crate::{DealSource, Error, Game, Seat, Setup, Table};
use serde_json::{Value, json};

use crate::tests::splendor::scene::{Scene, module_deal, seeded};

#[track_caller]
fn assert_refused<M: Module>(setup: Setup, words: &str) {
    assert_eq!(Table::<Splendor<M>>::new(setup).err(), Some(Error::Setup(words.into())));
}

#[track_caller]
fn assert_deal_refused<M: Module>(key: &str, value: Value, words: &str) {
    let mut deal = module_deal::<M>(2);
    deal[key] = value;
    assert_refused::<M>(Setup { chance: DealSource::Dealt(deal), ..seeded::<M>(2, 0) }, words);
}

fn shuffled<M: Module>(players: usize, seed: u64) -> StateOf<M> {
    *Table::<Splendor<M>>::new(seeded::<M>(players, seed)).unwrap().state()
}

#[test]
fn the_modules_are_played_one_at_a_time() {
    let setup = seeded::<Cities>(2, 0).with_option("modules", json!(["cities", "orient"]));
    assert_refused::<Cities>(
        setup,
        "the modules are published to be played one at a time, so not cities and orient",
    );
}

#[test]
fn cities_take_no_target() {
    let setup = seeded::<Cities>(2, 0).with_option("target", 10);
    assert_refused::<Cities>(
        setup,
        "with the cities module there is no target, and there are no nobles",
    );
}

#[test]
fn three_of_the_seven_city_tiles_are_drawn_each_on_a_random_side() {
    let rows = Vec::from_iter((0..100).map(|seed| shuffled::<Cities>(2, seed).extra.ids));
    for row in &rows {
        assert_eq!(BTreeSet::from(row.map(|id| Cities::components().city(id).tile)).len(), 3);
    }
    assert!(BTreeSet::from_iter(rows.concat()).into_iter().eq(1..=14));
}

#[test]
fn marvel_uses_as_many_location_tiles_as_players_each_on_a_random_side() {
    for players in 2..=4 {
        let mut seen = BTreeSet::new();
        for seed in 0..50 {
            let dealt = Vec::from_iter(
                shuffled::<Marvel>(players, seed).nobles.into_iter().filter_map(|id| id.get()),
            );
            let tiles =
                BTreeSet::from_iter(dealt.iter().map(|&id| Marvel::components().noble(id).tile));
            assert_eq!([dealt.len(), tiles.len()], [players; 2]);
            seen.extend(dealt);
        }
        assert_eq!(seen.len(), 8);
    }
}

#[test]
fn a_bad_deal_is_refused_with_the_cause() {
    assert_deal_refused::<Cities>(
        "cities",
        json!([3, 4]),
        "a deal for 2 players has 3 cities, not 2",
    );
    assert_deal_refused::<Cities>("cities", json!([3, 4, 15]), "there is no city 15");
    assert_deal_refused::<Cities>("cities", json!([3, 4, 5]), "city 4 and 5 are sides of one tile");
    assert_deal_refused::<Cities>("nobles", json!([1]), "a deal for 2 players has 0 nobles, not 1");
    assert_deal_refused::<Marvel>("nobles", json!([1, 2]), "noble 1 and 2 are sides of one tile");
    assert_deal_refused::<Orient>(
        "orient",
        json!([[], [], []]),
        "the level-1 Orient deck lacks card 91",
    );
    assert_deal_refused::<Strongholds>(
        "orient",
        json!([[91], [], []]),
        "card 91 does not belong in the level-1 Orient deck",
    );
}

#[test]
fn a_modules_move_is_read_in_any_case_or_refused_with_the_cause() {
    let game = Scene::new(2).game;
    let read = |text: &str| {
        game.parse(text).map_or_else(|why| why.to_string(), |moves| moves[0].to_string())
    };
    for text in [
        "city 3",
        "stronghold 2",
        "stronghold 2 from 3",
        "evict 2",
        "reserve orient 1",
        "colour W",
        "free 9",
        "reserve noble 2",
        "discard 9",
        "buy 1 pay RYC",
    ] {
        assert_eq!(read(&text.to_uppercase()), text);
    }
    for (text, answer) in [
        ("color k", "colour K"),
        ("colour WU", "name one colour by its letter, as in \"colour W\""),
        ("city 0", "there is no city 0"),
        ("evict 300", "there is no card 300"),
        ("reserve orient 4", "there is no deck 4; the levels are 1 to 3"),
    ] {
        assert_eq!(read(text), answer);
    }
}

/// Checks a module's action ids. Each block of ids is given as its first id, a pattern of notation,
/// and the values that fill the pattern.
#[track_caller]
fn assert_ids<M: Module>(
    Scene { game, state }: Scene<M>,
    count: usize,
    runs: &[(usize, &str, &str)],
) {
    assert_eq!(game.action_count(), count);
    for &(first, pattern, objects) in runs {
        for (id, object) in (first..).zip(objects.split(',')) {
            let mv = game.move_of_id(&state, Seat(0), id).unwrap();
            assert_eq!(mv.to_string(), pattern.replace('_', object), "action id {id}");
        }
    }
}

#[test]
fn every_action_id_of_a_module_keeps_its_meaning() {
    assert_ids(Scene::<Cities>::opening(2), 75, &[(72, "city _", "3,4,14")]);
    assert_ids(Scene::<TradingPosts>::opening(2), 72, &[(20, "take _", "W,U,G,R,K")]);
    assert_ids(
        Scene::<Marvel>::opening(2),
        72,
        &[(20, "take _", "Y,U,O,R,P"), (66, "return _", "S")],
    );

    let strongholds = Scene::<Strongholds>::opening(2)
        .with(|state| state.extra.guards[1..4].fill(Some((Seat(0), 1))));
    let all = "1,2,3,4,41,42,43,44,71,72,73,74";
    assert_ids(
        strongholds,
        132,
        &[
            (72, "stronghold _", all),
            (84, "stronghold _ from 2", all),
            (96, "stronghold _ from 3", all),
            (108, "stronghold _ from 4", all),
            (120, "evict _", all),
        ],
    );

    let (orient, all) = (|| Scene::<Orient>::opening(4), "91,92,101,102,111,112");
    assert_ids(
        orient(),
        136,
        &[
            (72, "reserve _", all),
            (78, "reserve orient _", "1,2,3"),
            (81, "buy _", all),
            (87, "colour _", "W,U,G,R,K"),
            (98, "reserve noble _", "1,2,3,4,5"),
        ],
    );
    let choosing = orient().showing(16, 116).tokens("WUUUUUUGGG").play("buy 116");
    assert_ids(choosing, 136, &[(92, "free _", "41,42,43,44,101,102")]);
    let owing = orient().bought(&[9, 10, 11]).bonuses("UUU").play("buy 111");
    assert_ids(owing, 136, &[(103, "discard _", "9,10,11")]);
}
