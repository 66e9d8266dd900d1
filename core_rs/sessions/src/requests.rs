//! Reads the requests that carry moves.

use croupier_wire::pb;
use croupier_wire::pb::make_move_request::Form;
use prost::Message;
use prost::bytes::Bytes;
use prost::encoding::decode_key;

use crate::change::{Change, Operation};
use crate::fields::{check_session_id, is_repeatable};
use crate::moves::MoveRequest;
use crate::refusal::{Refusal, refuse};
use crate::secrets::{self, TokenHash};
use crate::updates::UpdateContents;

/// The most moves, follows and unfollows in one message.
pub const MAX_BATCH_ITEMS: usize = 1000;

/// A `MultiplexRequest`, or a `BatchMakeMovesRequest`, which has the same first fields. The moves
/// and follows stay encoded, so that they are counted before decoding, and a bad one fails alone.
#[derive(Message)]
pub struct BatchRequest {
    #[prost(bytes = "bytes", repeated, tag = "1")]
    pub moves: Vec<Bytes>,
    #[prost(message, optional, tag = "2")]
    pub omit: Option<pb::Omit>,
    #[prost(bytes = "bytes", repeated, tag = "3")]
    pub follows: Vec<Bytes>,
    #[prost(uint64, repeated, tag = "4")]
    pub unfollows: Vec<u64>,
}

impl BatchRequest {
    pub fn read(encoded: &[u8]) -> Result<BatchRequest, Refusal> {
        let (mut batch, mut rest) = (BatchRequest::default(), Bytes::copy_from_slice(encoded));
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

/// Reads an encoded `MakeMoveRequest`, and returns the session's id and the requested change.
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
    // The request is encoded again for the digest, so that a retry matches through any client or transport.
    let request = is_repeatable(&asked.request_id)?
        .then(|| secrets::digest("MakeMoveRequest", &asked.encode_to_vec()));
    let form = given(asked.form)?;
    let contents = UpdateContents { omit, with_observation: asked.with_observation };
    let operation = Operation::Move(MoveRequest {
        form,
        decision: asked.decision,
        arrived_ms,
        contents,
        number,
    });
    Ok((asked.session_id, Change { operation, request, token: TokenHash::new(&asked.token) }))
}

pub fn given(form: Option<Form>) -> Result<Form, Refusal> {
    let Some(form) = form else {
        refuse!(BAD_REQUEST, "the move is missing: give move, action_id or text");
    };
    Ok(form)
}
