//! Reads the input as a position, or as edits to a real one, which reach further into the checks.

#![no_main]

use croupier_rules::Seed;
use croupier_wire::registry;
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = match data.split_first_chunk() {
        Some((&[form @ ..b'{', a, b, c, d], edits)) => edited(form, [a, b], [c, d], edits),
        _ => String::from_utf8_lossy(data).into_owned(),
    };
    _ = registry::score(&text);
    if let Ok(table) = registry::from_position(&text, Seed::Number(data.len() as u64)) {
        croupier_fuzz::play_out(table);
    }
});

/// Applies edits to a real position. Each edit takes five bytes: where to edit, the kind of edit,
/// and a number or a part of the donor's position to put there.
fn edited(form: u8, pick: [u8; 2], donor: [u8; 2], edits: &[u8]) -> String {
    let [mut position, donor] = [pick, donor].map(|pick| {
        let table = croupier_fuzz::table(pick);
        let text = table.position(table.to_move().first().filter(|_| form & 1 == 1)).unwrap();
        serde_json::from_str::<Value>(&text).unwrap()
    });
    if form & 2 == 2 {
        position
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["history", "decks"].contains(&&**name));
    }
    let parts = pointers(&donor, String::new());
    for &[a, b, kind, c, d] in edits.as_chunks().0.iter().take(20) {
        let places = pointers(&position, String::new());
        let place = position
            .pointer_mut(&places[usize::from(u16::from_le_bytes([a, b])) % places.len()])
            .unwrap();
        let source = &parts[usize::from(u16::from_le_bytes([c, d])) % parts.len()];
        let part = donor.pointer(source).unwrap().clone();
        match (kind % 8, place) {
            (0, Value::Array(items)) => items.push(part),
            (1, Value::Array(items)) => items.truncate(c.into()),
            (2, Value::Array(items)) if !items.is_empty() => {
                _ = items.remove(usize::from(c) % items.len())
            }
            (0, Value::Object(fields)) => {
                _ = fields.insert(source.rsplit('/').next().unwrap().into(), part)
            }
            (1, Value::Object(fields)) => {
                _ = fields.insert(FIELDS[usize::from(kind / 8) % FIELDS.len()].into(), part)
            }
            (2, Value::Object(fields)) => _ = fields.remove(source.rsplit('/').next().unwrap()),
            (3, Value::Object(fields)) => {
                _ = fields.insert("phase".into(), PHASES[usize::from(c) % PHASES.len()].into())
            }
            (3 | 4, place) => *place = json!(c),
            (5, place) => *place = Value::Null,
            (_, place) => *place = part,
        }
    }
    position.to_string()
}

/// Field names to insert, which real positions seldom or never have.
#[rustfmt::skip]
const FIELDS: [&str; 16] = [
    "discards", "conceded", "last_round", "passes_in_a_row", "free_card_level", "owed", "colours_offered",
    "unopened_posts", "reserved_nobles", "avengers_tile", "city", "used_free_build", "choice", "pile",
    "revived", "names",
];
#[rustfmt::skip]
const PHASES: [&str; 16] = [
    "act", "return_tokens", "choose_noble", "choose_city", "extra_token", "stronghold", "extra_purchase",
    "joker_colour", "free_card", "reserve_noble", "discard", "over", "choose_board", "choose_card",
    "seventh_card", "revive",
];

fn pointers(value: &Value, here: String) -> Vec<String> {
    let inside: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let deeper =
        inside.into_iter().flat_map(|(step, part)| pointers(part, format!("{here}/{step}")));
    deeper.chain([here.clone()]).collect()
}
