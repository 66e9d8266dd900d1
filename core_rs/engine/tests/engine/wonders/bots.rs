use croupier_engine::bots::Bot;
use croupier_engine::wonders::SevenWonders;

use crate::bots::wins;

#[test]
fn the_heuristic_wins_90_percent_of_2000_games_against_two_random_bots() {
    let wins = wins::<SevenWonders>(Bot::Heuristic, Bot::Random, 3, 2000);
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1800, "{wins} wins");
}
