use crate::wonders::Move;
use crate::{Error, Game, Seat};
use sha2::{Digest, Sha256};

use super::scene::Scene;

fn read(text: &str) -> Result<Move, Error> {
    Scene::of("Gizah A").game.parse(text).map(|moves| moves[0])
}

#[test]
fn reading_ignores_letter_case_extra_spaces_and_the_order_of_the_sides() {
    for (text, standard) in [
        ("  BUILD  chamber OF\tcommerce\r\n", "build Chamber of Commerce"),
        ("build baths right 1 left 2", "build Baths left 2 right 1"),
        ("Stage Baths Right 4", "stage Baths left 0 right 4"),
        ("build baths left 2", "build Baths left 2 right 0"),
        ("discard loom", "discard Loom"),
        ("free palace", "free Palace"),
        ("revive palace", "revive Palace"),
        ("PASS", "pass"),
        ("board  gizah b", "board Gizah B"),
    ] {
        assert_eq!(read(text).unwrap().to_string(), standard);
    }
}

#[test]
fn text_that_names_no_move_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "\"\" is not a move; moves look like"),
        ("build", "\"build\" is not a move"),
        ("pass Baths", "\"pass Baths\" is not a move"),
        ("build Bath", "there is no card \"bath\""),
        ("discard Baths left 2", "only build and stage take a payment"),
        ("build Baths left", "a payment is written as"),
        ("build Baths left -1", "a payment is written as"),
        ("build Baths left 1 left 1", "a payment is written as"),
        ("build Baths left 256", "no payment is as large as 256 coins"),
        ("board Gizah", "there is no board \"gizah\"; the nearest name, with its side, is Gizah A"),
    ] {
        let refusal = read(text);
        assert!(
            matches!(&refusal, Err(Error::Notation(w)) if w.text().starts_with(cause)),
            "{refusal:?}"
        );
    }
}

#[test]
fn action_ids_keep_their_meanings_for_ever() {
    let Scene { game, state, .. } = Scene::of("Gizah A");
    let meaning = |id| game.move_of_id(&state, Seat(0), id).unwrap().to_string();
    let meanings = Vec::from_iter((0..game.action_count()).map(meaning));
    for (id, text) in [
        (0, "build Clay Pit"),
        (18, "build Baths"),
        (74, "build Workers Guild"),
        (75, "stage Clay Pit"),
        (150, "discard Clay Pit"),
        (225, "free Clay Pit"),
        (300, "revive Clay Pit"),
        (375, "pass"),
        (376, "board Alexandria A"),
        (389, "board Rhodos B"),
    ] {
        assert_eq!(meanings[id], text);
    }
    let digest = Sha256::digest(meanings.join("\n"));
    assert_eq!((meanings.len(), &digest[..8]), (390, &[217, 92, 74, 225, 47, 108, 190, 26][..]));
}
