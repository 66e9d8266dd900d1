use croupier_engine::bots::{Bot, Heuristic};
use croupier_engine::splendor::Splendor;
use croupier_engine::{Ending, FastRandom, Game, Known, NoEvents, Outcome, Seed, Setup};

use super::position::Position;

fn outcome(bots: &[Bot], number: u64) -> Outcome {
    let seed = Seed::Number(number);
    let game: Splendor = Setup::seeded(bots.len(), seed).rules().unwrap();
    let (mut state, mut random) = (game.shuffle(&mut seed.generator()), FastRandom::new(number));
    while let Some(seat) = game.to_move(&state).first() {
        let action = bots[seat.index()].choose(&game, &state, seat, &mut random);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    Outcome::of(&game, &state, &[]).unwrap()
}

#[test]
fn the_heuristic_wins_95_percent_of_2000_games_against_random() {
    let wins_alone = |&number: &u64| {
        let (mut bots, seat) = ([Bot::Random; 2], number as usize % 2);
        bots[seat] = Bot::Heuristic;
        outcome(&bots, number).ranks()[1 - seat] == 2
    };
    let wins = (0..2000).filter(wins_alone).count();
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1900, "{wins} wins");
}

#[test]
fn heuristic_self_play_reaches_the_target() {
    let tables = (2..=4).flat_map(|players| (0..500).map(move |number| (players, number)));
    let ending = |(players, number)| outcome(&vec![Bot::Heuristic; players], number).ending;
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

#[test]
fn bots_are_named_in_any_case() {
    assert_eq!(" Heuristic ".parse(), Ok(Bot::Heuristic));
    let refusal = "clever".parse::<Bot>().unwrap_err().to_string();
    assert!(refusal.starts_with("unknown bot \"clever\"; the built-in bots are random, heuristic"));
}
