//! Requests in JSON, and options as a `Struct`.

use std::sync::LazyLock;

use croupier_wire::json::{JsonCodec, json_as_struct, struct_as_json};
use croupier_wire::pb;
use prost::Message;
use serde_json::{Value, json};

static CODEC: LazyLock<JsonCodec> = LazyLock::new(|| {
    let files = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.binpb"));
    JsonCodec::new(files, "croupier.v1.CreateSessionRequest").unwrap()
});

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
