//! Move-tree counts and seeded games, which no tuning may change.

use croupier_engine::bots::{Bot, Heuristic};
use croupier_engine::splendor::Splendor;
use croupier_engine::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use croupier_engine::wonders::SevenWonders;
use croupier_engine::{FastRandom, Game, NoEvents, Outcome, Seat, Seed, Setup};
use sha2::{Digest, Sha256};

use crate::splendor::position::seeded;

/// How many ways there are to make `depth` more decisions, lowest seat first.
fn perft<G: Game>(game: &G, state: &G::State, depth: usize) -> u64 {
    let Some(seat) = game.to_move(state).first().filter(|_| depth > 0) else { return 1 };
    let mut leaves = 0;
    game.legal(state, seat, |action| {
        let mut after = *state;
        game.apply(&mut after, seat, action, &mut NoEvents);
        leaves += perft(game, &after, depth - 1);
    });
    leaves
}

/// Plays a seeded game to its end, and shows each decision before it is made.
fn play<G: Heuristic>(
    game: &G,
    bot: Bot,
    number: u64,
    mut show: impl FnMut(&G::State, Seat, G::Action),
) -> G::State {
    let mut state = game.shuffle(&mut Seed::Number(number).generator());
    let random = &mut FastRandom::new(number);
    while let Some(seat) = game.to_move(&state).first() {
        let action = bot.choose(game, &state, seat, random);
        show(&state, seat, action);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    state
}

/// The start of a hash of every move, score and rank in 200 games.
fn fingerprint<G: Heuristic>(game: &G, bot: Bot) -> u32 {
    let mut hash = Sha256::new();
    for number in 0..200 {
        let end = play(game, bot, number, |state, seat, action| {
            hash.update(format!("{seat} {};", game.describe(state, seat, action)));
        });
        let outcome = Outcome::of(game, &end, &[]).unwrap();
        for (seat, rank) in Seat::all(game.players()).zip(outcome.ranks()) {
            hash.update(format!("{} {rank};", game.score(&end, seat)));
        }
    }
    u32::from_be_bytes(hash.finalize()[..4].try_into().unwrap())
}

/// Perft 4 of one deal, and perft 3 summed over all positions of a `heuristic` game on it; then
/// the fingerprints of `random` and of `heuristic`.
fn assert_pinned<G: Heuristic>(mut setup: Setup, counts: [u64; 2], fingerprints: [u32; 2]) {
    let game: &G = &setup.rules().unwrap();
    let opening = perft(game, &game.shuffle(&mut Seed::Number(1).generator()), 4);
    let mut later = 0;
    play(game, Bot::Heuristic, 1, |state, _, _| later += perft(game, state, 3));
    let played = [Bot::Random, Bot::Heuristic].map(|bot| fingerprint(game, bot));
    assert_eq!(([opening, later], played), (counts, fingerprints));
}

fn plain(players: usize) -> Setup {
    Setup::seeded(players, Seed::Number(0))
}

#[test]
fn splendor_plays_as_pinned() {
    assert_pinned::<Splendor>(plain(2), [659505, 1015798], [0x87da1c87, 0x88b417cf]);
    assert_pinned::<Splendor>(plain(4), [808875, 2250591], [0x917da166, 0xc1f2477a]);
}

#[test]
fn the_modules_and_marvel_play_as_pinned() {
    assert_pinned::<Splendor<Cities>>(
        seeded::<Cities>(3, 0),
        [765705, 1377373],
        [0xfd700909, 0x294ad946],
    );
    assert_pinned::<Splendor<TradingPosts>>(
        seeded::<TradingPosts>(2, 0),
        [659505, 1029089],
        [0x52040245, 0x09da622a],
    );
    assert_pinned::<Splendor<Strongholds>>(
        seeded::<Strongholds>(3, 0),
        [765705, 886835],
        [0x52b102b8, 0x42d75507],
    );
    assert_pinned::<Splendor<Orient>>(
        seeded::<Orient>(2, 0),
        [2044776, 2982596],
        [0x3df5b082, 0x0a550217],
    );
    assert_pinned::<Splendor<Marvel>>(plain(2), [659505, 945407], [0xde460f23, 0x33688739]);
}

#[test]
fn seven_wonders_plays_as_pinned() {
    assert_pinned::<SevenWonders>(plain(3), [24342, 127540], [0x47cce438, 0xd0920b89]);
    assert_pinned::<SevenWonders>(plain(7), [14400, 254988], [0xc40cbde8, 0x5033d9c7]);
    let mut house = plain(4);
    house.options.insert("rules".into(), "house".into());
    assert_pinned::<SevenWonders>(house, [25872, 106506], [0x4360eaf8, 0x407f2c55]);
}
