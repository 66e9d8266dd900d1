//! Cards 91 to 95 are jokers, 96 to 100 gold, 101 a double blue and 102 a double white. Card 106
//! reserves a noble, 109 is a joker with a free card, 111 costs two blue cards and 116 gives a free card.

use crate::Seat;
use crate::splendor::modules::orient::Orient;
use crate::splendor::{CardId, Event, ModuleEvent};

use crate::tests::splendor::scene::gems;

type Scene = crate::tests::splendor::scene::Scene<Orient>;

fn opening() -> Scene {
    Scene::opening(2)
}

fn with_gold_cards(cards: &[u8]) -> Scene {
    opening().bought(cards).with(|state| state.extra.gold_cards[0] = cards.len() as u8)
}

/// Seat 0 has bought card 111, and must discard blue cards.
fn owing(cards: &[u8], bonuses: &str) -> Scene {
    let jokers = cards.iter().filter(|id| (91..=95).contains(*id));
    let position =
        opening().with(|state| jokers.for_each(|&id| state.extra.jokers[1].insert(CardId(id))));
    position.bought(cards).bonuses(bonuses).play("buy 111")
}

fn after_reserving_noble_one() -> Scene {
    opening().showing(14, 106).tokens("UUGGRRKK").play("buy 106").play("reserve noble 1")
}

#[test]
fn two_cards_of_each_orient_deck_of_ten_lie_face_up() {
    let state = opening().state;
    assert_eq!(state.extra.market, [91, 92, 101, 102, 111, 112].map(CardId));
    assert_eq!([0, 1, 2, 3, 4, 5].map(|deck| state.decks.size(deck)), [36, 26, 16, 8, 8, 8]);
}

#[test]
fn an_orient_card_is_reserved_like_any_other_and_replaced_from_its_own_deck() {
    let position = opening().play("reserve 102");
    assert_eq!((position.state.extra.market[3], position.seat(0).tokens), (CardId(103), gems("Y")));
    assert_eq!(opening().play("reserve orient 3").seat(0).reserved()[0].card, CardId(113));
    for text in ["reserve 91", "reserve orient 1"] {
        opening().stuck().refuses(text, "a player holds at most 3 reserved cards");
    }
}

#[test]
fn a_gold_card_gives_no_bonus_and_does_not_count_toward_ten() {
    let position = opening().showing(12, 96).bonuses("RRR").tokens("WWWWUUUUGG").play("buy 96");
    assert_eq!((position.seat(0).bonuses, position.state.turn), (gems("RRR"), Seat(1)));
    assert_eq!(position.state.extra.gold_cards[0], 1);
}

#[test]
fn a_gold_card_is_discarded_for_two_gold_and_what_is_not_used_is_lost() {
    for tokens in ["R", "RR"] {
        let mut position = with_gold_cards(&[96]).bank("").tokens(tokens);
        let discarded = Event::Module(ModuleEvent::Discarded { seat: Seat(0), card: CardId(96) });
        assert!(position.events_of("buy 1").contains(&discarded));
        assert_eq!((position.seat(0).tokens, position.state.bank), (gems(""), gems(tokens)));
        assert!(position.seat(0).cards.iter().eq([CardId(1)]));
    }
}

#[test]
fn gold_cards_are_used_by_default_only_when_tokens_do_not_suffice() {
    let left = |text| with_gold_cards(&[96]).tokens("RYY").play(text).state.extra.gold_cards[0];
    assert_eq!([left("buy 1"), left("buy 1 pay RC")], [1, 0]);
}

#[test]
fn half_of_a_gold_card_is_lost_only_if_no_gold_token_is_paid() {
    let position = with_gold_cards(&[96, 97]).tokens("RY");
    position.refuses(
        "buy 1 pay RYC",
        "after bonuses card 1 costs 2 red, 1 black; that pays 1 red, 1 gold, 1 gold card",
    );
    position.refuses("buy 1 pay CCC", "that pays 3 gold card; you have 2");
    assert_eq!(position.play("buy 1 pay CC").seat(0).tokens, gems("RY"));
}

#[test]
fn a_joker_is_one_bonus_of_a_colour_that_the_buyer_owns() {
    let position = opening().bonuses("WK").tokens("UURRR").play("buy 91");
    position.refuses(
        "colour R",
        "you must now give the joker a colour that you own, as in \"colour W\" or \"colour K\"",
    );
    assert_eq!(position.play("colour K").seat(0).bonuses, gems("WKK"));
}

#[test]
fn a_joker_cannot_be_bought_without_a_bonus() {
    with_gold_cards(&[96])
        .tokens("UURRR")
        .refuses("buy 91", "a joker copies a bonus of yours, and you have none");
}

#[test]
fn a_place_is_refilled_after_the_jokers_colour_and_before_the_power() {
    let position = opening().showing(14, 109).bonuses("K").tokens("GGGGRRR").play("buy 109");
    assert_eq!(
        (position.state.extra.market[2], position.legal("")),
        (CardId::NONE, vec!["colour K".into()])
    );
    let position = position.play("colour K");
    assert_eq!(position.state.extra.market[2], CardId(103));
    assert_eq!(position.legal(""), [1, 2, 3, 4, 91, 92].map(|id| format!("free {id}")));
    assert_eq!(owing(&[101], "UU").state.extra.market[4], CardId(113));
}

#[test]
fn a_double_card_is_two_bonuses_for_nobles_and_discounts() {
    let position = opening().bonuses("WWUUUU").tokens("GGG").play("buy 102").wait();
    assert_eq!((position.seat(0).bonuses, position.seat(0).prestige), (gems("WWWWUUUU"), 3));
    assert!(position.showing(0, 32).play("buy 32").seat(0).cards.contains(CardId(32)));
}

#[test]
fn a_reserved_noble_visits_only_the_seat_that_set_it_aside() {
    let position = after_reserving_noble_one().bonuses("WWWWUUUU").wait();
    assert_eq!(position.seat(1).nobles, 0);
    assert_eq!(position.bonuses("WWWWUUUU").wait().seat(0).nobles, 1);
    let choosing = after_reserving_noble_one().bonuses("WWWWUUUUGGGGRRRR").wait();
    choosing.refuses("noble 1", "seat 0 has reserved noble 1");
}

#[test]
fn only_a_face_up_noble_is_reserved_and_with_none_the_power_is_lost() {
    let second = || after_reserving_noble_one().showing(14, 107).tokens("WWUURRKK");
    assert_eq!(second().play("buy 107").legal(""), ["reserve noble 2", "reserve noble 3"]);
    assert_eq!(second().with(|state| state.waiting_nobles = 1).play("buy 107").state.turn, Seat(0));
}

#[test]
fn a_free_card_costs_nothing_and_its_own_power_applies() {
    let position = opening().showing(16, 116).showing(14, 109).tokens("WUUUUUUGGG").play("buy 116");
    assert_eq!(position.legal(""), [41, 42, 43, 44, 109, 102].map(|id| format!("free {id}")));
    let position = position.play("free 109").play("colour W").play("free 1");
    assert_eq!((position.seat(0).bonuses, position.state.market[0]), (gems("WWW"), CardId(5)));
    assert_eq!(position.state.turn, Seat(1));
}

#[test]
fn a_card_paid_with_cards_takes_no_tokens() {
    opening()
        .bonuses("U")
        .tokens("UUYY")
        .refuses("buy 111", "card 111 is paid with cards: 2 blue; your bonuses lack 1 blue");
}

#[test]
fn discarded_cards_take_their_bonuses_and_prestige_with_them() {
    let position = opening().bought(&[9, 16]).bonuses("UU").prestige(1).play("buy 111");
    let position = position.play("discard 16").play("discard 9");
    assert_eq!((position.seat(0).bonuses, position.seat(0).prestige), (gems("G"), 3));
}

#[test]
fn jokers_of_the_colour_are_discarded_first() {
    let position = owing(&[9, 10, 93], "UUU");
    position.refuses(
        "discard 9",
        "you must now discard cards of the colour to pay, jokers first, as in \"discard 93\"",
    );
    assert_eq!(position.play("discard 93").legal(""), ["discard 9", "discard 10"]);
}

#[test]
fn a_double_card_pays_for_both() {
    let position = owing(&[9, 10, 101], "UUUU").play("discard 101");
    assert_eq!((position.seat(0).bonuses, position.state.turn), (gems("UUG"), Seat(1)));
}

#[test]
fn no_bonus_is_thrown_away_that_need_not_be() {
    assert_eq!(owing(&[9, 101], "UUU").legal(""), ["discard 101"]);
    assert_eq!(owing(&[9, 10, 101], "UUUU").play("discard 9").legal(""), ["discard 10"]);
    assert_eq!(
        owing(&[93, 101], "UUU").play("discard 93").play("discard 101").seat(0).bonuses,
        gems("G")
    );
}

#[test]
fn after_a_discard_nobles_stay_and_the_cards_do_not_count_for_the_tie_break() {
    let position = opening().bought(&[9, 10]).bonuses("WWWWUUUU").prestige(9).wait().wait();
    let position = position.play("buy 111").play("discard 9").play("discard 10");
    assert_eq!((position.seat(0).nobles, position.seat(0).prestige), (1, 15));
    assert_eq!(position.prestige(15).bought(&[11, 12]).wait().ranks(), [1, 2]);
}
