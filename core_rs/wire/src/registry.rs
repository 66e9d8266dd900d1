//! The list of games.

use std::fmt;
use std::marker::PhantomData;

use croupier_rules::splendor::Splendor;
use croupier_rules::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{CauseArgument, causes};
use croupier_rules::{Error, Game, Position, Record, Seed, Setup};

use crate::spreadsheet::read_tables;
use crate::{AnyGame, AnyTable, Wire, pb};

macro_rules! games {
    ($($game:ident $(| $variant:ty)*),* $(,)?) => {
        // The list is a static, as a constant would compile every game again in each crate that
        // uses it.
        pub static GAMES: &[&dyn AnyGame] = &[$(&PhantomData::<fn() -> $game>),*];

        /// A move of any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum AnyMove {
            $($game(<$game as Game>::Move)),*
        }

        impl AnyMove {
            pub fn typed(self) -> pb::Move {
                match self {
                    $(AnyMove::$game(mv) => <$game>::typed_move(mv)),*
                }
            }
        }

        impl fmt::Display for AnyMove {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(AnyMove::$game(mv) => mv.fmt(f)),*
                }
            }
        }

        $(
            games!(@register $game as $game);
            $(games!(@register $variant as $game);)*
        )*
    };
    (@register $rules:ty as $game:ident) => {
        impl RegisteredGame for $rules {
            // Inlining would compile the game again in the caller's crate.
            #[inline(never)]
            fn as_any_game() -> &'static dyn AnyGame {
                &PhantomData::<fn() -> $rules>
            }

            fn erase(mv: Self::Move) -> AnyMove {
                AnyMove::$game(mv)
            }

            fn recover(mv: AnyMove) -> Option<Self::Move> {
                match mv {
                    AnyMove::$game(mv) => Some(mv),
                    _ => None,
                }
            }
        }
    };
}

type SplendorMarvel = Splendor<Marvel>;

// The types after a bar are the module variants that `Wire::variant` may choose for that game.
games!(
    Splendor | Splendor<Cities> | Splendor<TradingPosts> | Splendor<Strongholds> | Splendor<Orient>,
    SevenWonders,
    SplendorMarvel,
);

/// A game in the registry, whose moves convert to and from [`AnyMove`].
pub trait RegisteredGame: Wire {
    fn as_any_game() -> &'static dyn AnyGame;
    fn erase(mv: Self::Move) -> AnyMove;
    fn recover(mv: AnyMove) -> Option<Self::Move>;
}

/// The one game of a WebAssembly module, which sets it as it starts. No other game is linked in.
#[cfg(target_family = "wasm")]
pub static MODULE_GAME: std::sync::OnceLock<&dyn AnyGame> = std::sync::OnceLock::new();

fn games() -> &'static [&'static dyn AnyGame] {
    #[cfg(target_family = "wasm")]
    return MODULE_GAME.get().map_or(&[], std::slice::from_ref);
    #[cfg(not(target_family = "wasm"))]
    GAMES
}

/// The game of that name, in any letter case.
pub fn find(name: &str) -> Result<&'static dyn AnyGame, Error> {
    let found = games().iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| {
        let known: Vec<_> = games().iter().map(|game| game.name()).collect();
        Error::Setup(causes::unknown_game(
            CauseArgument::quoted(name),
            CauseArgument::names(&known),
        ))
    })
}

/// Selects the rules that a game's name and options ask for. Any option that holds the text of a
/// CSV or JSON file is first parsed into rows.
pub fn select(name: &str, setup: &mut Setup) -> Result<&'static dyn AnyGame, Error> {
    let game = find(name)?;
    read_tables(game.options(), setup.options_mut())?;
    Ok(game.variant(setup)?.unwrap_or(game))
}

/// Replays a record of any game. If the record leaves cards out and has no seed, the seed `unknown`
/// deals them.
pub fn replay(json: &str, unknown: Seed) -> Result<Box<dyn AnyTable>, Error> {
    let mut record = Record::from_json_with(json, unknown)?;
    select(&record.game().clone(), record.setup_mut()).map_err(Error::in_record)?.replay(record)
}

/// A game from a position of any game. The seed deals its unknown cards.
pub fn from_position(json: &str, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
    let (game, position) = read_position(json)?;
    game.arrange(&position, seed)
}

#[cfg(not(target_family = "wasm"))]
pub fn score(json: &str) -> Result<pb::ScoreSheet, Error> {
    let (game, position) = read_position(json)?;
    game.score(&position)
}

fn read_position(json: &str) -> Result<(&'static dyn AnyGame, Position), Error> {
    let mut position = Position::from_json(json)?;
    Ok((select(&position.game().clone(), position.setup_mut())?, position))
}
