//! What a search returns, with the built-in evaluators and without.

use croupier_bots::search::{RandomRollouts, SearchParameters, TreeSearch, at_once};
use croupier_bots::{AnalysedAction, Bot, Heuristic, SearchBudget, analyse};
use croupier_rules::splendor::Splendor;
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{FastRandom, Game, Known, NoEvents, Outcome, Seat};

use crate::setup;

fn analysed<G: Heuristic>(
    game: &G,
    state: &G::State,
    seat: Seat,
    iterations: u32,
) -> Vec<AnalysedAction<G::Action>> {
    let known = Known::new(game, state, Some(seat));
    analyse(game, &known, SearchBudget::of_iterations(iterations), None, &mut FastRandom::new(1))
}

fn assert_analysis_is_whole<G: Heuristic>(players: usize) {
    let (game, random): (G, _) = (setup(players).rules().unwrap(), &mut FastRandom::new(0));
    let (mut state, mut budgets) = (game.shuffle(random), [1, 7, 60].into_iter().cycle());
    while let Some(seat) = game.to_move(&state).first() {
        let iterations = budgets.next().unwrap();
        let (all, mut legal) = (analysed(&game, &state, seat, iterations), 0);
        game.legal(&state, seat, |action| {
            assert!(all.iter().any(|one| one.action == action));
            legal += 1;
        });
        assert_eq!((all.len(), all.iter().map(|one| one.visits).sum()), (legal, iterations));
        assert!(all.is_sorted_by_key(|one| std::cmp::Reverse(one.visits)));
        assert!(all.iter().flat_map(|one| one.value.wins).all(|win| (0.0..=1.0).contains(&win)));
        let bot = Bot::Mcts(SearchBudget::of_iterations(iterations));
        assert_eq!(bot.choose(&game, &state, seat, &mut FastRandom::new(1)), all[0].action);
        game.apply(&mut state, seat, all[0].action, &mut NoEvents);
    }
}

#[test]
fn an_analysis_has_every_action_and_the_bots_move_first() {
    assert_analysis_is_whole::<Splendor>(3);
    assert_analysis_is_whole::<SevenWonders>(4);
}

#[test]
fn it_makes_no_difference_which_rivals_have_already_chosen() {
    let (game, random): (SevenWonders, _) = (setup(4).rules().unwrap(), &mut FastRandom::new(0));
    let mut state = game.shuffle(random);
    for _ in 0..5 {
        let alone = analysed(&game, &state, Seat(3), 50);
        for seat in Seat::all(4) {
            assert_eq!(analysed(&game, &state, Seat(3), 50), alone);
            let action = Bot::Heuristic.choose(&game, &state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
    }
}

#[test]
fn seats_that_choose_at_once_claim_one_win_between_them() {
    let (game, random): (SevenWonders, _) = (setup(3).rules().unwrap(), &mut FastRandom::new(0));
    let mut claims = Vec::new();
    for _ in 0..10 {
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            let best = analysed(&game, &state, seat, 300)[0];
            claims.push(best.value.wins[seat.index()]);
            game.apply(&mut state, seat, best.action, &mut NoEvents);
        }
    }
    let together = 3.0 * claims.iter().sum::<f32>() / claims.len() as f32;
    assert!((0.94..1.06).contains(&together), "{together} wins");
}

#[test]
fn a_search_goes_on_within_its_memory_once_its_tree_is_full() {
    let game: SevenWonders = setup(3).rules().unwrap();
    let known = Known::new(&game, &game.shuffle(&mut FastRandom::new(0)), Some(Seat(0)));
    let peak = |max_bytes| {
        let (parameters, evaluator) =
            (SearchParameters { max_bytes, ..SevenWonders::SEARCH_PARAMETERS }, game.evaluator(0));
        let memory = allocation_counter::measure(|| {
            let mut search = at_once(TreeSearch::new(&game, &known, evaluator, parameters, 0));
            at_once(search.run(SearchBudget::of_iterations(10_000)));
            assert_eq!(search.candidates().iter().map(|one| one.visits).sum::<u32>(), 10_000);
        });
        memory.bytes_max
    };
    // The bound is loose, as a vector reserves up to twice what it holds, and is counted twice
    // while it is reallocated.
    assert!(peak(500_000) < 1_500_000);
    assert!(peak(usize::MAX) > 3_000_000);
}

#[test]
fn with_rollouts_alone_the_search_beats_random_play() {
    let game: Splendor = setup(2).with_option("target", 5).rules().unwrap();
    let wins = |number: u64| {
        let (random, hero) = (&mut FastRandom::new(number), Seat(number as u8 % 2));
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            let mut action = game.random_action(&state, seat, random);
            if seat == hero {
                let (known, rollouts) =
                    (Known::new(&game, &state, Some(seat)), RandomRollouts(random.clone()));
                let mut search = at_once(TreeSearch::new(
                    &game,
                    &known,
                    rollouts,
                    SearchParameters::PLAIN,
                    number,
                ));
                at_once(search.run(SearchBudget::of_iterations(300)));
                action = search.candidates()[0].action;
            }
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        Outcome::of(&game, &state, &[]).unwrap().ranks()[hero.index()] == 1
    };
    let won = (0..20).filter(|&number| wins(number)).count();
    assert!(won >= 17, "{won} wins");
}
