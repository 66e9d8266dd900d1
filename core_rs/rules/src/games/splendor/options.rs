use std::marker::PhantomData;
use std::sync::Arc;

use super::{
    ComponentTables, GemNames, MAX_PLAYERS, Module, Splendor, causes, custom, legal, tables,
};
use crate::refuse;
use crate::{Error, GameInfo, GameOptions, OptionKind, OptionSpec};

const DEFAULT_EDITION: u32 = 2014;

pub(super) const SPLENDOR: GameInfo = GameInfo {
    name: "splendor",
    title: "Splendor",
    players: 2..=MAX_PLAYERS,
    options: &[
        OptionSpec {
            name: "edition",
            description: "The box, by its year: the first, or the one with twelve nobles.",
            kind: OptionKind::Choice(&["2014", "2024"]),
        },
        OptionSpec {
            name: "modules",
            description: "A module of Cities of Splendor. They are played one at a time.",
            kind: OptionKind::List(&["cities", "trading_posts", "strongholds", "orient"]),
        },
        target(15),
        TAKE_FEWER,
        MAX_ROUNDS,
        OptionSpec {
            name: "cards",
            description: "Your own development cards, in place of the published ones.",
            kind: OptionKind::Table(|| custom::card_sheet(&GemNames::CLASSIC)),
        },
        OptionSpec {
            name: "nobles",
            description: "Your own nobles, in place of the published ones.",
            kind: OptionKind::Table(|| custom::noble_sheet(&GemNames::CLASSIC)),
        },
        OptionSpec {
            name: "cities",
            description: "Your own cities, for the Cities module.",
            kind: OptionKind::Table(custom::city_sheet),
        },
    ],
};

pub(super) const fn target(default: u32) -> OptionSpec {
    OptionSpec {
        name: "target",
        description: "The prestige that starts the last round.",
        kind: OptionKind::Number { min: 1, max: 100, default: Some(default) },
    }
}

pub(super) const TAKE_FEWER: OptionSpec = OptionSpec {
    name: "take_fewer",
    description: "A player may take one or two different colours when three are there.",
    kind: OptionKind::Flag,
};

pub(super) const MAX_ROUNDS: OptionSpec = OptionSpec {
    name: "max_rounds",
    description: "After this many rounds the game ends, ranked as it stands.",
    kind: OptionKind::Number { min: 1, max: 1000, default: Some(200) },
};

/// The module that the options ask for, if any.
pub fn module_name(options: &GameOptions) -> Result<Option<String>, Error> {
    let mut names = if options.is_given("modules") { options.list("modules") } else { Vec::new() };
    names.sort();
    names.dedup();
    if names.len() > 1 {
        let names = names.join(" and ");
        refuse!(Setup, "the modules are published to be played one at a time, so not {names}");
    }
    if !names.is_empty() && newer_edition(options).is_some() {
        refuse!(Setup: causes::modules_of_another_edition());
    }
    Ok(names.pop())
}

fn newer_edition(options: &GameOptions) -> Option<u32> {
    let year = options.is_given("edition").then(|| options.choice("edition"))?;
    year.parse().ok().filter(|&year| year != DEFAULT_EDITION)
}

impl<M: Module> Splendor<M> {
    pub(super) fn with_options(
        players: usize,
        options: &GameOptions,
    ) -> Result<Splendor<M>, Error> {
        if module_name(options)?.as_deref() != M::NAME {
            refuse!(Setup, "these are the rules of {}", M::NAME.unwrap_or("the base game"));
        }
        let has_cities = M::CITIES_DEALT > 0;
        if has_cities && (options.is_given("target") || options.is_given("nobles")) {
            refuse!(Setup: causes::cities_replace_target());
        }
        if !has_cities && options.is_given("cities") {
            refuse!(Setup: causes::cities_need_module());
        }
        Ok(Splendor {
            components: Self::components_for(players, options)?,
            newer_edition: newer_edition(options),
            players: players as u8,
            target: options.number("target").unwrap_or_default() as u8,
            max_rounds: options.number("max_rounds").unwrap_or_default() as u16,
            takes: legal::take_table(options.flag("take_fewer")),
            module: PhantomData,
        })
    }

    fn components_for(
        players: usize,
        options: &GameOptions,
    ) -> Result<Arc<ComponentTables>, Error> {
        let [cards, nobles, cities] = ["cards", "nobles", "cities"].map(|name| options.table(name));
        let boxed = newer_edition(options).map_or_else(M::components, |_| tables::box_of_2024());
        if cards.or(nobles).or(cities).is_none() {
            return Ok(Arc::clone(boxed));
        }
        let mut contents = boxed.contents().clone();
        if let Some(rows) = cards {
            (contents.cards, contents.card_names) = custom::cards(rows, M::PALETTE);
            M::add_cards(&mut contents);
        }
        if let Some(rows) = nobles {
            (contents.nobles, contents.noble_names) = custom::nobles(rows, M::PALETTE);
        }
        if let Some(rows) = cities {
            contents.cities = custom::cities(rows);
        }
        custom::check_totals(&contents)?;
        let components = ComponentTables::new::<M>(contents);
        for (kind, wanted, tiles) in [
            ("nobles", M::nobles_dealt(players), components.noble_tiles.count()),
            ("cities", M::CITIES_DEALT, components.city_tiles.count()),
        ] {
            if tiles < wanted {
                refuse!(Setup: causes::too_few_tiles(players, wanted, kind, tiles));
            }
        }
        Ok(components.into())
    }
}
