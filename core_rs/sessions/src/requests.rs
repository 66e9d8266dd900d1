//! Reads the protobuf requests that change a session.

use croupier_wire::pb;
use croupier_wire::pb::make_move_request::Form;
use prost::Message;
use prost::bytes::Bytes;
use prost::encoding::decode_key;

use crate::change::{Change, Operation};
use crate::fields::{self, check_session_id, is_repeatable};
use crate::moves::MoveRequest;
use crate::opening::Occupant;
use crate::refusal::{Refusal, refuse};
use crate::seating::SeatChange;
use crate::secrets::{self, Credentials, OwnerClaim, TokenHash};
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
                refuse!(
                    BAD_REQUEST,
                    "the request is not a valid message: send MultiplexRequest or MakeMovesRequest in binary protobuf"
                );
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
    let asked: pb::MakeMoveRequest = decode("MakeMoveRequest", encoded)?;
    check_session_id(&asked.session_id)?;
    // The request is encoded again for the digest, so that a retry matches through any client or
    // transport.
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

/// Reads a request about seats or proposals, given the name of its message. Returns the session's
/// id and the requested change.
pub fn read_change(
    name: &str,
    encoded: &[u8],
    credentials: &Credentials,
    max_bot_ms: u32,
) -> Result<(String, Change), Refusal> {
    let site_key = credentials.site_key.as_ref();
    let claim = |token: &str| OwnerClaim::new(token, site_key);
    let (mut token, mut request) = (TokenHash::NONE, credentials.request);
    let (session_id, operation) = match name {
        "JoinSessionRequest" => {
            let asked: pb::JoinSessionRequest = decode(name, encoded)?;
            let seat = asked.seat;
            let change = match (&asked.player_id, site_key) {
                (Some(_), _) if !asked.token.is_empty() => {
                    refuse!(BAD_REQUEST, "give a token or a player_id, not both")
                }
                (Some(_), None) => refuse!(KEY_MISSING: crate::causes::key_missing()),
                (Some(id), Some(key)) => {
                    SeatChange::Join { seat, player: Occupant::of_site(key, id, &asked.name)? }
                }
                (None, _) if asked.token.is_empty() => {
                    token = TokenHash::new(&credentials.new_token);
                    let player = Occupant::player(&asked.name, &credentials.new_token)?;
                    SeatChange::Join { seat, player }
                }
                (None, _) => {
                    // Arriving twice changes nothing, so a retry needs no digest.
                    (token, request) = (TokenHash::new(&asked.token), None);
                    SeatChange::Arrive { name: fields::name(&asked.name)? }
                }
            };
            (asked.session_id, Operation::Seat(change))
        }
        "LeaveSessionRequest" => {
            let asked: pb::LeaveSessionRequest = decode(name, encoded)?;
            token = TokenHash::new(&asked.token);
            (asked.session_id, Operation::Seat(SeatChange::Leave))
        }
        "StartSessionRequest" => {
            let asked: pb::StartSessionRequest = decode(name, encoded)?;
            let (owner, bot) = (claim(&asked.owner_token), fields::bot(&asked.bot, max_bot_ms)?);
            (asked.session_id, Operation::Seat(SeatChange::Start { owner, bot }))
        }
        "FreeSeatRequest" => {
            let asked @ pb::FreeSeatRequest { seat, only_if_open, .. } = decode(name, encoded)?;
            let (owner, bot) = (claim(&asked.owner_token), fields::bot(&asked.bot, max_bot_ms)?);
            (asked.session_id, Operation::Seat(SeatChange::Free { owner, seat, bot, only_if_open }))
        }
        "ReissueTokenRequest" => {
            let asked: pb::ReissueTokenRequest = decode(name, encoded)?;
            token = TokenHash::new(&credentials.new_token);
            let change = SeatChange::Reissue { owner: claim(&asked.owner_token), seat: asked.seat };
            (asked.session_id, Operation::Seat(change))
        }
        "ProposeRequest" => {
            let asked: pb::ProposeRequest = decode(name, encoded)?;
            let (claim, proposal) = (claim(&asked.token), asked.proposal.unwrap_or_default());
            (asked.session_id, Operation::Propose { claim, proposal })
        }
        "AnswerOfferRequest" => {
            let asked: pb::AnswerOfferRequest = decode(name, encoded)?;
            token = TokenHash::new(&asked.token);
            (asked.session_id, Operation::AnswerOffer { number: asked.number, agree: asked.agree })
        }
        _ => refuse!(INTERNAL, "a {name} does not change a session"),
    };
    check_session_id(&session_id)?;
    Ok((session_id, Change { operation, request, token }))
}

pub fn decode<M: Message + Default>(name: &str, encoded: &[u8]) -> Result<M, Refusal> {
    M::decode(encoded).or_else(|_| refuse!(BAD_REQUEST, "the request is not a valid {name}"))
}

pub fn given(form: Option<Form>) -> Result<Form, Refusal> {
    let Some(form) = form else {
        refuse!(BAD_REQUEST, "the move is missing: give move, action_id or text");
    };
    Ok(form)
}
