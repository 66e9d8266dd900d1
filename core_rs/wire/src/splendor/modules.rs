//! What each module adds to a view.

use std::marker::PhantomData;

use croupier_rules::splendor::ModuleFeatures;
use croupier_rules::splendor::modules::cities::Cities;
use croupier_rules::splendor::modules::marvel::Marvel;
use croupier_rules::splendor::modules::orient::{Orient, OrientQuestion};
use croupier_rules::splendor::modules::strongholds::Strongholds;
use croupier_rules::splendor::modules::trading_posts::{TradingPost, TradingPosts};
use croupier_rules::splendor::{Base, CardId, Gems, Module, Splendor, StateOf, module_name};
use croupier_rules::{Error, GameOptions, Seat, Setup};

use super::components::{city, gem, gems};
use crate::messages::number;
use crate::pb::SplendorView;
use crate::pb::splendor_view::{City, Joker, Player};
use crate::{AnyGame, pb};

/// The fields that a Splendor module adds to views and catalogues.
pub trait WireModule: ModuleFeatures {
    const COLOURS: [pb::Gem; 5] =
        [pb::Gem::White, pb::Gem::Blue, pb::Gem::Green, pb::Gem::Red, pb::Gem::Black];

    fn variant(_setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        Ok(None)
    }

    fn posts() -> Vec<pb::TradingPost> {
        Vec::new()
    }

    /// The trading posts that a seat does not have, numbered from 1.
    fn posts_lacked(_player: &Player) -> Vec<u8> {
        Vec::new()
    }

    fn show(_game: &Splendor<Self>, _state: &StateOf<Self>, _view: &mut SplendorView) {}
}

fn players(view: &mut SplendorView) -> impl Iterator<Item = (Seat, &mut Player)> {
    (0..).map(Seat).zip(&mut view.players)
}

/// Converts a post's index to its protobuf enum value. The protocol lists the posts in the engine's
/// order, after its unspecified zero.
pub fn post_power(post: u8) -> i32 {
    i32::from(post) + 1
}

impl WireModule for Base {
    // Each variant has a WebAssembly module of its own.
    #[cfg(not(target_family = "wasm"))]
    fn variant(setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        const MODULES: [(Option<&str>, &dyn AnyGame); 4] = [
            (Cities::NAME, &PhantomData::<fn() -> Splendor<Cities>>),
            (TradingPosts::NAME, &PhantomData::<fn() -> Splendor<TradingPosts>>),
            (Strongholds::NAME, &PhantomData::<fn() -> Splendor<Strongholds>>),
            (Orient::NAME, &PhantomData::<fn() -> Splendor<Orient>>),
        ];
        let given = setup.options().iter().filter(|(name, _)| name.eq_ignore_ascii_case("modules"));
        let given = given.map(|(name, value)| (name.clone(), value.clone())).collect();
        let wanted = module_name(&GameOptions::read(Base::INFO.options, &given)?)?;
        Ok(MODULES.into_iter().find(|(name, _)| *name == wanted.as_deref()).map(|(_, rules)| rules))
    }
}

impl WireModule for Cities {
    fn show(game: &Splendor<Cities>, state: &StateOf<Cities>, view: &mut SplendorView) {
        let places = state.extra().ids.into_iter().zip(state.extra().owners);
        view.cities = places
            .map(|(id, owner)| City { city: Some(city(game, id)), owner: owner.map(number) })
            .collect();
        view.target = 0;
    }
}

impl WireModule for TradingPosts {
    fn posts() -> Vec<pb::TradingPost> {
        let post = |post: TradingPost| pb::TradingPost {
            power: post_power(post as u8),
            demand: Some(gems::<Self>(post.demand())),
            needs_a_noble: post.needs_a_noble(),
        };
        TradingPost::ALL.map(post).into()
    }

    fn posts_lacked(player: &Player) -> Vec<u8> {
        let posts = 0..TradingPost::ALL.len() as u8;
        posts
            .filter(|&post| !player.posts.contains(&post_power(post)))
            .map(|post| post + 1)
            .collect()
    }

    fn show(_game: &Splendor<Self>, state: &StateOf<TradingPosts>, view: &mut SplendorView) {
        let offered = Gems::one_of_each(state.extra().colours_offered);
        view.colours_offered =
            offered.iter().map(|(colour, _)| gem::<Self>(colour).into()).collect();
        for (seat, player) in players(view) {
            let held = TradingPost::ALL.into_iter().filter(|&post| state.extra().has(seat, post));
            player.posts = held.map(|post| post_power(post as u8)).collect();
        }
    }
}

impl WireModule for Strongholds {
    fn show(_game: &Splendor<Self>, state: &StateOf<Strongholds>, view: &mut SplendorView) {
        players(view)
            .for_each(|(seat, player)| player.strongholds = state.extra().supply(seat).into());
        for offer in view.rows.iter_mut().flat_map(|row| &mut row.offers) {
            if let Some((owner, count)) = state.extra().guards[offer.place as usize] {
                (offer.stronghold_seat, offer.strongholds) = (number(owner), count.into());
            }
        }
    }
}

impl WireModule for Orient {
    fn show(_game: &Splendor<Orient>, state: &StateOf<Orient>, view: &mut SplendorView) {
        let orient = &state.extra();
        for (seat, player) in players(view) {
            player.gold_cards = orient.gold_cards[seat.index()].into();
            let joker = |card: CardId| {
                let colour = orient.joker_colour(card)?;
                Some(Joker { card: card.0.into(), colour: gem::<Orient>(colour).into() })
            };
            let reserved = (0..).zip(orient.reserved_nobles).filter(|&(_, by)| by == Some(seat));
            player.reserved_noble_places = reserved.map(|(place, _)| place).collect();
            player.jokers = state.player(seat).cards().iter().filter_map(joker).collect();
        }
        for waiting in &mut view.nobles {
            waiting.reserved_by = orient.reserved_nobles[waiting.place as usize].map(number);
        }
        view.discarded = orient.discarded.iter().map(|card| card.0.into()).collect();
        match orient.question {
            Some(OrientQuestion::Discard { colour, owed }) => {
                (view.colour_owed, view.bonuses_owed) = (gem::<Orient>(colour).into(), owed.into());
            }
            Some(OrientQuestion::FreeCard { level }) => view.free_card_level = level.into(),
            _ => {}
        }
    }
}

impl WireModule for Marvel {
    const COLOURS: [pb::Gem; 5] =
        [pb::Gem::Yellow, pb::Gem::Blue, pb::Gem::Orange, pb::Gem::Red, pb::Gem::Purple];

    fn show(_game: &Splendor<Marvel>, state: &StateOf<Marvel>, view: &mut SplendorView) {
        for (seat, player) in players(view) {
            player.avengers_tags = state.extra().tags[seat.index()].into();
            player.avengers_tile = state.extra().tile == Some(seat);
        }
    }
}
