//! What positions of all games share: the heading, the counts, and records that start from one.

use serde_json::{Value, json};

use crate::splendor::Splendor;
use crate::wonders::SevenWonders;
use crate::{
    Ending, Error, FastRandom, Game, Position, Record, Seat, Seed, Setup, Table, TableMove,
};

pub fn read<G: Game>(text: &str, seed: u64) -> Result<Table<G>, Error> {
    Table::from_position(&Position::from_json(text)?, Seed::Number(seed))
}

/// Starts a table from a position's JSON, to which the game's name is added.
pub fn typed<G: Game>(mut position: Value, seed: u64) -> Result<Table<G>, Error> {
    position["game"] = G::INFO.name.into();
    read(&position.to_string(), seed)
}

#[track_caller]
pub fn assert_refused<G: Game>(position: Value, cause: &str) {
    assert_eq!(typed::<G>(position, 0).err(), Some(Error::Setup(cause.into())));
}

pub fn assert_reads_back<G: Game>(table: &Table<G>) {
    let text = table.position().into_json();
    let again = read::<G>(&text, 0).unwrap_or_else(|why| panic!("{why} in {text}"));
    assert_eq!(again.state(), table.state(), "{text}");
    assert_eq!((again.outcome(), again.move_count()), (table.outcome(), table.move_count()));
    assert_eq!(again.position().into_json(), text);
}

pub fn play_out<G: Game>(mut table: Table<G>, random: &mut FastRandom) -> Table<G> {
    while let Some(seat) = table.to_move().first() {
        let action = table.game().random_action(table.state(), seat, random);
        table
            .play(seat, TableMove::Move(table.game().describe(table.state(), seat, action)))
            .unwrap();
    }
    assert!(table.outcome().is_some());
    table
}

#[test]
fn a_bad_heading_is_refused_with_its_cause() {
    let long = " ".repeat((1 << 20) + 1);
    for (text, cause) in [
        ("{", "the position is not JSON: EOF while parsing an object at line 1 column 1"),
        (r#"{"round": 1, "round": 2}"#, r#"the position gives "round" twice at line 1 column 24"#),
        (
            r#"{"format": 1, "seed": 7}"#,
            "this has the fields of a game record; a position has no moves, seed or deal",
        ),
        (
            r#"{"game": "splendor", "players": "2"}"#,
            r#"the position cannot be read: players: invalid type: string "2", expected a whole number in range"#,
        ),
        ("[]", "a position is a JSON object"),
        (r#"{"format": 2}"#, r#"the position has format "2"; this release reads 1"#),
        (r#"{"players": 2}"#, "the position cannot be read: missing field `game`"),
        (r#"{"game": "splendor"}"#, "a position needs a list of seats, or a number of players"),
        (r#"{"game": "chess", "players": 2}"#, r#"the position is of "chess", not splendor"#),
        (r#"{"game": "splendor", "seats": [{}]}"#, "splendor takes 2 to 4 players, not 1"),
        (
            r#"{"game": "splendor", "players": 2, "seats": [{}]}"#,
            "the position lists 1 seats for 2 players",
        ),
        (&long, "a position has at most 1048576 bytes"),
    ] {
        assert_eq!(read::<Splendor>(text, 0).err(), Some(Error::Setup(cause.into())));
    }
}

#[test]
fn a_misspelt_field_is_named_with_its_place() {
    let cause =
        typed::<Splendor>(json!({"seats": [{}, {"token": "W"}]}), 0).err().unwrap().to_string();
    assert!(
        cause.contains("seats[1].token: unknown field `token`, expected one of `tokens`"),
        "{cause}"
    );
}

#[test]
fn a_byte_order_mark_and_numbers_with_a_point_are_read() {
    let table = read::<Splendor>(
        "\u{feff}{\"game\": \" Splendor\", \"players\": 2.0, \"to_move\": 1.0}\r\n",
        0,
    );
    assert_eq!(table.unwrap().to_move().first(), Some(Seat(1)));
}

#[test]
fn seats_that_have_conceded_stay_so() {
    let mut table = Table::<Splendor>::new(Setup::seeded(3, Seed::Number(1))).unwrap();
    for seat in [2, 0] {
        table.play_text(Seat(seat), "resign").unwrap();
        assert_reads_back(&table);
    }
    let outcome =
        typed::<Splendor>(json!({"players": 3, "conceded": [2, 0]}), 0).unwrap().outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.ranks()), (Ending::Conceded, &[2, 1, 3][..]));
    assert_refused::<Splendor>(
        json!({"players": 2, "conceded": [2]}),
        "there is no seat 2 to have conceded",
    );
    assert_refused::<Splendor>(
        json!({"players": 3, "conceded": [1, 1]}),
        "seat 1 has conceded twice",
    );
}

#[test]
fn the_record_of_a_sample_has_a_whole_position_and_no_seed_or_earlier_move() {
    let mut table = Table::<SevenWonders>::new(Setup::seeded(3, Seed::Key([0xab; 32]))).unwrap();
    let secret = table.game().describe(
        table.state(),
        Seat(1),
        table.game().random_action(table.state(), Seat(1), &mut FastRandom::new(1)),
    );
    table.play(Seat(1), TableMove::Move(secret)).unwrap();
    let sample = table.sample(Seat(0), Seed::Number(5)).unwrap();
    let record: Value = serde_json::from_str(&sample.record().into_json()).unwrap();
    let fields: Vec<_> = record.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["format", "game", "players", "options", "position", "moves"]);
    assert_eq!((&record["format"], &record["moves"]), (&json!(4), &json!([])));
}

#[test]
fn a_record_may_hold_a_typed_position_with_a_seed_for_its_unknown_cards() {
    let position = json!({"game": "splendor", "market": [[2]], "seats": [{"tokens": "UUU"}, {}]});
    let load = |changes: Value| {
        let mut record = json!({
            "format": 2, "game": "splendor", "players": 2, "position": position, "moves": [{"seat": 0, "move": "buy 2"}]
        });
        record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Record::from_json(&record.to_string()).and_then(Table::<Splendor>::from_record)
    };
    let mut expected = typed::<Splendor>(position.clone(), 9).unwrap();
    expected.play_text(Seat(0), "buy 2").unwrap();
    assert_eq!(load(json!({"seed": 9})).unwrap().state(), expected.state());
    assert_eq!(load(json!({})).unwrap().state(), load(json!({"seed": 0})).unwrap().state());
    for (changes, cause) in [
        (
            json!({"format": 1}),
            "the record has neither a seed nor a deal; a position takes format 2",
        ),
        (json!({"deal": {}}), "a record of format 2 has a position, and no deal or commitment"),
        (json!({"game": "splendor-marvel"}), "the record and its position differ in game"),
        (json!({"position": {"market": [[2, 2]]}}), "card 2 is in two places"),
    ] {
        assert_eq!(load(changes).err(), Some(Error::Record(cause.into())));
    }
}
