use croupier_engine::bots::Heuristic;
use croupier_engine::observation::Observe;
use croupier_engine::{Error, Known, Seat, Setup};

use crate::{AnyGame, pb};

/// How one game looks in the protocol and in a terminal.
pub trait Wire: Heuristic + Observe {
    /// Other rules that the options call for, where those are a type of their own.
    fn variant(_setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        Ok(None)
    }

    fn typed_move(mv: Self::Move) -> pb::Move;

    /// Reads a typed move from outside. Whether it is legal is for the rules to say.
    fn read_move(mv: pb::Move) -> Result<Self::Move, Error>;

    /// A legal action as the list of legal moves shows it.
    fn listed_move(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> pb::Move {
        Self::typed_move(self.describe(known.state(), seat, action))
    }

    fn view(&self, known: &Known<Self>) -> pb::view::Table;

    /// An event that is already redacted for its viewer.
    fn event(&self, event: &Self::Event) -> pb::event::Kind;

    fn catalogue(&self) -> pb::catalogue::Game;

    /// The table of a view as lines of text, with `names` by seat; `None` for another game's.
    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String>;

    /// A line for an event of this game that a reader of the moves would otherwise miss.
    fn narrate(_event: &pb::event::Kind, _names: &[String]) -> Option<String> {
        None
    }
}
