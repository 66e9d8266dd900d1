//! Checks and converts single fields of protobuf messages.

use croupier_rules::CauseArgument;
use prost_types::{Duration, Timestamp};

use crate::causes;
use crate::refusal::{Refusal, refuse};

/// The shortest time limit of a clock, and the least time that can be added to a clock.
pub(crate) const SHORTEST_TIME_MS: i64 = 100;
const LONGEST_TIME_MS: i64 = 30 * 24 * 3600 * 1000;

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
    if id.len() != 24 || !id.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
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
