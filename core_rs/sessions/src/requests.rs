//! Reads the requests that carry moves.

use croupier_rules::CauseArgument;
use croupier_wire::pb;
use croupier_wire::pb::make_move_request::Form;
use prost::Message;
use prost::bytes::Bytes;
use prost::encoding::decode_key;

use crate::change::Move;
use crate::refusal::refuse;
use crate::updates::Detail;
use crate::{Change, Intent, Refusal, Token, causes, secrets};

/// The most moves, follows and unfollows in one message.
pub const MAX_BATCH_ITEMS: usize = 1000;

/// A `MultiplexRequest`, or a `BatchMakeMovesRequest`, which has the same first fields. Its items
/// are still encoded, so that they are counted before they are read, and each is refused alone.
#[derive(Message)]
pub struct Batch {
    #[prost(bytes = "bytes", repeated, tag = "1")]
    pub moves: Vec<Bytes>,
    #[prost(message, optional, tag = "2")]
    pub omit: Option<pb::Omit>,
    #[prost(bytes = "bytes", repeated, tag = "3")]
    pub follows: Vec<Bytes>,
    #[prost(uint64, repeated, tag = "4")]
    pub unfollows: Vec<u64>,
}

impl Batch {
    pub fn read(encoded: &[u8]) -> Result<Batch, Refusal> {
        let (mut batch, mut rest) = (Batch::default(), Bytes::copy_from_slice(encoded));
        while !rest.is_empty() {
            let field = decode_key(&mut rest).and_then(|(tag, kind)| {
                batch.merge_field(tag, kind, &mut rest, Default::default())
            });
            if field.is_err() {
                refuse!(BAD_REQUEST, "the request is not a valid message of moves");
            }
            if batch.moves.len() + batch.follows.len() + batch.unfollows.len() > MAX_BATCH_ITEMS {
                refuse!(
                    LIMIT_REACHED,
                    "a message holds at most {MAX_BATCH_ITEMS} moves, follows and unfollows"
                );
            }
        }
        Ok(batch)
    }
}

/// The session's id and the change in an encoded `MakeMoveRequest`.
pub fn read_move(
    encoded: &[u8],
    omit: pb::Omit,
    number: Option<u64>,
    arrived_ms: i64,
) -> Result<(String, Change), Refusal> {
    let Ok(asked) = pb::MakeMoveRequest::decode(encoded) else {
        refuse!(BAD_REQUEST, "the request is not a valid MakeMoveRequest");
    };
    check_session_id(&asked.session_id)?;
    // The digest is of our own encoding, so that a repeat matches through any client or transport.
    let request = is_repeatable(&asked.request_id)?
        .then(|| secrets::digest("MakeMoveRequest", &asked.encode_to_vec()));
    let form = given(asked.form)?;
    let detail = Detail { omit, with_observation: asked.with_observation };
    let intent = Intent::Move(Move { form, decision: asked.decision, arrived_ms, detail, number });
    Ok((asked.session_id, Change { intent, request, token: Token::new(&asked.token) }))
}

pub fn given(form: Option<Form>) -> Result<Form, Refusal> {
    let Some(form) = form else {
        refuse!(BAD_REQUEST, "the move is missing: give move, action_id or text");
    };
    Ok(form)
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

/// Whether a request has an id. Tokens are derived from it, so it must be as hard to guess.
pub fn is_repeatable(request_id: &str) -> Result<bool, Refusal> {
    match request_id.chars().count() {
        0 => Ok(false),
        16..=128 => Ok(true),
        _ => refuse!(BAD_REQUEST, "request_id takes 16 to 128 random characters, such as a UUID"),
    }
}
