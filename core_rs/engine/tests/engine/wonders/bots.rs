use croupier_engine::bots::Bot;
use croupier_engine::wonders::SevenWonders;
use croupier_engine::{FastRandom, Game, NoEvents, Outcome, Seat, Seed, Setup};

#[test]
fn the_heuristic_wins_90_percent_of_2000_games_against_two_random_bots() {
    let game: SevenWonders = Setup::seeded(3, Seed::Number(0)).rules().unwrap();
    let wins_alone = |&number: &u64| {
        let (advised, random) = (Seat((number % 3) as u8), &mut FastRandom::new(number));
        let mut state = game.shuffle(&mut Seed::Number(number).generator());
        while let Some(seat) = state.waiting.first() {
            let bot = if seat == advised { Bot::Heuristic } else { Bot::Random };
            let action = bot.choose(&game, &state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        let outcome = Outcome::of(&game, &state, &[]).unwrap();
        game.seats().all(|seat| (outcome.ranks()[seat.index()] == 1) == (seat == advised))
    };
    let wins = (0..2000).filter(wins_alone).count();
    println!("the heuristic won {wins} of 2000");
    assert!(wins >= 1800, "{wins} wins");
}
