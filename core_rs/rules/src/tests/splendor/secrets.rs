use crate::splendor::{CardId, Event, ReservedCard};
use crate::{Game, Seat, TableEvent};

use super::scene::{Scene, gems, table_after};

const VIEWERS: [Option<Seat>; 3] = [Some(Seat(0)), Some(Seat(1)), None];

#[test]
fn a_card_reserved_from_the_table_stays_known_to_all() {
    let table = table_after(2, &["reserve 42", "take WUG"]);
    for viewer in VIEWERS {
        assert_eq!(table.known(viewer).state().players[0].reserved()[0].card, CardId(42));
    }
}

#[test]
fn a_card_reserved_from_a_deck_shows_only_its_level_to_others() {
    let table = table_after(2, &["reserve deck 2"]);
    for (viewer, card) in VIEWERS.into_iter().zip([CardId(45), CardId::NONE, CardId::NONE]) {
        let known = table.known(viewer);
        assert_eq!(known.state().players[0].reserved(), [ReservedCard { card, blind_level: 2 }]);
        let event = Event::Reserved { seat: Seat(0), card, level: 2, place: None };
        assert_eq!(table.latest(viewer)[1], TableEvent::Event(event));
    }
}

#[test]
fn a_card_reserved_from_a_deck_is_shown_when_it_is_bought() {
    let mut position = Scene::new(2).play("reserve deck 1").play("take WUG").tokens("UGGRK");
    let (card, payment) = (CardId(5), gems("UGGRK"));
    let bought = Event::Bought { seat: Seat(0), card, payment, place: None };
    assert_eq!(position.events_of("buy 5"), [bought]);
    assert_eq!(position.game.redact_event(&bought, None), bought);
    assert!(position.game.redact(&position.state, None).players[0].cards.contains(card));
}

#[test]
fn a_deck_shows_only_its_size() {
    for viewer in VIEWERS {
        assert_eq!(table_after(2, &[]).known(viewer).state().decks.cards(2), [CardId::NONE; 16]);
    }
}
