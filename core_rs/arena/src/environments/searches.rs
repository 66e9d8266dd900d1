//! Runs a tree search in every environment, with the built-in evaluator or with the caller's network.

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use croupier_bots::search::{Evaluator, SearchParameters, TreeSearch, ValueEstimate};
use croupier_bots::{AnalysedAction, Heuristic, SearchBudget, analyse, analyse_root};
use croupier_rules::observation::{Observe, write_observation};
use croupier_rules::{Game, Known, Seat};

use super::{Environments, in_parallel};

/// The caller's arrays that searches fill, with a row for each game. The row of a game that is
/// not searched is left unchanged.
pub struct SearchBuffers<'a> {
    pub actions: &'a mut [i64],
    /// How often the search visited each action, by action id.
    pub visits: &'a mut [u32],
    /// The seat's chance to win after each action, by action id.
    pub values: &'a mut [f32],
}

/// Leaf positions for the caller's network to evaluate. Each row is one seat's observation.
#[derive(Default)]
pub struct LeafBatch {
    pub observations: Vec<u8>,
    pub masks: Vec<bool>,
}

/// The network's output for a [`LeafBatch`], with a row for each leaf.
#[derive(Default)]
pub struct LeafEvaluations {
    /// The prior probability of each action, by action id.
    pub priors: Vec<f32>,
    /// Each seat's chance to win, starting with the observing seat.
    pub wins: Vec<f32>,
}

/// Settings of a search that uses the caller's network.
pub struct NetworkSearchOptions<'a> {
    pub exploration: f32,
    /// Priors that replace the network's priors at the root of the search, a row for each game.
    pub root_priors: Option<&'a [f32]>,
}

/// The leaves that searches have queued for the network, and its output for the previous batch.
struct EvaluationQueue {
    features: usize,
    leaves: LeafBatch,
    evaluations: LeafEvaluations,
}

/// Evaluates the leaves of one search by queueing them for the caller's network.
struct BatchedEvaluator<'a> {
    queue: &'a RefCell<EvaluationQueue>,
    root_priors: Option<&'a [f32]>,
}

impl<G: Heuristic + Observe> Environments<G> {
    pub fn search(&mut self, budget: SearchBudget, wanted: &[bool], output: SearchBuffers) {
        let game = &self.rules.game;
        let rows = self.slots.iter_mut().zip(output.rows(game)).zip(wanted);
        in_parallel(
            self.threads.min(wanted.len()),
            rows.filter(|row| *row.1),
            |((slot, row), _)| {
                let known = Known::new(game, &slot.state, Some(slot.seat));
                row.fill(
                    game,
                    slot.seat,
                    &analyse(game, &known, budget, None, &mut slot.bot_random),
                );
            },
        );
    }

    /// Searches the `wanted` games concurrently. Each search adds one leaf to each batch that is
    /// passed to `evaluate`. All searches are abandoned if `evaluate` returns `None`.
    pub fn search_with(
        &mut self,
        budget: SearchBudget,
        wanted: &[bool],
        options: NetworkSearchOptions,
        evaluate: &mut dyn FnMut(LeafBatch) -> Option<LeafEvaluations>,
        output: SearchBuffers,
    ) {
        let (game, features) = (&self.rules.game, self.rules.features);
        let queue = &RefCell::new(EvaluationQueue {
            features,
            leaves: LeafBatch::default(),
            evaluations: LeafEvaluations::default(),
        });
        let tuning = SearchParameters { exploration: options.exploration, ..G::SEARCH_PARAMETERS };
        let mut searches: Vec<Pin<Box<_>>> = Vec::new();
        for (index, (slot, row)) in self.slots.iter_mut().zip(output.rows(game)).enumerate() {
            if wanted[index] {
                let (known, seed) =
                    (Known::new(game, &slot.state, Some(slot.seat)), slot.bot_random.next_u64());
                // The search takes no priors for a forced move, and would apply the root priors
                // to the following decision instead.
                let root_priors =
                    options.root_priors.filter(|_| legal_count(game, &slot.state, slot.seat) > 1);
                let root_priors =
                    root_priors.and_then(|all| all.chunks(game.action_count()).nth(index));
                searches.push(Box::pin(async move {
                    let mut search = TreeSearch::new(
                        game,
                        &known,
                        BatchedEvaluator { queue, root_priors },
                        tuning,
                        seed,
                    )
                    .await;
                    search.run(budget).await;
                    row.fill(game, slot.seat, &analyse_root(&mut search, None).await);
                }));
            }
        }
        loop {
            searches.retain_mut(|search| {
                search.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
            });
            if searches.is_empty() {
                return;
            }
            let queue = &mut *queue.borrow_mut();
            let Some(evaluations) = evaluate(std::mem::take(&mut queue.leaves)) else { return };
            queue.evaluations = evaluations;
        }
    }
}

fn legal_count<G: Game>(game: &G, state: &G::State, seat: Seat) -> usize {
    let mut count = 0;
    game.legal(state, seat, |_| count += 1);
    count
}

impl<'a> SearchBuffers<'a> {
    fn rows<G: Game>(self, game: &G) -> impl Iterator<Item = SearchBuffers<'a>> + use<'a, G> {
        let by_id = self
            .visits
            .chunks_mut(game.action_count())
            .zip(self.values.chunks_mut(game.action_count()));
        self.actions.chunks_mut(1).zip(by_id).map(|(actions, (visits, values))| SearchBuffers {
            actions,
            visits,
            values,
        })
    }

    /// Writes one game's row. Ways to pay for a move share an action id, which gets the sum of
    /// their visits and the value of the best way.
    fn fill<G: Game>(self, game: &G, seat: Seat, analysed: &[AnalysedAction<G::Action>]) {
        for one in analysed.iter().rev() {
            let id = game.action_id(one.action);
            self.visits[id] += one.visits;
            (self.actions[0], self.values[id]) = (id as i64, one.value.wins[seat.index()]);
        }
    }
}

impl BatchedEvaluator<'_> {
    /// Queues a leaf, waits until its batch is evaluated, and returns its row in the evaluations.
    async fn ask<G: Observe>(&self, game: &G, state: &G::State, seat: Seat) -> usize {
        let mut row = None;
        std::future::poll_fn(|_| {
            if let Some(row) = row {
                return Poll::Ready(row);
            }
            let EvaluationQueue { features, leaves: LeafBatch { observations, masks }, .. } =
                &mut *self.queue.borrow_mut();
            let (first_feature, first_id) = (observations.len(), masks.len());
            observations.resize(first_feature + *features, 0);
            write_observation(game, state, seat, &mut observations[first_feature..]);
            masks.resize(first_id + game.action_count(), false);
            game.legal(state, seat, |action| masks[first_id + game.action_id(action)] = true);
            row = Some(first_id / game.action_count());
            Poll::Pending
        })
        .await
    }
}

impl<G: Heuristic + Observe> Evaluator<G> for BatchedEvaluator<'_> {
    async fn value(&mut self, game: &G, state: &G::State, seat: Seat) -> ValueEstimate {
        let (row, players) = (self.ask(game, state, seat).await, game.players());
        let mut wins = ValueEstimate::default().wins;
        wins[..players]
            .copy_from_slice(&self.queue.borrow().evaluations.wins[row * players..][..players]);
        wins[..players].rotate_right(seat.index());
        ValueEstimate { wins, standings: wins }
    }

    /// Values a finished game by who won and not by the margin, as the network predicts only wins.
    fn at_end(game: &G, state: &G::State) -> ValueEstimate {
        let wins = ValueEstimate::at_end(game, state).wins;
        ValueEstimate { wins, standings: wins }
    }

    async fn logits(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        actions: &[G::Action],
        logits: &mut [f32],
    ) {
        let mut write = |priors: &[f32]| {
            for (logit, &action) in logits.iter_mut().zip(actions) {
                let id = game.action_id(action);
                let payments = actions.iter().filter(|&&other| game.action_id(other) == id).count();
                *logit = (priors[id] / payments as f32).max(f32::MIN_POSITIVE).ln();
            }
        };
        match self.root_priors.take() {
            Some(priors) => write(priors),
            None => {
                let row = self.ask(game, state, seat).await;
                write(&self.queue.borrow().evaluations.priors[row * game.action_count()..]);
            }
        }
    }
}
