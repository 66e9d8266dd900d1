pub mod numbers;
pub mod options;
pub mod sheet;

use getset::{CopyGetters, Getters};
use serde_json::{Map, Value};

use crate::causes;
use crate::refuse;
use crate::setup::numbers::respell_whole;
use crate::{Error, Game, GameOptions, OptionKind, OptionSpec, Seed};

/// Where a game's deal comes from: a secret seed, a chosen seed, or cards that were written out.
#[derive(Clone, Debug, PartialEq)]
pub enum DealSource {
    /// A random seed that nobody chose. Records carry its SHA-256 commitment.
    Secret(Seed),
    /// A seed that the creator chose.
    Seeded(Seed),
    /// A deal that the creator wrote out.
    Dealt(Value),
    /// A deal that may leave cards out, with the seed that deals the missing cards. A table
    /// replaces it with the completed deal.
    PartlyDealt { deal: Value, seed: Seed, is_seed_chosen: bool },
}

/// Everything that fixes a game before its first move: players, options, and a seed or a deal.
#[derive(Clone, Debug, PartialEq, CopyGetters, Getters)]
pub struct Setup {
    /// The number of seats.
    #[getset(get_copy = "pub")]
    pub(crate) players: usize,
    /// The options that were set.
    #[getset(get = "pub")]
    pub(crate) options: Map<String, Value>,
    #[doc(hidden)]
    #[getset(get = "pub")]
    pub(crate) chance: DealSource,
}

impl Setup {
    #[doc(hidden)]
    pub fn new(players: usize, options: Map<String, Value>, chance: DealSource) -> Setup {
        Setup { players, options, chance }
    }

    #[doc(hidden)]
    pub fn options_mut(&mut self) -> &mut Map<String, Value> {
        &mut self.options
    }

    /// A game for that many players, shuffled from the seed, with the default options.
    pub fn seeded(players: usize, seed: Seed) -> Setup {
        Setup { players, options: Map::new(), chance: DealSource::Seeded(seed) }
    }

    /// Sets one of the game's options, such as `modules` of Splendor.
    pub fn with_option(mut self, name: &str, value: impl Into<Value>) -> Setup {
        self.options.insert(name.to_owned(), value.into());
        self
    }

    /// Prepares options that come from a record. A record omits zeros from tables of components, so
    /// a missing column means 0 there, and not the column's default.
    #[doc(hidden)]
    pub fn read_as_recorded(&mut self, specs: &[OptionSpec]) {
        for (name, value) in &mut self.options {
            let spec = specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
            if let Some(OptionKind::Table(sheet)) = spec.map(|spec| spec.kind) {
                sheet().keep_zeros(value);
            }
        }
    }

    /// Builds the rules for this set-up, or says what is wrong with the player count or the
    /// options.
    pub fn rules<G: Game>(&mut self) -> Result<G, Error> {
        let info = G::INFO;
        if !info.players.contains(&self.players) {
            let (fewest, most) = info.players.into_inner();
            refuse!(Setup: causes::wrong_player_count(info.name, fewest, most, self.players));
        }
        let options = GameOptions::read(info.options, &self.options)?;
        let game = G::new(self.players, &options)?;
        self.options = options.into_json();
        Ok(game)
    }
}

impl DealSource {
    /// Reads a creator's optional seed and deal. `secret` supplies a seed if one is needed and none
    /// was given.
    pub fn choose(
        seed: Option<&Value>,
        deal: Option<Value>,
        secret: impl FnOnce() -> Seed,
    ) -> Result<DealSource, Error> {
        let mut given = [seed.cloned(), deal];
        given.iter_mut().flatten().for_each(respell_whole);
        let [seed, deal] = given;
        Ok(match (seed.as_ref().map(Seed::from_json).transpose()?, deal) {
            (Some(seed), None) => DealSource::Seeded(seed),
            (None, None) => DealSource::Secret(secret()),
            (seed, Some(deal)) => DealSource::PartlyDealt {
                deal,
                is_seed_chosen: seed.is_some(),
                seed: seed.unwrap_or_else(secret),
            },
        })
    }

    /// Completes a partial deal by dealing its missing cards. Other sources are returned unchanged.
    pub(crate) fn completed<G: Game>(self, game: &G) -> Result<DealSource, Error> {
        let DealSource::PartlyDealt { deal: given, seed, is_seed_chosen } = self else {
            return Ok(self);
        };
        let mut deal = read_deal::<G>(&given)?;
        if game.complete(&mut deal, &mut seed.dealer()) {
            return Ok(DealSource::Dealt(
                serde_json::to_value(deal).expect("a deal has only string keys"),
            ));
        }
        if is_seed_chosen {
            refuse!(Setup, "give a seed or a deal, not both, unless the deal leaves cards out");
        }
        Ok(DealSource::Dealt(given))
    }

    pub(crate) fn opening<G: Game>(&self, game: &G) -> Result<G::State, Error> {
        match self {
            DealSource::Secret(seed) | DealSource::Seeded(seed) => {
                Ok(game.shuffle(&mut seed.generator()))
            }
            DealSource::Dealt(deal) | DealSource::PartlyDealt { deal, .. } => {
                game.start(&read_deal::<G>(deal)?)
            }
        }
    }

    /// Whether the creator chose the deal, and so may know it.
    pub fn is_supplied(&self) -> bool {
        !matches!(self, DealSource::Secret(_))
    }
}

fn read_deal<G: Game>(deal: &Value) -> Result<G::Deal, Error> {
    serde_path_to_error::deserialize(deal).map_err(|cause| {
        let place = if cause.path().iter().count() == 0 {
            String::new()
        } else {
            format!(", in {:.50}", cause.path().to_string())
        };
        let cause = format!("{:.200}{place}", cause.inner().to_string());
        Error::Setup(format!("the deal is not one of {}: {cause}", G::INFO.name).into())
    })
}
