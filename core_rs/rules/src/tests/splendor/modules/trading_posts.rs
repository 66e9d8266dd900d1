use crate::Seat;
use crate::splendor::modules::trading_posts::TradingPost::{self, *};
use crate::splendor::modules::trading_posts::TradingPosts;
use crate::splendor::{CardId, Event, ModuleEvent, Phase};

use crate::tests::splendor::scene::gems;

type Scene = crate::tests::splendor::scene::Scene<TradingPosts>;

fn holding(post: TradingPost) -> Scene {
    Scene::opening(2).with(|state| state.extra.posts[0] = 1 << post as u8)
}

#[test]
fn a_post_is_gained_by_its_whole_demand() {
    for (demand, post) in [
        ("WRRR", TokenAfterPurchase),
        ("WW", ThirdToken),
        ("UUUK", DoubleGold),
        ("KKK", PrestigePerPost),
    ] {
        let posts = |bonuses| Scene::opening(2).bonuses(bonuses).wait().state.extra.posts[0];
        assert_eq!(posts(demand), 1 << post as u8);
        assert_eq!([posts(&demand[1..]), posts(&demand[..demand.len() - 1])], [0, 0]);
    }
}

#[test]
fn five_green_and_a_noble_give_five_prestige_in_the_turn_of_the_visit() {
    assert_eq!(Scene::opening(2).bonuses("GGGGG").wait().seat(0).prestige, 0);
    assert_eq!(Scene::opening(2).bonuses("UUUUGGGG").wait().seat(0).prestige, 3);
    assert_eq!(Scene::opening(2).bonuses("UUUUGGGGG").wait().seat(0).prestige, 8);
}

#[test]
fn three_black_give_a_prestige_for_each_post_held_now_or_later() {
    let position = Scene::opening(2).bonuses("KKK").wait().wait();
    assert_eq!(position.seat(0).prestige, 1);
    assert_eq!(position.bonuses("WWUUUKKK").wait().seat(0).prestige, 3);
}

#[test]
fn a_posts_prestige_can_start_the_last_round() {
    assert!(Scene::opening(2).prestige(14).bonuses("KKK").wait().state.last_round);
}

#[test]
fn every_met_post_is_gained_for_good_by_any_number_of_players() {
    let mut position = Scene::opening(2).bonuses("WWRRR").wait().bonuses("WWRRR");
    let opened = [0, 1].map(|post| Event::Module(ModuleEvent::PostOpened { seat: Seat(1), post }));
    assert_eq!(position.events_of("take WUG")[1..], opened);
    assert_eq!(position.bonuses("").wait().state.extra.posts, [3, 3, 0, 0]);
}

#[test]
fn a_power_is_first_used_in_a_later_turn() {
    let position = Scene::opening(2).bonuses("RRRK").play("buy 1");
    assert!(position.state.extra.has(Seat(0), TokenAfterPurchase));
    assert_eq!((position.state.turn, position.seat(0).tokens), (Seat(1), gems("")));
}

#[test]
fn the_token_after_a_purchase_may_be_one_just_spent_but_never_gold() {
    let position = holding(TokenAfterPurchase).bank("YY").tokens("RRK").play("buy 1");
    assert_eq!(position.legal(""), ["take R", "take K"]);
}

#[test]
fn the_token_after_a_purchase_is_taken_before_the_card_is_replaced() {
    let mut position = holding(TokenAfterPurchase).tokens("RRK").play("buy 1");
    assert_eq!(position.state.market[0], CardId::NONE);
    let took = Event::Took { seat: Seat(0), tokens: gems("G") };
    assert_eq!(position.events_of("take G"), [took, Event::Dealt { card: CardId(5), place: 0 }]);
}

#[test]
fn a_reserved_card_also_brings_the_token() {
    let position = holding(TokenAfterPurchase).reserved(&[9]).tokens("KKK").play("buy 9");
    assert_eq!(position.play("take W").seat(0).tokens, gems("W"));
}

#[test]
fn taking_two_of_a_colour_brings_one_of_another_but_never_gold() {
    assert_eq!(
        holding(ThirdToken).play("take WW").legal(""),
        ["take U", "take G", "take R", "take K"]
    );
    assert_eq!(holding(ThirdToken).play("take WUG").state.turn, Seat(1));
}

#[test]
fn an_extra_token_is_compulsory_and_a_decision_of_its_own() {
    let position = holding(ThirdToken).bank("WWWWUY").play("take WW");
    position.refuses("pass", "you must now take your trading post's extra token, as in \"take U\"");
    position.refuses("take Y", "gold comes only by reserving");
    position.refuses("take G", "the bank has no green");
    position.refuses("take W", "the third token cannot be white, like the two that you took");
}

#[test]
fn no_extra_token_is_asked_for_when_the_bank_has_none() {
    assert_eq!(holding(ThirdToken).bank("WWWWY").play("take WW").state.turn, Seat(1));
}

#[test]
fn the_limit_of_ten_holds_after_an_extra_token() {
    let position = holding(ThirdToken).tokens("GGGGRRRR").play("take WW").play("take U");
    assert_eq!(position.state.phase, Phase::ReturnTokens);
}

#[test]
fn a_doubled_gold_pays_for_two_tokens_of_one_colour() {
    assert_eq!(holding(DoubleGold).tokens("YY").play("buy 4").seat(0).tokens, gems(""));
    holding(DoubleGold)
        .tokens("UKY")
        .refuses("buy 4", "for card 4 you lack 1 blue, 1 black; at two of a colour for each, that takes 2 gold, and you have 1");
}

#[test]
fn a_doubled_gold_may_pay_for_a_single_token() {
    assert_eq!(holding(DoubleGold).tokens("RRY").play("buy 1").seat(0).tokens, gems(""));
}
