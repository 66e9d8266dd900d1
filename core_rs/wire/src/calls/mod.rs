//! The calls of a WebAssembly module. Each is read from JSON, and answered with one of the
//! protocol's messages or with text.
//!
//! A call carries its whole game, as a start and a list of moves, and the module keeps nothing that
//! it cannot rebuild. So JavaScript has nothing to free, and after a panic it starts a new instance
//! and has lost no game.

mod recipe;
mod search;

use croupier_bots::Bot;
use croupier_rules::{Cause, Error, Seat};
use prost::Message;
use serde::Deserialize;

pub use self::search::Searches;

use self::recipe::{Base64, Recipe, SentMove};
use self::search::Search;
use crate::framing::SinglePass;
use crate::{AnyTable, messages, pb, preview, registry};

/// A call's answer, or an encoded `Refusal`.
pub type Answer = Result<Vec<u8>, Vec<u8>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    Info(String),
    UsesNetwork(String),
    Preview { view: Base64, options: Option<String>, r#move: SentMove },
    Game(Recipe, Question),
}

/// What a call asks about a game. No question changes the game.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// Only checks that the game can be built.
    Nothing,
    View(Option<i64>),
    Events(Option<i64>),
    LegalMoves(i64),
    Blocked(i64),
    Check(i64, SentMove),
    Catalogue,
    Record,
    Position(Option<i64>),
    Search(Search),
}

pub fn answer(json: &[u8], searches: &Searches) -> Answer {
    let call = serde_json::from_slice(json).map_err(|cause| {
        // The place is in a text that the caller never saw.
        let text = cause.to_string();
        let fault = text.rsplit_once(" at line ").map_or(&*text, |(fault, _)| fault);
        refusal_of("BAD_REQUEST", &format!("an argument is wrong: {fault}").into()).encode_to_vec()
    })?;
    let answered = match call {
        Call::Info(game) => registry::find(&game).map(|game| game.info().encode_to_vec()),
        Call::UsesNetwork(bot) => bot.parse().map(|bot: Bot| vec![bot.uses_network().into()]),
        Call::Preview { view, options, r#move } => {
            preview(&view.0, options.as_deref(), r#move.form()).map(|view| view.encoded())
        }
        Call::Game(recipe, question) => recipe.with_table(|table| question.answer(table, searches)),
    };
    answered.map_err(encoded_refusal)
}

pub fn encoded_refusal(error: Error) -> Vec<u8> {
    refusal(error).encode_to_vec()
}

fn refusal(error: Error) -> pb::Refusal {
    refusal_of(messages::reason(&error), error.cause())
}

fn refusal_of(reason: &str, cause: &Cause) -> pb::Refusal {
    const INVALID_ARGUMENT: i32 = 3;
    const FAILED_PRECONDITION: i32 = 9;
    pb::Refusal {
        code: if reason == "OUT_OF_TURN" { FAILED_PRECONDITION } else { INVALID_ARGUMENT },
        reason: reason.into(),
        message: cause.to_string(),
        cause: Some(messages::cause(cause)),
        retry_delay: None,
    }
}

impl Question {
    fn answer(self, table: &dyn AnyTable, searches: &Searches) -> Result<Vec<u8>, Error> {
        const ALL: pb::Omit = pb::Omit { view: true, legal_moves: true, events: true };
        let viewer = |seat: Option<i64>| seat.map(|seat| table.seat(seat)).transpose();
        let update = |viewer, omit| {
            let mut update = Vec::new();
            table.write_update(viewer, omit, &mut update);
            update
        };
        Ok(match self {
            Question::Nothing => Vec::new(),
            Question::View(seat) => table.view(viewer(seat)?).encoded(),
            Question::Events(seat) => update(viewer(seat)?, pb::Omit { events: false, ..ALL }),
            Question::LegalMoves(seat) => {
                update(Some(table.seat(seat)?), pb::Omit { legal_moves: false, ..ALL })
            }
            Question::Blocked(seat) => {
                let blocked = table.blocked(table.seat(seat)?);
                pb::ListLegalMovesResponse { blocked, ..Default::default() }.encode_to_vec()
            }
            Question::Check(seat, mv) => check(table, table.seat(seat)?, &mv).encode_to_vec(),
            Question::Catalogue => table.catalogue().encoded(),
            Question::Record => table.record().into_json().into(),
            Question::Position(seat) => table.position(viewer(seat)?)?.into(),
            Question::Search(search) => search.run(table, searches)?,
        })
    }
}

fn check(table: &dyn AnyTable, seat: Seat, mv: &SentMove) -> pb::CheckMoveResponse {
    let mut after = table.copy();
    match after.play(seat, mv.form()) {
        Ok(()) => {
            let (_, text) = after.moves_since(table.move_count()).swap_remove(0);
            pb::CheckMoveResponse { r#move: table.as_listed(seat, &text), refusal: None }
        }
        Err(error) => pb::CheckMoveResponse { r#move: None, refusal: Some(refusal(error)) },
    }
}
