use croupier_arena::{Environments, Rows};
use croupier_bots::Bot;
use croupier_rules::Error;

use crate::Wire;

/// [`Environments`] of a game whose name is known only at run time.
pub trait AnyEnvironments: Send + Sync {
    fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error>;
    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error>;
    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]);
}

impl<G: Wire> AnyEnvironments for Environments<G> {
    fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error> {
        Environments::reset(self, seed, rows)
    }

    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error> {
        Environments::step(self, actions, rows)
    }

    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        Environments::advise(self, bot, wanted, ids);
    }
}
