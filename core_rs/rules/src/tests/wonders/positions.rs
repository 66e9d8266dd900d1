//! Positions as a person types them, and those whose history has looks at the discard pile.

use serde_json::{Value, json};

use super::plain::PlainWondersState;
use super::referee::WondersReferee;
use super::samples::{fill_the_pile, with_both_powers};
use super::scene::card;
use crate::tests::policy::Policy;
use crate::tests::positions::{assert_reads_back, assert_refused, play_out, read, typed};
use crate::tests::referee::Referee;
use crate::wonders::{Phase, SevenWonders, State};
use crate::{DealSource, FastRandom, Game, Random, Seat, Seed, Setup, Table};

/// Visits every state of games in which Halikarnassos revives from a large pile, and Babylon
/// builds.
fn each_state_with_revivals(
    year: u32,
    games: u64,
    mut show: impl FnMut(&Table<SevenWonders>, &mut FastRandom),
) {
    let mut looked_thrice = 0;
    for number in 0..games {
        let players = [7, 3, 6, 5, 4][number as usize % 5];
        let setup = with_both_powers(year, players, number).with_option("raw_price", 0);
        let mut table = Table::new(setup).unwrap();
        let random = &mut FastRandom::new(number);
        while let Some(seat) = table.to_move().first() {
            let action =
                fill_the_pile(table.game(), table.state(), seat, random, 1 + number as usize % 4);
            table.play_trusted(seat, action);
            show(&table, random);
        }
        looked_thrice += u64::from(table.state().looks[2].is_some());
    }
    assert!(looked_thrice >= games / 10, "only {looked_thrice} games had three looks");
}

#[test]
fn positions_keep_what_was_seen_in_the_discard_pile() {
    let mut check = |table: &Table<SevenWonders>, random: &mut FastRandom| {
        if table.state().phase == Phase::ChooseCard && random.below(8) > 0 {
            return;
        }
        assert_reads_back(table);
        for seat in [Seat(0), Seat(1)] {
            let twin = read::<SevenWonders>(
                &table.position_for(seat).unwrap().into_json(),
                random.next_u64(),
            )
            .unwrap();
            assert_eq!(twin.known(Some(seat)).state(), table.known(Some(seat)).state());
        }
    };
    each_state_with_revivals(2010, 80, &mut check);
    each_state_with_revivals(2020, 80, &mut check);
}

/// Checks that a position is accepted as a passer-by would write it down: with no history, and
/// perhaps with the discard pile.
fn assert_needs_no_history(table: &Table<SevenWonders>, with_pile: bool, random: &mut FastRandom) {
    let (game, real) = (table.game(), table.state());
    let mut position: Value = serde_json::from_str(&table.position().into_json()).unwrap();
    position.as_object_mut().unwrap().remove("history");
    let pile = |state| PlainWondersState::of(state, game.players()).pile;
    if with_pile {
        position["discards"] = pile(real).iter().map(|card| card.to_string()).collect();
    }
    let typed = typed::<SevenWonders>(position.clone(), random.next_u64())
        .unwrap_or_else(|why| panic!("{why} in {position}"));
    let state = typed.state();
    assert_eq!(
        (state.cities, state.choices, state.waiting),
        (real.cities, real.choices, real.waiting),
        "{position}"
    );
    assert!(game.seats().all(|seat| game.hand(state, seat) == game.hand(real, seat)));
    if with_pile {
        assert_eq!(pile(state), pile(real), "{position}");
    }
    assert_reads_back(&typed);
    play_out(typed, random);
}

#[test]
fn a_history_is_made_up_for_any_state_of_a_real_game() {
    let mut check = |table: &Table<SevenWonders>, random: &mut FastRandom| {
        if table.state().phase != Phase::ChooseCard || random.below(8) == 0 {
            assert_needs_no_history(table, false, random);
            assert_needs_no_history(table, true, random);
        }
    };
    each_state_with_revivals(2010, 80, &mut check);
    each_state_with_revivals(2020, 80, &mut check);
    let editions = [WondersReferee::<2010>::setups(), WondersReferee::<2020>::setups()];
    for (number, setup) in editions.into_iter().flat_map(|setups| (0..100).zip(setups)) {
        let mut table =
            Table::new(Setup { chance: DealSource::Seeded(Seed::Number(number)), ..setup })
                .unwrap();
        let (policy, random) =
            ([Policy::Random, Policy::Builder][number as usize % 2], &mut FastRandom::new(number));
        while let Some(seat) = table.to_move().first() {
            table.play_trusted(seat, policy.choose(table.game(), table.state(), seat, random));
            check(&table, random);
        }
    }
}

/// Checks that a real state is accepted without its history, and with about `eighths`/8 of the
/// cities' cards unknown.
fn assert_needs_no_names(table: &Table<SevenWonders>, eighths: usize, random: &mut FastRandom) {
    let (game, real) = (table.game(), table.state());
    let mut position: Value = serde_json::from_str(&table.position().into_json()).unwrap();
    position.as_object_mut().unwrap().remove("history");
    if random.below(2) == 0 {
        let pile = PlainWondersState::of(real, game.players()).pile;
        position["discards"] = pile.iter().map(|card| card.to_string()).collect();
    }
    for seat in position["seats"].as_array_mut().unwrap() {
        // Pending choices are hidden when most cards are unknown, as the bounded search cannot
        // rebuild most of a table from its seats' payments.
        if eighths > 3 && seat.get("choice").is_some() {
            seat["choice"] = "unknown".into();
        }
        let cards = seat.get_mut("cards").and_then(Value::as_array_mut).into_iter().flatten();
        cards.filter(|_| random.below(8) < eighths).for_each(|card| *card = Value::Null);
    }
    for seed in [random.next_u64(), random.next_u64()] {
        let typed = typed::<SevenWonders>(position.clone(), seed)
            .unwrap_or_else(|why| panic!("{why} with seed {seed} in {position}"));
        let size = |state: &State, seat| state.city(seat).cards.iter().count();
        assert!(game.seats().all(|seat| size(typed.state(), seat) == size(real, seat)));
        assert_reads_back(&typed);
    }
}

#[test]
fn a_real_state_is_accepted_for_every_seed_whichever_built_cards_are_unknown() {
    let mut check = |table: &Table<SevenWonders>, random: &mut FastRandom| {
        if table.state().phase != Phase::ChooseCard || random.below(24) == 0 {
            assert_needs_no_names(table, 1 + random.below(8), random);
        }
    };
    each_state_with_revivals(2010, 30, &mut check);
    each_state_with_revivals(2020, 30, &mut check);
    for number in 0..200 {
        let (year, players) = ([2010, 2020][number as usize % 2], 3 + number as usize % 5);
        let mut table = Table::new(with_both_powers(year, players, number)).unwrap();
        let random = &mut FastRandom::new(number);
        while let Some(seat) = table.to_move().first() {
            let action = Policy::Builder.choose(table.game(), table.state(), seat, random);
            table.play_trusted(seat, action);
            check(&table, random);
        }
    }
}

#[test]
fn so_it_is_when_nobody_has_discarded_and_halikarnassos_has_revived_three_leftovers() {
    let seat = |board: &str, stages: u8| json!({"board": board, "stages": stages, "coins": 1, "cards": vec![Value::Null; 8]});
    let seats = [seat("Halikarnassos B", 3), seat("Olympia B", 0), seat("Rhodos B", 0)];
    for seed in 0..50 {
        typed::<SevenWonders>(json!({"age": 2, "turn": 3, "seats": seats}), seed).unwrap();
    }
}

/// With few discards, it matters in which turn each was made.
#[test]
fn so_it_is_when_halikarnassos_has_revived_from_a_small_pile() {
    [2010, 2020].into_iter().for_each(check_revivals_from_a_small_pile);
}

fn check_revivals_from_a_small_pile(year: u32) {
    let mut checked = 0;
    for number in 0..1500 {
        let players = 3 + number as usize % 2;
        let setup = with_both_powers(year, players, number);
        let mut table =
            Table::<SevenWonders>::new(setup.with_option("raw_price", number % 3)).unwrap();
        let random = &mut FastRandom::new(number);
        while let Some(seat) = table.to_move().first() {
            table.play_trusted(
                seat,
                Policy::Builder.choose(table.game(), table.state(), seat, random),
            );
            if table.state().phase != Phase::ChooseCard
                && table.state().looks().any(|look| look.revived.is_some())
            {
                assert_needs_no_history(&table, number % 4 < 2, random);
                checked += 1;
            }
        }
    }
    assert!(checked > 2000, "only {checked} states");
}

#[test]
fn the_card_that_was_revived_may_be_one_that_babylon_discarded_before_its_seventh() {
    let seats = json!([
        {"board": "Halikarnassos B", "stages": 2, "coins": 4, "cards": ["Ore Vein", "Stone Pit", "Timber Yard", "Stockade", "Scriptorium"]},
        {"board": "Babylon B", "stages": 2, "coins": 2, "cards": ["Clay Pit", "Altar", "Theater", "Barracks"]},
        {"board": "Gizah A", "stages": 1, "coins": 1, "cards": ["Baths", "Clay Pool", "Press", "Lumber Yard", "Loom"]},
    ]);
    let table =
        typed::<SevenWonders>(json!({"turn": 7, "phase": "revive", "seats": seats}), 0).unwrap();
    assert_eq!((table.to_move().first(), table.state().pile_size), (Some(Seat(0)), 2));
}

/// Three seats with their boards and coins, changed as given.
fn three_seats(mut position: Value, changes: [Value; 3]) -> Value {
    let seats = ["Halikarnassos B", "Babylon B", "Olympia A"].into_iter().zip(changes).map(
        |(board, changes)| {
            let mut seat = json!({"board": board, "coins": 3});
            seat.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
            seat
        },
    );
    position["seats"] = seats.collect();
    position
}

fn first_seat(position: Value, seat: Value) -> Value {
    three_seats(position, [seat, json!({}), json!({})])
}

#[test]
fn the_turn_follows_from_a_hand_and_unknown_cards_are_dealt_around_the_known() {
    let seat =
        json!({"hand": ["walls", null, "SCHOOL"], "cards": ["Loom", null, null], "stages": 1});
    for seed in 0..20 {
        let table =
            typed::<SevenWonders>(first_seat(json!({"age": 2}), seat.clone()), seed).unwrap();
        let state = table.state();
        assert_eq!((state.age, state.turn, state.city(Seat(0)).cards.iter().count()), (1, 4, 3));
        let hand = table.game().hand(state, Seat(0));
        assert_eq!((hand[0], hand[2]), (card("Walls"), card("School")));
        assert_reads_back(&table);
    }
}

#[test]
fn a_city_that_cannot_stand_is_refused() {
    let late = || json!({"age": 2, "turn": 3});
    let cases = [
        (json!({"board": null}), "seat 0 needs a board"),
        (json!({"board": "Babylon A"}), "Babylon A and Babylon B are the same board"),
        (json!({"coins": null}), "seat 0 needs its coins"),
        (json!({"stages": 4}), "Halikarnassos B has 3 stages, not 4"),
        (
            json!({"cards": ["Bath"]}),
            "the position cannot be read: seats[0].cards[0]: there is no card \"Bath\"; the nearest name is Baths",
        ),
        (json!({"cards": ["Baths", "baths"]}), "seat 0 has built Baths twice"),
        (json!({"cards": ["Tavern"]}), "the game has no Tavern for 3 players"),
        (json!({"cards": ["Palace"]}), "Palace cannot have been played by age 2, turn 3"),
        (
            json!({"cards": ["Walls", "School", "Library"]}),
            "seat 0 cannot have built those cards and stages by age 2, turn 3",
        ),
        (
            json!({"conflict_tokens": [3]}),
            "seat 0 has a victory token of age 2, which has not ended",
        ),
        (json!({"conflict_tokens": [2]}), "a conflict token is worth 1, 3, 5 or -1, not 2"),
        (
            json!({"conflict_tokens": [1, -1, -1]}),
            "seat 0 has 3 conflict tokens after 2 conflicts; is the age or the phase missing?",
        ),
        (json!({"used_free_build": true}), "seat 0 has no free build to have used"),
        (
            json!({"hand": ["Walls"]}),
            "seat 0 holds 1 cards, but a hand in age 2, turn 3 has 5; null stands for an unknown card",
        ),
        (json!({"hand": ["Baths", null, null, null, null]}), "age 2 has no Baths for 3 players"),
        (
            json!({"cards": ["Walls"], "hand": ["Walls", null, null, null, null]}),
            "Walls is in two places, but the game has one for 3 players",
        ),
        (
            json!({"choice": "discard Walls"}),
            "seat 0 has chosen \"discard Walls\", but that card is not in its hand",
        ),
        (
            json!({"choice": "free Walls", "hand": ["Walls", null, null, null, null]}),
            "seat 0 cannot have chosen \"free Walls\": a free build takes the second stage of Olympia A",
        ),
    ];
    for (seat, cause) in cases {
        assert_refused::<SevenWonders>(first_seat(late(), seat), cause);
    }
}

#[test]
fn a_moment_or_a_history_that_no_game_has_is_refused() {
    let second_turn = |turn: Value| json!({"turn": 2, "history": [[turn]]});
    let discards = ["discard"; 3];
    let hand = ["Altar", "Baths", "Theater", "Loom", "Press", "Barracks", "Workshop"];
    let cases = [
        (json!({"age": 4}), "there is no age 4, turn 1; the ages are 1 to 3, and the turns 1 to 7"),
        (json!({"phase": "over", "age": 2}), "that phase does not occur in age 2, turn 7"),
        (
            json!({"turn": 7}),
            "turn 7 is played only by Babylon B, after its second stage; a hand lists every card, with null for an unknown one",
        ),
        (
            json!({"phase": "revive", "turn": 2}),
            "reviving takes a stage of Halikarnassos in this turn, and a discarded card",
        ),
        (
            json!({"turn": 3, "history": [[{"plays": discards}]]}),
            "the history has 1 turns of age 1, but 2 are played",
        ),
        (second_turn(json!({"plays": ["discard"]})), "age 1, turn 1 has 1 plays for 3 players"),
        (
            second_turn(json!({"plays": ["build Baths", "discard", "discard"]})),
            "the history and the cards of seat 0 disagree on Baths",
        ),
        (
            second_turn(json!({"plays": ["stage", "discard", "discard"]})),
            "seat 0 has 0 stages, and more in the history",
        ),
        (
            second_turn(json!({"plays": discards, "revived": "Baths"})),
            "nobody looks at the discard pile in age 1, turn 1",
        ),
        (
            second_turn(
                json!({"plays": ["discard Stockade", "discard", "discard"], "hands": [hand, null, null]}),
            ),
            "the hand of seat 0 in age 1, turn 1 lacks Stockade, which was in it then or later",
        ),
    ];
    for (position, cause) in cases {
        assert_refused::<SevenWonders>(first_seat(position, json!({})), cause);
    }
    let chosen = [(); 3].map(|()| json!({"choice": "unknown"}));
    assert_refused::<SevenWonders>(
        three_seats(json!({}), chosen),
        "every seat has a choice, so the turn would be over",
    );
    let revived = second_turn(
        json!({"plays": ["stage", "discard Altar", "discard Loom"], "revived": "Baths"}),
    );
    assert_refused::<SevenWonders>(
        first_seat(revived, json!({"stages": 1, "cards": ["Baths"]})),
        "the discards up to age 1, turn 1 cannot give that turn's pile and revived card",
    );
}
