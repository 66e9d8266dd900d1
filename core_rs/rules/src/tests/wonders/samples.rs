//! A sample is a state that the game could be in: some deal leads to it by the same public moves.

use crate::tests::policy::Policy;
use crate::wonders::{Action, AgeAndTurn, CardDestination, CardUse, Phase, SevenWonders, State};
use crate::{FastRandom, Game, Known, NoEvents, Random, Seat, Seed, Setup};
use serde_json::json;

use super::plain::holder;
use super::referee::WondersReferee;
use super::scene::{hands_of, sides};
use crate::tests::referee::Referee;

type History = Vec<(AgeAndTurn, Seat, Action)>;

/// Deals the sample's draft packs, and replays the history with the sample's hidden cards.
fn replay(game: &SevenWonders, sample: &State, history: &History) -> State {
    let players = game.players();
    let chosen = history.first().is_none_or(|(.., first)| matches!(first, Action::Board(_)));
    let boards = sample.cities.iter().filter_map(|city| city.board).filter(|_| !chosen);
    let boards = Vec::from_iter(boards.map(|board| board.to_string()));
    let deal = json!({"boards": boards, "hands": hands_of(sample, players)});
    let mut state = game.start(&serde_json::from_value(deal).unwrap()).unwrap();
    for &(moment, seat, mut action) in history {
        if let Action::Card(usage @ (CardUse::Stage | CardUse::Discard), _, paid) = action {
            let (age, turn) = (moment.age.into(), moment.turn.into());
            let first = (0..players).find(|&n| holder(players, n, age, turn) == seat.index());
            let pack = sample.packs[age][first.unwrap()];
            if pack.fates[turn] != CardDestination::InHand {
                action = Action::Card(usage, pack.cards[turn], paid);
            }
        }
        if moment == sample.now() && matches!(action, Action::Card(..)) {
            action = sample.choices[seat.index()].unwrap_or(action);
        }
        assert!(state.waiting.contains(seat));
        assert_eq!(game.check(&state, seat, action.into()), Ok(action));
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    state
}

/// Plays a game and checks samples along it. Returns the last state.
fn check_samples(
    mut setup: Setup,
    number: u64,
    choose: impl Fn(&SevenWonders, &State, Seat, &mut FastRandom) -> Action,
) -> State {
    let (game, random) = (setup.rules::<SevenWonders>().unwrap(), &mut FastRandom::new(number));
    let (mut state, mut history) = (game.shuffle(random), History::new());
    while let Some(seat) = state.waiting.first() {
        let action = choose(&game, &state, seat, random);
        history.push((state.now(), seat, action));
        game.apply(&mut state, seat, action, &mut NoEvents);

        if random.below(8) > 0 && !matches!(state.phase, Phase::Revive | Phase::Over) {
            continue;
        }
        let anyone = Some(Seat(random.below(setup.players) as u8));
        for viewer in [anyone, state.latest_look().map(|look| look.seat), None] {
            let known = Known::new(&game, &state, viewer);
            let sample = game.sample(&known, random);
            assert_eq!(game.redact(&sample, viewer), *known.state(), "game {number}");
            assert_eq!(replay(&game, &sample, &history), sample, "game {number}");
        }
    }
    state
}

#[test]
fn every_sample_is_reached_from_its_own_deal_by_the_same_public_moves() {
    let editions = [WondersReferee::<2010>::setups(), WondersReferee::<2020>::setups()];
    for (number, setup) in editions.into_iter().flat_map(|setups| (0..90).zip(setups)) {
        let policy = [Policy::Random, Policy::Builder][number as usize / 30 % 2];
        check_samples(setup, number, |game, state, seat, random| {
            policy.choose(game, state, seat, random)
        });
    }
}

/// A policy in which seat 0 builds its wonder at some point, and the other seats discard many
/// cards.
pub fn fill_the_pile(
    game: &SevenWonders,
    state: &State,
    seat: Seat,
    random: &mut FastRandom,
    discards_in_four: usize,
) -> Action {
    let wanted = match seat {
        Seat(0) if random.below(4) <= state.age.into() => CardUse::Stage,
        Seat(2..) if random.below(4) < discards_in_four => CardUse::Discard,
        _ => return Policy::Builder.choose(game, state, seat, random),
    };
    let mut actions = Vec::new();
    game.legal(state, seat, |action| actions.push(action));
    random.shuffle(&mut actions);
    let is_wanted =
        |action: &&Action| matches!(action, Action::Card(usage, ..) if *usage == wanted);
    *actions.iter().find(is_wanted).unwrap_or(&actions[0])
}

/// A set-up that seats Halikarnassos and Babylon first, on the sides that have their powers.
pub fn with_both_powers(year: u32, players: usize, seed: u64) -> Setup {
    let wonders =
        ["Halikarnassos", "Babylon", "Rhodos", "Gizah", "Ephesos", "Olympia", "Alexandria"];
    let board = |seat: usize| format!("{} {}", wonders[seat], sides(year)[usize::from(seat < 2)]);
    let setup = Setup::seeded(players, Seed::Number(seed)).with_option("edition", year);
    setup.with_option("boards", Vec::from_iter((0..players).map(board)))
}

#[test]
fn samples_agree_with_three_looks_at_a_large_pile() {
    [2010, 2020].into_iter().for_each(check_samples_of_a_large_pile);
}

fn check_samples_of_a_large_pile(year: u32) {
    let looked_thrice = |&number: &u64| {
        let players = [7, 7, 7, 6, 5, 4, 3][number as usize % 7];
        let last = check_samples(
            with_both_powers(year, players, 0).with_option("raw_price", 0),
            number,
            |game, state, seat, random| {
                fill_the_pile(game, state, seat, random, 1 + number as usize % 4)
            },
        );
        last.looks[2].is_some()
    };
    let games = (0..140).filter(looked_thrice).count();
    assert!(games >= 20, "only {games} games had three looks");
}
