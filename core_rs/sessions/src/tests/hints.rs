use serde_json::Value;

use super::scene::*;
use crate::Intent;

#[test]
fn standings_count_each_decision_that_had_a_hint_once() {
    let mut scene = Scene::new(SPLENDOR, 2, Value::Null);
    for _ in 0..2 {
        scene.change(Intent::Hint, token(0)).unwrap();
        scene.change(Intent::Hint, token(0)).unwrap();
        assert_eq!(code(scene.change(Intent::Hint, token(1))), "not_your_turn");
        scene.choose(&[0, 1]);
    }
    scene.play(1, "resign").unwrap();
    assert_eq!(scene.info().standings.iter().map(|seat| seat.hints).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn by_default_hints_end_for_good_when_a_player_with_an_id_sits_down() {
    let mut scene = Scene::with(SPLENDOR, 2, Value::Null, |opening| {
        opening["terms"]["no_hints_with_ids"] = true.into();
        opening["seats"][1] = Value::Null;
    });
    assert!(!scene.info().hints_disabled);
    scene.join(1, Some("u1")).unwrap();
    scene.free(1, "").unwrap();
    assert!(scene.info().hints_disabled);
    assert_eq!(code(scene.change(Intent::Hint, token(0))), "hints_disabled");
}
