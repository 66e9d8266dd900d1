use std::marker::PhantomData;

use croupier_bots::Bot;
use croupier_rules::{Error, OptionKind, OptionSpec, Position, Record, Seed, Setup, Table};

use crate::from_view::ShownSetup;
use crate::messages;
use crate::pb::option_info as option;
use crate::registry::RegisteredGame;
use crate::{AnyTable, pb};
#[cfg(not(target_family = "wasm"))]
use {
    crate::{AnyArena, AnyEnvironments},
    croupier_arena::{Arena, ArenaSettings, Environments, PlayoutCount, random_playouts},
    croupier_bots::training::Trainable,
    croupier_rules::{FastRandom, refuse},
    std::sync::Arc,
};

/// A game whose name is known only at run time.
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;
    fn options(&self) -> &'static [OptionSpec];
    fn info(&self) -> pb::GameInfo;
    /// The codes and English texts of the game's refusals and tie-breaks, and those of its hints.
    /// Left out of WebAssembly, where nothing reads the tables and they would add to the download.
    #[cfg(not(target_family = "wasm"))]
    fn wordings(&self) -> [&'static [croupier_rules::Wording]; 2];
    fn variant(&self, setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error>;
    fn open(&self, setup: Setup) -> Result<Box<dyn AnyTable>, Error>;
    fn replay(&self, record: Record) -> Result<Box<dyn AnyTable>, Error>;
    fn arrange(&self, position: &Position, seed: Seed) -> Result<Box<dyn AnyTable>, Error>;
    #[cfg(not(target_family = "wasm"))]
    fn score(&self, position: &Position) -> Result<pb::ScoreSheet, Error>;
    fn shown_setup(&self, table: &pb::view::Table) -> Option<ShownSetup>;
    #[cfg(not(target_family = "wasm"))]
    fn arena(&self, setup: Setup, settings: ArenaSettings) -> Result<Arc<dyn AnyArena>, Error>;
    #[cfg(not(target_family = "wasm"))]
    fn environments(
        &self,
        setup: Setup,
        games: usize,
        opponents: Option<Bot>,
        threads: usize,
    ) -> Result<Box<dyn AnyEnvironments>, Error>;
    #[cfg(not(target_family = "wasm"))]
    fn random_playouts(&self, setup: Setup, games: u64, seed: u64) -> Result<PlayoutCount, Error>;
    /// Builds the rules for `setup`, and calls `work` with their interface for the trainer.
    #[cfg(not(target_family = "wasm"))]
    fn train(
        &self,
        setup: Setup,
        work: &mut dyn FnMut(&dyn Trainable) -> Result<(), Error>,
    ) -> Result<(), Error>;

    #[cfg(not(target_family = "wasm"))]
    fn draw(&self, view: &pb::View, names: &[String], coloured: bool) -> Option<String>;
    #[cfg(not(target_family = "wasm"))]
    fn narrate(&self, event: &pb::event::Kind, view: &pb::View, names: &[String])
    -> Option<String>;
}

impl<G: RegisteredGame> AnyGame for PhantomData<fn() -> G> {
    fn name(&self) -> &'static str {
        G::INFO.name
    }

    fn options(&self) -> &'static [OptionSpec] {
        G::INFO.options
    }

    fn info(&self) -> pb::GameInfo {
        let (fewest, most) = G::INFO.players.into_inner();
        let plain = Setup::seeded(fewest, Seed::Number(0)).rules::<G>();
        pb::GameInfo {
            name: G::INFO.name.into(),
            title: G::INFO.title.into(),
            min_players: fewest as u32,
            max_players: most as u32,
            options: G::INFO.options.iter().map(option_info).collect(),
            catalogue: Some(pb::Catalogue { game: plain.ok().map(|game| game.catalogue()) }),
            bots: Bot::NAMES.map(String::from).into(),
            levels: Bot::levels().map(|level| level.to_string()).collect(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn wordings(&self) -> [&'static [croupier_rules::Wording]; 2] {
        [G::CAUSES, G::HINTS]
    }

    fn variant(&self, setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        G::variant(setup)
    }

    fn open(&self, setup: Setup) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::<G>::new(setup)?))
    }

    fn replay(&self, record: Record) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::<G>::from_record(record)?))
    }

    fn arrange(&self, position: &Position, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::<G>::from_position(position, seed)?))
    }

    #[cfg(not(target_family = "wasm"))]
    fn score(&self, position: &Position) -> Result<pb::ScoreSheet, Error> {
        Ok(pb::ScoreSheet {
            seats: position.score::<G>()?.into_iter().map(messages::seat_score).collect(),
        })
    }

    fn shown_setup(&self, table: &pb::view::Table) -> Option<ShownSetup> {
        G::shown_setup(table)
    }

    #[cfg(not(target_family = "wasm"))]
    fn arena(&self, setup: Setup, settings: ArenaSettings) -> Result<Arc<dyn AnyArena>, Error> {
        Ok(Arc::new(Arena::<G>::new(setup, settings, G::labels)?))
    }

    #[cfg(not(target_family = "wasm"))]
    fn environments(
        &self,
        mut setup: Setup,
        games: usize,
        opponents: Option<Bot>,
        threads: usize,
    ) -> Result<Box<dyn AnyEnvironments>, Error> {
        Ok(Box::new(Environments::<G>::new(setup.rules()?, games, opponents, threads)))
    }

    #[cfg(not(target_family = "wasm"))]
    fn random_playouts(
        &self,
        mut setup: Setup,
        games: u64,
        seed: u64,
    ) -> Result<PlayoutCount, Error> {
        Ok(random_playouts(&setup.rules::<G>()?, games, &mut FastRandom::new(seed)))
    }

    #[cfg(not(target_family = "wasm"))]
    fn train(
        &self,
        mut setup: Setup,
        work: &mut dyn FnMut(&dyn Trainable) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match setup.rules::<G>()?.trainable() {
            Some(game) => work(game),
            None => refuse!(Setup, "{} has no features for a network to learn from", G::INFO.title),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn draw(&self, view: &pb::View, names: &[String], coloured: bool) -> Option<String> {
        G::draw(view, names, coloured)
    }

    #[cfg(not(target_family = "wasm"))]
    fn narrate(
        &self,
        event: &pb::event::Kind,
        view: &pb::View,
        names: &[String],
    ) -> Option<String> {
        G::narrate(event, view, names)
    }
}

fn option_info(spec: &OptionSpec) -> pb::OptionInfo {
    let names = |names: &[&str]| option::Names {
        names: names.iter().map(|&name| name.into()).collect(),
        per_seat: matches!(spec.kind, OptionKind::BySeat(..)),
    };
    let kind = match spec.kind {
        OptionKind::Flag => option::Kind::Flag(option::Flag {}),
        OptionKind::Number { min, max, default } => {
            option::Kind::Number(option::Number { min, max, default_value: default })
        }
        OptionKind::Table(_) => option::Kind::Table(option::Table {}),
        OptionKind::Choice(choices) => option::Kind::Choice(names(choices)),
        OptionKind::List(choices) | OptionKind::BySeat(choices, _) => {
            option::Kind::List(names(choices))
        }
    };
    pb::OptionInfo {
        name: spec.name.into(),
        description: spec.description.into(),
        kind: Some(kind),
    }
}
