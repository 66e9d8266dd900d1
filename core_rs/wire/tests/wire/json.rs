//! Requests in JSON, and options as a `Struct`.

use std::sync::LazyLock;

use croupier_wire::json::{JsonCodec, json_as_struct, struct_as_json};
use croupier_wire::pb;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use serde_json::{Value, json};

use crate::{each_position, viewers};

const FILES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.binpb"));
static CODEC: LazyLock<JsonCodec> =
    LazyLock::new(|| JsonCodec::new(FILES, "croupier.v1.CreateSessionRequest").unwrap());

/// Gives a check that the codec writes encoded messages of this type exactly as prost-reflect does.
fn same_as_reflection(name: &str) -> impl Fn(&[u8]) + use<> {
    let codec = JsonCodec::new(FILES, name).unwrap();
    let descriptor = DescriptorPool::decode(FILES).unwrap().get_message_by_name(name).unwrap();
    move |encoded| {
        let reflected = DynamicMessage::decode(descriptor.clone(), encoded).unwrap();
        let written = String::from_utf8(codec.write(encoded).unwrap()).unwrap();
        assert_eq!(written, serde_json::to_string(&reflected).unwrap());
    }
}

#[test]
fn every_update_is_written_as_reflection_writes_it() {
    let check = same_as_reflection("croupier.v1.Update");
    each_position(|table| {
        if let Some(viewer) = viewers(table).nth(table.move_count() % 8) {
            let mut encoded = Vec::new();
            table.write_update(viewer, pb::Omit::default(), &mut encoded);
            check(&encoded);
        }
    });
}

#[test]
fn encodings_in_a_row_are_merged_before_they_are_written() {
    use pb::move_result::Outcome;

    let update = |sequence, game: &str, scores: &[i32]| {
        let view = pb::View { game: game.into(), scores: scores.into(), ..Default::default() };
        let time = Some(prost_types::Timestamp { seconds: 1 << 30, nanos: 5_000_000 });
        Some(Outcome::Update(pb::Update { sequence, time, view: Some(view), ..Default::default() }))
    };
    let refusal = Some(Outcome::Refusal(pb::Refusal { code: -3, ..Default::default() }));
    let parts = [
        pb::MoveResult { outcome: update(1, "\"ü\n", &[-1, 7]), number: u64::MAX, stamp: 0 },
        pb::MoveResult { outcome: update(0, "", &[300]), number: 0, stamp: 1 << 60 },
        pb::MoveResult { outcome: refusal, number: 2, stamp: 0 },
    ];
    // The last two are `number: 0`, which an encoder would leave out, and an unknown field.
    let mut parts = parts.map(|part| part.encode_to_vec()).to_vec();
    parts.extend([vec![3 << 3, 0], vec![15 << 3, 1]]);
    let check = same_as_reflection("croupier.v1.MoveResult");
    for choice in 0..125 {
        check(&[choice % 5, choice / 5 % 5, choice / 25].map(|index| &parts[index][..]).concat());
    }
}

fn read(json: Value) -> pb::CreateSessionRequest {
    pb::CreateSessionRequest::decode(&CODEC.read(&json.to_string()).unwrap()[..]).unwrap()
}

#[test]
fn a_request_is_read_and_written_back_in_the_standard_spelling() {
    let json = json!({"game": "splendor", "players": 2, "bots": {"1": "mcts"}, "requestId": "id"});
    let request = read(json.clone());
    assert_eq!((request.players, &*request.bots[&1], &*request.request_id), (2, "mcts", "id"));
    let written = CODEC.write(&request.encode_to_vec()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), json);
}

#[test]
fn other_libraries_spellings_are_read_as_the_standard_ones() {
    for (odd, standard) in [
        (json!({"request_id": "id"}), json!({"requestId": "id"})),
        (json!({"players": "2.0"}), json!({"players": 2})),
        (json!({"bots": {"1.0": "random"}}), json!({"bots": {"1": "random"}})),
        (json!({"start": 2.0}), json!({"start": "START_MODE_WHEN_FULL"})),
        (json!({"clock": []}), json!({"clock": {}})),
        (json!({"clock": {"bank": "0.30000000000000004s"}}), json!({"clock": {"bank": "0.3s"}})),
    ] {
        assert_eq!(read(odd), read(standard));
    }
}

#[test]
fn a_bad_request_is_refused_with_its_fault() {
    let many = format!(r#"{{"options": {{"cards": [{}0]}}}}"#, "0,".repeat(50_000));
    for (json, fault) in [
        (r#"{"player": 2}"#, "player"),
        (r#"{"clock": {"bank": true}}"#, "clock.bank"),
        (r#"{"options": {"target": 1, "target": 2}}"#, r#"it gives "target" twice"#),
        (r#"{"game": "#, "EOF while parsing"),
        (&many, "it has over 50000 JSON values"),
    ] {
        let refusal = CODEC.read(json).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn commas_inside_a_string_do_not_count_as_values() {
    let text = "\",".repeat(60_000);
    assert_eq!(read(json!({"game": text})).game, text);
}

#[test]
fn whole_numbers_stay_integers_on_their_way_through_a_struct() {
    let options = json!({"cards": [{"id": 1, "name": "x"}], "flag": true, "half": 0.5, "no": null});
    let encoded = json_as_struct(options.as_object().unwrap()).encode_to_vec();
    assert_eq!(struct_as_json(&encoded).unwrap(), options.to_string());
}
