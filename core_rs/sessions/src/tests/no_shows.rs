use serde_json::{Value, json};

use super::test_session::{SPLENDOR, TestSession, WONDERS, per_move};

const MINUTE_MS: i64 = 60_000;

fn paired(game: &str, players: u8, clock: Value) -> TestSession {
    TestSession::with(game, players, clock, |opening| {
        opening["site"] = json!({"name": "a", "manages": true, "labels": {}, "queue": "blitz"});
    })
}

/// Whether the game is aborted once seat 0 has resigned, and its no-shows.
fn after_resigning(table: &mut TestSession) -> (bool, Vec<u32>) {
    table.play(0, "resign").unwrap();
    let info = table.replayed.stable_info();
    (info.aborted, info.no_shows)
}

#[test]
fn resigning_aborts_once_a_rival_who_never_moved_has_had_a_tenth_of_the_clock_and_30_seconds() {
    for (limit_ms, absence_ms) in [(MINUTE_MS, 30_000), (60 * MINUTE_MS, 6 * MINUTE_MS)] {
        let mut table = paired(SPLENDOR, 2, per_move(limit_ms));
        table.choose(&[0]).wait(absence_ms - 1);
        assert_eq!(after_resigning(&mut table.clone()), (false, vec![]));
        assert_eq!(after_resigning(table.wait(1)), (true, vec![1]));
    }
}

#[test]
fn only_rivals_who_never_moved_are_no_shows_when_a_player_resigns() {
    let mut table = paired(WONDERS, 4, per_move(MINUTE_MS));
    assert_eq!(after_resigning(table.choose(&[2]).wait(30_000)), (true, vec![1, 3]));
}

#[test]
fn resigning_loses_against_a_slow_rival_after_ones_own_delay_and_outside_a_queue() {
    let mut slow_rival = paired(SPLENDOR, 2, per_move(MINUTE_MS));
    slow_rival.choose(&[0, 1, 0]);
    let mut unpaired = TestSession::new(SPLENDOR, 2, per_move(MINUTE_MS));
    unpaired.choose(&[0]);
    for mut table in [slow_rival, paired(SPLENDOR, 2, per_move(MINUTE_MS)), unpaired] {
        assert_eq!(after_resigning(table.wait(50_000)), (false, vec![]));
        assert_eq!(table.session.stable_info().result.unwrap().ranks, [2, 1]);
    }
}
