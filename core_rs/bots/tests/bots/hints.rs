//! Every code that a hint can have is met, and what a hint says is true.

use std::collections::BTreeSet;

use croupier_bots::{Bot, Heuristic};
use croupier_rules::splendor::{
    Base, CardId, Cities, Marvel, Module, Orient, Phase, Splendor, Strongholds, TradingPosts,
};
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{FastRandom, Game, Known, NoEvents, Seat, Setup};
use serde_json::json;

use crate::modules::rules;
use crate::setup;

/// The hint codes of every legal action in some games. Some seats play at random, so that the decks
/// run out.
fn codes<G: Heuristic>(mut setup: Setup) -> BTreeSet<&'static str> {
    let (game, mut codes): (G, _) = (setup.rules().unwrap(), BTreeSet::new());
    for number in 0..40 {
        let (random, bot) =
            (&mut FastRandom::new(number), [Bot::Random, Bot::Heuristic][number as usize % 2]);
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            let known = Known::new(&game, &state, Some(seat));
            game.legal(&state, seat, |action| {
                _ = codes.insert(game.explain(&known, seat, action).code())
            });
            let action = bot.choose(&game, &state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
    }
    codes
}

fn listed<G: Heuristic>() -> BTreeSet<&'static str> {
    G::HINTS.iter().map(|wording| wording.code).collect()
}

#[test]
fn splendor_gives_every_hint_that_it_lists() {
    let card = |id: usize| json!({"id": id, "level": (id - 1) % 3 + 1, "bonus": "red", "points": 0, "white": 1});
    let few_cards = setup(2).with_option("cards", (1..=12).map(card).collect::<Vec<_>>());
    let cheap_cities: Vec<_> =
        (1..=3).map(|id| json!({"id": id, "prestige": 3, "red": 1})).collect();
    let mut met = codes::<Splendor>(setup(4));
    met.extend(codes::<Splendor>(few_cards));
    met.extend(codes::<Splendor<Orient>>(setup(2).with_option("modules", json!(["orient"]))));
    met.extend(codes::<Splendor<Cities>>(
        setup(2).with_option("modules", json!(["cities"])).with_option("cities", cheap_cities),
    ));
    met.extend(codes::<Splendor<Cities>>(setup(2).with_option("modules", json!(["cities"]))));
    met.extend(codes::<Splendor<Strongholds>>(
        setup(2).with_option("modules", json!(["strongholds"])),
    ));
    assert_eq!(met, listed::<Splendor>());
}

#[test]
fn seven_wonders_gives_every_hint_that_it_lists() {
    let mut met = codes::<SevenWonders>(setup(7).with_option("choose_boards", true));
    met.extend(codes::<SevenWonders>(setup(7).with_option("edition", 2020)));
    assert_eq!(met, listed::<SevenWonders>());
}

/// Checks each legal action's hint against the table before and after the action.
fn assert_hints_are_true<M: Module>() {
    let game = rules::<M>(2);
    for number in 0..15 {
        let random = &mut FastRandom::new(number);
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            game.legal(&state, seat, |action| {
                let (hint, after) = (
                    game.explain(&Known::new(&game, &state, Some(seat)), seat, action),
                    game.foreseen(&state, action),
                );
                let said = |name| {
                    hint.parameters()
                        .iter()
                        .find(|one| one.0 == name)
                        .unwrap()
                        .1
                        .parse::<u8>()
                        .unwrap()
                };
                let card = |name| game.card(CardId(said(name)));
                let can_buy = |state, seat, name| M::can_buy(&M::purse(state, seat), card(name));
                let lacks = |state| M::purse(state, seat).shortfall(M::price(card("card"))).total();
                let gained = game.score(&after, seat) - game.score(&state, seat);
                let is_done = game.opens_turn(&after) || game.ending(&after).is_some();
                let is_true = match hint.code() {
                    "hint_tokens_to_buy" => {
                        can_buy(&after, seat, "card") && !can_buy(&state, seat, "card")
                    }
                    "hint_gold_to_buy" => {
                        can_buy(&after, seat, "other") && !can_buy(&state, seat, "other")
                    }
                    "hint_tokens_for_card" => lacks(&after) < lacks(&state),
                    "hint_deny_card" | "hint_block_rival" | "hint_block_city" => {
                        let rival = Seat(said("seat"));
                        can_buy(&state, rival, "card") && (!state.last_round() || rival > seat)
                    }
                    "hint_reach_target" | "hint_reach_city" => !is_done || after.last_round(),
                    "hint_attract_noble" => {
                        !is_done || gained >= i32::from(card("card").points() + said("points"))
                    }
                    // These plain hints must not be given for a card that reaches the goal.
                    "hint_prestige" | "hint_bonus" => {
                        state.last_round() || !after.last_round() || state.phase() != Phase::Act
                    }
                    _ => true,
                };
                assert!(
                    is_true,
                    "{hint} for {}, game {number}",
                    game.describe(&state, seat, action)
                );
            });
            let action = Bot::Heuristic.choose(&game, &state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
    }
}

#[test]
fn what_a_hint_says_of_splendor_is_true() {
    assert_hints_are_true::<Base>();
    assert_hints_are_true::<Cities>();
    assert_hints_are_true::<TradingPosts>();
    assert_hints_are_true::<Strongholds>();
    assert_hints_are_true::<Orient>();
    assert_hints_are_true::<Marvel>();
}
