//! The token limit and the nobles.

use crate::Seat;
use crate::splendor::{NobleId, Phase};

use super::scene::{Scene, gems};

fn visitors(position: &Scene, seat: u8) -> Vec<u8> {
    position.state.nobles_of(Seat(seat)).map(|noble| noble.0).collect()
}

fn meeting_two_nobles() -> Scene {
    Scene::new(2).bonuses("WWWWUUUUGGGG")
}

#[test]
fn tokens_above_ten_are_returned_before_anything_else() {
    let position = Scene::new(2).tokens("RRRRKKKKY").play("take WUG");
    position.refuses("take WUG", "you hold 12 tokens and must first return down to 10");
    let position = position.bank("").play("return K");
    assert_eq!((position.state.turn, position.state.phase), (Seat(0), Phase::ReturnTokens));
    let position = position.play("return Y");
    assert_eq!((position.state.turn, position.state.bank), (Seat(1), gems("KY")));
}

#[test]
fn gold_counts_toward_the_limit() {
    let position = Scene::new(2).tokens("RRRRKKKKYY").play("reserve 1");
    assert_eq!(position.legal(""), ["return R", "return K", "return Y"]);
    position.refuses("return W", "you have no white token to return");
}

#[test]
fn tokens_just_taken_may_be_returned() {
    let position = Scene::new(2).tokens("RRRRKKKKYY").play("take WW");
    assert_eq!(position.play("return W").play("return W").seat(0).tokens, gems("RRRRKKKKYY"));
}

#[test]
fn ten_tokens_are_kept() {
    let position = Scene::new(2).tokens("RRRRKKK").play("take WUG").play("take WUG");
    position.refuses("return R", "tokens are returned only above 10; you hold 10");
}

#[test]
fn a_noble_visits_unasked_for_three_prestige_and_costs_nothing() {
    let position = Scene::new(2).bonuses("WWWUUUU").tokens("G").play("buy 2");
    let host = position.seat(0);
    assert_eq!((visitors(&position, 0), position.state.turn), (vec![1], Seat(1)));
    assert_eq!((host.prestige, host.bonuses, host.tokens), (3, gems("WWWWUUUU"), gems("G")));
}

#[test]
fn tokens_do_not_attract_a_noble() {
    let position = Scene::new(2).bonuses("WWWUUUU").tokens("WWWWY").play("take WUG");
    assert_eq!(position.seat(0).nobles, 0);
}

#[test]
fn a_noble_visits_once_and_is_not_replaced() {
    let position = Scene::new(2).bonuses("WWWWUUUU").play("take WUG");
    let position = position.bonuses("WWWWUUUU").play("take WUG").play("take WUG");
    assert_eq!((position.seat(0).prestige, position.seat(1).prestige), (3, 0));
    let waiting = [0, 1, 2, 3, 4].map(|place| position.state.waiting_noble(place));
    assert_eq!(waiting, [0, 2, 3, 0, 0].map(NobleId));
}

#[test]
fn of_several_nobles_the_player_chooses_one() {
    let position = meeting_two_nobles().play("take WUG");
    assert_eq!(position.legal(""), ["noble 1", "noble 2"]);
    position.refuses("noble 3", "for noble 3 your bonuses lack 4 red");
    position.refuses("noble 9", "noble 9 is not on the table");
    let position = position.play("noble 2");
    assert_eq!((visitors(&position, 0), position.state.turn), (vec![2], Seat(1)));
}

#[test]
fn a_noble_cannot_be_refused() {
    let position = meeting_two_nobles().play("take WUG");
    position.refuses("pass", "you must first choose which noble visits");
}

#[test]
fn a_noble_is_not_chosen_in_place_of_an_action() {
    let words = "a noble is chosen only when several would visit after your action";
    meeting_two_nobles().refuses("noble 1", words);
}

#[test]
fn the_other_noble_comes_after_the_next_turn_whatever_its_action() {
    let next_turn = || meeting_two_nobles().play("take WUG").play("noble 2").play("take WUG");
    for action in ["take GRK", "reserve 1", "buy 2"] {
        assert_eq!(visitors(&next_turn().play(action), 0), [1, 2]);
    }
    let mut stuck = next_turn().stuck().tokens("");
    stuck.state.market = Default::default();
    assert_eq!(visitors(&stuck.play("pass"), 0), [1, 2]);
}

#[test]
fn tokens_are_returned_before_a_noble_is_chosen() {
    let position = meeting_two_nobles().tokens("RRRRKKKK").play("take WUG");
    assert_eq!(position.state.phase, Phase::ReturnTokens);
    assert_eq!(position.play("return R").state.phase, Phase::ChooseNoble);
}
