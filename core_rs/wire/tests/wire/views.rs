//! Views hide what their viewer cannot know, and lead back to a game that agrees with them.

use std::collections::BTreeSet;

use croupier_rules::{Seat, Seed};
use croupier_wire::{AnyTable, MoveForm, from_view, pb};
use prost::Message;
use serde_json::json;

use crate::{each_position, open, viewers};

#[test]
fn a_view_is_the_same_whatever_the_hidden_cards_are() {
    each_position(|table| {
        for viewer in viewers(table) {
            let twin = table.sample(viewer, Seed::Number(1)).unwrap();
            assert_eq!(twin.view(viewer), table.view(viewer));
        }
    });
}

#[test]
fn only_its_owner_sees_a_card_that_was_reserved_from_a_deck() {
    let mut table = open("splendor", 2, json!({})).unwrap();
    table.play(Seat(0), MoveForm::Text("reserve deck 3")).unwrap();
    let card = |viewer| {
        let Some(pb::view::Table::Splendor(view)) = table.view(viewer).table else { panic!() };
        view.players[0].reserved[0].card.clone().unwrap()
    };
    assert!((71..=90).contains(&card(Some(Seat(0))).id));
    for viewer in [Some(Seat(1)), None] {
        assert_eq!(card(viewer), pb::SplendorCard { level: 3, ..Default::default() });
    }
}

#[test]
fn others_see_that_a_seat_has_chosen_but_not_its_choice() {
    let mut table = open("seven-wonders", 3, json!({})).unwrap();
    let view = |table: &dyn AnyTable, viewer| match table.view(viewer).table {
        Some(pb::view::Table::SevenWonders(view)) => view,
        _ => panic!(),
    };
    let card = view(&*table, Some(Seat(0))).hand[0].name.clone();
    table.play(Seat(0), MoveForm::Text(&format!("discard {card}"))).unwrap();
    assert!(view(&*table, Some(Seat(0))).choice.is_some());
    for (viewer, cards) in [(Some(Seat(1)), 7), (None, 0)] {
        let seen = view(&*table, viewer);
        assert_eq!((seen.cities[0].has_chosen, seen.choice, seen.hand.len()), (true, None, cards));
    }
}

#[test]
fn a_game_made_from_a_view_shows_that_view_in_every_phase() {
    let mut phases = BTreeSet::new();
    each_position(|table| {
        for viewer in viewers(table) {
            let view = table.view(viewer);
            let rebuilt = from_view(&view.encode_to_vec(), None, Seed::Number(2)).unwrap();
            assert_eq!(rebuilt.view(viewer), view);
            phases.insert(match view.table.unwrap() {
                pb::view::Table::Splendor(table) => table.phase().as_str_name(),
                pb::view::Table::SevenWonders(table) => table.phase().as_str_name(),
            });
        }
    });
    // These games reach a decision of each module, and every phase of 7 Wonders.
    for phase in ["EXTRA_TOKEN", "STRONGHOLD", "JOKER_COLOUR", "RETURN_TOKENS", "UNSPECIFIED"] {
        assert!(phases.contains(&*format!("SPLENDOR_PHASE_{phase}")), "{phase}");
    }
    assert_eq!(phases.iter().filter(|name| name.starts_with("SEVEN_WONDERS")).count(), 5);
}

#[test]
fn a_view_of_custom_components_needs_them_as_options() {
    let options = json!({"nobles": (1..=3).map(|n| json!({"red": n})).collect::<Vec<_>>()});
    let view = open("splendor", 2, options.clone()).unwrap().view(Some(Seat(0)));
    let rebuild = |options| from_view(&view.encode_to_vec(), options, Seed::Number(2));
    assert!(rebuild(None).err().unwrap().to_string().contains("it has other nobles"));
    assert_eq!(rebuild(Some(&options.to_string())).unwrap().view(Some(Seat(0))), view);
}
