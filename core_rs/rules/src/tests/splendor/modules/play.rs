//! Whole games of each module.

use std::collections::BTreeSet;

use crate::splendor::{Event, Gem, Module, ModuleEvent, Phase, Splendor};
use crate::{FastRandom, Game};

use crate::tests::splendor::scene::seeded;

/// The kinds of move and event in random games that the base game lacks; answers start with "?".
fn reached<M: Module>() -> BTreeSet<String> {
    let (mut kinds, random) = (BTreeSet::new(), &mut FastRandom::new(1));
    for players in (2..=4).cycle().take(600) {
        let game: Splendor<M> = seeded::<M>(players, 0).rules().unwrap();
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            let (action, mut events) = (game.random_action(&state, seat, random), Vec::new());
            let is_answer = state.phase == Phase::Module;
            if is_answer || game.action_id(action) >= 72 {
                let text = game.describe(&state, seat, action).to_string();
                let words = text.split(' ').filter(|word| word.starts_with(char::is_lowercase));
                kinds.insert(format!(
                    "{}{}",
                    if is_answer { "?" } else { "" },
                    words.collect::<Vec<_>>().join("_")
                ));
            }
            game.apply(&mut state, seat, action, &mut events);
            kinds.extend(events.into_iter().filter_map(|event| match event {
                Event::Module(ModuleEvent::PostOpened { post, .. }) => Some(format!("Post{post}")),
                Event::Module(own) => format!("{own:?}").split(' ').next().map(str::to_owned),
                Event::Took { tokens, .. } if tokens.get(Gem::Time) > 0 => Some("Time".into()),
                Event::Bought { payment, .. } if payment.get(Gem::GoldCard) > 0 => {
                    Some("GoldCard".into())
                }
                _ => None,
            }));
        }
    }
    kinds
}

macro_rules! play {
    ($name:ident, $module:ident, $kinds:literal) => {
        mod $name {
            use crate::splendor::modules::$name::$module;

            crate::tests::properties::hold_for!(super::super::referee::ModuleReferee<$module>, one_game_in: 20);

            #[test]
            fn random_play_reaches_every_new_kind_of_move_and_event() {
                assert_eq!(super::reached::<$module>(), $kinds.split(' ').map(str::to_owned).collect());
            }
        }
    };
}

play!(cities, Cities, "?city CityTaken");
play!(trading_posts, TradingPosts, "?take Post0 Post1 Post2 Post3 Post4");
play!(strongholds, Strongholds, "?stronghold ?stronghold_from ?evict ?buy ?pass StrongholdMoved");
play!(
    orient,
    Orient,
    "buy reserve reserve_orient ?colour ?free ?reserve_noble ?discard Coloured NobleReserved Discarded GoldCard"
);
play!(marvel, Marvel, "Time AvengersTaken LastRoundCalledOff");
