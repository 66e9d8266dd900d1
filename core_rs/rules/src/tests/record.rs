use crate::splendor::Splendor;
use crate::{DealSource, Error, Record, Seed, Setup, Table};
use serde_json::{Value, json};

use crate::tests::splendor::scene::{ordered_deal, table_after};

/// A good record with some fields replaced.
fn file(changes: Value) -> String {
    let mut file = json!({"format": 1, "game": "splendor", "players": 2, "options": {}, "seed": 7,
        "moves": [{"seat": 0, "move": "take WUG"}]});
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file.to_string()
}

fn load(text: &str) -> Result<Table<Splendor>, Error> {
    Table::from_record(Record::from_json(text)?)
}

#[track_caller]
fn refusal(text: &str) -> String {
    match load(text).err() {
        Some(Error::Record(words)) => words.to_string(),
        other => panic!("{other:?} does not blame the record"),
    }
}

#[track_caller]
fn assert_reads_as_clean(text: &str) {
    assert_eq!(load(text).unwrap().record().into_json(), file(json!({"format": 4})));
}

#[test]
fn a_record_is_written_in_the_documented_form() {
    let written = table_after(2, &["TAKE guw", "resign"]).record().into_json();
    let expected = json!({"format": 4, "game": "splendor", "players": 2, "options": {},
        "deal": ordered_deal(2),
        "moves": [{"seat": 0, "move": "take WUG"}, {"seat": 1, "move": "resign"}]});
    assert_eq!(written, expected.to_string());
}

#[test]
fn unknown_top_level_fields_are_ignored() {
    assert_reads_as_clean(&file(json!({"expect": {"scores": [0, 0]}, "note": null})));
}

#[test]
fn a_byte_order_mark_and_crlf_are_ignored() {
    assert_reads_as_clean(&format!("\u{feff}{}\r\n\r\n", file(json!({})).replace(',', ",\r\n")));
}

#[test]
fn a_newer_format_is_refused_by_its_number_whatever_its_shape() {
    let newer = file(json!({"format": 5, "moves": "packed"}));
    assert_eq!(refusal(&newer), "the record has format 5; this release reads 1 to 4");
}

#[test]
fn a_record_has_at_most_four_mebibytes() {
    let clean = file(json!({}));
    let full = clean.clone() + &" ".repeat((4 << 20) - clean.len());
    assert_reads_as_clean(&full);
    assert_eq!(refusal(&(full + " ")), "a record has at most 4194304 bytes");
}

#[test]
fn a_record_is_replayed_only_by_its_own_game() {
    assert_reads_as_clean(&file(json!({"game": "Splendor"})));
    let other = file(json!({"game": "seven-wonders"}));
    assert_eq!(refusal(&other), "the record is of \"seven-wonders\", not splendor");
}

#[test]
fn a_file_that_is_no_record_gets_a_short_refusal() {
    let long_value = file(json!({"players": "x".repeat(10_000)}));
    for text in ["", "take WUG", "[]", "{}", &file(json!({"moves": ["pass"]})), &long_value] {
        let words = refusal(text);
        assert!(words.starts_with("not a game record: ") && words.len() < 200, "{words}");
    }
}

#[test]
fn a_bad_set_up_is_blamed_on_the_record() {
    for (changes, words) in [
        (json!({"seed": null}), "the record has neither a seed nor a deal"),
        (
            json!({"deal": ordered_deal(2)}),
            "give a seed or a deal, not both, unless the deal leaves cards out",
        ),
        (json!({"seed": -1}), "a seed is an integer from 0 to 2^64 - 1, or 64 hex digits"),
        (json!({"players": 9}), "splendor takes 2 to 4 players, not 9"),
    ] {
        assert_eq!(refusal(&file(changes)), words);
    }
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_cause() {
    let second = |seat: i64| {
        let moves = json!([{"seat": 0, "move": "take WUG"}, {"seat": seat, "move": "take WW"}]);
        refusal(&file(json!({"moves": moves})))
    };
    assert_eq!(
        second(1),
        "move 2 (\"take WW\" by seat 1): two white needs 4 in the bank; it has 3"
    );
    assert!(second(256).ends_with("by seat 256): there is no seat 256; the seats are 0 to 1"));
}

#[test]
fn a_secret_seed_is_recorded_with_its_commitment() {
    let chance = DealSource::Secret(Seed::Key([0xab; 32]));
    let setup = Setup { chance, ..Setup::seeded(2, Seed::Number(0)) };
    let written = Table::<Splendor>::new(setup.clone()).unwrap().record().into_json();
    assert!(written.contains(&Seed::Key([0xab; 32]).commitment()));
    assert_eq!(load(&written).unwrap().setup(), setup);
}

#[test]
fn a_commitment_must_be_that_of_the_seed() {
    let commitment = Seed::Number(7).commitment().to_uppercase();
    assert!(load(&file(json!({"commitment": commitment}))).is_ok());
    for changes in [
        json!({"commitment": commitment, "seed": 8}),
        json!({"commitment": commitment, "seed": null, "deal": ordered_deal(2)}),
    ] {
        let words = "the record's commitment is not the SHA-256 of its seed";
        assert_eq!(refusal(&file(changes)), words);
    }
}
