use croupier_bots::Bot;
use croupier_rules::wonders::SevenWonders;

use crate::wins;

#[test]
fn the_heuristic_wins_90_percent_of_2000_games_against_two_random_bots() {
    let wins = wins::<SevenWonders>(Bot::Heuristic, Bot::Random, 3, 2000);
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1800, "{wins} wins");
}
