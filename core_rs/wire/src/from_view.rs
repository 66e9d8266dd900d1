//! Builds a game from a view, such that the view's seat cannot tell it from the real game.

use std::cell::RefCell;

use croupier_rules::{DealSource, Error, PositionMetadata, Seat, Seed, Setup, Table, refuse};
use prost::Message;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{AnyTable, Wire, pb, registry};

/// The number of seats, and the options that a view shows to differ from their defaults.
pub type ShownSetup = (usize, Map<String, Value>);

/// The last view that was read, and the game that was made from it.
struct ViewCache {
    encoded: Vec<u8>,
    options: Option<String>,
    viewer: Option<Seat>,
    shown: ShownSetup,
    table: Box<dyn AnyTable>,
}

thread_local! {
    /// Caches the last view, because a bot draws many samples of one view and reads many views of
    /// one game. Decoding a view takes longer than sampling, and parsing custom components longer
    /// still.
    static VIEW_CACHE: RefCell<Option<ViewCache>> = const { RefCell::new(None) };
}

/// Builds a game from an encoded view. `options` is a JSON object, which may leave out the options
/// that the view shows.
pub fn from_view(
    encoded: &[u8],
    options: Option<&str>,
    seed: Seed,
) -> Result<Box<dyn AnyTable>, Error> {
    VIEW_CACHE.with_borrow_mut(|latest| {
        let old = latest.as_ref().filter(|old| old.options.as_deref() == options);
        if let Some(old) = old.filter(|old| old.encoded == encoded) {
            return old.table.sample(old.viewer, seed);
        }
        let view = decode(encoded)?;
        let Some(table) = &view.table else { refuse!(Setup, "the view has no table") };
        let game = registry::find(&view.game)?;
        let shown = game.shown_setup(table).ok_or_else(wrong_table)?;
        let table = match old
            .filter(|old| old.table.game_name() == game.name() && old.shown == shown)
        {
            Some(old) => old.table.with_view(&view, seed)?,
            None => {
                let mut setup = setup_of(&shown, options)?;
                registry::select(game.name(), &mut setup)?.open(setup)?.with_view(&view, seed)?
            }
        };
        *latest = Some(ViewCache {
            encoded: encoded.into(),
            options: options.map(String::from),
            viewer: view.seat.map(byte).map(Seat),
            shown,
            table: table.copy(),
        });
        Ok(table)
    })
}

pub fn decode(encoded: &[u8]) -> Result<pb::View, Error> {
    pb::View::decode(encoded).map_err(|cause| Error::Setup(cause.to_string().into()))
}

fn setup_of((players, shown): &ShownSetup, given: Option<&str>) -> Result<Setup, Error> {
    let mut options: Map<String, Value> = serde_json::from_str(given.unwrap_or("{}"))
        .map_err(|cause| Error::Setup(format!("the options cannot be read: {cause}").into()))?;
    options.retain(|_, value| !value.is_null());
    for (name, value) in shown {
        if !options.keys().any(|given| given.eq_ignore_ascii_case(name)) {
            options.insert(name.clone(), value.clone());
        }
    }
    Ok(Setup::new(*players, options, DealSource::Seeded(Seed::Number(0))))
}

pub fn with_view<G: Wire>(
    pattern: &Table<G>,
    view: &pb::View,
    seed: Seed,
) -> Result<Table<G>, Error> {
    let game = pattern.game();
    if view.seat >= Some(game.players() as u32) {
        refuse!(Setup, "the view's seat is not at its table");
    }
    let own = |seat| (view.seat == Some(seat)).then_some(view.decision);
    let progress = PositionMetadata {
        conceded: view.conceded.iter().copied().map(byte).collect(),
        conceded_together: view.conceded_together.iter().copied().map(byte).collect(),
        move_count: Some(view.move_count).filter(|&count| count > 0),
        decisions: if view.decision > 0 {
            (0..game.players() as u32).map(own).collect()
        } else {
            Vec::new()
        },
        secret_deal: (!view.deal_supplied).then_some(true),
        names: Vec::new(),
    };
    let misfit = |cause: &dyn std::fmt::Display| {
        Error::Setup(format!(
            "the view is not of a game with these options: {cause}; a game's own cards, nobles or cities must be given as options"
        ).into())
    };
    let table =
        pattern.with_layout(&game.layout(view)?, progress, seed).map_err(|cause| misfit(&cause))?;
    match game.disagreement(view, table.state()) {
        Some(part) => Err(misfit(&format_args!("it has other {part}"))),
        None => Ok(table),
    }
}

/// The phase of a position that has the name of this protobuf value, as `return_tokens` has that of
/// `SPLENDOR_PHASE_RETURN_TOKENS`. It is `None` for the unspecified phase of a finished game.
pub fn phase_name<Name: DeserializeOwned>(value: &str) -> Option<Name> {
    serde_json::from_value(value.split_once("_PHASE_")?.1.to_ascii_lowercase().into()).ok()
}

pub fn wrong_table() -> Error {
    Error::Setup("the view's table is not of its game".into())
}

/// Narrows a number to a byte. A number that is too large becomes 255, which the rules refuse.
pub fn byte(number: u32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}
