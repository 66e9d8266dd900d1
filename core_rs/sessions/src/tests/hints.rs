use serde_json::Value;

use super::test_session::*;
use crate::Operation;

#[test]
fn standings_count_each_decision_that_had_a_hint_once() {
    let mut game = TestSession::new(SPLENDOR, 2, Value::Null);
    for _ in 0..2 {
        game.change(Operation::CountHint, token(0)).unwrap();
        game.change(Operation::CountHint, token(0)).unwrap();
        assert_eq!(code(game.change(Operation::CountHint, token(1))), "not_your_turn");
        game.choose(&[0, 1]);
    }
    game.play(1, "resign").unwrap();
    assert_eq!(game.info().standings.iter().map(|seat| seat.hints).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn by_default_hints_end_for_good_when_a_player_with_an_id_sits_down() {
    let mut game = TestSession::with(SPLENDOR, 2, Value::Null, |opening| {
        opening["terms"]["no_hints_with_ids"] = true.into();
        opening["seats"][1] = Value::Null;
    });
    assert!(!game.info().hints_disabled);
    game.join(1, Some("u1")).unwrap();
    game.free(1, "").unwrap();
    assert!(game.info().hints_disabled);
    assert_eq!(code(game.change(Operation::CountHint, token(0))), "hints_disabled");
}
