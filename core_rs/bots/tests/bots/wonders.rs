use croupier_bots::Bot;
use croupier_rules::wonders::SevenWonders;

use crate::{assert_blind_to_secrets, bot, setup, wins, wins_at};

#[test]
fn the_heuristic_wins_90_percent_of_2000_games_against_two_random_bots() {
    let wins = wins::<SevenWonders>(Bot::Heuristic, Bot::Random, 3, 2000);
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1800, "{wins} wins");
}

fn second_edition(players: usize) -> SevenWonders {
    setup(players).with_option("edition", 2020).rules().unwrap()
}

#[test]
fn in_the_second_edition_each_bot_beats_two_of_the_next_weaker() {
    let game = second_edition(3);
    let of_heuristic = wins_at(&game, Bot::Heuristic, Bot::Random, 1000);
    let of_search = wins_at(&game, bot("mcts:iterations=30"), Bot::Heuristic, 300);
    assert!(of_heuristic >= 900 && of_search >= 240, "{of_heuristic} and {of_search} wins");
}

#[test]
fn no_bot_sees_a_secret_of_the_second_edition() {
    assert_blind_to_secrets(&second_edition(7), 2);
}
