use croupier_engine::bots::{Bot, Heuristic};
use croupier_engine::splendor::Splendor;
use croupier_engine::{Ending, FastRandom, Game, Known};

use super::position::Position;
use crate::bots::{bot, outcome, wins};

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
        |(players, number)| outcome::<Splendor>(&vec![Bot::Heuristic; players], number).ending;
    let endings = tables.map(|table| (table, ending(table)));
    let stalled: Vec<_> = endings.filter(|&(_, ending)| ending != Ending::Completed).collect();
    assert_eq!(stalled, []);
}

/// The heuristic's move, and its reason.
fn advice(Position { game, state }: Position) -> [String; 2] {
    let (known, seat) = (Known::new(&game, &state, Some(state.turn)), state.turn);
    let action = game.advise(&known, seat, &mut FastRandom::new(0));
    [game.describe(&state, seat, action).to_string(), game.explain(&known, seat, action)]
}

#[test]
fn the_heuristic_buys_a_card_that_reaches_the_target() {
    let position = Position::new(2).prestige(13).tokens("UUURRRRRK");
    assert_eq!(advice(position), ["buy 43", "Card 43 gives 2 prestige and a white bonus."]);
}

#[test]
fn the_heuristic_reserves_a_card_that_would_take_a_rival_to_the_target() {
    let position = Position::new(2).prestige(13).tokens("RRRRR").play("take WUG");
    assert_eq!(advice(position), ["reserve 43", "Card 43 would take seat 0 to the target."]);
}

fn assert_search_plays(Position { game, state }: Position, expected: &str) {
    for seed in 0..10 {
        let action = bot("mcts").choose(&game, &state, state.turn, &mut FastRandom::new(seed));
        assert_eq!(game.describe(&state, state.turn, action).to_string(), expected);
    }
}

#[test]
fn the_search_takes_a_win_in_one() {
    assert_search_plays(Position::new(2).prestige(13).tokens("UUURRRRRK"), "buy 43");
    let last_seat = Position::new(2).play("take WUG");
    assert_search_plays(last_seat.prestige(13).tokens("UUURRRRRK"), "buy 43");
}

#[test]
fn the_search_reserves_the_card_that_a_rival_would_win_with() {
    let threat = Position::new(2).prestige(13).tokens("RRRRR").play("take WUG");
    assert_search_plays(threat.prestige(12).bonuses("WWUUGGKK"), "reserve 43");
}

#[test]
fn bots_are_named_in_any_case() {
    assert_eq!(" Heuristic ".parse(), Ok(Bot::Heuristic));
    let refusal = "clever".parse::<Bot>().unwrap_err().to_string();
    assert!(refusal.starts_with("unknown bot \"clever\"; the built-in bots are random, heuristic"));
}
