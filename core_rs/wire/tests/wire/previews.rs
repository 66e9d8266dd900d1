use std::collections::BTreeSet;

use croupier_rules::Seat;
use croupier_wire::pb::view::Table::{SevenWonders, Splendor};
use croupier_wire::{AnyTable, MoveForm, pb, preview};
use prost::Message;
use serde_json::{Value, json};

use crate::{each_position, open};

fn foreseen(table: &dyn AnyTable, seat: Seat, mv: MoveForm) -> pb::View {
    preview(&table.view(Some(seat)).encode_to_vec(), None, mv).unwrap()
}

/// Whether two views are equal, but for cards and ids that the first leaves blank.
fn agrees(foreseen: &Value, real: &Value) -> bool {
    match (foreseen, real) {
        (Value::Object(card), Value::Object(shown))
            if shown.contains_key("id") && !card.contains_key("id") =>
        {
            card.iter().all(|(name, value)| shown.get(name) == Some(value))
        }
        (Value::Object(some), Value::Object(all)) => {
            let is_blank = |name: &str, ids: &Value| {
                let zeros = |count| Value::from(vec![0; count]);
                ["hand", "pile"].contains(&name)
                    && all[name].as_array().is_some_and(|real| *ids == zeros(real.len()))
            };
            some.keys().eq(all.keys())
                && some.iter().all(|(name, part)| is_blank(name, part) || agrees(part, &all[name]))
        }
        (Value::Array(some), Value::Array(all)) => {
            some.len() == all.len() && some.iter().zip(all).all(|(a, b)| agrees(a, b))
        }
        _ => foreseen == real,
    }
}

/// A preview is made from a sample, so any made-up card in it would differ from the real one.
#[test]
fn a_preview_is_the_real_view_but_for_the_cards_that_the_move_turns_up() {
    let mut blanked = BTreeSet::new();
    each_position(|table| {
        let Some(seat) = table.to_move().first() else { return };
        let (before, mut moves) = (table.view(Some(seat)), Vec::new());
        let phase = match before.table.as_ref().unwrap() {
            Splendor(view) => view.phase().as_str_name(),
            SevenWonders(view) => view.phase().as_str_name(),
        };
        let is_last_choice = phase.ends_with("CHOOSE_CARD") && before.to_move.len() == 1;
        table.legal(seat, &mut |mv, _| moves.push(MoveForm::Listed(mv)));
        for &mv in moves.iter().rev().step_by(4).filter(|_| !is_last_choice) {
            let mut after = table.copy();
            after.play(seat, mv).unwrap();
            let (foreseen, real) = (foreseen(table, seat, mv), after.view(Some(seat)));
            if foreseen != real {
                assert!(agrees(&json!(foreseen), &json!(real)), "{mv:?} in {before:?}");
                blanked.insert(phase);
            }
        }
    });
    for phase in ["CHOOSE_BOARD", "REVIVE", "SEVENTH_CARD"] {
        assert!(blanked.contains(&*format!("SEVEN_WONDERS_PHASE_{phase}")), "{blanked:?}");
    }
    assert!(blanked.contains("SPLENDOR_PHASE_ACT"));
    assert!(!blanked.contains("SEVEN_WONDERS_PHASE_CHOOSE_CARD"));
}

#[test]
fn the_last_choice_of_a_turn_is_shown_as_made_and_nothing_is_revealed() {
    let discard = |table: &dyn AnyTable, seat| {
        let Some(SevenWonders(view)) = table.view(Some(seat)).table else { panic!() };
        format!("discard {}", view.hand[0].name)
    };
    let mut table = open("seven-wonders", 3, json!({})).unwrap();
    let (mut chosen_first, own) = (table.copy(), discard(&*table, Seat(2)));
    for seat in [Seat(0), Seat(1)] {
        table.play(seat, MoveForm::Text(&discard(&*table, seat))).unwrap();
    }
    chosen_first.play(Seat(2), MoveForm::Text(&own)).unwrap();

    let mut expected = chosen_first.view(Some(Seat(2)));
    (expected.to_move, expected.move_count, expected.can_withdraw) = (Vec::new(), 3, false);
    let Some(SevenWonders(view)) = &mut expected.table else { panic!() };
    view.cities.iter_mut().for_each(|city| city.has_chosen = true);
    assert_eq!(foreseen(&*table, Seat(2), MoveForm::Text(&own)), expected);
}

#[test]
fn a_preview_with_an_unknown_card_cannot_be_played_on() {
    let table = open("splendor", 2, json!({})).unwrap();
    let with_blank = foreseen(&*table, Seat(0), MoveForm::Text("reserve deck 2"));
    let refusal = preview(&with_blank.encode_to_vec(), None, MoveForm::Text("resign"));
    assert!(refusal.unwrap_err().to_string().contains("not itself a preview"));
}

#[test]
fn a_paused_game_has_no_preview() {
    for (game, players) in [("splendor", 2), ("seven-wonders", 3)] {
        let (mut table, mut moves) = (open(game, players, json!({})).unwrap(), Vec::new());
        table.legal(Seat(0), &mut |mv, _| moves.push(MoveForm::Listed(mv)));
        table.set_halted(true);
        let refusal = preview(&table.view(Some(Seat(0))).encode_to_vec(), None, moves[0]);
        assert!(refusal.unwrap_err().to_string().contains("paused"));
    }
}
