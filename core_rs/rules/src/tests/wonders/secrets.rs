use crate::wonders::{CardId, CardMultiset, Event, State};
use crate::{Game, Seat};
use serde_json::json;

use super::scene::{Scene, card, table};

fn seen(position: &Scene, viewer: Option<u8>) -> State {
    position.game.redact(&position.state, viewer.map(Seat))
}

/// The cards of all ages that stand in a state, by rising id.
fn cards(state: &State) -> Vec<CardId> {
    let all = state.packs.iter().flatten().flat_map(|pack| pack.cards);
    all.collect::<CardMultiset>().iter().collect()
}

#[test]
fn at_first_a_seat_sees_its_own_hand_and_a_spectator_none() {
    let position = Scene::of("Gizah A");
    let mut hand = position.game.hand(&position.state, Seat(1)).to_vec();
    hand.sort();
    assert_eq!(cards(&seen(&position, Some(1))), hand);
    assert_eq!(cards(&seen(&position, None)), []);
}

#[test]
fn nobody_sees_a_hand_while_boards_are_chosen() {
    assert_eq!(cards(table(3, json!({"choose_boards": true})).known(Some(Seat(0))).state()), []);
}

#[test]
fn a_seat_remembers_the_hand_that_it_passed_on() {
    let position = Scene::of("Gizah A").turn(&[]);
    let mut passed_on = position.game.hand(&position.state, Seat(1)).to_vec();
    passed_on.sort();
    assert_eq!(position.game.hand(&seen(&position, Some(0)), Seat(1)), passed_on);
}

#[test]
fn a_waiting_choice_is_seen_by_its_seat_alone() {
    let position = Scene::of("Gizah A").play(0, "build Altar");
    let sees = |viewer| seen(&position, viewer).choices[0].is_some();
    assert_eq!([Some(0), Some(1), None].map(sees), [true, false, false]);
}

#[test]
fn the_reveal_shows_a_built_card_but_not_one_that_is_staged_or_discarded() {
    let position = Scene::of("Gizah A").built(0, &["Stone Pit"]);
    let position = position.turn(&["stage Palace", "discard Senate", "build Altar"]);
    let [staged, discarded, built] = ["Palace", "Senate", "Altar"].map(card);
    for (viewer, expected) in [
        (Some(0), vec![staged, built]),
        (Some(1), vec![discarded, built]),
        (Some(2), vec![built]),
        (None, vec![built]),
    ] {
        let shown = |event| match position.game.redact_event(event, viewer.map(Seat)) {
            Event::Revealed { card, .. } => card.get(),
            _ => None,
        };
        assert_eq!(Vec::from_iter(position.events.iter().filter_map(shown)), expected);
        let known = cards(&seen(&position, viewer));
        for card in [staged, discarded] {
            assert_eq!(known.contains(&card), expected.contains(&card));
        }
    }
}

#[test]
fn only_halikarnassos_sees_the_pile_but_all_see_what_it_revives() {
    let position = Scene::of("Halikarnassos B").built(0, &["Foundry"]);
    let position = position.turn(&["stage Altar", "discard Palace"]).play(0, "revive Palace");
    for (viewer, size) in [(Some(0), 2), (Some(1), 0), (None, 0)] {
        let look = seen(&position, viewer).looks[0].unwrap();
        assert_eq!((look.pile.iter().count(), look.revived), (size, Some(card("Palace"))));
    }
}
