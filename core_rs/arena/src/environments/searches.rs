//! A search in every game, with the built-in evaluator or with the caller's network.

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use croupier_bots::search::{Evaluator, SearchParameters, TreeSearch, ValueEstimate};
use croupier_bots::{AnalysedAction, Heuristic, SearchBudget, analyse, analyse_root};
use croupier_rules::observation::{Observe, write_observation};
use croupier_rules::{Game, Known, Seat};

use super::{Environments, in_parallel};

/// The caller's arrays, with a row for each game. A game that is not searched keeps its row.
pub struct Findings<'a> {
    pub actions: &'a mut [i64],
    /// By action id.
    pub visits: &'a mut [u32],
    /// By action id, the chance that the seat wins.
    pub values: &'a mut [f32],
}

/// Positions for the caller's network: a row for each, as one seat sees it.
#[derive(Default)]
pub struct Leaves {
    pub observations: Vec<u8>,
    pub masks: Vec<bool>,
}

/// Its answers, with a row for each leaf.
#[derive(Default)]
pub struct Judgements {
    /// By action id.
    pub priors: Vec<f32>,
    /// Each seat's chance to win, counted from the observer.
    pub wins: Vec<f32>,
}

/// What the caller brings to a search with its own network.
pub struct Guidance<'a> {
    pub exploration: f32,
    /// A row for each game, in place of the network's answer for the first move.
    pub root_priors: Option<&'a [f32]>,
}

/// Where all searches leave their questions, and find the answers.
struct Desk {
    features: usize,
    leaves: Leaves,
    judgements: Judgements,
}

struct Asker<'a> {
    desk: &'a RefCell<Desk>,
    root_priors: Option<&'a [f32]>,
}

impl<G: Heuristic + Observe> Environments<G> {
    pub fn search(&mut self, budget: SearchBudget, wanted: &[bool], findings: Findings) {
        let game = &self.rules.game;
        let rows = self.slots.iter_mut().zip(findings.rows(game)).zip(wanted);
        in_parallel(
            self.threads.min(wanted.len()),
            rows.filter(|row| *row.1),
            |((slot, row), _)| {
                let known = Known::new(game, &slot.state, Some(slot.seat));
                row.fill(game, slot.seat, &analyse(game, &known, budget, None, &mut slot.adviser));
            },
        );
    }

    /// The searches go on side by side, and each adds one leaf to each batch for `judge`.
    /// They are given up if it has no answer.
    pub fn search_with(
        &mut self,
        budget: SearchBudget,
        wanted: &[bool],
        guidance: Guidance,
        judge: &mut dyn FnMut(Leaves) -> Option<Judgements>,
        findings: Findings,
    ) {
        let (game, features) = (&self.rules.game, self.rules.features);
        let desk = &RefCell::new(Desk {
            features,
            leaves: Leaves::default(),
            judgements: Judgements::default(),
        });
        let tuning = SearchParameters { exploration: guidance.exploration, ..G::SEARCH_PARAMETERS };
        let mut searches: Vec<Pin<Box<_>>> = Vec::new();
        for (index, (slot, row)) in self.slots.iter_mut().zip(findings.rows(game)).enumerate() {
            if wanted[index] {
                let (known, seed) =
                    (Known::new(game, &slot.state, Some(slot.seat)), slot.adviser.next_u64());
                // A forced move is not asked about, so its priors would go to the next decision.
                let root_priors =
                    guidance.root_priors.filter(|_| legal_count(game, &slot.state, slot.seat) > 1);
                let root_priors =
                    root_priors.and_then(|all| all.chunks(game.action_count()).nth(index));
                searches.push(Box::pin(async move {
                    let mut search =
                        TreeSearch::new(game, &known, Asker { desk, root_priors }, tuning, seed)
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
            let desk = &mut *desk.borrow_mut();
            let Some(judgements) = judge(std::mem::take(&mut desk.leaves)) else { return };
            desk.judgements = judgements;
        }
    }
}

fn legal_count<G: Game>(game: &G, state: &G::State, seat: Seat) -> usize {
    let mut count = 0;
    game.legal(state, seat, |_| count += 1);
    count
}

impl<'a> Findings<'a> {
    fn rows<G: Game>(self, game: &G) -> impl Iterator<Item = Findings<'a>> + use<'a, G> {
        let by_id = self
            .visits
            .chunks_mut(game.action_count())
            .zip(self.values.chunks_mut(game.action_count()));
        self.actions.chunks_mut(1).zip(by_id).map(|(actions, (visits, values))| Findings {
            actions,
            visits,
            values,
        })
    }

    /// The payments of a move share an id, which gets all their visits and the best one's value.
    fn fill<G: Game>(self, game: &G, seat: Seat, analysed: &[AnalysedAction<G::Action>]) {
        for one in analysed.iter().rev() {
            let id = game.action_id(one.action);
            self.visits[id] += one.visits;
            (self.actions[0], self.values[id]) = (id as i64, one.value.wins[seat.index()]);
        }
    }
}

impl Asker<'_> {
    /// Waits for the next batch, and gives the row of its answer.
    async fn ask<G: Observe>(&self, game: &G, state: &G::State, seat: Seat) -> usize {
        let mut row = None;
        std::future::poll_fn(|_| {
            if let Some(row) = row {
                return Poll::Ready(row);
            }
            let Desk { features, leaves: Leaves { observations, masks }, .. } =
                &mut *self.desk.borrow_mut();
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

impl<G: Heuristic + Observe> Evaluator<G> for Asker<'_> {
    async fn value(&mut self, game: &G, state: &G::State, seat: Seat) -> ValueEstimate {
        let (row, players) = (self.ask(game, state, seat).await, game.players());
        let mut wins = ValueEstimate::default().wins;
        wins[..players]
            .copy_from_slice(&self.desk.borrow().judgements.wins[row * players..][..players]);
        wins[..players].rotate_right(seat.index());
        ValueEstimate { wins, standings: wins }
    }

    /// The network knows only wins, so an ending must not be worth more or less by its margin.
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
                write(&self.desk.borrow().judgements.priors[row * game.action_count()..]);
            }
        }
    }
}
