use crate::Seat;
use crate::wonders::Prices;
use serde_json::{Value, json};

use super::scene::Scene;

/// Rhodos, which makes ore, between two neighbours that sell stone.
fn between_quarries() -> Scene {
    Scene::of("Rhodos A").built(1, &["Quarry"]).built(2, &["Quarry"]).coins(0, 9)
}

fn prices(options: Value, built: &[&str]) -> Prices {
    let position = Scene::of("Rhodos A").options(options).built(0, built);
    position.game.prices(&position.state, Seat(0))
}

#[test]
fn production_is_not_used_up() {
    let position = Scene::of("Rhodos A").built(0, &["Ore Vein", "Lumber Yard"]);
    let position = position.turn(&["build Statue"]).turn(&["build Training Ground"]);
    assert!(position.has("Statue") && position.has("Training Ground"));
    assert_eq!(position.city(0).coins, 3);
}

#[test]
fn an_either_or_source_gives_one_resource_chosen_anew_for_each_payment() {
    let position = Scene::of("Rhodos A").built(0, &["Timber Yard"]);
    let position = position.turn(&["build Baths"]).turn(&["build Stockade"]).built(0, &["Sawmill"]);
    assert_eq!(position.payments("build Senate"), [(0, 0)]);
    let short = Scene::of("Rhodos A").built(0, &["Timber Yard", "Lumber Yard"]);
    assert_eq!(short.payments("build Senate"), []);
}

#[test]
fn a_unit_costs_two_coins_paid_to_the_neighbour_who_can_still_use_it() {
    let position = Scene::of("Rhodos A").turn(&["build Scriptorium", "build Scriptorium"]);
    assert_eq!(position.purses(), [1, 5, 6]);
}

#[test]
fn only_the_two_neighbours_sell() {
    let position = Scene::ring(&["Rhodos A", "Ephesos A", "Gizah A", "Alexandria A"]);
    position.refuses("build Baths", "Baths needs 1 stone, more than you make or can buy next door");
}

#[test]
fn a_neighbour_sells_its_board_resource_and_brown_and_grey_cards() {
    let position = Scene::of("Rhodos A").built(1, &["Timber Yard"]).built(2, &["Loom"]);
    assert_eq!(position.payments("build Workshop"), [(0, 2)]);
    assert_eq!(position.payments("build Baths"), [(2, 0)]);
    assert_eq!(position.payments("build Apothecary"), [(0, 2)]);
}

#[test]
fn each_source_sells_once_a_turn_to_each_buyer() {
    let position = Scene::ring(&["Rhodos A", "Olympia A", "Ephesos A"]).coins(0, 9);
    assert_eq!(position.payments("build Caravansery"), []);
    let both = position.turn(&["build Stockade", "build Altar", "build Stockade"]);
    assert_eq!(both.purses(), [7, 7, 1]);
}

#[test]
fn what_yellow_cards_and_stages_make_is_not_for_sale() {
    let position = Scene::of("Rhodos A").built(1, &["Caravansery", "Forum"]).stages(2, 2);
    assert_eq!(position.payments("build Baths"), []);
    assert_eq!(position.payments("build Apothecary"), []);
}

#[test]
fn trading_posts_and_the_marketplace_bring_a_price_down_to_one() {
    assert_eq!(prices(json!({}), &[]), [[2, 2], [2, 2]]);
    assert_eq!(prices(json!({}), &["East Trading Post"]), [[2, 1], [2, 2]]);
    assert_eq!(prices(json!({}), &["West Trading Post"]), [[1, 2], [2, 2]]);
    assert_eq!(prices(json!({}), &["Marketplace"]), [[2, 2], [1, 1]]);
}

#[test]
fn discounts_do_not_add_up() {
    for rules in ["official", "house"] {
        let position = Scene::of("Olympia B").options(json!({"rules": rules})).stages(0, 1);
        let position = position.built(0, &["East Trading Post", "West Trading Post"]);
        assert_eq!(position.game.prices(&position.state, Seat(0))[0], [1, 1]);
    }
}

#[test]
fn under_house_rules_a_manufactured_good_costs_one_and_the_marketplace_makes_it_free() {
    assert_eq!(prices(json!({"rules": "house"}), &[]), [[2, 2], [1, 1]]);
    let position = Scene::of("Rhodos A").options(json!({"rules": "house"})).coins(0, 0);
    assert_eq!(position.built(0, &["Marketplace"]).turn(&["build Workshop"]).purses(), [0, 6, 6]);
}

#[test]
fn under_house_rules_the_trading_posts_swap_sides() {
    assert_eq!(prices(json!({"rules": "house"}), &["East Trading Post"])[0], [1, 2]);
    assert_eq!(prices(json!({"rules": "house"}), &["West Trading Post"])[0], [2, 1]);
}

#[test]
fn under_house_rules_loom_and_chains_stay() {
    let position = Scene::of("Halikarnassos A").options(json!({"rules": "house"}));
    assert!(position.turn(&["build Apothecary"]).turn(&["build Stables"]).has("Stables"));
}

#[test]
fn set_prices_fall_to_one_officially_and_by_one_under_house_rules() {
    let with = |rules| json!({"rules": rules, "raw_price": 5, "manufactured_price": 3});
    let built = ["East Trading Post", "Marketplace"];
    assert_eq!(prices(with("house"), &[]), [[5, 5], [3, 3]]);
    assert_eq!(prices(with("official"), &built), [[5, 1], [1, 1]]);
    assert_eq!(prices(with("house"), &built), [[4, 5], [2, 2]]);
}

#[test]
fn a_discount_never_raises_a_price_of_nothing() {
    for rules in ["official", "house"] {
        let options = json!({"rules": rules, "raw_price": 0});
        assert_eq!(prices(options, &["East Trading Post"])[0], [0, 0]);
    }
}

#[test]
fn coins_that_arrive_this_turn_cannot_be_spent_in_it() {
    let position = Scene::of("Rhodos A").coins(0, 1).play(1, "build Barracks");
    position.refuses("build Workshop", "the coins for Workshop come to 2; you have 1");
}

#[test]
fn a_card_built_next_door_this_turn_is_not_yet_for_sale() {
    assert_eq!(Scene::of("Rhodos A").play(1, "build Stone Pit").payments("build Baths"), []);
}

#[test]
fn each_pareto_minimal_payment_is_listed_cheapest_first() {
    assert_eq!(between_quarries().payments("build Walls"), [(2, 4), (4, 2)]);
    let west = between_quarries().built(0, &["West Trading Post"]);
    assert_eq!(west.payments("build Walls"), [(2, 2), (1, 4)]);
    assert_eq!(west.coins(0, 4).payments("build Walls"), [(2, 2)]);
}

#[test]
fn the_cheapest_payment_has_the_least_total_and_then_the_least_to_the_left() {
    assert_eq!(between_quarries().turn(&["build Baths"]).purses(), [7, 6, 8]);
    let west = between_quarries().built(0, &["West Trading Post"]);
    assert_eq!(west.turn(&["build Baths"]).purses(), [8, 7, 6]);
}

#[test]
fn buying_what_one_makes_is_lawful_though_not_listed() {
    let position = between_quarries().built(0, &["Stone Pit"]);
    assert_eq!(position.payments("build Baths"), [(0, 0)]);
    assert_eq!(position.turn(&["build Baths left 2"]).purses(), [7, 8, 6]);
}

#[test]
fn a_payment_buys_exactly_the_cost_so_a_gift_is_refused() {
    for paid in ["left 3 right 0", "left 2 right 2", "left 1 right 1", "left 0 right 0"] {
        let words =
            format!("no purchase for Baths comes to {paid}; the cheapest is left 0 right 2");
        between_quarries().refuses(&format!("build Baths {paid}"), &words);
    }
}

#[test]
fn a_chained_card_is_always_built_free() {
    let position = between_quarries().built(0, &["Baths"]);
    let words = "that is free for you, and coins cannot be given away";
    position.refuses("build Aqueduct left 2 right 4", words);
    assert_eq!(position.turn(&["build Aqueduct"]).purses(), [9, 6, 6]);
}
