//! Each rule and ruling in which the edition of 2020 differs.

use std::collections::HashSet;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::referee::WondersReferee;
use super::scene::{Scene, seeded, table};
use crate::tests::positions::{assert_reads_back, assert_refused, typed};
use crate::tests::referee::Referee;
use crate::wonders::{Edition, Effect, Event, Phase, Resource, SevenWonders};
use crate::{DealSource, FastRandom, Game, Seat, Seats, Seed, Setup, Table};

const FREE: [(u8, u8); 1] = [(0, 0)];

#[test]
fn the_sides_are_day_and_night_and_are_dealt_or_chosen() {
    for (sides, expected) in [("random", [7, 7]), ("day", [7, 0]), ("Night", [0, 7])] {
        let game: SevenWonders =
            seeded(3, json!({"edition": 2020, "sides": sides})).rules().unwrap();
        let first_board = |seed| game.shuffle(&mut FastRandom::new(seed)).cities[0].board.unwrap();
        let ever: HashSet<_> = (0..200).map(|seed| first_board(seed).to_string()).collect();
        let count = |side| ever.iter().filter(|name| name.ends_with(side)).count();
        assert_eq!([" day", " night"].map(count), expected);
    }
    let mut table = table(3, json!({"edition": "2020", "choose_boards": true}));
    table.play_text(Seat(0), "board Gizah night").unwrap();
    let taken = table.play_text(Seat(1), "board Gizah day").unwrap_err();
    assert_eq!(taken.to_string(), "another seat has a side of Gizah day");
}

#[test]
fn there_is_no_game_for_two() {
    let refusal = seeded(2, json!({"edition": 2020})).rules::<SevenWonders>().unwrap_err();
    assert_eq!(refusal.to_string(), "seven-wonders takes 3 to 7 players, not 2");
}

/// The property test with the fewest games plays only these thirty set-ups.
#[test]
fn the_referees_first_thirty_games_have_every_side_and_every_size_of_table() {
    let (mut boards, mut sizes) = (HashSet::new(), HashSet::new());
    for (number, setup) in (0..30).zip(WondersReferee::<2020>::setups()) {
        sizes.insert(setup.players);
        let setup = Setup { chance: DealSource::Seeded(Seed::Number(number)), ..setup };
        let table = Table::<SevenWonders>::new(setup).unwrap();
        boards.extend(table.state().cities.iter().filter_map(|city| city.board));
    }
    assert_eq!((boards, sizes), (Edition::of_year(2020).boards().collect(), (3..=7).collect()));
}

#[test]
fn coins_discards_and_trade_are_as_before() {
    let position = Scene::of("Gizah day");
    assert_eq!(
        (position.purses(), position.payments("build Workshop")),
        (vec![3; 3], vec![(0, 2)])
    );
    let position = position.turn(&["build Marketplace"]);
    assert_eq!(position.purses(), [3, 6, 6]);
    assert_eq!(position.payments("build Workshop"), [(0, 1)]);
    let house = position.options(json!({"edition": 2020, "rules": "house"}));
    assert_eq!(house.payments("build Workshop"), FREE);
}

#[test]
fn babylon_starts_with_wood_and_olympia_with_clay() {
    for (wonder, resource) in [("Babylon", Resource::Wood), ("Olympia", Resource::Clay)] {
        for side in ["day", "night"] {
            let city = *Scene::of(&format!("{wonder} {side}")).city(0);
            assert_eq!(
                Resource::ALL.map(|one| city.for_sale.most_of(one)),
                Resource::ALL.map(|one| u8::from(one == resource))
            );
        }
    }
}

#[test]
fn well_altar_and_theater_score_3_and_temple_4() {
    let points = |name| Scene::of("Gizah day").built(0, &[name]).sheet(0).civilian;
    assert_eq!(["Well", "Altar", "Theater", "Temple"].map(points), [3, 3, 3, 4]);
}

#[test]
fn the_blue_chains_lead_from_well_theater_altar_and_baths() {
    let later = ["Statue", "Gardens", "Pantheon", "Aqueduct", "Temple"];
    let made_free = |name| {
        let position = Scene::of("Gizah day").built(0, &[name]);
        Vec::from_iter(
            later.into_iter().filter(|card| position.payments(&format!("build {card}")) == FREE),
        )
    };
    let chains = ["Well", "Theater", "Altar", "Baths", "Temple", "Statue"].map(made_free);
    assert_eq!(chains, [&["Statue"][..], &["Gardens"], &["Pantheon"], &["Aqueduct"], &[], &[]]);
}

#[test]
fn castrum_and_ludus_displace_one_copy_each_of_four_cards() {
    let names = ["Castrum", "Ludus", "Arena", "Arsenal", "Circus", "Town Hall"];
    let copies = |year| {
        let state = *table(7, json!({"edition": year})).state();
        let cards = || state.packs[2].into_iter().flat_map(|pack| pack.cards);
        names.map(|name| cards().filter(|id| id.card().name == name).count())
    };
    assert_eq!([copies(2010), copies(2020)], [[0, 0, 3, 3, 3, 3], [2; 6]]);
}

#[test]
fn fortifications_builders_and_spies_have_new_costs() {
    let cost = |name| Scene::of("Gizah day").card(name).card().cost.goods.to_string();
    let costs = ["1 clay, 3 ore", "3 stone, 2 clay, 1 glass", "2 clay, 1 glass"];
    assert_eq!(["Fortifications", "Builders Guild", "Spies Guild"].map(cost), costs);
}

#[test]
fn ludus_pays_for_own_red_cards_when_built_and_scores_them_at_the_end_but_no_stage() {
    let position = Scene::of("Rhodos night").stages(0, 2).built(1, &["Walls"]);
    let position = position.built(0, &["Stone Pit", "Stockade", "Barracks"]).turn(&["build Ludus"]);
    assert_eq!((position.city(0).coins, position.sheet(0).commerce), (9, 2));
    let position = position.built(0, &["Castrum"]);
    assert_eq!((position.city(0).coins, position.sheet(0).commerce), (9, 3));
}

#[test]
fn decorators_score_7_once_all_stages_of_the_side_stand_be_they_two_three_or_four() {
    for (board, stages) in [("Rhodos night", 2), ("Gizah day", 3), ("Gizah night", 4)] {
        let short =
            Scene::of(board).stages(0, stages - 1).stages(1, 3).built(0, &["Decorators Guild"]);
        assert_eq!(short.sheet(0).guilds, 0, "{board}");
        assert_eq!(short.stages(0, 1).sheet(0).guilds, 7, "{board}");
        assert_eq!(
            Scene::of(board).stages(0, stages).built(0, &["Decorators Guild"]).sheet(0).guilds,
            7
        );
    }
}

#[test]
fn olympia_has_lost_its_free_build_its_discount_and_its_guild_copy() {
    for board in ["Olympia day", "Olympia night"] {
        let position = Scene::of(board).stages(0, 3).built(0, &["Altar"]).at(1, 2);
        let position = position.built(1, &["Stone Pit", "Builders Guild"]);
        let words = "this edition has no move \"free\"; \"build Baths\" costs nothing when Olympia makes it free";
        position.refuses("free Baths", words);
        assert_eq!((position.payments("build Baths"), position.sheet(0).guilds), (vec![(2, 0)], 0));
    }
}

fn olympia_day() -> Scene {
    Scene::of("Olympia day").stages(0, 2).coins(0, 0)
}

#[test]
fn olympia_day_builds_the_first_card_of_all_seven_colours_free() {
    for name in ["Mine", "Loom", "Haven", "Palace", "Walls", "Study", "Spies Guild"] {
        let position = olympia_day().at(1, 3).turn(&[&format!("build {name}")]);
        assert!(position.has(name) && position.purses()[1..] == [6, 6], "{name}");
    }
    assert_eq!(Scene::of("Olympia day").stages(0, 1).payments("build Palace"), []);
}

#[test]
fn olympia_day_counts_cards_built_before_the_stage_and_in_earlier_ages() {
    let position = Scene::of("Olympia day").built(0, &["Altar"]).stages(0, 2).at(1, 6);
    assert_eq!(position.payments("build Palace"), []);
    let position = position.turn(&["build Walls"]);
    assert_eq!((position.state.age, position.payments("build Stables")), (1, vec![]));
}

#[test]
fn a_card_under_olympias_board_has_no_colour_and_a_chained_one_fills_its_own() {
    let position = Scene::of("Olympia day").stages(0, 1).built(0, &["Sawmill", "Scriptorium"]);
    let position = position.turn(&["stage Altar"]);
    assert_eq!(position.payments("build Palace"), FREE);
    assert_eq!(position.turn(&["build Courthouse"]).payments("build Palace"), []);
}

#[test]
fn olympias_powers_make_no_stage_free() {
    assert_eq!(olympia_day().payments("stage Altar"), []);
    for turn in [1, 6] {
        assert_eq!(Scene::of("Olympia night").stages(0, 2).at(2, turn).payments("stage Altar"), []);
    }
}

#[test]
fn a_free_card_costs_no_coin_cannot_be_paid_for_and_is_no_duplicate() {
    assert!(olympia_day().turn(&["build Clay Pit"]).has("Clay Pit"));
    let position = Scene::of("Olympia night").stages(0, 1).built(0, &["Baths"]).at(2, 1);
    position
        .refuses("build Workshop right 2", "that is free for you, and coins cannot be given away");
    position.refuses("build Baths", "your city already has Baths");
    assert_eq!(position.turn(&["build Sawmill"]).city(0).coins, 3);
}

#[test]
fn olympia_night_builds_free_in_an_ages_first_turn_and_with_its_second_stage_in_the_sixth() {
    let free_turns = |stages| {
        let is_free = |&turn: &u8| {
            Scene::of("Olympia night").stages(0, stages).at(2, turn).payments("build Palace")
                == FREE
        };
        Vec::from_iter((1..=6).filter(is_free))
    };
    assert_eq!([0, 1, 2].map(free_turns), [&[][..], &[1], &[1, 6]]);
}

#[test]
fn the_first_cards_power_serves_from_the_age_after_its_stage() {
    let mut position = Scene::of("Olympia night").built(0, &["Foundry"]).turn(&["stage Altar"]);
    for _ in 2..=6 {
        assert_eq!(position.payments("build Palace"), []);
        position = position.turn(&[]);
    }
    assert_eq!(position.payments("build Palace"), FREE);
}

#[test]
fn a_stage_or_a_discard_in_that_turn_loses_the_ages_free_card() {
    for spent in ["stage Altar", "discard Altar"] {
        let position = Scene::of("Olympia night").stages(0, 1).built(0, &["Brickyard"]).at(2, 1);
        assert_eq!(position.turn(&[spent]).payments("build Palace"), []);
        let position =
            Scene::of("Olympia night").stages(0, 2).built(0, &["Loom", "Press", "Glassworks"]);
        let position = position.at(3, 6).turn(&[spent]);
        assert_eq!((position.state.phase, position.sheet(0).civilian), (Phase::Over, 0));
    }
}

#[test]
fn the_last_cards_power_serves_in_its_own_age_unless_its_stage_is_the_sixth_move() {
    let staged_in = |turn| {
        let position = Scene::of("Olympia night").stages(0, 1).built(0, &["Brickyard"]);
        position.at(1, turn).turn(&["stage Altar"])
    };
    let position = staged_in(5).turn(&["build Palace", "build Altar", "build Altar"]);
    assert_eq!((position.has("Palace"), position.state.pile_size), (true, 2 + 3));
    let late = staged_in(6);
    assert_eq!((late.state.age, late.state.turn, late.city(0).cards.iter().count()), (1, 0, 1));
    assert_eq!(late.at(2, 6).payments("build Palace"), FREE);
}

#[test]
fn babylon_night_has_two_stages_with_no_points_the_second_a_wild_symbol() {
    let position = Scene::of("Babylon night").stages(0, 2).built(0, &["School"]);
    assert_eq!((position.sheet(0).wonder, position.sheet(0).science), (0, 4));
    position.refuses("stage Altar", "your wonder is complete");
}

#[test]
fn babylon_night_plays_the_seventh_card_in_every_age_from_that_of_its_stage() {
    let mut position = Scene::of("Babylon night").built(0, &["Quarry"]).at(1, 6).turn(&[]);
    assert_eq!(position.state.age, 1);
    position = position.at(2, 5).turn(&["stage Altar"]);
    for age in [2, 3] {
        position = position.at(age, 6).turn(&[]);
        assert_eq!(position.state.phase, Phase::SeventhCard);
        position = position.play(0, "discard Altar");
    }
    assert_eq!(position.state.phase, Phase::Over);
}

#[test]
fn the_seventh_card_must_be_built_staged_or_discarded_at_the_usual_cost() {
    let position = || {
        let position = Scene::of("Babylon night").stages(0, 1).built(0, &["Clay Pool"]);
        position.at(1, 6).turn(&["build Brickyard"])
    };
    assert_eq!(position().state.waiting, Seats::only(Seat(0)));
    assert_eq!(position().play(0, "build Workshop").purses(), [0, 6, 8]);
    assert_eq!(position().play(0, "stage Altar").city(0).any_science, 1);
    assert_eq!(position().play(0, "discard Altar").purses(), [5, 6, 6]);
    position()
        .refuses("pass", "only Halikarnassos revives or passes, after a stage with that power");
}

#[test]
fn the_seventh_card_uses_the_sixth_turns_coins_and_the_neighbours_new_production() {
    let position = Scene::of("Babylon night").stages(0, 1).coins(0, 0).at(1, 6);
    assert_eq!(
        position.turn(&["discard Altar", "build Stone Pit"]).payments("build Baths"),
        [(2, 0)]
    );
}

#[test]
fn a_first_stage_built_in_the_sixth_turn_gives_that_ages_seventh_card() {
    let position = Scene::of("Babylon night").built(0, &["Quarry"]).at(1, 6).turn(&["stage Altar"]);
    assert_eq!(position.state.phase, Phase::SeventhCard);
}

/// A position in which Halikarnassos can pay for any stage, and has Babylon night on its left.
fn halikarnassos(side: &str, stages: usize) -> Scene {
    Scene::ring(&[&format!("Halikarnassos {side}"), "Babylon night", "Alexandria day"])
        .built(0, &["Foundry", "Brickyard", "Sawmill", "Lumber Yard", "Press", "Glassworks"])
        .stages(0, stages)
}

#[test]
fn halikarnassos_looks_after_the_second_stage_by_day_and_every_stage_by_night() {
    let revives = |side| {
        let board = halikarnassos(side, 0).city(0).board.unwrap().board();
        Vec::from_iter(board.stages.iter().map(|stage| stage.effects.contains(&Effect::Revive)))
    };
    assert_eq!([revives("day"), revives("night")], [[false, true, false], [true; 3]]);
    let position = halikarnassos("day", 1).turn(&["stage Altar", "discard Palace"]);
    let position = position.play(0, "revive Palace");
    assert_eq!((position.city(0).coins, position.sheet(0).civilian), (3, 8));
}

#[test]
fn a_card_from_the_pile_cannot_be_staged_sold_or_a_duplicate() {
    let position = halikarnassos("night", 0).turn(&["stage Altar", "discard Press"]);
    assert_eq!(position.legal(), ["revive Tavern", "pass"]);
    for text in ["stage Tavern", "discard Tavern"] {
        position.refuses(text, "you must now revive a discarded card, or pass");
    }
    position.refuses("revive Press", "your city already has Press");
}

#[test]
fn halikarnassos_may_pass_and_does_not_keep_the_chance() {
    let position = halikarnassos("night", 0).turn(&["stage Altar"]).play(0, "pass").turn(&[]);
    assert_eq!((position.state.phase, position.state.pile_size), (Phase::ChooseCard, 5));
}

#[test]
fn a_revived_card_counts_the_cities_as_they_stand_and_an_earlier_vineyard_does_not_count_it() {
    let position =
        halikarnassos("night", 0).turn(&["stage Altar", "discard Vineyard", "build Stone Pit"]);
    assert_eq!(position.play(0, "revive Vineyard").city(0).coins, 3 + 4 + 1);
    let position =
        halikarnassos("night", 0).turn(&["stage Altar", "build Vineyard", "discard Mine"]);
    assert_eq!(position.play(0, "revive Mine").city(1).coins, 3 + 4);
}

/// Halikarnassos has built a stage in the sixth turn. Babylon still holds Theater.
fn at_the_end_of_an_age() -> Scene {
    let position = halikarnassos("night", 0).stages(1, 1).at(1, 6);
    let position = position.holding(0, &["Altar", "Stone Pit"]).holding(1, &["Altar", "Theater"]);
    position.holding(2, &["Altar", "Stockade"]).turn(&["stage Altar", "build Altar", "build Altar"])
}

#[test]
fn the_pile_has_the_leftovers_with_the_owners_own_but_not_the_card_that_babylon_keeps() {
    let position = at_the_end_of_an_age();
    assert_eq!(position.legal(), ["revive Stone Pit", "revive Stockade", "pass"]);
    assert_eq!(position.game.hand(&position.state, Seat(1)), [position.card("Theater")]);
}

#[test]
fn an_age_ends_with_the_leftovers_halikarnassos_the_seventh_card_and_the_conflicts() {
    let position = at_the_end_of_an_age();
    assert_eq!(
        (position.events.last(), position.state.phase),
        (Some(&Event::LeftoversDiscarded), Phase::Revive)
    );
    let position = position.play(0, "pass");
    assert_eq!(
        (position.state.phase, position.state.waiting),
        (Phase::SeventhCard, Seats::only(Seat(1)))
    );
    let position = position.play(1, "build Stockade");
    assert_eq!((position.sheet(1).military, position.state.age), (2, 1));
    assert!(!position.events.contains(&Event::LeftoversDiscarded));
}

#[test]
fn babylons_seventh_discard_can_be_revived_only_in_a_later_age() {
    let position = at_the_end_of_an_age();
    position.refuses("revive Theater", "Theater is not in the discard pile");
    let position = position.play(0, "pass").play(1, "discard Theater").turn(&["stage Walls"]);
    assert!(position.play(0, "revive Theater").has("Theater"));
}

#[test]
fn babylon_may_buy_from_a_card_that_halikarnassos_has_just_revived() {
    let position = at_the_end_of_an_age().play(0, "revive Stone Pit").play(1, "build Baths");
    assert_eq!(position.purses(), [5, 1, 3]);
}

fn closing_an_age(phase: &str) -> Value {
    let seats = json!([
        {"board": "Halikarnassos night", "stages": 1, "coins": 18},
        {"board": "Babylon night", "stages": 1, "coins": 18, "hand": ["Theater"]},
        {"board": "Gizah day", "coins": 21},
    ]);
    json!({"options": {"edition": 2020}, "phase": phase, "turn": 7, "seats": seats})
}

#[test]
fn a_position_may_stand_before_or_after_the_look_while_babylon_keeps_its_card() {
    for (phase, seat) in [("revive", 0), ("seventh_card", 1)] {
        let table = typed::<SevenWonders>(closing_an_age(phase), 0).unwrap();
        assert_eq!((table.to_move(), table.state().pile_size), (Seats::only(Seat(seat)), 16 + 2));
        assert_reads_back(&table);
        let text = table.position_for(Seat(2)).unwrap().into_json();
        assert!(text.contains(r#""plays":["discard","keep","discard "#), "{text}");
        assert_refused::<SevenWonders>(
            serde_json::from_str(&text.replace("keep", "discard")).unwrap(),
            "seat 1 has yet to play its card of age 1, turn 7, so its play is \"keep\"",
        );
    }
}

#[test]
fn action_ids_keep_their_meanings_for_ever() {
    let Scene { game, state, .. } = Scene::of("Gizah day");
    let meaning = |id| game.move_of_id(&state, Seat(0), id).unwrap().to_string();
    let meanings = Vec::from_iter((0..game.action_count()).map(meaning));
    for (id, text) in [
        (0, "build Clay Pit"),
        (19, "build Well"),
        (72, "build Decorators Guild"),
        (75, "build Ludus"),
        (76, "build Castrum"),
        (77, "stage Clay Pit"),
        (154, "discard Clay Pit"),
        (231, "revive Clay Pit"),
        (308, "pass"),
        (309, "board Alexandria day"),
        (322, "board Rhodos night"),
    ] {
        assert_eq!(meanings[id], text);
    }
    let digest = Sha256::digest(meanings.join("\n"));
    assert_eq!((meanings.len(), &digest[..4]), (323, &[203, 177, 45, 184][..]));
}
