use croupier_bots::Heuristic;
use croupier_rules::observation::Observe;
use croupier_rules::{Error, Known, Seat, Setup, Wording};

use crate::from_view::Shown;
use crate::{AnyGame, pb};

/// What a purchase takes, as a count of each of the game's units.
pub type Price = [u16; 16];

/// How one game looks in the protocol and in a terminal.
pub trait Wire: Heuristic + Observe {
    const CAUSES: &'static [Wording];

    /// Other rules that the options call for, where those are a type of their own.
    fn variant(_setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        Ok(None)
    }

    fn typed_move(mv: Self::Move) -> pb::Move;

    /// Reads a typed move from outside. Whether it is legal is for the rules to say.
    fn read_move(&self, mv: pb::Move) -> Result<Self::Move, Error>;

    /// A legal action as the list of legal moves shows it.
    fn listed_move(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> pb::Move {
        Self::typed_move(self.describe(known.state(), seat, action))
    }

    /// `None` if the legal action buys nothing.
    fn price(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> Option<Price>;

    /// What the bank gives for a legal action, beside what the move names.
    fn gain(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> u8;

    /// The name of the unit at an index of a `Price`.
    fn unit(index: usize) -> String;

    /// A game can be over by resignation, which its state does not tell.
    fn view(&self, known: &Known<Self>, is_over: bool) -> pb::view::Table;

    /// `None` for another game's table.
    fn shown_setup(table: &pb::view::Table) -> Option<Shown>;

    /// The position that a view shows. Whether it can arise is for the rules to say.
    fn layout(&self, view: &pb::View) -> Result<Self::Layout, Error>;

    /// What a view has that these rules do not, such as "cards", given the state made from it.
    fn disagreement(&self, view: &pb::View, state: &Self::State) -> Option<&'static str>;

    /// An event that is already redacted for its viewer.
    fn event(&self, event: &Self::Event) -> pb::event::Kind;

    /// For a tournament's results, what else describes a seat than its points, such as its board.
    fn labels(&self, _state: &Self::State, _seat: Seat) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn catalogue(&self) -> pb::catalogue::Game;

    /// The table of a view as lines of text, with `names` by seat; `None` for another game's.
    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String>;

    /// A line for an event of this game that a reader of the moves would otherwise miss.
    fn narrate(_event: &pb::event::Kind, _view: &pb::View, _names: &[String]) -> Option<String> {
        None
    }
}
