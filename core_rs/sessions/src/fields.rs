//! Checks and converts single fields of protobuf messages.

use std::collections::BTreeMap;

use croupier_bots::Bot;
use croupier_rules::CauseArgument;
use pbjson_types::Duration;
use prost_types::Timestamp;

use crate::causes;
use crate::refusal::{Refusal, refuse};

/// The shortest time limit of a clock, and the least time that can be added to a clock.
pub(crate) const SHORTEST_TIME_MS: i64 = 100;
const LONGEST_TIME_MS: i64 = 30 * 24 * 3600 * 1000;
pub(crate) const SESSION_ID_LENGTH: usize = 24;
const LONGEST_NAME: usize = 64;
const LONGEST_SITE_TEXT: usize = 128;
const MOST_LABELS: usize = 16;

/// Checks a player's display name, and returns it without surrounding spaces.
pub fn name(text: &str) -> Result<String, Refusal> {
    let length = text.chars().count();
    if length > LONGEST_NAME {
        refuse!(BAD_REQUEST: causes::name_too_long(LONGEST_NAME, length));
    }
    if !is_one_line(text) {
        refuse!(BAD_REQUEST: causes::name_not_one_line());
    }
    Ok(text.trim().into())
}

/// Checks a built-in bot's name and time limit, and returns the name in its standard form. An empty
/// name, which means no bot, stays empty.
pub(crate) fn bot(name: &str, max_ms: u32) -> Result<String, Refusal> {
    if name.is_empty() {
        return Ok(String::new());
    }
    let bot: Bot = name.parse()?;
    bot.within(max_ms)?;
    Ok(bot.to_string())
}

pub fn check_player_id(id: &str) -> Result<(), Refusal> {
    check_site_text(id, "a player's id")
}

pub fn check_queue_name(name: &str) -> Result<(), Refusal> {
    check_site_text(name, "a queue's name")
}

pub(crate) fn check_labels(labels: &BTreeMap<String, String>) -> Result<(), Refusal> {
    if labels.len() > MOST_LABELS {
        refuse!(BAD_REQUEST, "a session has at most {MOST_LABELS} labels, not {}", labels.len());
    }
    labels.iter().try_for_each(|(name, value)| {
        check_site_text(name, "a label's name").and(check_site_text(value, "a label"))
    })
}

/// A site's ids and labels are stored and compared exactly as given, so they are only checked.
fn check_site_text(text: &str, what: &str) -> Result<(), Refusal> {
    if !(1..=LONGEST_SITE_TEXT).contains(&text.chars().count()) || !is_one_line(text) {
        refuse!(BAD_REQUEST, "{what} is one line of 1 to {LONGEST_SITE_TEXT} characters");
    }
    Ok(())
}

fn is_one_line(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'))
}

/// Converts a request's duration, which must lie between `least_ms` and 30 days.
pub(crate) fn milliseconds(
    time: Duration,
    field: CauseArgument,
    least_ms: i64,
) -> Result<i64, Refusal> {
    let ms = time.seconds.saturating_mul(1000).saturating_add((time.nanos / 1_000_000).into());
    if !(least_ms..=LONGEST_TIME_MS).contains(&ms) {
        refuse!(BAD_REQUEST: causes::time_out_of_range(field, least_ms));
    }
    Ok(ms)
}

pub(crate) fn duration(ms: i64) -> Duration {
    Duration { seconds: ms.div_euclid(1000), nanos: ms.rem_euclid(1000) as i32 * 1_000_000 }
}

pub(crate) fn timestamp(ms: i64) -> Timestamp {
    let Duration { seconds, nanos } = duration(ms);
    Timestamp { seconds, nanos }
}

pub fn check_session_id(id: &str) -> Result<(), Refusal> {
    if id.is_empty() {
        refuse!(BAD_REQUEST, "session_id is missing");
    }
    if id.len() != SESSION_ID_LENGTH
        || !id.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
    {
        refuse!(SESSION_NOT_FOUND: causes::no_such_session(CauseArgument::quoted(id)));
    }
    Ok(())
}

/// Whether a request has a request id, by which a retry is recognised. Tokens are derived from the
/// request, so an id that is short enough to guess is refused.
pub fn is_repeatable(request_id: &str) -> Result<bool, Refusal> {
    match request_id.chars().count() {
        0 => Ok(false),
        16..=128 => Ok(true),
        _ => refuse!(BAD_REQUEST, "request_id takes 16 to 128 random characters, such as a UUID"),
    }
}
