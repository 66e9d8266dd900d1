use std::marker::PhantomData;

use croupier_engine::arena::{Arena, Run};
use croupier_engine::bots::Bot;
use croupier_engine::vector::Vector;
use croupier_engine::{
    Error, FastRandom, OptionKind, OptionSpec, PlayoutCount, Record, Seed, Setup, Table,
    random_playouts,
};

use crate::pb::option_info as option;
use crate::registry::Registered;
use crate::{AnyArena, AnyTable, AnyVector, pb};

/// A game whose name is known only at run time.
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;
    fn info(&self) -> pb::GameInfo;
    fn variant(&self, setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error>;
    fn open(&self, setup: Setup) -> Result<Box<dyn AnyTable>, Error>;
    fn replay(&self, record: Record) -> Result<Box<dyn AnyTable>, Error>;
    fn arena(&self, setup: Setup, run: Run) -> Result<Box<dyn AnyArena>, Error>;
    fn vector(
        &self,
        setup: Setup,
        games: usize,
        opponents: Option<Bot>,
        threads: usize,
    ) -> Result<Box<dyn AnyVector>, Error>;
    fn random_playouts(&self, setup: Setup, games: u64, seed: u64) -> Result<PlayoutCount, Error>;
    fn draw(&self, view: &pb::View, names: &[String], coloured: bool) -> Option<String>;
    fn narrate(&self, event: &pb::event::Kind, names: &[String]) -> Option<String>;
}

impl<G: Registered> AnyGame for PhantomData<fn() -> G> {
    fn name(&self) -> &'static str {
        G::INFO.name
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
        }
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

    fn arena(&self, setup: Setup, run: Run) -> Result<Box<dyn AnyArena>, Error> {
        Ok(Box::new(Arena::<G>::new(setup, run)?))
    }

    fn vector(
        &self,
        mut setup: Setup,
        games: usize,
        opponents: Option<Bot>,
        threads: usize,
    ) -> Result<Box<dyn AnyVector>, Error> {
        Ok(Box::new(Vector::<G>::new(setup.rules()?, games, opponents, threads)))
    }

    fn random_playouts(
        &self,
        mut setup: Setup,
        games: u64,
        seed: u64,
    ) -> Result<PlayoutCount, Error> {
        Ok(random_playouts(&setup.rules::<G>()?, games, &mut FastRandom::new(seed)))
    }

    fn draw(&self, view: &pb::View, names: &[String], coloured: bool) -> Option<String> {
        G::draw(view, names, coloured)
    }

    fn narrate(&self, event: &pb::event::Kind, names: &[String]) -> Option<String> {
        G::narrate(event, names)
    }
}

fn option_info(spec: &OptionSpec) -> pb::OptionInfo {
    let names = |names: &[&str]| option::Names {
        names: names.iter().map(|&name| name.into()).collect(),
        per_seat: matches!(spec.kind, OptionKind::BySeat(_)),
    };
    let kind = match spec.kind {
        OptionKind::Flag => option::Kind::Flag(option::Flag {}),
        OptionKind::Number { min, max, default } => {
            option::Kind::Number(option::Number { min, max, default_value: default })
        }
        OptionKind::Table(_) => option::Kind::Table(option::Table {}),
        OptionKind::Choice(choices) => option::Kind::Choice(names(choices)),
        OptionKind::List(choices) | OptionKind::BySeat(choices) => {
            option::Kind::List(names(choices))
        }
    };
    pb::OptionInfo {
        name: spec.name.into(),
        description: spec.description.into(),
        kind: Some(kind),
    }
}
