use crate::wonders::{Event, NeighbourSide, Phase};
use crate::{Ending, Error, FastRandom, Game, Random, Seat, Seats, TableMove};
use serde_json::json;

use super::scene::{Scene, card, table};

#[test]
fn the_left_neighbour_is_the_next_seat_and_the_right_the_one_before() {
    let table = table(5, json!({}));
    let next_door =
        |seat| NeighbourSide::BOTH.map(|side| table.game().neighbour(Seat(seat), side).0);
    assert_eq!([0, 2, 4].map(next_door), [[1, 4], [3, 1], [0, 3]]);
}

#[test]
fn hands_pass_left_in_the_first_and_third_ages_and_right_in_the_second() {
    for (age, receiver) in [(1, 1), (2, 2), (3, 1)] {
        let position = Scene::of("Gizah A").at(age, 1);
        let rest = position.game.hand(&position.state, Seat(0))[1..].to_vec();
        let position = position.turn(&[]);
        assert_eq!(position.game.hand(&position.state, Seat(receiver)), rest);
    }
}

#[test]
fn the_card_left_after_the_sixth_turn_is_discarded_for_no_coins() {
    let position = Scene::of("Gizah A").at(1, 6).turn(&["build Altar"; 3]);
    assert_eq!((position.state.pile_size, position.purses()), (3, vec![3, 3, 3]));
    assert_eq!((position.state.age, position.game.hand(&position.state, Seat(0)).len()), (1, 7));
}

#[test]
fn the_game_ends_after_three_ages_of_six_turns() {
    let position = (0..17).fold(Scene::of("Gizah A"), |position, _| position.turn(&[]));
    assert_eq!(position.game.ending(&position.state), None);
    let position = position.turn(&[]);
    assert_eq!(position.game.ending(&position.state), Some(Ending::Completed));
    assert_eq!(position.purses(), [57; 3], "the bank never runs out");
}

#[test]
fn a_coin_cost_goes_to_the_bank() {
    assert_eq!(Scene::of("Gizah A").turn(&["build Clay Pit"]).purses(), [2, 6, 6]);
    let penniless = Scene::of("Gizah A").coins(0, 0);
    penniless.refuses("build Clay Pit", "the coins for Clay Pit come to 1; you have 0");
}

#[test]
fn a_city_never_holds_two_cards_of_one_name() {
    let position = Scene::of("Gizah A").built(0, &["Loom"]).at(2, 1);
    position.refuses("build Loom", "your city already has Loom");
    assert_eq!(position.payments("discard Loom"), [(0, 0)]);
}

#[test]
fn either_trading_post_chains_to_the_forum_but_a_neighbours_does_not() {
    for post in ["East Trading Post", "West Trading Post"] {
        assert_eq!(Scene::of("Gizah A").built(0, &[post]).payments("build Forum"), [(0, 0)]);
        assert_eq!(Scene::of("Gizah A").built(1, &[post]).payments("build Forum"), []);
    }
}

#[test]
fn a_card_under_the_wonder_has_no_effect() {
    let position = Scene::of("Gizah A").built(0, &["Stone Pit"]).turn(&["stage Tavern"]);
    assert_eq!((position.city(0).stages, position.city(0).coins), (1, 3));
    assert!(!position.has("Tavern"));
}

#[test]
fn stages_go_in_order_in_any_age() {
    let position = Scene::of("Gizah A").built(0, &["Quarry", "Stone Pit"]).turn(&["stage Altar"]);
    let words = "your next stage needs 3 wood, more than you make or can buy next door";
    position.refuses("stage Altar", words);
    let position = position.built(0, &["Sawmill", "Lumber Yard"]).turn(&["stage Altar"]);
    position.turn(&["stage Altar"]).refuses("stage Altar", "your wonder is complete");
}

#[test]
fn any_card_may_be_discarded_for_three_coins() {
    let position = Scene::of("Gizah A").coins(0, 0).turn(&["discard Palace"]);
    assert_eq!(position.city(0).coins, 3);
}

#[test]
fn only_a_card_in_hand_is_played() {
    let refusal = table(3, json!({})).play_text(Seat(0), "discard Palace");
    assert_eq!(refusal, Err(Error::Illegal("Palace is not in your hand".into())));
}

#[test]
fn the_vineyard_and_the_bazar_count_cards_built_next_door_in_the_same_turn() {
    let position = || Scene::of("Gizah A").built(0, &["Mine", "Loom"]);
    let vineyard = position().turn(&["build Vineyard", "build Sawmill", "build Quarry"]);
    assert_eq!(vineyard.city(0).coins, 3 + 3);
    assert_eq!(position().turn(&["build Bazar", "build Press"]).city(0).coins, 3 + 4);
}

#[test]
fn yellow_cards_of_the_third_age_count_at_home_and_the_lighthouse_counts_itself() {
    let city = ["Caravansery", "Forum", "Dispensary", "Brickyard", "Press", "Loom"];
    let worth = [("Lighthouse", 3, 3), ("Haven", 1, 1), ("Chamber of Commerce", 4, 4)];
    for (name, coins, points) in worth.into_iter().chain([("Arena", 6, 2)]) {
        let position = Scene::of("Gizah A").built(0, &city).built(1, &city).stages(0, 2);
        let position = position.turn(&[&format!("build {name}")]);
        assert_eq!((position.city(0).coins - 3, position.sheet(0).commerce), (coins, points));
    }
}

#[test]
fn a_conflict_wins_one_three_or_five_and_loses_one() {
    for (age, points) in [(1, 1), (2, 3), (3, 5)] {
        let position = Scene::ring(&["Rhodos A", "Gizah A", "Ephesos A", "Olympia A"]);
        let position = position.at(age, 6).built(3, &["Walls"]).turn(&["build Barracks"]);
        let military = [0, 1, 2, 3].map(|seat| position.sheet(seat).military);
        assert_eq!(military, [points - 1, -1, -1, 2 * points], "seats 1 and 2 are level");
    }
}

#[test]
fn nothing_happens_until_the_last_seat_has_chosen() {
    let position = Scene::of("Gizah A").play(2, "build Altar").play(0, "build Altar");
    assert!(position.events.is_empty() && !position.has("Altar"));
    assert_eq!(position.state.waiting, Seats::only(Seat(1)));
    let position = position.play(1, "build Altar");
    assert!(position.has("Altar"));
    assert_eq!(position.events.last(), Some(&Event::HandsPassed(NeighbourSide::Left)));
}

#[test]
fn a_seat_may_withdraw_and_choose_again_until_the_reveal() {
    let mut position = Scene::of("Gizah A").play(0, "build Altar").play(1, "build Altar");
    position.game.withdraw(&mut position.state, Seat(0)).unwrap();
    let mut position = position.play(2, "build Altar").play(0, "build Theater");
    assert_eq!(Vec::from_iter(position.city(0).cards.iter()), [card("Theater")]);
    let words = "you have no choice waiting to be revealed".to_owned();
    assert_eq!(
        position.game.withdraw(&mut position.state, Seat(0)),
        Err(Error::Illegal(words.into()))
    );
}

#[test]
fn the_order_of_arrival_never_changes_the_outcome() {
    let random = &mut FastRandom::new(5);
    for players in (3..=7).cycle().take(100) {
        let mut table = table(players, json!({"sides": "B"}));
        while table.state().phase != Phase::Over {
            let (game, state) = (table.game(), table.state());
            let choose = |seat| (seat, game.random_action(state, seat, random));
            let mut choices = Vec::from_iter(table.to_move().iter().map(choose));
            let [one, other] = [table.clone(), table].map(|mut table| {
                random.shuffle(&mut choices);
                for &(seat, action) in &choices {
                    table.play(seat, TableMove::Move(action.into())).unwrap();
                }
                table
            });
            assert_eq!(one.state(), other.state());
            assert_eq!(one.latest(None)[1..], other.latest(None)[1..]);
            table = one;
        }
    }
}
