//! The list of games.

use std::fmt;
use std::marker::PhantomData;

use croupier_engine::splendor::Splendor;
use croupier_engine::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use croupier_engine::wonders::SevenWonders;
use croupier_engine::{Error, Game, Record, Setup};

use crate::{AnyGame, AnyTable, Wire, pb};

macro_rules! games {
    ($($game:ident $(| $variant:ty)*),* $(,)?) => {
        // As a constant, it would be compiled anew, with every game, in each crate that names it.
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
        impl Registered for $rules {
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

// After a bar come the rules that `Wire::variant` may choose for a game of that name.
games!(
    Splendor | Splendor<Cities> | Splendor<TradingPosts> | Splendor<Strongholds> | Splendor<Orient>,
    SevenWonders,
    SplendorMarvel,
);

/// A game in the list.
pub trait Registered: Wire {
    fn erase(mv: Self::Move) -> AnyMove;
    fn recover(mv: AnyMove) -> Option<Self::Move>;
}

/// The game of that name, in any letter case.
pub fn find(name: &str) -> Result<&'static dyn AnyGame, Error> {
    let found = GAMES.iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| {
        let known: Vec<_> = GAMES.iter().map(|game| game.name()).collect();
        let (name, known) = (Error::quote(name), known.join(", "));
        Error::Setup(format!("unknown game {name}; the games are {known}"))
    })
}

/// The rules that a game's name and options ask for.
pub fn select(name: &str, setup: &Setup) -> Result<&'static dyn AnyGame, Error> {
    let game = find(name)?;
    Ok(game.variant(setup)?.unwrap_or(game))
}

/// Replays a record of any game.
pub fn replay(json: &str) -> Result<Box<dyn AnyTable>, Error> {
    let record = Record::from_json(json)?;
    select(&record.game, &record.setup).map_err(Error::in_record)?.replay(record)
}
