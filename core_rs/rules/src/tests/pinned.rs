//! Move-tree counts and seeded games, which no tuning may change.

use crate::splendor::Splendor;
use crate::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use crate::tests::policy::Policy;
use crate::wonders::SevenWonders;
use crate::{FastRandom, Game, NoEvents, Outcome, Seat, Seed, Setup};
use sha2::{Digest, Sha256};

use crate::tests::splendor::scene::seeded;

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

/// Plays a seeded game to its end, and calls the visitor before each decision.
fn play<G: Game>(
    game: &G,
    policy: Policy,
    number: u64,
    mut show: impl FnMut(&G::State, Seat, G::Action),
) -> G::State {
    let mut state = game.shuffle(&mut Seed::Number(number).generator());
    let random = &mut FastRandom::new(number);
    while let Some(seat) = game.to_move(&state).first() {
        let action = policy.choose(game, &state, seat, random);
        show(&state, seat, action);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    state
}

/// The start of a hash of every move, score and rank in 200 games.
fn fingerprint<G: Game>(game: &G, policy: Policy) -> u32 {
    let mut hash = Sha256::new();
    for number in 0..200 {
        let end = play(game, policy, number, |state, seat, action| {
            hash.update(format!("{seat} {};", game.describe(state, seat, action)));
        });
        let outcome = Outcome::of(game, &end, &[]).unwrap();
        for (seat, rank) in Seat::all(game.players()).zip(outcome.ranks()) {
            hash.update(format!("{} {rank};", game.score(&end, seat)));
        }
    }
    u32::from_be_bytes(hash.finalize()[..4].try_into().unwrap())
}

/// Checks the pinned numbers of one set-up. `counts` are perft 4 of one deal, and perft 3 summed
/// over all positions of a `Builder` game. `fingerprints` are those of the `Random` and `Builder`
/// policies.
fn assert_pinned<G: Game>(mut setup: Setup, counts: [u64; 2], fingerprints: [u32; 2]) {
    let game: &G = &setup.rules().unwrap();
    let opening = perft(game, &game.shuffle(&mut Seed::Number(1).generator()), 4);
    let mut later = 0;
    play(game, Policy::Builder, 1, |state, _, _| later += perft(game, state, 3));
    let played = [Policy::Random, Policy::Builder].map(|policy| fingerprint(game, policy));
    assert_eq!(([opening, later], played), (counts, fingerprints));
}

fn plain(players: usize) -> Setup {
    Setup::seeded(players, Seed::Number(0))
}

#[test]
fn splendor_plays_as_pinned() {
    assert_pinned::<Splendor>(plain(2), [659505, 1022144], [0x87da1c87, 0x20438d79]);
    assert_pinned::<Splendor>(plain(4), [808875, 1266909], [0x917da166, 0x2bdcbce8]);
}

#[test]
fn the_modules_and_marvel_play_as_pinned() {
    assert_pinned::<Splendor<Cities>>(
        seeded::<Cities>(3, 0),
        [765705, 1233767],
        [0xfd700909, 0x4adada46],
    );
    assert_pinned::<Splendor<TradingPosts>>(
        seeded::<TradingPosts>(2, 0),
        [659505, 807547],
        [0x52040245, 0xf22f2e46],
    );
    assert_pinned::<Splendor<Strongholds>>(
        seeded::<Strongholds>(3, 0),
        [765705, 949507],
        [0x52b102b8, 0x366555d8],
    );
    assert_pinned::<Splendor<Orient>>(
        seeded::<Orient>(2, 0),
        [2044776, 2779752],
        [0x3df5b082, 0x379f48f7],
    );
    assert_pinned::<Splendor<Marvel>>(plain(2), [659505, 1000394], [0xde460f23, 0x08052148]);
}

#[test]
fn seven_wonders_plays_as_pinned() {
    assert_pinned::<SevenWonders>(plain(3), [24342, 48480], [0x47cce438, 0x8d7f4d9c]);
    assert_pinned::<SevenWonders>(plain(7), [14400, 123405], [0xc40cbde8, 0xf2ea58b1]);
    let mut house = plain(4);
    house.options.insert("rules".into(), "house".into());
    assert_pinned::<SevenWonders>(house, [25872, 70992], [0x4360eaf8, 0x090fe631]);
}

#[test]
fn the_newer_editions_play_as_pinned() {
    let of = |year: u32, players| plain(players).with_option("edition", year);
    assert_pinned::<SevenWonders>(of(2020, 3), [22621, 48774], [0x514e874e, 0xf044bcda]);
    assert_pinned::<Splendor>(of(2024, 4), [808875, 1266909], [0xbb62f24f, 0x18077242]);
}
