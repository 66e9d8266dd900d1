use crate::Ending;
use serde_json::json;

use super::scene::Scene;

#[track_caller]
fn assert_ended(position: Scene, ending: Ending, ranks: &[u8]) {
    let outcome = position.outcome().expect("the game is over");
    assert_eq!((outcome.ending, outcome.ranks()), (ending, ranks));
    assert!(position.legal("").is_empty());
}

#[test]
fn fifteen_prestige_ends_the_game_once_the_round_is_finished() {
    let position = Scene::new(3).play("take WUG").prestige(13).tokens("RRRRR").play("buy 43");
    assert_eq!(position.outcome(), None);
    assert_ended(position.prestige(1).play("take WUG"), Ending::Completed, &[3, 1, 2]);
}

#[test]
fn the_last_seat_reaching_fifteen_ends_the_game_at_once() {
    let position = Scene::new(2).play("take WUG").prestige(15).play("take WUG");
    assert_ended(position, Ending::Completed, &[2, 1]);
}

#[test]
fn fourteen_prestige_does_not_end_the_game() {
    assert_eq!(Scene::new(2).prestige(14).play("take WUG").play("take WUG").outcome(), None);
}

#[test]
fn a_nobles_prestige_counts_toward_the_end() {
    let position = Scene::new(2).prestige(12).bonuses("WWWWUUUU").play("take WUG");
    assert_ended(position.play("take WUG"), Ending::Completed, &[1, 2]);
}

#[test]
fn most_prestige_wins_whoever_reached_fifteen_first() {
    let position = Scene::new(2).prestige(15).play("take WUG");
    assert_ended(position.prestige(16).bought(&[9]).play("take WUG"), Ending::Completed, &[2, 1]);
}

#[test]
fn fewer_bought_cards_wins_a_tie() {
    let position = Scene::new(2).prestige(15).bought(&[9, 10]).play("take WUG");
    assert_ended(position.prestige(15).bought(&[11]).play("take WUG"), Ending::Completed, &[2, 1]);
}

#[test]
fn reserved_cards_and_nobles_do_not_break_a_tie() {
    let position = Scene::new(2).prestige(12).bonuses("WWWWUUUU").play("reserve 1");
    assert_ended(position.prestige(15).play("take WUG"), Ending::Completed, &[1, 1]);
}

#[test]
fn players_tied_on_prestige_and_cards_share_a_rank() {
    let turn = |position: Scene, prestige| position.prestige(prestige).play("take WUG");
    let position = [3, 15, 3, 2].into_iter().fold(Scene::new(4), turn);
    assert_ended(position, Ending::Completed, &[2, 1, 2, 4]);
}

#[test]
fn when_all_pass_in_a_row_the_game_is_ranked_as_it_stands() {
    let position = Scene::new(3).play("take WUG").stuck().prestige(2).play("pass");
    let position = position.stuck().prestige(1).play("pass");
    assert_eq!(position.outcome(), None);
    assert_ended(position.stuck().play("pass"), Ending::AllPassed, &[3, 1, 2]);
}

#[test]
fn an_action_breaks_a_row_of_passes() {
    let position = Scene::new(2).stuck().play("pass").play("reserve 1").play("pass");
    assert_eq!(position.outcome(), None);
}

#[test]
fn the_game_is_ranked_as_it_stands_after_max_rounds() {
    let position = Scene::with_options(2, json!({"max_rounds": 2})).prestige(1);
    let position = position.play("take WUG").play("take WUG").play("take WUG");
    assert_eq!(position.outcome(), None);
    assert_ended(position.play("take WUG"), Ending::RoundLimit, &[1, 2]);
}

#[test]
fn the_round_limit_is_200_by_default() {
    let mut position = Scene::new(2);
    for _ in 0..2 * 200 {
        assert_eq!(position.outcome(), None);
        position = position.bank("WUG").tokens("").play("take WUG");
    }
    assert_ended(position, Ending::RoundLimit, &[1, 1]);
}

#[test]
fn the_option_target_sets_the_prestige_that_ends_the_game() {
    let round = |target: u8, prestige| {
        let position = Scene::with_options(2, json!({"target": target})).prestige(prestige);
        position.play("take WUG").play("take WUG")
    };
    assert_ended(round(5, 5), Ending::Completed, &[1, 2]);
    assert_eq!(round(21, 20).outcome(), None);
}
