//! Stepping and searching many games together.

use croupier_arena::{Environments, LeafBatch, LeafEvaluations, NetworkSearchOptions};
use croupier_arena::{SearchBuffers, StepBuffers};
use croupier_bots::{Bot, SearchBudget};
use croupier_rules::observation::feature_count;
use croupier_rules::splendor::Splendor;
use croupier_rules::{Game, Seed, Setup};

/// The arrays that a trainer would own.
#[derive(Clone, Debug, PartialEq)]
struct TrainerArrays {
    observations: Vec<u8>,
    masks: Vec<bool>,
    seats: Vec<u8>,
    rewards: Vec<f32>,
    dones: Vec<bool>,
}

impl TrainerArrays {
    fn buffers(&mut self) -> StepBuffers<'_> {
        let TrainerArrays { observations, masks, seats, rewards, dones } = self;
        StepBuffers { observations, masks, seats, rewards, dones }
    }
}

/// Two-player games of Splendor that have been reset.
fn environments(
    games: usize,
    opponents: Option<Bot>,
    threads: usize,
) -> (Environments<Splendor>, TrainerArrays) {
    let rules: Splendor = Setup::seeded(2, Seed::Number(0)).rules().unwrap();
    let mut environments = Environments::new(rules, games, opponents, threads);
    let features = feature_count(environments.game(), &environments.slots()[0].state);
    let mut arrays = TrainerArrays {
        observations: vec![0; games * features],
        masks: vec![false; games * environments.game().action_count()],
        seats: vec![0; games],
        rewards: vec![0.0; games * 2],
        dones: vec![false; games],
    };
    environments.reset(1, arrays.buffers()).unwrap();
    (environments, arrays)
}

fn advice(environments: &mut Environments<Splendor>, bot: Bot) -> Vec<i64> {
    let mut ids = vec![0; environments.slots().len()];
    environments.advise(bot, &vec![true; ids.len()], &mut ids);
    ids
}

#[test]
fn steps_do_not_depend_on_the_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let (mut environments, mut arrays) = environments(200, Some(Bot::Random), threads);
        for _ in 0..5 {
            let actions = advice(&mut environments, Bot::Random);
            environments.step(&actions, arrays.buffers()).unwrap();
        }
        arrays
    });
    assert!(one == three);
    assert!(one.seats.contains(&0) && one.seats.contains(&1));
}

#[test]
fn one_illegal_action_refuses_the_whole_step() {
    let (mut environments, mut arrays) = environments(2, None, 1);
    let legal = advice(&mut environments, Bot::Random);
    let error = environments.step(&[legal[0], -1], arrays.buffers()).unwrap_err();
    assert!(error.to_string().starts_with("game 1"), "{error}");
    assert!(environments.step(&legal[..1], arrays.buffers()).is_err());
    assert!(environments.slots().iter().all(|slot| slot.seat.index() == 0));
}

#[test]
fn in_episodes_an_illegal_action_holds_up_only_its_own_game() {
    let (mut environments, mut arrays) = environments(2, None, 1);
    let actions = [advice(&mut environments, Bot::Random)[0], -1];
    let refusals = environments.step_episodes(&actions, &[false; 2], arrays.buffers()).unwrap();
    assert_eq!(refusals.iter().map(|(game, _)| *game).collect::<Vec<_>>(), [1]);
    assert_eq!(arrays.seats, [1, 0]);
}

#[test]
fn a_game_rewards_only_its_last_step_and_is_then_dealt_again() {
    let (mut environments, mut arrays) = environments(1, Some(Bot::Random), 1);
    let seat = usize::from(arrays.seats[0]);
    while !arrays.dones[0] {
        assert_eq!(arrays.rewards, [0.0; 2]);
        let actions = advice(&mut environments, Bot::Heuristic);
        environments.step(&actions, arrays.buffers()).unwrap();
    }
    assert!(arrays.rewards[seat] > arrays.rewards[1 - seat]);
    assert!(arrays.masks.contains(&true));
}

#[test]
fn asking_for_advice_changes_no_later_game() {
    let (mut asking, mut arrays) = environments(3, Some(Bot::Random), 1);
    let (mut silent, mut same) = (asking.clone(), arrays.clone());
    for _ in 0..100 {
        let actions = advice(&mut asking, Bot::Heuristic);
        advice(&mut asking, Bot::Random);
        asking.step(&actions, arrays.buffers()).unwrap();
        silent.step(&actions, same.buffers()).unwrap();
    }
    assert!(arrays == same);
}

#[test]
fn arrays_of_the_wrong_size_are_refused() {
    let (mut environments, mut arrays) = environments(2, None, 1);
    arrays.rewards.pop();
    assert!(environments.reset(1, arrays.buffers()).is_err());
}

#[test]
fn searches_share_the_networks_batches_and_follow_its_priors() {
    let (mut environments, arrays) = environments(3, None, 1);
    let ids = environments.game().action_count();
    let favourite = arrays.masks[..ids].iter().position(|&is_legal| is_legal).unwrap();
    let mut batch_sizes = Vec::new();
    let mut evaluate = |leaves: LeafBatch| {
        let (count, mut priors) = (leaves.masks.len() / ids, vec![1e-6; ids]);
        batch_sizes.push(count);
        priors[favourite] = 1.0;
        Some(LeafEvaluations { priors: priors.repeat(count), wins: vec![0.5; 2 * count] })
    };
    let (mut actions, mut visits, mut values) = ([-1; 3], vec![0; 3 * ids], vec![0.0; 3 * ids]);
    environments.search_with(
        SearchBudget::of_iterations(16),
        &[true, false, true],
        NetworkSearchOptions { exploration: 1.0, root_priors: None },
        &mut evaluate,
        SearchBuffers { actions: &mut actions, visits: &mut visits, values: &mut values },
    );
    assert_eq!(actions, [favourite as i64, -1, favourite as i64]);
    assert_eq!(batch_sizes.iter().max(), Some(&2));
    assert!(visits.iter().zip(&arrays.masks).all(|(&count, &is_legal)| is_legal || count == 0));
    assert_eq!(visits[ids..2 * ids].iter().sum::<u32>(), 0);
}
