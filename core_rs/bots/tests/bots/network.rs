//! The built-in networks.

use croupier_bots::Bot;
use croupier_bots::network::{InstructionSet, Network, NetworkEvaluator, NetworkFeatures};
use croupier_bots::search::{Evaluator, at_once};
use croupier_rules::splendor::{Cities, Marvel, Orient, Splendor, Strongholds, TradingPosts};
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{FastRandom, Known, NoEvents, Seat};

use crate::modules::rules;
use crate::setup;

/// Visits each decision of a game in which the heuristic and random moves take turns.
fn each_decision<G: NetworkFeatures>(
    game: &G,
    mut visit: impl FnMut(&G::State, Seat, &[G::Action]),
) {
    let (random, mut bots) = (
        &mut FastRandom::new(1),
        [Bot::Heuristic, Bot::Heuristic, Bot::Random].into_iter().cycle(),
    );
    let mut state = game.shuffle(random);
    while let Some(seat) = game.to_move(&state).first() {
        let mut actions = Vec::new();
        game.legal(&state, seat, |action| actions.push(action));
        visit(&state, seat, &actions);
        let action = bots.next().unwrap().choose(game, &state, seat, random);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
}

fn logits<G: NetworkFeatures>(
    evaluator: &mut NetworkEvaluator,
    game: &G,
    state: &G::State,
    seat: Seat,
    actions: &[G::Action],
) -> Vec<u32> {
    let mut logits = vec![0.0; actions.len()];
    at_once(evaluator.logits(game, state, seat, actions, &mut logits));
    logits.into_iter().map(f32::to_bits).collect()
}

fn assert_paths_agree<G: NetworkFeatures>(game: &G, network: &Network) {
    let mut paths = [InstructionSet::Portable, InstructionSet::best()]
        .map(|on| NetworkEvaluator::new(network).on(on));
    each_decision(game, |state, seat, actions| {
        let [portable, vector] = paths.each_mut().map(|evaluator| {
            let value = at_once(evaluator.value(game, state, seat));
            (
                [value.wins, value.standings].map(|all| all.map(f32::to_bits)),
                logits(evaluator, game, state, seat, actions),
            )
        });
        assert_eq!(portable, vector);
    });
}

/// Checks that a seat's priors do not depend on other seats' secrets, as the search plays
/// simultaneous rivals by these priors.
fn assert_priors_are_blind<G: NetworkFeatures>(game: &G) {
    let (evaluator, random) = (&mut NetworkEvaluator::new(G::network()), &mut FastRandom::new(2));
    each_decision(game, |state, seat, actions| {
        let twin = game.sample(&Known::new(game, state, Some(seat)), random);
        assert_eq!(
            logits(evaluator, game, state, seat, actions),
            logits(evaluator, game, &twin, seat, actions)
        );
    });
}

macro_rules! at_every_table {
    ($game:ident => $check:expr) => {
        for players in 2..=4 {
            {
                let $game: &Splendor = &rules(players);
                $check;
            }
            {
                let $game = &rules::<Cities>(players);
                $check;
            }
            {
                let $game = &rules::<TradingPosts>(players);
                $check;
            }
            {
                let $game = &rules::<Strongholds>(players);
                $check;
            }
            {
                let $game = &rules::<Orient>(players);
                $check;
            }
            {
                let $game = &rules::<Marvel>(players);
                $check;
            }
        }
        for players in 3..=7 {
            let $game: &SevenWonders =
                &setup(players).with_option("choose_boards", true).rules().unwrap();
            $check;
        }
    };
}

fn network_of<G: NetworkFeatures>(_: &G) -> &'static Network {
    G::network()
}

#[test]
fn the_portable_and_vector_paths_agree_bit_for_bit() {
    #[cfg(target_arch = "x86_64")]
    assert_eq!(
        matches!(InstructionSet::best(), InstructionSet::Avx2(_)),
        is_x86_feature_detected!("avx2")
    );
    at_every_table!(game => assert_paths_agree(game, network_of(game)));
}

#[test]
fn they_agree_even_where_sums_overflow() {
    let (mut file, random) = (splendor_file(), &mut FastRandom::new(3));
    file[20..].iter_mut().for_each(|byte| *byte = random.next_u64() as u8);
    let game: Splendor = rules(3);
    assert_paths_agree(&game, &Network::read(&file, <Splendor>::COUNT).unwrap());
}

#[test]
fn priors_depend_only_on_what_the_seat_sees() {
    at_every_table!(game => assert_priors_are_blind(game));
}

fn splendor_file() -> Vec<u8> {
    std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), env!("NETWORK_splendor"))).unwrap()
}

#[test]
fn a_file_that_does_not_fit_is_refused() {
    let refusal = |file: &[u8], features| Network::read(file, features).err().unwrap().to_string();
    assert_eq!(refusal(b"PK", 5), "this is not a network of version 1");
    for features in [5, 50_000] {
        let expected = format!("the network was not trained on this game's {features} features");
        assert_eq!(refusal(&splendor_file(), features), expected);
    }
}
