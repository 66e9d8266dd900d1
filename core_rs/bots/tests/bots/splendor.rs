use croupier_bots::{Bot, Heuristic};
use croupier_rules::splendor::Splendor;
use croupier_rules::{Ending, FastRandom, Game, Position, Seat, Seed, Table};
use serde_json::{Value, json};

use crate::{bot, outcome, wins};

#[test]
fn the_heuristic_wins_95_percent_of_2000_games_against_random() {
    let wins = wins::<Splendor>(Bot::Heuristic, Bot::Random, 2, 2000);
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1900, "{wins} wins");
}

#[test]
fn heuristic_self_play_reaches_the_target() {
    let tables = (2..=4).flat_map(|players| (0..500).map(move |number| (players, number)));
    let ending =
        |(players, number)| outcome::<Splendor>(&vec![Bot::Heuristic; players], number).ending();
    let endings = tables.map(|table| (table, ending(table)));
    let stalled: Vec<_> = endings.filter(|&(_, ending)| ending != Ending::Completed).collect();
    assert_eq!(stalled, []);
}

/// A two-seat position with card 43 face up. It costs five red, and takes a seat with 13 prestige
/// to the target.
fn scene(to_move: u8, seats: [Value; 2]) -> Table<Splendor> {
    let market = [[1, 2, 3, 4], [41, 42, 43, 44], [71, 72, 73, 74]];
    let position = json!({"game": "splendor", "to_move": to_move, "market": market, "nobles": [1, 2, 3], "seats": seats});
    Table::from_position(&Position::from_json(&position.to_string()).unwrap(), Seed::Number(0))
        .unwrap()
}

/// A seat with 13 prestige, one red bonus and these tokens.
fn leader(tokens: &str) -> Value {
    json!({"cards": [86, 82, 87], "tokens": tokens})
}

fn mover(table: &Table<Splendor>) -> Seat {
    table.to_move().first().unwrap()
}

/// The heuristic's move, and its reason.
fn advice(table: Table<Splendor>) -> [String; 2] {
    let (game, seat) = (table.game(), mover(&table));
    let known = table.known(Some(seat));
    let action = game.advise(&known, seat, &mut FastRandom::new(0));
    [
        game.describe(table.state(), seat, action).to_string(),
        game.explain(&known, seat, action).to_string(),
    ]
}

#[test]
fn the_heuristic_buys_a_card_that_reaches_the_target() {
    let table = scene(0, [leader("UUURRRRK"), json!({})]);
    assert_eq!(advice(table), ["buy 43", "Card 43 takes you to the target."]);
}

#[test]
fn the_heuristic_reserves_a_card_that_would_take_a_rival_to_the_target() {
    let table = scene(1, [leader("RRRR"), json!({})]);
    assert_eq!(advice(table), ["reserve 43", "Card 43 would take seat 0 to the target."]);
}

fn assert_search_plays(table: Table<Splendor>, expected: &str) {
    let (game, state, seat) = (table.game(), table.state(), mover(&table));
    for seed in 0..10 {
        let action = bot("mcts").choose(game, state, seat, &mut FastRandom::new(seed));
        assert_eq!(game.describe(state, seat, action).to_string(), expected);
    }
}

#[test]
fn the_search_takes_a_win_in_one() {
    assert_search_plays(scene(0, [leader("UUURRRR"), json!({})]), "buy 43");
    assert_search_plays(scene(1, [json!({}), leader("UUURRRR")]), "buy 43");
}

#[test]
fn the_search_reserves_the_card_that_a_rival_would_win_with() {
    let close_behind = json!({"cards": [76, 80, 88, 5, 6, 9, 17, 33]});
    assert_search_plays(scene(1, [leader("RRRR"), close_behind]), "reserve 43");
}

#[test]
fn bots_are_named_in_any_case() {
    assert_eq!(" Heuristic ".parse(), Ok(Bot::Heuristic));
    let refusal = "clever".parse::<Bot>().unwrap_err().to_string();
    assert!(refusal.starts_with("unknown bot \"clever\"; the built-in bots are random, heuristic"));
}
