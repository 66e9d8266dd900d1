use crate::wonders::{Event, Phase};
use crate::{Seat, Seats};

use super::scene::{Scene, card};

#[test]
fn alexandria_makes_one_good_of_its_choice_with_each_such_stage() {
    let with = |board, stages| Scene::ring(&[board, "Ephesos A", "Rhodos A"]).stages(0, stages);
    assert_eq!(with("Alexandria A", 1).payments("build Baths"), []);
    assert_eq!(with("Alexandria A", 2).payments("build Baths"), [(0, 0)]);
    assert_eq!(with("Alexandria A", 2).payments("build Temple"), []);
    assert_eq!(with("Alexandria B", 1).payments("build Apothecary"), []);
    assert_eq!(with("Alexandria B", 2).payments("build Study"), [(2, 0)]);
}

#[test]
fn ephesos_pays_coins_once() {
    for (board, coins) in [("Ephesos A", 9), ("Ephesos B", 4)] {
        let position = Scene::ring(&[board, "Gizah A", "Rhodos A"]).stages(0, 1);
        let position = position.built(0, &["Sawmill"]).turn(&["stage Altar"]);
        assert_eq!(position.turn(&["build Altar"]).city(0).coins, 3 + coins);
    }
}

#[test]
fn rhodos_gives_shields() {
    assert_eq!(Scene::of("Rhodos A").stages(0, 2).city(0).shields, 2);
    let position = Scene::of("Rhodos B").built(0, &["Quarry", "Stone Pit"]).at(1, 6);
    let position = position.turn(&["stage Altar"]);
    let sheet = position.sheet(0);
    assert_eq!((position.city(0).coins, sheet.wonder, sheet.military), (6, 3, 2));
}

#[test]
fn gizah_b_has_four_stages_worth_20() {
    assert_eq!(Scene::of("Gizah B").stages(0, 4).sheet(0).wonder, 20);
}

#[test]
fn olympia_a_builds_free_from_the_turn_after_its_second_stage() {
    let position = Scene::of("Olympia A").stages(0, 1).built(0, &["Quarry"]);
    position.refuses("free Palace", "a free build takes the second stage of Olympia A");
    let position = position.turn(&["stage Altar"]).turn(&["free Palace"]);
    assert!(position.has("Palace") && position.city(0).coins == 3);
}

#[test]
fn olympia_a_builds_free_once_in_each_age() {
    let position = Scene::of("Olympia A").stages(0, 2).at(1, 5).turn(&["free Baths"]);
    position.refuses("free Workshop", "you have had this age's free build");
    assert!(position.turn(&[]).turn(&["free Walls"]).has("Walls"));
}

#[test]
fn the_free_build_may_be_spent_on_any_card_but_a_duplicate() {
    let position = Scene::of("Olympia A").stages(0, 2).built(0, &["Baths"]).coins(0, 0);
    position.refuses("free Baths", "your city already has Baths");
    for name in ["Altar", "Aqueduct", "Clay Pit"] {
        assert_eq!(position.payments(&format!("free {name}")), [(0, 0)]);
    }
}

#[test]
fn the_first_stage_of_olympia_b_cheapens_raw_goods_but_not_itself() {
    let position = Scene::of("Olympia B").built(1, &["Timber Yard"]).built(2, &["Stone Pit"]);
    let position = position.turn(&["stage Altar"]);
    assert_eq!(position.purses(), [1, 8, 6]);
    assert_eq!(position.payments("build Baths"), [(0, 1), (1, 0)]);
}

fn olympia_copies(own: &[&str], left: &[&str], right: &[&str]) -> Scene {
    Scene::of("Olympia B").stages(0, 3).built(0, own).built(1, left).built(2, right)
}

#[test]
fn olympia_b_copies_the_best_guild_next_door_scored_from_its_own_seat() {
    let left = ["Spies Guild", "Magistrates Guild", "Altar", "Baths", "Walls"];
    let sheet = olympia_copies(&["Stockade", "Barracks", "Circus"], &left, &["Altar"]).sheet(0);
    assert_eq!((sheet.copied_guild, sheet.guilds), (Some(card("Magistrates Guild")), 3));
}

#[test]
fn olympia_b_copies_nothing_from_afar_or_before_its_third_stage() {
    let ring = || Scene::ring(&["Olympia B", "Gizah A", "Rhodos A", "Ephesos A"]);
    assert_eq!(ring().stages(0, 3).built(2, &["Builders Guild"]).sheet(0).guilds, 0);
    assert_eq!(ring().stages(0, 2).built(1, &["Builders Guild"]).sheet(0).guilds, 0);
}

#[test]
fn a_copied_scientists_guild_gives_its_symbol_when_that_makes_the_best_total() {
    let copying = |own| olympia_copies(own, &["Scientists Guild"], &["Builders Guild"]).sheet(0);
    let (with_a_set, without) = (copying(&["School", "Study"]), copying(&[]));
    assert_eq!((with_a_set.science, with_a_set.guilds), (10, 0));
    assert_eq!((without.science, without.guilds), (0, 3));
}

#[test]
fn a_copied_guild_counts_as_a_purple_card_for_shipowners_built_or_copied() {
    assert_eq!(olympia_copies(&["Shipowners Guild"], &["Spies Guild"], &[]).sheet(0).guilds, 2);
    assert_eq!(olympia_copies(&["Mine"], &[], &["Shipowners Guild"]).sheet(0).guilds, 2);
}

#[test]
fn babylon_and_the_scientists_guild_each_give_a_symbol_settled_at_the_end() {
    for (board, stages) in [("Babylon A", 2), ("Babylon B", 3)] {
        let position = Scene::of(board).stages(0, stages).built(0, &["School"]);
        assert_eq!(position.sheet(0).science, 4);
        assert_eq!(position.built(0, &["Scientists Guild"]).sheet(0).science, 10);
    }
}

fn seventh_card_after(sixth: &str) -> Scene {
    Scene::of("Babylon B").stages(0, 2).at(1, 6).turn(&[sixth])
}

#[test]
fn babylon_b_builds_stages_or_discards_its_seventh_card_at_the_usual_cost() {
    let position = || seventh_card_after("build Brickyard");
    assert_eq!(position().state.waiting, Seats::only(Seat(0)));
    assert_eq!(position().play(0, "build Workshop").purses(), [0, 6, 8]);
    assert_eq!(position().play(0, "stage Altar").purses(), [0, 8, 6]);
    assert_eq!(position().play(0, "discard Altar").purses(), [5, 6, 6]);
}

#[test]
fn the_seventh_card_is_played_at_once_if_the_stage_is_built_on_a_sixth_turn() {
    let position = Scene::of("Babylon B").stages(0, 1).built(0, &["Sawmill"]).at(1, 6);
    assert_eq!(position.turn(&["stage Altar"]).state.phase, Phase::SeventhCard);
    assert_eq!(Scene::of("Babylon B").stages(0, 1).at(1, 6).turn(&[]).state.age, 1);
}

#[test]
fn the_seventh_card_uses_the_coins_and_production_of_the_sixth() {
    assert_eq!(seventh_card_after("build Stone Pit").payments("build Baths"), [(0, 0)]);
    let position = Scene::of("Babylon B").stages(0, 2).coins(0, 0).at(1, 6).turn(&[]);
    assert_eq!(position.payments("build Workshop"), [(0, 2)]);
}

#[test]
fn the_seventh_card_comes_before_the_conflicts() {
    let position = seventh_card_after("build Altar").play(0, "build Guard Tower");
    assert_eq!(position.sheet(0).military, 2);
}

/// A position in which Halikarnassos can pay for any stage, and sits between Babylon B and
/// Alexandria.
fn halikarnassos(side: &str, stages: usize) -> Scene {
    Scene::ring(&[&format!("Halikarnassos {side}"), "Babylon B", "Alexandria A"])
        .built(0, &["Foundry", "Ore Vein", "Brickyard", "Clay Pool", "Press", "Glassworks", "Loom"])
        .stages(0, stages)
}

#[test]
fn halikarnassos_looks_after_the_second_stage_of_a_and_every_stage_of_b() {
    let looks = |side| {
        [0, 1, 2]
            .map(|built| halikarnassos(side, built).turn(&["stage Altar"]).state.phase)
            .map(|phase| phase == Phase::Revive)
    };
    assert_eq!([looks("A"), looks("B")], [[false, true, false], [true; 3]]);
}

#[test]
fn the_pile_has_every_discard_so_far_and_no_card_under_a_wonder() {
    let position = halikarnassos("B", 0).built(2, &["Quarry"]);
    let position = position.turn(&["discard Baths", "build Altar", "stage Theater"]);
    let position = position.turn(&["stage Altar", "discard Palace", "discard Palace"]);
    assert_eq!(position.legal(), ["revive Baths", "revive Palace", "pass"]);
    position.refuses("revive Theater", "Theater is not in the discard pile");
    position.refuses("discard Altar", "you must now revive a discarded card, or pass");
}

#[test]
fn a_revived_card_costs_nothing_has_its_effect_and_leaves_the_pile() {
    let position = halikarnassos("B", 0).turn(&["stage Altar", "discard Palace"]);
    let position = position.play(0, "revive Tavern");
    assert_eq!((position.city(0).coins, position.state.pile_size), (8, 1));
    let position = position.turn(&["stage Altar", "build Altar", "build Altar"]);
    assert_eq!(position.state.latest_look().unwrap().pile.count(card("Tavern")), 0);
    assert_eq!(position.play(0, "revive Palace").city(0).coins, 8);
}

#[test]
fn halikarnassos_may_pass_and_then_has_no_second_chance() {
    let position = halikarnassos("B", 0).turn(&["stage Altar"]).play(0, "pass");
    assert_eq!((position.state.phase, position.state.pile_size), (Phase::ChooseCard, 2));
    let words = "only Halikarnassos revives or passes, after a stage with that power";
    position.refuses("revive Tavern", words);
}

#[test]
fn the_look_is_skipped_only_when_the_pile_is_empty() {
    let empty = halikarnassos("B", 0).turn(&["stage Altar", "build Altar", "build Altar"]);
    assert_eq!(empty.turn(&[]).state.phase, Phase::ChooseCard);
    let useless = halikarnassos("B", 0).turn(&["stage Altar", "discard Loom", "build Altar"]);
    assert_eq!((useless.state.phase, useless.legal()), (Phase::Revive, vec!["pass".to_owned()]));
    useless.refuses("revive Loom", "your city already has Loom");
}

#[test]
fn reviving_a_card_leaves_its_twin_in_the_hand() {
    let position = halikarnassos("B", 0).holding(0, &["Altar", "Baths"]);
    let position = position.turn(&["stage Altar", "discard Baths"]).play(0, "revive Baths");
    let passed_on = position.game.hand(&position.state, Seat(1));
    assert_eq!((passed_on.len(), passed_on[0]), (6, card("Baths")));
    assert!(position.has("Baths"));
}

#[test]
fn an_age_ends_with_the_seventh_card_the_leftovers_halikarnassos_and_the_conflicts() {
    let position = halikarnassos("B", 0).stages(1, 2).at(1, 6);
    let position = position.holding(0, &["Altar", "Baths"]).holding(2, &["Altar", "Stockade"]);
    let position = position.turn(&["stage Altar", "build Altar", "build Altar"]);
    assert_eq!((position.state.phase, position.state.pile_size), (Phase::SeventhCard, 0));
    let position = position.play(1, "discard Theater");
    assert_eq!(position.events.last(), Some(&Event::LeftoversDiscarded));
    assert_eq!(position.legal(), ["revive Baths", "revive Theater", "revive Stockade", "pass"]);
    assert_eq!(position.play(0, "revive Stockade").sheet(0).military, 2);
}
