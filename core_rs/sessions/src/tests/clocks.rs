use croupier_rules::Seed;
use croupier_wire::pb::{Departure, Manner, event::Kind as Event};
use croupier_wire::registry;
use serde_json::json;

use super::test_session::*;
use crate::EntryKind;

#[test]
fn a_bank_loses_the_time_taken_and_gains_the_increment() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(1000, 50));
    game.wait(300).choose(&[0]).wait(100).choose(&[1]).wait(10);
    assert_eq!(game.clocks(), [740, 950]);
}

#[test]
fn a_move_at_or_after_its_deadline_never_counts() {
    for (forfeits, text) in [(true, "take WUG"), (false, "take WUG"), (true, "resign")] {
        let mut rule = per_move(1000);
        rule["forfeits"] = forfeits.into();
        let game = TestSession::new(SPLENDOR, 2, rule);
        game.clone().wait(999).play(0, text).unwrap();
        for late_ms in [1000, 5000] {
            let mut game = game.clone();
            assert_eq!(game.wait(late_ms).play(0, text).unwrap_err().reason, "STALE_DECISION");
            assert_eq!((game.steps.len(), &game.events()[0]), (1, &Event::TimedOut(0)));
            assert_eq!(game.events().contains(&Event::Forfeited(0)), forfeits);
        }
    }
}

#[test]
fn a_late_move_does_not_answer_the_decision_after_the_one_that_it_missed() {
    let mut rule = per_move(1000);
    rule["forfeits"] = false.into();
    let mut game = TestSession::new(WONDERS, 3, rule);
    let text = game.choose(&[1, 2]).update(0).legal_moves.swap_remove(0).text;
    assert_eq!(code(game.wait(1500).play(0, &text)), "out_of_time");
    assert_eq!((game.steps.len(), &game.events()[0]), (1, &Event::TimedOut(0)));
}

#[test]
fn a_deadline_that_has_passed_comes_before_another_seats_move() {
    let mut game = TestSession::new(WONDERS, 3, bank(1000, 5000));
    game.wait(100).choose(&[0, 2]).wait(800).choose(&[1]);
    assert_eq!(game.clocks(), [5900, 5100, 5900]);
    game.wait(5500).choose(&[0]);
    assert_eq!(game.events()[..2], [Event::TimedOut(1), Event::Forfeited(1)]);
    assert!(matches!(&game.events()[2], Event::Moved(moved) if moved.seat == 0));
}

#[test]
fn a_withdrawal_goes_on_with_the_time_shown_however_long_a_rival_took() {
    for rule in [bank(10_000, 5000), per_move(10_000)] {
        let mut game = TestSession::new(WONDERS, 3, rule);
        (0..10).for_each(|_| game.propose(None, Manner::AddTime, Some(1)).unwrap());
        game.wait(4000).choose(&[0, 2]).wait(20_000);
        assert_eq!((game.clocks()[0], game.can_withdraw(0)), (6000, true));
        game.play(0, "withdraw").unwrap();
        assert_eq!(game.wait(1000).upkeep().clocks()[0], 5000);
        assert!(game.steps.is_empty());
    }
}

#[test]
fn withdrawing_gains_no_time() {
    for (rule, next_turn_ms) in [(bank(10_000, 5000), 12_000), (per_move(10_000), 10_000)] {
        let mut game = TestSession::new(WONDERS, 3, rule);
        for _ in 0..3 {
            game.wait(1000).choose(&[0]).play(0, "withdraw").unwrap();
        }
        assert_eq!(game.clocks(), [7000; 3]);
        assert_eq!(game.choose(&[0, 1, 2]).clocks(), [next_turn_ms; 3]);
    }
}

#[test]
fn a_withdrawal_is_not_offered_with_too_little_time_to_choose_again() {
    let mut game = TestSession::new(WONDERS, 3, bank(60_000, 5000));
    game.wait(57_000).choose(&[0]).wait(1).choose(&[1]);
    assert_eq!([0, 1].map(|seat| game.can_withdraw(seat)), [true, false]);
    assert_eq!(code(game.play(1, "withdraw")), "too_late_to_withdraw");
    game.propose(None, Manner::AddTime, Some(1)).unwrap();
    assert!(game.can_withdraw(1));
}

#[test]
fn time_that_is_added_after_a_choice_is_there_for_the_next() {
    let mut game = TestSession::new(WONDERS, 3, per_move(10_000));
    game.wait(4000).choose(&[0]).propose(None, Manner::AddTime, Some(0)).unwrap();
    assert_eq!(game.choose(&[1, 2]).clocks(), [12_000, 10_000, 10_000]);
}

#[test]
fn banks_go_back_with_the_position() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(10_000, 5000));
    for _ in 0..4 {
        game.wait(100).choose(&[0]).propose(Some(0), Manner::TakeBack, None).unwrap();
        game.wait(500).answer(1, true).unwrap();
        assert_eq!(game.clocks(), [10_000, 10_000]);
    }
    game.wait(1000).choose(&[0]).wait(2000).choose(&[1]).wait(3000).choose(&[0]).wait(700);
    game.propose(None, Manner::AddTime, Some(1)).unwrap();
    game.propose(None, Manner::TakeBack, Some(1)).unwrap();
    assert_eq!(game.clocks(), [14_000, 12_000]);
}

#[test]
fn a_stored_takeback_that_left_the_banks_alone_replays_so() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(10_000, 5000));
    let grant = json!({"proposal": {"manner": "take_back", "seat": 0}, "seed": 1});
    game.wait(100).choose(&[0]).wait(500).stored(EntryKind::Grant, None, &grant.to_string());
    assert_eq!(game.clocks(), [14_900, 9500]);
}

#[test]
fn a_seat_that_comes_back_from_a_bot_has_the_whole_time_for_a_new_decision() {
    let mut game = TestSession::new(SPLENDOR, 2, per_move(5000));
    game.wait(4300).free(0, "heuristic").unwrap();
    for _ in 0..3 {
        game.move_bots().choose(&[1]);
    }
    game.free(0, "").unwrap();
    game.wait(60_000).join(0, None).unwrap();
    assert_eq!(game.clocks()[0], 5000);
}

#[test]
fn seats_that_run_out_at_one_deadline_share_a_rank() {
    let cases: [(u8, &[u8], &[u32]); 3] =
        [(3, &[], &[1, 1, 1]), (3, &[1], &[2, 1, 2]), (4, &[3], &[2, 2, 2, 1])];
    for (players, in_time, ranks) in cases {
        let mut game = TestSession::new(WONDERS, players, per_move(1000));
        game.choose(in_time).wait(1000).upkeep();
        assert_eq!(game.steps.len(), 1);
        let endings = game.events().into_iter().filter(|event| matches!(event, Event::Ended(_)));
        let result = game.info().result.unwrap();
        assert_eq!(endings.collect::<Vec<_>>(), [Event::Ended(result.clone())]);
        assert_eq!(result.ranks, ranks);
        for (seat, standing) in (0..).zip(game.info().standings) {
            let is_late = !in_time.contains(&seat);
            assert_eq!(standing.departure() == Departure::TimedOut, is_late);
            assert_eq!(game.events().contains(&Event::TimedOut(seat.into())), is_late);
        }

        let recorded = game.recorded();
        assert_eq!(recorded.result(), Some(result));
        assert!(recorded.rewound(recorded.move_count() - 1).unwrap().result().is_none());
        let position = recorded.position(None).unwrap();
        let from_position = registry::from_position(&position, Seed::Number(0)).unwrap();
        let from_view = recorded.with_view(&recorded.view(None), Seed::Number(0)).unwrap();
        assert_eq!([from_position.outcome(), from_view.outcome()], [recorded.outcome(); 2]);
    }
}

#[test]
fn seats_that_ran_out_together_still_share_a_rank_when_the_others_have_played_on() {
    let mut game = TestSession::new(WONDERS, 4, per_move(1000));
    game.free(0, "random").unwrap();
    game.free(3, "random").unwrap();
    game.move_bots().wait(1000).upkeep();
    while !game.session.is_over() {
        game.move_bots();
    }
    assert_eq!(game.info().result.unwrap().ranks[1..3], [3, 3]);
}

#[test]
fn a_player_cannot_share_the_rank_of_a_forfeit_before() {
    let mut game = TestSession::new(WONDERS, 4, per_move(1000));
    game.play(0, "forfeit").unwrap();
    assert_eq!(game.play(1, "Forfeit Together").unwrap_err().reason, "ILLEGAL_MOVE");
}
