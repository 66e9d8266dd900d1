//! Whole games of each module.

use croupier_bots::Bot;
use croupier_rules::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use croupier_rules::splendor::{Module, Splendor};
use croupier_rules::{Ending, Seed, Setup};

use crate::{assert_blind_to_secrets, bot, outcome_of};

pub fn rules<M: Module>(players: usize) -> Splendor<M> {
    let setup = Setup::seeded(players, Seed::Number(0));
    M::NAME
        .into_iter()
        .fold(setup, |setup, name| setup.with_option("modules", name))
        .rules()
        .unwrap()
}

fn assert_bots_finish<M: Module>() {
    for players in 2..=4 {
        let game = rules::<M>(players);
        for (bot, games) in [(Bot::Heuristic, 30), (bot("mcts:iterations=20"), 2)] {
            for number in 0..games {
                let ending = outcome_of(&game, &vec![bot; players], number).ending();
                assert_eq!(ending, Ending::Completed, "{players} of {bot}, seed {number}");
            }
        }
        // Random seats may also block each other until all pass.
        let endings =
            (0..30).map(|number| outcome_of(&game, &vec![Bot::Random; players], number).ending());
        assert!(endings.filter(|&ending| ending == Ending::Completed).count() >= 20);
    }
}

macro_rules! test_modules {
    ($($name:ident: $module:ty),*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn all_three_bots_finish_their_games() {
                assert_bots_finish::<$module>();
            }

            #[test]
            fn hidden_facts_change_no_choice() {
                (2..=4).for_each(|players| assert_blind_to_secrets(&rules::<$module>(players), 1));
            }
        }
    )*};
}

test_modules!(
    cities: Cities, trading_posts: TradingPosts, strongholds: Strongholds, orient: Orient, marvel: Marvel
);
