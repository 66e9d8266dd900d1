use croupier_engine::Error;
use croupier_engine::bots::Bot;
use croupier_engine::vector::{Rows, Vector};

use crate::Wire;

/// A [`Vector`] of a game whose name is known only at run time.
pub trait AnyVector: Send + Sync {
    fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error>;
    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error>;
    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]);
}

impl<G: Wire> AnyVector for Vector<G> {
    fn reset(&mut self, seed: u64, rows: Rows) -> Result<(), Error> {
        Vector::reset(self, seed, rows)
    }

    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), Error> {
        Vector::step(self, actions, rows)
    }

    fn advise(&mut self, bot: Bot, wanted: &[bool], ids: &mut [i64]) {
        Vector::advise(self, bot, wanted, ids);
    }
}
