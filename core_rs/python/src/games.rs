//! The extension's free functions: the list of games, bot names, scoring, playouts and drawing.

use std::collections::BTreeMap;

use croupier_bots::Bot;
use croupier_rules::Wording;
use croupier_rules::{Error, Seed, Setup};
use croupier_wire::entropy::secret_seed;
use croupier_wire::{pb, registry};
use prost::Message;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::guarded;

pub fn read_setup(json: &str) -> Result<Setup, Error> {
    croupier_wire::read_setup(json, secret_seed)
}

#[pyfunction]
pub fn games() -> Vec<Vec<u8>> {
    registry::GAMES.iter().map(|game| game.info().encode_to_vec()).collect()
}

#[pyfunction]
#[pyo3(signature = (bot, max_ms=None))]
pub fn bot_name(bot: &Bound<PyString>, max_ms: Option<u32>) -> PyResult<String> {
    guarded(|| {
        let bot: Bot = bot.to_string_lossy().parse()?;
        Ok(max_ms.map_or(Ok(bot), |max_ms| bot.within(max_ms))?.to_string())
    })
}

#[pyfunction]
pub fn bot_searches(bot: &str) -> PyResult<bool> {
    guarded(|| Ok(bot.parse::<Bot>()?.searches()))
}

#[pyfunction]
pub fn bot_version(bot: &str) -> PyResult<String> {
    guarded(|| Ok(bot.parse::<Bot>()?.version()))
}

#[pyfunction]
pub fn score(position: &Bound<PyString>) -> PyResult<Vec<u8>> {
    let text = position.to_string_lossy();
    position.py().detach(|| guarded(|| Ok(registry::score(&text)?.encode_to_vec())))
}

#[pyfunction]
pub fn seed_key(seed: &str) -> PyResult<[u8; 32]> {
    guarded(|| Ok(Seed::from_json(&seed.into())?.key()))
}

#[pyfunction]
pub fn random_playouts(
    py: Python,
    game: &str,
    setup: &str,
    games: u64,
    seed: u64,
) -> PyResult<(u64, u64)> {
    py.detach(|| {
        guarded(|| {
            let mut setup = read_setup(setup)?;
            let count = registry::select(game, &mut setup)?.random_playouts(setup, games, seed)?;
            Ok((count.turns, count.decisions))
        })
    })
}

#[pyfunction]
pub fn draw(view: &[u8], names: Vec<String>, coloured: bool) -> PyResult<String> {
    guarded(|| croupier_wire::draw(&decode(view)?, &names, coloured))
}

#[pyfunction]
pub fn narrate(event: &[u8], view: &[u8], names: Vec<String>) -> PyResult<Option<String>> {
    guarded(|| Ok(croupier_wire::narrate(&decode::<pb::Event>(event)?, &decode(view)?, &names)))
}

pub fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M, Error> {
    M::decode(bytes).map_err(|cause| Error::Setup(cause.to_string().into()))
}

/// A cause's code, its English template, and the kind of each parameter.
type Declaration = (&'static str, &'static str, BTreeMap<&'static str, String>);

fn declaration(Wording { code, english, parameters }: Wording) -> Declaration {
    let kinds = parameters.iter().map(|&(name, kind)| (name, format!("{kind:?}").to_lowercase()));
    (code, english, kinds.collect())
}

/// Every cause, grouped by the game or the layer that gives it.
#[pyfunction]
pub fn wordings() -> Vec<(&'static str, Vec<Declaration>)> {
    let mut all = vec![
        ("sessions", croupier_sessions::causes::WORDINGS.to_vec()),
        ("every game", croupier_rules::causes::WORDINGS.to_vec()),
    ];
    for game in registry::GAMES {
        let own = game.wordings().concat();
        if all.iter().all(|(_, listed)| *listed != own) {
            all.push((game.name(), own));
        }
    }
    let declared = |listed: Vec<Wording>| listed.into_iter().map(declaration).collect();
    all.into_iter().map(|(title, listed)| (title, declared(listed))).collect()
}
