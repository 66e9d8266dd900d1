use croupier_wire::pb::Manner;
use croupier_wire::pb::event::{Kind as Event, Outage};
use serde_json::Value;

use super::test_session::*;
use crate::fields::duration;

/// Every card of the game, in its place.
fn cards(game: &TestSession) -> Value {
    let position: Value =
        serde_json::from_str(&game.session.table().position(None).unwrap()).unwrap();
    let fields = position.as_object().unwrap().iter();
    fields.filter(|(name, _)| *name != "decisions").map(|(_, value)| value.clone()).collect()
}

#[test]
fn a_move_after_an_outage_is_charged_only_for_the_time_before_it() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(5000, 0));
    game.wait(1000).outage(6000, false).wait(200).choose(&[0]);
    assert_eq!(game.events()[0], Event::Outage(Outage { cards_shuffled: false }));
    assert_eq!(game.clocks(), [4000, 5000]);
    assert!(!game.info().cards_exposed);
}

#[test]
fn clocks_stand_a_while_for_clients_to_reconnect_and_then_run_out() {
    for (outage_ms, reconnect_ms) in [(2000, 2000), (30_000, 5000)] {
        let mut game = TestSession::new(SPLENDOR, 2, per_move(5000));
        game.wait(1000).outage(outage_ms, false).upkeep();
        assert_eq!(game.update(0).clocks[0].delay, Some(duration(reconnect_ms)));
        assert_eq!(game.wait(reconnect_ms).clocks()[0], 4000);
        assert!(game.wait(3999).upkeep().steps.is_empty());
        assert_eq!(game.wait(1).upkeep().events()[0], Event::TimedOut(0));
    }
}

#[test]
fn outages_that_nobody_looked_at_are_made_up_for_in_one_step() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(60_000, 0));
    game.wait(10_000).outage(100_000, false).wait(1000).outage(50_000, false);
    game.wait(25_000).outage(9000, false).wait(6000).upkeep();
    assert_eq!((game.steps.len(), game.clocks()[0]), (1, 29_000));
}

#[test]
fn an_outage_does_not_save_a_seat_that_had_run_out_before_it() {
    let mut game = TestSession::new(SPLENDOR, 2, per_move(5000));
    assert_eq!(code(game.wait(5000).outage(6000, false).play(0, "take WUG")), "out_of_time");
}

#[test]
fn an_outage_adds_no_step_where_no_clock_ran_during_it() {
    let mut untimed = TestSession::new(SPLENDOR, 2, Value::Null);
    assert!(untimed.outage(6000, false).upkeep().steps.is_empty());
    let mut paused = TestSession::new(SPLENDOR, 2, per_move(5000));
    paused.propose(None, Manner::Pause, None).unwrap();
    paused.outage(6000, false).wait(1).propose(None, Manner::Resume, None).unwrap();
    assert_eq!(paused.wait(100).choose(&[0]).steps.len(), 1);
}

#[test]
fn a_restore_shuffles_the_undealt_cards_in_a_way_that_the_seed_does_not_tell() {
    for (game, players) in [(SPLENDOR, 2), (WONDERS, 3)] {
        let mut backup = TestSession::new(game, players, Value::Null);
        backup.choose(&[0]).outage(1000, true);
        let [mut one, mut other] = [backup.clone(), backup.clone()];
        assert_eq!(one.upkeep().events(), [Event::Outage(Outage { cards_shuffled: true })]);
        assert!(one.info().cards_exposed);
        assert_eq!(one.update(0).view, backup.update(0).view);
        assert_ne!(cards(&one), cards(&backup));
        assert_ne!(cards(&one), cards(other.upkeep()));
        assert!(one.upkeep().steps.is_empty());
        assert_eq!(one.recorded().state_hash(), one.session.table().state_hash());
    }
}

#[test]
fn a_takeback_past_a_restore_does_not_go_back_to_what_the_seed_tells() {
    let mut restored = TestSession::new(SPLENDOR, 2, Value::Null);
    restored.choose(&[0]).outage(1000, true).upkeep();
    let [one, other] = [restored.clone(), restored].map(|mut game| {
        game.propose(None, Manner::TakeBack, Some(0)).unwrap();
        game
    });
    assert_ne!(cards(&one), cards(&other));
    assert_eq!(one.recorded().state_hash(), one.session.table().state_hash());
}

#[test]
fn a_restore_leaves_a_finished_game_alone() {
    let mut game = TestSession::new(SPLENDOR, 2, Value::Null);
    game.play(0, "resign").unwrap();
    assert!(game.outage(1000, true).upkeep().steps.is_empty());
}
