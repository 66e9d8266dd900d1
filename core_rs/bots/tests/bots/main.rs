//! The search bot in both games, and how bots are named.

mod hints;
mod modules;
mod network;
mod search;
mod splendor;
mod wonders;

use allocation_counter::measure;
use croupier_bots::{Bot, Heuristic};
use croupier_rules::splendor::Splendor;
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{FastRandom, Game, Known, NoEvents, Outcome, Random, Seat, Seed, Setup};

pub fn bot(name: &str) -> Bot {
    name.parse().unwrap()
}

pub fn setup(players: usize) -> Setup {
    Setup::seeded(players, Seed::Number(0))
}

pub fn outcome<G: Heuristic>(bots: &[Bot], number: u64) -> Outcome {
    outcome_of(&Setup::seeded(bots.len(), Seed::Number(number)).rules::<G>().unwrap(), bots, number)
}

pub fn outcome_of<G: Heuristic>(game: &G, bots: &[Bot], number: u64) -> Outcome {
    let seed = Seed::Number(number);
    let (mut state, mut random) = (game.shuffle(&mut seed.generator()), FastRandom::new(number));
    while let Some(seat) = game.to_move(&state).first() {
        let action = bots[seat.index()].choose(game, &state, seat, &mut random);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    Outcome::of(game, &state, &[]).unwrap()
}

/// How many games `hero` wins alone, from each seat in turn, at a table of `rival`.
pub fn wins<G: Heuristic>(hero: Bot, rival: Bot, players: usize, games: u64) -> usize {
    wins_at(&setup(players).rules::<G>().unwrap(), hero, rival, games)
}

pub fn wins_at<G: Heuristic>(game: &G, hero: Bot, rival: Bot, games: u64) -> usize {
    let players = game.players();
    let wins_alone = |&number: &u64| {
        let (mut bots, seat) = (vec![rival; players], number as usize % players);
        bots[seat] = hero;
        let outcome = outcome_of(game, &bots, number);
        outcome.ranks().iter().enumerate().all(|(other, &rank)| (rank == 1) == (other == seat))
    };
    (0..games).filter(wins_alone).count()
}

/// Checks that at each decision every bot chooses the same move in the real state and in a state
/// with other hidden cards.
pub fn assert_blind_to_secrets<G: Heuristic>(game: &G, games: u64) {
    let (bots, mut different) =
        ([Bot::Random, Bot::Heuristic, bot("mcts:iterations=12"), bot("mcts:level=1")], 0);
    for number in 0..games {
        let random = &mut FastRandom::new(number);
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).iter().last() {
            let twin = game.sample(&Known::new(game, &state, Some(seat)), random);
            let seed = random.next_u64();
            let choices =
                |state| bots.map(|bot| bot.choose(game, state, seat, &mut FastRandom::new(seed)));
            let real = choices(&state);
            assert_eq!(choices(&twin), real, "game {number}");
            different += u64::from(twin != state);
            game.apply(&mut state, seat, real[random.below(2)], &mut NoEvents);
        }
    }
    assert!(different > games);
}

#[test]
fn hidden_facts_change_no_choice() {
    for players in 2..=4 {
        assert_blind_to_secrets::<Splendor>(&setup(players).rules().unwrap(), 20);
    }
    for players in 3..=7 {
        assert_blind_to_secrets::<SevenWonders>(&setup(players).rules().unwrap(), 6);
    }
}

#[test]
fn the_search_wins_80_percent_of_splendor_games_against_the_heuristic() {
    let wins = wins::<Splendor>(bot("mcts:iterations=100"), Bot::Heuristic, 2, 30);
    assert!(wins >= 24, "{wins} wins");
}

#[test]
fn the_search_wins_60_percent_of_7_wonders_games_against_two_heuristics() {
    let wins = wins::<SevenWonders>(bot("mcts:iterations=100"), Bot::Heuristic, 3, 45);
    assert!(wins >= 27, "{wins} wins");
}

/// Splendor's samples allocate nothing, so all that is counted is the search's own.
#[test]
fn an_iteration_allocates_nothing_beyond_the_tree() {
    let (game, random): (Splendor, _) = (setup(2).rules().unwrap(), &mut FastRandom::new(0));
    let (state, search) = (game.shuffle(random), bot("mcts:iterations=2000"));
    // The first search of a process also reads the network.
    search.choose(&game, &state, Seat(0), random);
    let count = measure(|| _ = search.choose(&game, &state, Seat(0), random)).count_total;
    assert!((1..100).contains(&count), "{count} allocations");
}

#[test]
fn a_level_beats_the_one_three_below_it() {
    for low in [1, 3] {
        let [low, high] = [low, low + 3].map(|number| bot(&format!("mcts:level={number}")));
        let (splendor, wonders) =
            (wins::<Splendor>(high, low, 2, 30), wins::<SevenWonders>(high, low, 3, 30));
        assert!(splendor >= 21 && wonders >= 15, "{high} won {splendor} and {wonders}");
    }
}

#[test]
fn a_search_stops_at_whichever_limit_comes_first() {
    let play = |name| outcome::<Splendor>(&[bot(name), Bot::Heuristic], 1);
    assert_eq!(play("mcts:iterations=20,ms=600000"), play("mcts:iterations=20"));
    // Ten million iterations a move would take hours, so this game ends only if the time limit
    // works.
    assert!(play("mcts:iterations=10000000,ms=1").ranks().contains(&1));
}

#[test]
fn a_bot_is_written_as_it_is_read() {
    let budgets = [
        "mcts:iterations=7",
        "mcts:ms=10",
        "mcts:iterations=10000000,ms=600000",
        "mcts:level=8,ms=5",
    ];
    for name in Bot::NAMES.into_iter().chain(budgets) {
        assert_eq!(bot(name).to_string(), name);
    }
    assert_eq!(bot(" MCTS: Ms = 5 , Iterations=9 ").to_string(), "mcts:iterations=9,ms=5");
}

#[test]
fn a_bad_parameter_is_refused_with_its_cause() {
    let ms_range = "parameter ms takes a whole number from 1 to 600000, not";
    let refusals = [
        ("mcts:depth=3", "unknown parameter \"depth\"; mcts has iterations, ms, level"),
        ("mcts:", "unknown parameter \"\"; mcts has iterations, ms, level"),
        ("mcts:ms=1,ms=2", "parameter ms is given twice"),
        ("mcts:ms", &format!("{ms_range} \"\"")),
        ("mcts:ms=0", &format!("{ms_range} \"0\"")),
        ("mcts:ms=1.5", &format!("{ms_range} \"1.5\"")),
        ("mcts:ms=600001", &format!("{ms_range} \"600001\"")),
        (
            "mcts:iterations=-1",
            "parameter iterations takes a whole number from 1 to 10000000, not \"-1\"",
        ),
        ("mcts:level=9", "parameter level takes a whole number from 1 to 8, not \"9\""),
        ("mcts:level=2,iterations=5", "a level sets its own iterations; give one or the other"),
        ("random:ms=1", "random takes no parameters"),
    ];
    for (name, cause) in refusals {
        assert_eq!(name.parse::<Bot>().unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_time_limit_caps_a_search_and_refuses_a_longer_one() {
    assert_eq!(bot("mcts:iterations=9").within(50), Ok(bot("mcts:iterations=9,ms=50")));
    assert_eq!(bot("mcts:level=8").within(50), Ok(bot("mcts:level=8,ms=50")));
    for name in ["random", "heuristic", "mcts:ms=10", "mcts:ms=50"] {
        assert_eq!(bot(name).within(50), Ok(bot(name)));
    }
    let refusal = bot("mcts:ms=51").within(50).unwrap_err().to_string();
    assert_eq!(refusal, "a bot may think for at most 50 ms a move here, not 51");
}

#[test]
fn a_repeatable_bot_counts_iterations_and_outlasts_a_stalled_thread() {
    assert_eq!(bot("mcts:ms=2").repeatable(), bot("mcts:iterations=200,ms=10000"));
    assert_eq!(bot("mcts:iterations=9,ms=3000").repeatable(), bot("mcts:iterations=9,ms=30000"));
    let play = |first| outcome::<Splendor>(&[first, Bot::Heuristic], 1);
    assert_eq!(play(bot("mcts:level=8,ms=1").repeatable()), play(bot("mcts:iterations=100")));
}
