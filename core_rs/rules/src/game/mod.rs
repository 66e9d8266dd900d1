pub mod known;
pub mod observation;
pub mod outcome;
pub mod seat;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::refuse;
use crate::{
    Cause, Ending, Error, GameOptions, Known, OptionSpec, Random, ScoreBreakdown, Seat, Seats,
    causes,
};

/// A game's name, title, player counts and options, which are known before any table is set up.
#[derive(Clone, Debug)]
pub struct GameInfo {
    /// The name that identifies the game in records, requests and commands.
    pub name: &'static str,
    pub title: &'static str,
    pub players: RangeInclusive<usize>,
    pub options: &'static [OptionSpec],
}

/// The rule book for one table: a game with its player count, options and components.
///
/// All chance is in the deal; from there a state is a pure function of the actions applied.
/// A method that takes a seat may assume that the seat is in [`Game::to_move`], except
/// those that score it or withdraw its move. [`Table`](crate::Table) checks that for outside input.
///
/// Only this crate implements it.
pub trait Game: Sealed + Sized + Send + Sync + 'static {
    #[doc(hidden)]
    const INFO: GameInfo;

    /// Everything on the table and in the hands, secrets included.
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    /// The initial order of all cards, in the form that a record stores.
    #[doc(hidden)]
    type Deal: Serialize + DeserializeOwned;
    /// The game-specific fields of a [`Position`](crate::Position), in which cards may be unknown.
    #[doc(hidden)]
    type Layout: Serialize + DeserializeOwned;
    /// A move as a player says it. It means the same in any position, and may be illegal.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync;
    /// A legal move of one position, in the form that is quickest to apply.
    type Action: Copy + Eq + Debug + Send + Sync;
    /// One consequence of an action, such as a card being dealt, for frontends to show.
    #[doc(hidden)]
    type Event: Clone + Eq + Debug + Send + Sync;

    /// Builds the rules for a player count, which is within [`GameInfo::players`], and for options.
    #[doc(hidden)]
    fn new(players: usize, options: &GameOptions) -> Result<Self, Error>;
    /// The number of seats.
    fn players(&self) -> usize;

    /// The opening position of a fresh shuffle.
    fn shuffle(&self, random: &mut impl Random) -> Self::State;
    /// The opening position of a given deal.
    #[doc(hidden)]
    fn start(&self, deal: &Self::Deal) -> Result<Self::State, Error>;

    /// Fills the gaps of a partial deal with the unused cards. Returns whether there were any gaps.
    #[doc(hidden)]
    fn complete(&self, deal: &mut Self::Deal, random: &mut impl Random) -> bool;

    /// Resolves each card name in a parsed layout to this edition's card of that name.
    #[doc(hidden)]
    fn settle_names(&self, _layout: &mut Self::Layout) -> Result<(), Error> {
        Ok(())
    }
    /// Checks a position's layout, and builds a state from it by dealing its unknown cards in a way
    /// that agrees with everything the layout says.
    #[doc(hidden)]
    fn arrange(
        &self,
        layout: &Self::Layout,
        random: &mut impl Random,
    ) -> Result<Self::State, Error>;
    /// Builds a state from only the parts of a layout that score. The state is valid only for
    /// `score`, `tally` and `standing`.
    #[doc(hidden)]
    fn arrange_for_scoring(&self, layout: &Self::Layout) -> Result<Self::State, Error>;
    /// The layout that `arrange` turns back into this state.
    #[doc(hidden)]
    fn whole_layout(&self, state: &Self::State) -> Self::Layout;
    #[doc(hidden)]
    fn known_layout(&self, known: &Known<Self>) -> Self::Layout;

    /// The seats that must decide now; none once the game has ended.
    fn to_move(&self, state: &Self::State) -> Seats;
    /// Whether the next decision starts a turn. Returning a token, for example, continues a turn.
    #[doc(hidden)]
    fn opens_turn(&self, _state: &Self::State) -> bool {
        true
    }
    /// Visits the seat's legal actions, of which there is at least one, by rising action id.
    fn legal(&self, state: &Self::State, seat: Seat, visit: impl FnMut(Self::Action));
    /// Picks one of the seat's legal actions uniformly at random.
    fn random_action(
        &self,
        state: &Self::State,
        seat: Seat,
        random: &mut impl Random,
    ) -> Self::Action;
    /// Visits further ways to pay for a listed action that are worth offering to a player.
    #[doc(hidden)]
    fn other_payments(
        &self,
        _state: &Self::State,
        _seat: Seat,
        _action: Self::Action,
        _visit: impl FnMut(Self::Action),
    ) {
    }

    /// Visits a move to buy or build each card in the seat's reach, whether it is legal or not.
    #[doc(hidden)]
    fn purchases(&self, _state: &Self::State, _seat: Seat, _visit: impl FnMut(Self::Move)) {}

    /// Parses a move's notation. One text may stand for several moves in a row, but never for none.
    fn parse(&self, text: &str) -> Result<Vec<Self::Move>, Error>;
    /// Turns a move into its legal action, or returns the rule that the move breaks. The refusal
    /// reveals nothing that the seat does not know.
    fn check(&self, state: &Self::State, seat: Seat, mv: Self::Move)
    -> Result<Self::Action, Error>;
    /// The move that an action stands for, in its standard form.
    fn describe(&self, state: &Self::State, seat: Seat, action: Self::Action) -> Self::Move;

    /// The number of action ids. The ids run from 0 to one less than this.
    fn action_count(&self) -> usize;
    /// The action's id in the service and in training environments. All payments of a move share
    /// one id.
    fn action_id(&self, action: Self::Action) -> usize;
    /// The move, with its default payment, that an action id stands for in this state. The id is
    /// below `action_count`.
    #[doc(hidden)]
    fn move_of_id(&self, state: &Self::State, seat: Seat, id: usize) -> Result<Self::Move, Error>;

    /// Applies an action that `legal`, `random_action` or `check` gave for this state. Pass
    /// [`NoEvents`] as `events`.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: Self::Action,
        events: &mut impl EventSink<Self::Event>,
    );
    /// Whether `withdraw` would succeed.
    #[doc(hidden)]
    fn can_withdraw(&self, _state: &Self::State, _seat: Seat) -> bool {
        false
    }
    /// Takes back a secret choice that has not been revealed yet.
    #[doc(hidden)]
    fn withdraw(&self, _state: &mut Self::State, _seat: Seat) -> Result<(), Error> {
        refuse!(Illegal: causes::cannot_withdraw(Self::INFO.title))
    }

    /// The state with everything wiped that the viewer (`None` is a spectator) cannot know. Two
    /// states that the viewer cannot tell apart must give equal results.
    #[doc(hidden)]
    fn redact(&self, state: &Self::State, viewer: Option<Seat>) -> Self::State;
    /// The event as the viewer sees it.
    #[doc(hidden)]
    fn redact_event(&self, event: &Self::Event, viewer: Option<Seat>) -> Self::Event;
    /// Whether the other seats learn only that a move was made, and not which move.
    #[doc(hidden)]
    fn is_secret(&self, _mv: Self::Move) -> bool {
        false
    }
    /// A random whole state that the game could be in, given what is known.
    fn sample(&self, known: &Known<Self>, random: &mut impl Random) -> Self::State;
    /// Whether any seat came to see a card on the way from one state to a later one.
    #[doc(hidden)]
    fn has_shown_cards(&self, earlier: &Self::State, later: &Self::State) -> bool;
    /// Whether a card that one seat held in secret was revealed between two states. This is
    /// separate from `has_shown_cards`, which decides whether a stored takeback reshuffled and so
    /// must never change its answers.
    #[doc(hidden)]
    fn has_shown_held_cards(&self, _earlier: &Self::State, _later: &Self::State) -> bool {
        false
    }
    /// Shuffles the cards that nobody has been dealt yet. Stored records replay this shuffle, so
    /// its algorithm must never change.
    #[doc(hidden)]
    fn shuffle_undealt(&self, state: &mut Self::State, random: &mut impl Random);

    /// Why the game is over, if it is.
    fn ending(&self, state: &Self::State) -> Option<Ending>;
    /// The seat's current points, computed from public facts alone.
    fn score(&self, state: &Self::State, seat: Seat) -> i32;
    /// The seat's points, broken down by category.
    #[doc(hidden)]
    fn tally(&self, state: &Self::State, seat: Seat) -> ScoreBreakdown;
    /// The key by which seats are ranked, tie-breaks included. A higher key is better.
    #[doc(hidden)]
    fn standing(&self, state: &Self::State, seat: Seat) -> impl Ord + Copy;
    /// The reason why one seat ranks above another seat that has at least as many points.
    #[doc(hidden)]
    fn precedence(&self, state: &Self::State, above: Seat, below: Seat) -> Cause;
}

/// Keeps other crates from implementing [`Game`], so that it can gain methods.
pub trait Sealed {}

/// Receives the events of an action. Events are built lazily, so a search that ignores them pays
/// nothing.
pub trait EventSink<E> {
    fn emit(&mut self, event: impl FnOnce() -> E);
}

/// An event sink that drops every event. Pass it to [`Game::apply`] in a search.
pub struct NoEvents;

impl<E> EventSink<E> for NoEvents {
    #[inline(always)]
    fn emit(&mut self, _event: impl FnOnce() -> E) {}
}

impl<E> EventSink<E> for Vec<E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }
}
