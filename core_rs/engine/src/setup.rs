use serde_json::{Map, Value};

use crate::error::refuse;
use crate::numbers::respell_whole;
use crate::{Error, Game, Options, Seed};

/// Where a game's chance comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Chance {
    /// A seed that nobody chose. Records carry its commitment.
    Secret(Seed),
    /// A seed that the creator chose.
    Seeded(Seed),
    /// A deal that the creator wrote out.
    Dealt(Value),
}

/// All that fixes a game before its first move.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub players: usize,
    pub options: Map<String, Value>,
    pub chance: Chance,
}

impl Setup {
    pub fn seeded(players: usize, seed: Seed) -> Setup {
        Setup { players, options: Map::new(), chance: Chance::Seeded(seed) }
    }

    pub fn with_option(mut self, name: &str, value: impl Into<Value>) -> Setup {
        self.options.insert(name.to_owned(), value.into());
        self
    }

    /// Checks the player count and the options, which it respells in their standard form.
    pub fn rules<G: Game>(&mut self) -> Result<G, Error> {
        let info = G::INFO;
        if !info.players.contains(&self.players) {
            let (fewest, most) = info.players.into_inner();
            refuse!(Setup, "{} takes {fewest} to {most} players, not {}", info.name, self.players);
        }
        let options = Options::read(info.options, &self.options)?;
        let game = G::new(self.players, &options)?;
        self.options = options.into_json();
        Ok(game)
    }

    pub(crate) fn opening<G: Game>(&self, game: &G) -> Result<G::State, Error> {
        match &self.chance {
            Chance::Secret(seed) | Chance::Seeded(seed) => Ok(game.shuffle(&mut seed.generator())),
            Chance::Dealt(deal) => match serde::Deserialize::deserialize(deal) {
                Ok(deal) => game.start(&deal),
                Err(cause) => {
                    let cause: String = cause.to_string().chars().take(200).collect();
                    refuse!(Setup, "the deal is not one of {}: {cause}", G::INFO.name)
                }
            },
        }
    }
}

impl Chance {
    /// From a creator's optional seed and deal; with neither, a secret seed.
    pub fn choose(seed: Option<&Value>, deal: Option<Value>) -> Result<Chance, Error> {
        let mut given = [seed.cloned(), deal];
        given.iter_mut().flatten().for_each(respell_whole);
        match given {
            [Some(_), Some(_)] => refuse!(Setup, "give a seed or a deal, not both"),
            [Some(seed), None] => Seed::from_json(&seed).map(Chance::Seeded),
            [None, Some(deal)] => Ok(Chance::Dealt(deal)),
            [None, None] => Ok(Chance::Secret(Seed::secret())),
        }
    }

    /// Whether the creator chose the deal, and so may know it.
    pub fn is_supplied(&self) -> bool {
        !matches!(self, Chance::Secret(_))
    }
}
