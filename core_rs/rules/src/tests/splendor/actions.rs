//! Taking, reserving, buying and passing.

use crate::Seat;
use crate::splendor::CardId;
use serde_json::json;

use super::scene::{Scene, gems};

#[test]
fn a_turn_is_one_action_and_goes_round_the_table() {
    let mut position = Scene::new(3);
    for next in [1, 2, 0] {
        position = position.play("take WUG");
        assert_eq!(position.state.turn, Seat(next));
    }
}

#[test]
fn three_different_colours_go_from_the_bank_to_the_player() {
    let position = Scene::new(2).bank("WWUGRY").play("take WUG");
    assert_eq!((position.seat(0).tokens, position.state.bank), (gems("WUG"), gems("WRY")));
    position.refuses("take WUR", "the bank has no blue");
}

#[test]
fn a_take_is_three_different_colours_or_two_of_one() {
    for take in ["take WWU", "take WWW", "take WUGR", "take WWUU"] {
        Scene::new(4).refuses(take, "take three different colours, or two of one colour");
    }
}

#[test]
fn gold_is_never_taken() {
    for take in ["take Y", "take YY", "take WUY"] {
        Scene::new(2).refuses(take, "gold comes only by reserving");
    }
}

#[test]
fn two_of_a_colour_needs_four_in_the_bank() {
    let position = Scene::new(2).bank("WWWUUUU");
    position.refuses("take WW", "two white needs 4 in the bank; it has 3");
    assert_eq!(position.play("take UU").seat(0).tokens, gems("UU"));
}

#[test]
fn with_fewer_than_three_colours_a_take_is_one_of_each_that_is_left() {
    let position = Scene::new(2).bank("WWKYYY");
    assert_eq!(position.legal("take"), ["take WK"]);
    position.refuses("take W", "the bank has 2 colours, so take 2 different ones");
    assert_eq!(position.bank("RRRR").legal("take"), ["take R", "take RR"]);
}

#[test]
fn taking_fewer_is_not_allowed_by_default() {
    for take in ["take W", "take WU"] {
        Scene::new(2).refuses(take, "the bank has 5 colours, so take 3 different ones");
    }
}

#[test]
fn the_option_take_fewer_allows_one_or_two_colours() {
    let position = Scene::with_options(2, json!({"take_fewer": true})).bank("WUG");
    let takes = ["WUG", "WU", "WG", "UG", "W", "U", "G"].map(|gems| format!("take {gems}"));
    assert_eq!(position.legal("take"), takes);
}

#[test]
fn reserving_a_face_up_card_brings_a_gold() {
    let position = Scene::new(2).bank("YY").play("reserve 42");
    assert_eq!(position.seat(0).reserved()[0].card, CardId(42));
    assert_eq!((position.seat(0).tokens, position.state.bank), (gems("Y"), gems("Y")));
}

#[test]
fn reserving_from_a_deck_takes_its_top_card() {
    let position = Scene::new(2).play("reserve deck 2");
    assert_eq!(position.seat(0).reserved()[0].card, CardId(45));
    assert_eq!((position.seat(0).tokens, position.state.decks.size(1)), (gems("Y"), 25));
    assert_eq!(position.state.market, Scene::new(2).state.market);
}

#[test]
fn with_no_gold_left_the_card_is_still_reserved() {
    let position = Scene::new(2).bank("WUG").play("reserve 1");
    assert_eq!((position.seat(0).reserved().len(), position.seat(0).tokens), (1, gems("")));
}

#[test]
fn only_a_face_up_card_is_reserved_by_id() {
    Scene::new(2).refuses("reserve 5", "card 5 is not face up");
}

#[test]
fn an_empty_deck_has_no_card_to_reserve() {
    Scene::new(2).without_level_one_deck().refuses("reserve deck 1", "the level-1 deck is empty");
}

#[test]
fn a_player_holds_at_most_three_reserved_cards() {
    let position = Scene::new(2).reserved(&[10, 11]).play("reserve 1").play("take WUG");
    for reservation in ["reserve 2", "reserve deck 3"] {
        position.refuses(reservation, "a player holds at most 3 reserved cards");
    }
}

#[test]
fn a_reserved_card_need_not_be_bought_and_cannot_be_discarded() {
    let position = Scene::new(2).reserved(&[9, 10, 11]).tokens("KKK");
    assert!(position.legal("").iter().all(|mv| mv.starts_with("take") || mv.starts_with("buy")));
    assert_eq!(position.legal("buy"), ["buy 9"]);
    assert_eq!(position.play("take WUG").seat(0).reserved().len(), 3);
}

#[test]
fn a_card_cannot_be_reserved_and_bought_in_one_turn() {
    let position = Scene::new(2).tokens("RRK").play("reserve 1");
    assert_eq!((position.state.turn, position.seat(0).cards.count()), (Seat(1), 0));
}

#[test]
fn a_bought_card_gives_its_bonus_and_prestige_and_its_cost_goes_to_the_bank() {
    let position = Scene::new(2).bank("W").tokens("URRRRR").play("buy 43");
    let buyer = position.seat(0);
    assert!(buyer.cards.contains(CardId(43)));
    assert_eq!((buyer.bonuses, buyer.prestige), (gems("W"), 2));
    assert_eq!((buyer.tokens, position.state.bank), (gems("U"), gems("WRRRRR")));
}

#[test]
fn a_card_beyond_ones_means_cannot_be_bought() {
    let position = Scene::new(2).tokens("RY");
    position.refuses("buy 1", "for card 1 you lack 1 red, 1 black, and have 1 gold");
}

#[test]
fn each_bonus_takes_one_off_its_colour_down_to_zero() {
    let position = Scene::new(2).bonuses("RKKK").tokens("RRK").play("buy 1");
    assert_eq!(position.seat(0).tokens, gems("RK"));
    assert_eq!(Scene::new(2).bonuses("UUUU").legal("buy"), ["buy 2"]);
}

#[test]
fn gold_stands_for_any_colour() {
    assert_eq!(Scene::new(2).tokens("YYY").legal("buy"), ["buy 1", "buy 2"]);
}

#[test]
fn the_default_payment_uses_gold_only_for_what_is_missing() {
    assert_eq!(Scene::new(2).tokens("RKYYY").play("buy 1").seat(0).tokens, gems("YY"));
}

#[test]
fn gold_may_be_paid_in_place_of_a_token_that_is_held() {
    let position = Scene::new(2).tokens("RRKYY").play("buy 1 pay RYY");
    assert_eq!(position.seat(0).tokens, gems("RK"));
}

#[test]
fn a_named_payment_is_exact_and_from_the_buyers_tokens() {
    let position = Scene::new(2).tokens("WRRKY");
    position.refuses("buy 1 pay RYY", "that pays 2 gold; you have 1");
    for (letters, words) in
        [("RR", "2 red"), ("WRR", "1 white, 2 red"), ("RRKY", "2 red, 1 black, 1 gold")]
    {
        let refusal = format!("after bonuses card 1 costs 2 red, 1 black; that pays {words}");
        position.refuses(&format!("buy 1 pay {letters}"), &refusal);
    }
}

#[test]
fn buying_ones_reserved_card_frees_its_slot() {
    let position = Scene::new(2).reserved(&[20, 9, 30]).tokens("KKK").play("buy 9");
    let left: Vec<_> = position.seat(0).reserved().iter().map(|held| held.card.0).collect();
    assert_eq!(left, [20, 30]);
    assert_eq!(position.state.market, Scene::new(2).state.market);
}

#[test]
fn a_rivals_reserved_card_cannot_be_bought() {
    let position = Scene::new(2).play("reserve 1").tokens("RRK");
    position.refuses("buy 1", "card 1 is neither face up nor reserved by you");
}

#[test]
fn a_card_that_leaves_is_replaced_at_once_in_the_same_place() {
    let position = Scene::new(2).tokens("UUU").play("buy 2").play("reserve 73");
    assert_eq!(position.state.market.map(|id| id.0), [1, 5, 3, 4, 41, 42, 43, 44, 71, 72, 75, 74]);
}

#[test]
fn a_place_stays_empty_when_its_deck_is() {
    let position = Scene::new(2).without_level_one_deck().play("reserve 2");
    assert_eq!(position.state.market[..4], [1, 0, 3, 4].map(CardId));
}

#[test]
fn passing_is_legal_only_when_nothing_else_is() {
    let stuck = || Scene::new(2).stuck();
    assert_eq!(stuck().bank("YY").legal(""), ["pass"]);
    for position in [stuck().bank("K"), stuck().tokens("UUU"), stuck().reserved(&[80, 81])] {
        position.refuses("pass", "passing is allowed only when no other move is");
    }
}
