use std::any::Any;

use croupier_arena::{
    Environments, LeafBatch, LeafEvaluations, NetworkSearchOptions, SearchBuffers, StepBuffers,
};
use croupier_bots::{Bot, SearchBudget};
use croupier_rules::{Cause, Error, FastRandom, Seat, Table, refuse};

use crate::{AnyTable, Wire, messages};

/// [`Environments`] of a game whose name is known only at run time.
pub trait AnyEnvironments: Send + Sync {
    fn reset(&mut self, seed: u64, rows: StepBuffers) -> Result<(), Error>;
    fn step(&mut self, actions: &[i64], rows: StepBuffers) -> Result<(), Error>;
    fn step_episodes(
        &mut self,
        actions: &[i64],
        restarts: &[bool],
        rows: StepBuffers,
    ) -> Result<Vec<(usize, Cause)>, Error>;
    /// Each seat's points in each of these games.
    fn scores(&self, games: &[usize]) -> Vec<i32>;

    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]);
    fn search(&mut self, budget: SearchBudget, wanted: &[bool], output: SearchBuffers);
    fn search_with(
        &mut self,
        budget: SearchBudget,
        wanted: &[bool],
        options: NetworkSearchOptions,
        evaluate: &mut dyn FnMut(LeafBatch) -> Option<LeafEvaluations>,
        output: SearchBuffers,
    );

    /// Puts unfinished tables with the same rules in place of the games with those indexes.
    fn load(&mut self, tables: &[(usize, &dyn AnyTable)], rows: StepBuffers) -> Result<(), Error>;
    fn copy(&self) -> Box<dyn AnyEnvironments>;
    /// Serialises each game's position, deciding seat and random generators as JSON, for pickling.
    fn save(&self) -> String;
    fn restore(&mut self, saved: &str, rows: StepBuffers) -> Result<(), Error>;
}

impl<G: Wire> AnyEnvironments for Environments<G> {
    fn reset(&mut self, seed: u64, rows: StepBuffers) -> Result<(), Error> {
        Environments::reset(self, seed, rows)
    }

    fn step(&mut self, actions: &[i64], rows: StepBuffers) -> Result<(), Error> {
        Environments::step(self, actions, rows)
    }

    fn step_episodes(
        &mut self,
        actions: &[i64],
        restarts: &[bool],
        rows: StepBuffers,
    ) -> Result<Vec<(usize, Cause)>, Error> {
        Environments::step_episodes(self, actions, restarts, rows)
    }

    fn scores(&self, games: &[usize]) -> Vec<i32> {
        games
            .iter()
            .flat_map(|&index| messages::scores(self.game(), &self.slots()[index].state))
            .collect()
    }

    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        Environments::advise(self, bot, wanted, ids);
    }

    fn search(&mut self, budget: SearchBudget, wanted: &[bool], output: SearchBuffers) {
        Environments::search(self, budget, wanted, output);
    }

    fn search_with(
        &mut self,
        budget: SearchBudget,
        wanted: &[bool],
        options: NetworkSearchOptions,
        evaluate: &mut dyn FnMut(LeafBatch) -> Option<LeafEvaluations>,
        output: SearchBuffers,
    ) {
        Environments::search_with(self, budget, wanted, options, evaluate, output);
    }

    fn load(&mut self, tables: &[(usize, &dyn AnyTable)], rows: StepBuffers) -> Result<(), Error> {
        let mut loaded = vec![None; self.slots().len()];
        for &(index, table) in tables {
            let table = (table as &dyn Any)
                .downcast_ref::<Table<G>>()
                .ok_or_else(messages::wrong_game::<G>)?;
            let Some(seat) = table.to_move().first() else {
                refuse!(Setup, "game {index} is over")
            };
            loaded[index] = Some((table.state(), seat));
        }
        self.edit(rows, |index, slot| {
            if let Some((state, seat)) = loaded[index] {
                (slot.state, slot.seat) = (*state, seat);
            }
        })
    }

    fn copy(&self) -> Box<dyn AnyEnvironments> {
        Box::new(self.clone())
    }

    fn save(&self) -> String {
        let games = self.slots().iter().map(|slot| {
            (
                self.game().whole_layout(&slot.state),
                slot.seat.0,
                slot.random.seed(),
                slot.bot_random.seed(),
            )
        });
        serde_json::to_string(&games.collect::<Vec<_>>()).expect("a layout is plain data")
    }

    fn restore(&mut self, saved: &str, rows: StepBuffers) -> Result<(), Error> {
        let games: Vec<(G::Layout, u8, u64, u64)> =
            serde_json::from_str(saved).map_err(|cause| {
                Error::Setup(format!("the saved games cannot be read: {cause}").into())
            })?;
        let mut slots = Vec::with_capacity(games.len());
        for (mut layout, seat, random, bot_random) in games {
            self.game().settle_names(&mut layout)?;
            slots.push((
                self.game().arrange(&layout, &mut FastRandom::new(0))?,
                seat,
                random,
                bot_random,
            ));
        }
        self.edit(rows, |index, slot| {
            let (state, seat, random, bot_random) = slots[index];
            (slot.state, slot.seat) = (state, Seat(seat));
            (slot.random, slot.bot_random) = (FastRandom::new(random), FastRandom::new(bot_random));
        })
    }
}
