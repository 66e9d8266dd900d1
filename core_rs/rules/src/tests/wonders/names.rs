//! Names as people spell them.

use serde_json::json;

use super::scene::{Scene, hands_of, seeded, table};
use crate::tests::positions::{assert_refused, typed};
use crate::wonders::{BoardId, EDITIONS, SevenWonders};
use crate::{DealSource, Game, Setup, Table};

fn read(board: &str, text: &str) -> String {
    Scene::of(board).game.parse(text).map_or_else(|why| why.to_string(), |all| all[0].to_string())
}

#[test]
fn usual_spellings_are_read_and_the_standard_name_is_written() {
    for (text, standard) in [
        ("build Theatre", "build Theater"),
        ("build bazaar", "build Bazar"),
        ("build Caravanserai left 2", "build Caravansery left 2 right 0"),
        ("discard Builder's Guild", "discard Builders Guild"),
        ("discard Builders’ Guild", "discard Builders Guild"),
        ("discard Craftsmen's Guild", "discard Craftsmens Guild"),
        ("discard Ship-Owners Guild", "discard Shipowners Guild"),
        ("stage LUMBER_YARD", "stage Lumber Yard"),
        ("stage Townhall", "stage Town Hall"),
        ("stage Trading Post (East)", "stage East Trading Post"),
        ("board Giza A", "board Gizah A"),
        ("board Rhodes (B)", "board Rhodos B"),
        ("board Rhódos B", "board Rhodos B"),
        ("board Ephesus side A", "board Ephesos A"),
        ("board Halicarnassus b", "board Halikarnassos B"),
    ] {
        assert_eq!(read("Gizah A", text), standard);
    }
    assert_eq!(read("Gizah day", "board Giza (Night)"), "board Gizah night");
    assert_eq!(read("Gizah day", "build decorator's guild"), "build Decorators Guild");
}

#[test]
fn no_spelling_of_one_name_is_another_name() {
    for edition in &EDITIONS {
        let game: SevenWonders = seeded(3, json!({"edition": edition.year})).rules().unwrap();
        for card in edition.cards() {
            assert_eq!(game.card_named(&card.to_string().replace(' ', "-")), Some(card));
        }
        for board in edition.boards() {
            assert_eq!(BoardId::named(&board.to_string().replace(' ', "-")), Some(board));
        }
    }
}

#[test]
fn an_unknown_name_gets_the_nearest_of_its_edition() {
    for (board, text, nearest) in [
        ("Gizah A", "build Libary", "the nearest name is Library"),
        ("Gizah A", "build Chamber", "the nearest name is Chamber of Commerce"),
        ("Gizah A", "build Wels", "the nearest name is Walls"),
        ("Gizah day", "build Wel", "the nearest name is Well"),
        ("Gizah A", "board Rodos B", "with its side, is Rhodos B"),
        ("Gizah day", "board Babilon", "with its side, is Babylon day"),
        (
            "Gizah day",
            "biuld Altar",
            "\"discard Baths\", \"revive Baths\", \"pass\" and \"board Gizah day\"",
        ),
    ] {
        assert!(read(board, text).ends_with(nearest), "{}", read(board, text));
    }
}

#[test]
fn a_board_with_no_side_is_told_a_side_that_the_game_takes() {
    let options = json!({"edition": 2020, "boards": ["Giza", "Rhodos day", "Olympia day"]});
    let refusal = seeded(3, options).rules::<SevenWonders>().unwrap_err().to_string();
    assert_eq!(
        refusal,
        "there is no board \"Giza\"; the nearest name, with its side, is Gizah day"
    );
    let refusal = typed::<SevenWonders>(json!({"seats": [{"board": "Giza"}, {}, {}]}), 0).err();
    assert!(refusal.unwrap().to_string().ends_with("is Gizah A or Gizah day"));
}

#[test]
fn a_name_from_the_other_edition_is_refused_with_the_option_to_set() {
    let needs = |name, year, played| {
        format!("{name} takes the option edition={year}; this game has the edition of {played}")
    };
    assert_eq!(read("Gizah A", "build Ludus"), needs("Ludus", 2020, 2010));
    assert_eq!(read("Gizah day", "build pawnshop"), needs("Pawnshop", 2010, 2020));
    assert_eq!(read("Gizah day", "board Gizah A"), needs("Gizah A", 2010, 2020));
    for (options, cause) in [
        (json!({"sides": "night"}), needs("sides=night", 2020, 2010)),
        (json!({"edition": 2020, "sides": "B"}), needs("sides=B", 2010, 2020)),
        (
            json!({"boards": ["Gizah A", "Rhodos day", "Olympia A"]}),
            needs("Rhodos day", 2020, 2010),
        ),
    ] {
        assert_eq!(seeded(3, options).rules::<SevenWonders>().unwrap_err().to_string(), cause);
    }
    let seats = json!([{"board": "Gizah A", "hand": ["Well"]}, {}, {}]);
    assert_refused::<SevenWonders>(json!({"seats": seats}), &needs("Well", 2020, 2010));
    let seats = json!([{"board": "Gizah day"}, {}, {}]);
    assert_refused::<SevenWonders>(json!({"seats": seats}), &needs("Gizah day", 2020, 2010));
}

#[test]
fn options_deals_and_positions_take_the_same_spellings() {
    let spelt = table(3, json!({"boards": ["Giza A", "rhodes b", "Ephesus A"]}));
    assert_eq!(spelt.options()["boards"], json!(["Gizah A", "Rhodos B", "Ephesos A"]));

    let hands = hands_of(spelt.state(), 3).to_string().replace("Theater", "Theatre");
    let deal = format!(r#"{{"boards": ["Giza A", "Rhodes B", "Ephesus A"], "hands": {hands}}}"#);
    let chance = DealSource::Dealt(serde_json::from_str(&deal).unwrap());
    let dealt = Table::<SevenWonders>::new(Setup { chance, ..seeded(3, json!({})) }).unwrap();
    assert_eq!(dealt.state(), spelt.state());

    let seats = json!([
        {"board": "Giza A", "coins": 3, "cards": ["Theatre"]},
        {"board": "Rhodes B", "coins": 6},
        {"board": "Ephesus A", "coins": 6},
    ]);
    let written = typed::<SevenWonders>(json!({"turn": 2, "seats": seats}), 0).unwrap().position();
    let city = r#""board":"Gizah A","stages":0,"coins":3,"cards":["Theater"]"#;
    assert!(written.into_json().contains(city));
}
