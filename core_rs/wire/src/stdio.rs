//! The lines of JSON that a `stdio:` bot reads, and the lines with which it answers.

use croupier_rules::Seed;
use prost::Message;
use serde::Serialize;
use serde_json::{Value, json};

use crate::json::struct_as_map;
use crate::{MoveForm, from_view, pb};

#[derive(Serialize)]
struct DecisionLine<'a> {
    action_ids: &'a [u32],
    moves: Vec<&'a str>,
    /// Text, since JavaScript rounds numbers of 64 bits.
    game_id: Option<String>,
    seat: Option<&'a u32>,
    seconds_left: Option<&'a f64>,
    options: Value,
    events: &'a [pb::Event],
    view: Option<&'a pb::View>,
}

/// The line that asks for the move of a message's only decision.
pub fn decision_line(decision: &pb::Decisions) -> Vec<u8> {
    let fields = DecisionLine {
        action_ids: &decision.action_ids,
        moves: move_texts(decision).collect(),
        game_id: decision.game_ids.first().map(u64::to_string),
        seat: decision.seats.first(),
        seconds_left: decision.seconds_left.first(),
        options: options(decision),
        events: decision.events.first().map_or(&[], |events| &events.events),
        view: decision.views.first(),
    };
    let mut line = serde_json::to_vec(&fields).expect("our own messages can be written as JSON");
    line.push(b'\n');
    line
}

pub fn result_line(result: &pb::GameResult) -> Vec<u8> {
    let outcome = json!({ "scores": result.scores, "ranks": result.ranks });
    let line =
        json!({ "game_id": result.game_id.to_string(), "seat": result.seat, "result": outcome });
    format!("{line}\n").into_bytes()
}

/// The move in a line of a bot's output, which may be a JSON string or start with a byte order mark.
pub fn answer_in(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.trim_start_matches('\u{feff}').trim().trim_matches('"').to_owned()
}

/// A bot's answer, an action id or a move's notation, as the message that a remote bot would send.
pub fn answers_of(answer: &str) -> pb::Answers {
    let id = answer.parse().ok();
    let texts = id.is_none().then(|| (0, answer.to_owned())).into_iter().collect();
    pb::Answers { action_ids: vec![id.unwrap_or_default()], texts, ..Default::default() }
}

pub fn is_legal(decision: &pb::Decisions, answer: &str) -> bool {
    if let Ok(id) = answer.parse() {
        return decision.action_ids.contains(&id);
    }
    // A move has other spellings than the listed one, and only the rules know them.
    let is_played = || {
        let (options, seed) = (options(decision).to_string(), Seed::Key([0; 32]));
        let mut table = from_view(&encoded_view(decision), Some(&options), seed).ok()?;
        let seat = table.seat((*decision.seats.first()?).into()).ok()?;
        table.play(seat, MoveForm::Text(answer)).ok()
    };
    move_texts(decision).any(|text| text == answer) || is_played().is_some()
}

fn move_texts(decision: &pb::Decisions) -> impl Iterator<Item = &str> {
    decision.legal_moves.iter().flat_map(|legal| &legal.moves).map(|each| each.text.as_str())
}

fn options(decision: &pb::Decisions) -> Value {
    struct_as_map(decision.options.clone().unwrap_or_default()).unwrap_or_default().into()
}

fn encoded_view(decision: &pb::Decisions) -> Vec<u8> {
    decision.views.first().map(Message::encode_to_vec).unwrap_or_default()
}
