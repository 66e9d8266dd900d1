use croupier_bots::Heuristic;
use croupier_rules::observation::Observe;
use croupier_rules::{Error, Known, Seat, Setup, Wording};

use crate::from_view::ShownSetup;
use crate::{AnyGame, pb};

/// What a purchase costs, as a count of each of the game's units, such as red tokens or coins to
/// the left neighbour.
pub type PurchaseCost = [u16; 16];

/// Converts one game's moves, views and events to protobuf messages and to terminal text.
pub trait Wire: Heuristic + Observe {
    const CAUSES: &'static [Wording];

    /// The variant of the rules that the options ask for, such as Splendor with a module, if that
    /// variant is another Rust type.
    fn variant(_setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        Ok(None)
    }

    fn typed_move(mv: Self::Move) -> pb::Move;

    /// Converts a caller's move message into a move, without checking that it is legal.
    fn read_move(&self, mv: pb::Move) -> Result<Self::Move, Error>;

    /// A legal action as the list of legal moves shows it.
    fn listed_move(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> pb::Move {
        Self::typed_move(self.describe(known.state(), seat, action))
    }

    /// What a legal action costs; `None` if it buys nothing.
    fn price(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> Option<PurchaseCost>;

    /// What the bank gives for a legal action: the gold for a reservation, or the coins for a
    /// discard.
    fn gain(&self, known: &Known<Self>, seat: Seat, action: Self::Action) -> u8;

    /// The name of the unit at an index of a `PurchaseCost`.
    fn unit(index: usize) -> String;

    /// The game's own part of a view. `is_over` is passed in because the state does not show a game
    /// that ended by resignation.
    fn view(&self, known: &Known<Self>, is_over: bool) -> pb::view::Table;

    /// The player count and options that a view's table shows; `None` for another game's table.
    fn shown_setup(table: &pb::view::Table) -> Option<ShownSetup>;

    /// Converts a view to the fields of a position, without checking that the position is possible.
    fn layout(&self, view: &pb::View) -> Result<Self::Layout, Error>;

    /// Compares a view with the state that was built from it, and names the part that differs, such
    /// as "cards". A difference means that the view's game had other options.
    fn disagreement(&self, view: &pb::View, state: &Self::State) -> Option<&'static str>;

    /// Takes out of `after` all that the seat of `before` cannot know until its move has been made.
    /// `after` comes from playing `mv` in a sample of `before`, whose hidden cards are made up.
    fn conceal(before: &pb::View, mv: Self::Move, after: &mut pb::View);

    /// Converts an event, which is already redacted for its viewer, to a message.
    fn event(&self, event: &Self::Event) -> pb::event::Kind;

    /// Extra columns about a seat for a tournament's results, such as its wonder board.
    fn labels(&self, _state: &Self::State, _seat: Seat) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn catalogue(&self) -> pb::catalogue::Game;

    /// Draws a view's table as lines of text, with `names` by seat; `None` for another game's view.
    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String>;

    /// Describes an event of this game in one line, if a reader of the moves alone would miss it.
    fn narrate(_event: &pb::event::Kind, _view: &pb::View, _names: &[String]) -> Option<String> {
        None
    }
}
