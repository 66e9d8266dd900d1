//! Scheduling, queues of decisions, clocks and faults.

use std::collections::BTreeSet;
use std::time::Duration;

use croupier_arena::{Arena, ArenaSettings, BotReply, FaultCause, FinishedGame, GameSeeder};
use croupier_arena::{ArenaControl, PendingDecision, ScheduledGames, TimeBank};
use croupier_bots::{Bot, Heuristic, SearchBudget};
use croupier_rules::splendor::Splendor;
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{Game, Seed, Setup, Table};

const UNPACED: ArenaSettings = ArenaSettings { bank: None, keep_records: true, is_paced: false };
const UNTIL_IDLE: Duration = Duration::from_secs(3600);
const OUTSIDE: Option<Bot> = None;
const RANDOM: Option<Bot> = Some(Bot::Random);

/// An arena with one entrant for each seat. The outside bots' queues are numbered from 0.
fn arena<G: Heuristic>(bots: &[Option<Bot>], settings: ArenaSettings) -> Arena<G> {
    let setup = Setup::seeded(bots.len(), Seed::Number(0));
    let arena = Arena::new(setup, settings, |_, _, _| Vec::new()).unwrap();
    for &bot in bots {
        arena.add_entrant(bot, 1);
    }
    arena
}

fn schedule(players: usize, first: u64, games: usize) -> ScheduledGames {
    let seeder = GameSeeder { key: [7; 32], players, shared_deals: true };
    let line_ups = (0..players as u32).cycle().take(games.next_multiple_of(players)).collect();
    ScheduledGames { seeder, first, games, line_ups, is_seated: false }
}

fn start<G: Heuristic>(arena: &Arena<G>, games: usize) {
    arena.submit(schedule(arena.players(), 0, games)).unwrap();
    arena.advance(UNTIL_IDLE, true).unwrap();
}

fn first_legal<G: Game>(decision: &PendingDecision<G>) -> BotReply<G::Move> {
    let (table, mut ids) = (decision.table(), Vec::new());
    table.legal(decision.seat, |action| ids.push(table.game().action_id(action)));
    BotReply::Id(ids[0] as u32)
}

/// Answers the oldest decision of a queue after `seconds` of thought, and continues its game.
fn answer<G: Heuristic>(arena: &Arena<G>, queue: usize, seconds: f64, text: Option<&str>) {
    let mut decision = arena.take_decisions(queue, 1).pop().expect("a decision waits");
    decision.seconds += seconds;
    let reply = text.map_or_else(|| first_legal(&decision), |text| BotReply::Text(text.into()));
    arena.answer([(decision, reply)].into_iter());
    arena.advance(UNTIL_IDLE, true).unwrap();
}

fn seconds_left(arena: &Arena<Splendor>) -> Option<f64> {
    let decisions = arena.take_decisions(0, 1);
    let left = decisions[0].seconds_left();
    arena.enqueue(decisions);
    left
}

fn ranks_by_entrant(game: &FinishedGame) -> Vec<u8> {
    let mut ranks: Vec<_> = game.entrants.iter().zip(game.outcome.ranks()).collect();
    ranks.sort();
    ranks.into_iter().map(|(_, &rank)| rank).collect()
}

fn moves_of(games: Vec<FinishedGame>) -> Vec<String> {
    games.into_iter().map(|game| game.moves).collect()
}

#[test]
fn a_group_plays_one_deal_with_each_entrant_in_each_seat() {
    let arena = arena::<Splendor>(&[RANDOM; 3], UNPACED);
    start(&arena, 6);
    let games = arena.collect(0, usize::MAX);
    assert_eq!(games.len(), 6);
    for group in games.chunks(3) {
        assert!(group.iter().all(|game| game.seed == group[0].seed));
        for seat in 0..3 {
            let entrants: BTreeSet<_> = group.iter().map(|game| game.entrants[seat]).collect();
            assert_eq!(entrants, BTreeSet::from([0, 1, 2]));
        }
    }
    assert_ne!(games[0].seed, games[3].seed);
}

#[test]
fn independent_deals_differ_within_a_group() {
    let seeder = GameSeeder { shared_deals: false, ..schedule(2, 0, 2).seeder };
    assert_ne!(seeder.deal_seed(0), seeder.deal_seed(1));
}

#[test]
fn a_finished_games_seed_and_moves_replay_to_its_result() {
    let arena = arena::<Splendor>(&[RANDOM, Some(Bot::Heuristic)], UNPACED);
    start(&arena, 1);
    let game = arena.collect(0, 1).remove(0);
    let mut table = Table::<Splendor>::new(Setup::seeded(2, game.seed)).unwrap();
    for (seat, text) in game.moves.split(';').map(|each| each.split_once(':').unwrap()) {
        table.play_text(table.seat(seat.parse().unwrap()).unwrap(), text).unwrap();
    }
    assert_eq!(table.outcome().unwrap().ranks(), game.outcome.ranks());
    assert_eq!(ranks_by_entrant(&game), [2, 1]);
}

#[test]
fn games_do_not_depend_on_threads_or_on_how_the_schedule_is_split() {
    let [whole, split] = [(); 2].map(|()| arena::<Splendor>(&[RANDOM; 2], UNPACED));
    start(&whole, 12);
    for (first, games) in [(8, 4), (0, 2), (2, 6)] {
        split.submit(schedule(2, first, games)).unwrap();
    }
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| split.advance(UNTIL_IDLE, true).unwrap());
        }
    });
    assert_eq!(split.finished_from(0, 99), 12);
    assert_eq!(moves_of(split.collect(0, 12)), moves_of(whole.collect(0, 12)));
}

#[test]
fn a_schedule_with_an_unknown_entrant_or_too_few_line_ups_is_refused() {
    let arena = arena::<Splendor>(&[RANDOM; 2], UNPACED);
    for (games, line_ups) in [(2, vec![0, 2]), (3, vec![0, 1]), (0, vec![0, 1])] {
        assert!(arena.submit(ScheduledGames { games, line_ups, ..schedule(2, 0, 2) }).is_err());
    }
    assert!(!arena.has_work());
}

#[test]
fn a_search_waits_for_a_thread_that_may_search() {
    let arena =
        arena::<Splendor>(&[RANDOM, Some(Bot::Mcts(SearchBudget::of_iterations(2)))], UNPACED);
    arena.submit(schedule(2, 0, 1)).unwrap();
    arena.advance(UNTIL_IDLE, false).unwrap();
    assert_eq!((arena.has_work(), arena.finished_from(0, 1)), (true, 0));
    arena.advance(UNTIL_IDLE, true).unwrap();
    assert_eq!((arena.has_work(), arena.finished_from(0, 1)), (false, 1));
}

#[test]
fn a_stopped_arena_plays_nothing() {
    let arena = arena::<Splendor>(&[RANDOM; 2], UNPACED);
    arena.stop();
    start(&arena, 2);
    assert_eq!((arena.has_work(), arena.finished_from(0, 2)), (false, 0));
}

#[test]
fn a_paced_arena_deals_only_what_fills_the_queues() {
    let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], ArenaSettings { is_paced: true, ..UNPACED });
    start(&arena, 20);
    assert_eq!((arena.queue_length(0), arena.has_work()), (1, false));
    arena.configure_queue(0, 5, false);
    assert!(arena.has_work());
    arena.advance(UNTIL_IDLE, true).unwrap();
    assert_eq!(arena.queue_length(0), 5);
    assert_eq!((arena.take_woken_queues(), arena.take_woken_queues()), (vec![0], vec![]));
}

#[test]
fn the_oldest_game_is_asked_first_even_after_it_was_queued_again() {
    let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], UNPACED);
    start(&arena, 4);
    let seeder = schedule(2, 0, 4).seeder;
    arena.enqueue(arena.take_decisions(0, 2));
    answer(&arena, 0, 0.0, None);
    let decisions = arena.take_decisions(0, 9);
    assert_eq!(decisions.len(), 4);
    for (number, decision) in (0..).zip(&decisions) {
        assert_eq!(decision.game_id(), seeder.game_id(number, decision.seat));
    }
}

#[test]
fn all_of_a_games_decisions_go_to_the_same_queue_of_its_entrant() {
    let arena = arena::<Splendor>(&[RANDOM; 2], UNPACED);
    let entrant = arena.add_entrant(OUTSIDE, 2);
    assert_eq!((arena.queues_of(0), arena.queues_of(entrant)), (0..0, 0..2));
    arena.submit(ScheduledGames { line_ups: [0, entrant].repeat(2), ..schedule(2, 0, 3) }).unwrap();
    arena.advance(UNTIL_IDLE, true).unwrap();
    for queue in [1, 1, 0, 1] {
        answer(&arena, queue, 0.0, None);
        assert_eq!((arena.queue_length(0), arena.queue_length(1)), (2, 1));
    }
}

#[test]
fn finished_games_are_counted_only_up_to_the_first_unfinished_game() {
    let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], UNPACED);
    start(&arena, 3);
    let held = arena.take_decisions(0, 1);
    answer(&arena, 0, 0.0, Some("resign"));
    assert_eq!((arena.finished_from(0, 3), arena.finished_from(1, 3)), (0, 1));
    arena.enqueue(held);
    answer(&arena, 0, 0.0, Some("resign"));
    assert_eq!(arena.finished_from(0, 3), 2);
    assert!(arena.collect(0, 3).iter().all(|game| game.forfeits.is_empty()));
    assert_eq!(arena.finished_from(0, 3), 0);
}

#[test]
fn a_time_bank_loses_thinking_time_gains_increments_and_forfeits_when_empty() {
    let bank = Some(TimeBank { initial: 10.0, increment: 1.0 });
    let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], ArenaSettings { bank, ..UNPACED });
    start(&arena, 1);
    assert_eq!(seconds_left(&arena), Some(10.0));
    answer(&arena, 0, 4.0, None);
    assert_eq!(seconds_left(&arena), Some(7.0));
    answer(&arena, 0, 7.0, None);
    assert_eq!(seconds_left(&arena), Some(1.0));
    answer(&arena, 0, 1.5, None);

    let game = arena.collect(0, 1).remove(0);
    let forfeit = &game.forfeits[0];
    assert_eq!(forfeit.cause, FaultCause::Timeout);
    assert_eq!(forfeit.detail, "0.500 s over its time bank");
    assert_eq!((game.seconds[forfeit.seat.index()], ranks_by_entrant(&game)), (12.5, vec![2, 1]));
}

#[test]
fn without_a_time_bank_any_thinking_time_is_allowed() {
    let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], UNPACED);
    start(&arena, 1);
    answer(&arena, 0, 1e6, None);
    assert_eq!(seconds_left(&arena), None);
}

#[test]
fn an_illegal_move_forfeits_one_game_and_is_reported_to_a_bot_that_wants_results() {
    for wants_results in [false, true] {
        let arena = arena::<Splendor>(&[OUTSIDE, RANDOM], UNPACED);
        arena.configure_queue(0, 1, wants_results);
        start(&arena, 2);
        answer(&arena, 0, 0.0, Some("take WWW"));
        assert_eq!((arena.finished_from(0, 2), arena.queue_length(0)), (1, 1));

        let results = arena.take_results(0, 9);
        assert_eq!(results.len(), usize::from(wants_results));
        for result in results {
            let forfeit = result.forfeit.unwrap();
            assert_eq!(forfeit.cause, FaultCause::IllegalMove);
            assert!(forfeit.detail.starts_with("it answered `take WWW`"), "{}", forfeit.detail);
            assert_eq!(result.outcome.ranks()[result.seat.index()], 2);
        }
    }
}

#[test]
fn a_simultaneous_turn_waits_for_every_seat_and_ignores_the_order_of_replies() {
    let play = |queues: [usize; 2]| {
        let arena = arena::<SevenWonders>(&[OUTSIDE, OUTSIDE, RANDOM], UNPACED);
        start(&arena, 1);
        answer(&arena, queues[0], 0.0, None);
        assert_eq!((arena.queue_length(queues[0]), arena.queue_length(queues[1])), (0, 1));
        while let Some(queue) = queues.into_iter().find(|&queue| arena.queue_length(queue) > 0) {
            answer(&arena, queue, 0.0, None);
        }
        arena.collect(0, 1).remove(0).moves
    };
    assert_eq!(play([0, 1]), play([1, 0]));
}

#[test]
fn seats_that_fail_in_the_same_turn_share_the_last_rank() {
    let arena = arena::<SevenWonders>(&[OUTSIDE, OUTSIDE, RANDOM], UNPACED);
    start(&arena, 1);
    answer(&arena, 0, 0.0, Some("junk"));
    let crash = BotReply::Fault(FaultCause::Crash, "out of memory".into());
    arena.answer(arena.take_decisions(1, 1).into_iter().zip([crash]));
    arena.advance(UNTIL_IDLE, true).unwrap();

    let game = arena.collect(0, 1).remove(0);
    let causes: Vec<_> = game.forfeits.iter().map(|forfeit| forfeit.cause).collect();
    assert_eq!(causes, [FaultCause::IllegalMove, FaultCause::Crash]);
    assert_eq!(ranks_by_entrant(&game), [2, 2, 1]);
}

#[test]
fn the_other_seats_play_to_the_end_after_a_forfeit() {
    let arena = arena::<SevenWonders>(&[OUTSIDE, RANDOM, RANDOM], UNPACED);
    start(&arena, 1);
    answer(&arena, 0, 0.0, Some("junk"));
    let game = arena.collect(0, 1).remove(0);
    assert!(game.moves.split(';').count() > 3 * 18);
    assert_eq!(ranks_by_entrant(&game)[0], 3);
}
