//! Updates are framed by hand, and must be the bytes that prost would write.

use croupier_rules::Seat;
use croupier_wire::field_numbers::Update::VIEW;
use croupier_wire::framing::SinglePass;
use croupier_wire::{AnyTable, MoveForm, framing, pb};
use prost::Message;

use crate::{each_position, viewers};

fn update(table: &dyn AnyTable, viewer: Option<Seat>, omit: pb::Omit) -> pb::Update {
    let mut bytes = Vec::new();
    table.write_update(viewer, omit, &mut bytes);
    pb::Update::decode(&bytes[..]).unwrap()
}

#[test]
fn a_framed_field_has_prosts_bytes_at_every_size_of_length_prefix() {
    for length in (0..200).chain(16_370..16_390).chain([1 << 21]) {
        let view = pb::View { game: "x".repeat(length), ..Default::default() };
        let mut framed = pb::Update { sequence: 3, ..Default::default() }.encode_to_vec();
        framing::message_field(&mut framed, VIEW, &view);
        let whole = pb::Update { sequence: 3, view: Some(view), ..Default::default() };
        assert!(framed == whole.encode_to_vec(), "{length}");
    }
}

#[test]
fn views_and_events_are_written_in_one_pass_as_prost_writes_them() {
    each_position(|table| {
        if table.move_count() == 0 {
            assert_eq!(table.catalogue().encoded(), table.catalogue().encode_to_vec());
        }
        for viewer in viewers(table) {
            let view = table.view(viewer);
            assert_eq!(view.encoded(), view.encode_to_vec());
            for event in update(table, viewer, pb::Omit::default()).events {
                assert_eq!(event.encoded(), event.encode_to_vec());
            }
        }
    });
    let negative = pb::View { scores: vec![-1, 0, 300], seat: Some(0), ..Default::default() };
    assert_eq!(negative.encoded(), negative.encode_to_vec());
}

#[test]
fn an_update_has_the_view_and_each_legal_move_as_the_rules_list_them() {
    let mut other_payments = 0;
    each_position(|table| {
        for viewer in viewers(table) {
            let (update, mut expected) = (update(table, viewer, pb::Omit::default()), Vec::new());
            assert_eq!(update.view, Some(table.view(viewer)));
            assert_eq!(update.events.is_empty(), table.move_count() == 0);
            let Some(seat) = viewer else {
                assert_eq!(update.legal_moves, []);
                continue;
            };
            table.legal(seat, &mut |mv, _| expected.push(mv.to_string()));
            assert!(update.legal_moves.iter().map(|legal| &legal.text).eq(&expected));
            for mut legal in update.legal_moves {
                let others = std::mem::take(&mut legal.other_payments);
                other_payments += others.len();
                for listed in others.into_iter().chain([legal]) {
                    assert_eq!(table.as_listed(seat, &listed.text), Some(listed));
                }
            }
        }
    });
    assert!(other_payments > 0);
}

#[test]
fn an_update_that_omits_everything_has_the_seat_its_decision_and_its_action_ids() {
    let all = pb::Omit { view: true, legal_moves: true, events: true };
    each_position(|table| {
        let Some(seat) = table.to_move().first() else { return };
        let whole = update(table, Some(seat), pb::Omit::default());
        let mut action_ids: Vec<_> = whole.legal_moves.iter().map(|mv| mv.action_id).collect();
        action_ids.dedup();
        let (decision, number) = (whole.view.unwrap().decision, Some(seat.0.into()));
        let expected = pb::Update { seat: number, decision, action_ids, ..Default::default() };
        assert_eq!(update(table, Some(seat), all), expected);
    });
}

#[test]
fn a_typed_move_plays_as_its_text_does() {
    each_position(|table| {
        let Some(seat) = table.to_move().first() else { return };
        for legal in update(table, Some(seat), pb::Omit::default()).legal_moves {
            let typed = legal.r#move.unwrap().encode_to_vec();
            let [by_text, by_message] =
                [MoveForm::Text(&legal.text), MoveForm::Typed(&typed)].map(|form| {
                    let mut played = table.copy();
                    played.play(seat, form).unwrap();
                    played.state_hash()
                });
            assert_eq!(by_text, by_message, "{}", legal.text);
        }
    });
}
