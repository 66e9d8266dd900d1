//! The points at which a module, or a sister game, may change the base rules.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use super::position::ModuleLayout;
use super::{
    Action, ActionKind, ActionSet, Card, CardId, CardSet, Components, Contents, Event, Gems,
    LEVELS, ModuleMove, Move, PLACES, PLACES_PER_LEVEL, Palette, Purse, Splendor, State, options,
    tables, turn,
};
use crate::{Cause, Said};
use crate::{EventSink, GameInfo, Seat};

pub type StateOf<M> = State<<M as Module>::Extra>;

/// Whether the turn goes on after a hook, or the module has taken it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    Continue,
    Halt,
}

/// What a seat still needs to end the game, beyond what it has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    pub prestige: u8,
    pub bonuses: Gems,
}

/// Every default is the base rule. The rules are compiled for each module, so a hook that is
/// left alone costs nothing.
pub trait Module: Debug + Send + Sync + Sized + 'static {
    /// What it adds to a position. All of it is public.
    type Extra: ModuleLayout + Copy + Default + Eq + Hash + Debug + Send + Sync;
    /// A [`Move`] that is written with this game's letters.
    type Move: From<Move> + Into<Move> + Copy + Eq + Hash + Debug + Display + Send + Sync;

    const INFO: GameInfo = options::SPLENDOR;
    /// Its name in the option `modules`.
    const NAME: Option<&str> = None;
    const PALETTE: &Palette = &Palette::CLASSIC;
    const DECKS: usize = LEVELS;
    const PLACES: usize = PLACES;
    const CITIES_DEALT: usize = 0;
    /// How many action ids it adds.
    const ACTIONS: u8 = 0;
    /// Whether it ever sets [`Phase::Module`](super::Phase::Module).
    const ASKS: bool = false;

    // The set-up.

    /// The published components, packed once.
    fn components() -> &'static Arc<Components> {
        static BASE: LazyLock<Arc<Components>> =
            LazyLock::new(|| Components::new::<Base>(tables::contents()).into());
        &BASE
    }
    /// Adds its own cards to a creator's.
    fn add_cards(_contents: &mut Contents) {}
    fn nobles_dealt(players: usize) -> usize {
        players + 1
    }
    fn set_up(_cities: &[u8]) -> Self::Extra {
        Default::default()
    }

    // The table.

    fn card_at(state: &StateOf<Self>, place: usize) -> CardId {
        state.market[place]
    }
    fn place_mut(state: &mut StateOf<Self>, place: usize) -> &mut CardId {
        &mut state.market[place]
    }
    fn deck_of(place: usize) -> usize {
        place / PLACES_PER_LEVEL
    }
    /// For bots: the seat that alone may take the card in a place, and how firmly it holds it.
    fn guard(_state: &StateOf<Self>, _place: usize) -> Option<(Seat, u8)> {
        None
    }
    /// Cards in sight that the base state does not hold.
    fn cards_seen(_state: &StateOf<Self>) -> CardSet {
        CardSet::default()
    }
    /// A bit for each place whose noble may visit the seat whose turn it is.
    fn open_nobles(state: &StateOf<Self>) -> u8 {
        state.waiting_nobles
    }

    // Paying.

    fn purse(state: &StateOf<Self>, seat: Seat) -> Purse {
        Purse::of(state.player(seat))
    }
    /// What a card costs in tokens.
    fn price(card: &Card) -> Gems {
        card.cost
    }
    /// Whether the seat meets what a card asks besides its price.
    fn qualifies(_purse: &Purse, _card: &Card) -> bool {
        true
    }
    fn can_buy(purse: &Purse, card: &Card) -> bool {
        purse.can_afford(Self::price(card)) && Self::qualifies(purse, card)
    }
    fn pay(
        _game: &Splendor<Self>,
        state: &mut StateOf<Self>,
        payment: Gems,
        _events: &mut impl EventSink<Event>,
    ) {
        turn::spend(state, payment);
    }

    // Moves.

    /// The actions that open a turn, given those of the base rules.
    fn actions(_game: &Splendor<Self>, _state: &StateOf<Self>, base: ActionSet) -> ActionSet {
        base
    }
    /// The answers to what it is asking.
    fn choices(_game: &Splendor<Self>, _state: &StateOf<Self>) -> ActionSet {
        ActionSet::of_module(0)
    }
    /// The refusal of any move but an answer to what it is asking.
    fn task(_state: &StateOf<Self>, _examples: Said) -> Cause {
        unreachable!("it asks nothing")
    }
    /// What one of its action ids means, counted from 0.
    fn action_kind(number: u8) -> ActionKind {
        ActionKind::Module(number)
    }
    fn name(_game: &Splendor<Self>, _state: &StateOf<Self>, _number: u8) -> Option<ModuleMove> {
        None
    }
    /// Its own reason why a move is illegal, if it has one.
    fn broken_rule(_game: &Splendor<Self>, _state: &StateOf<Self>, _mv: Move) -> Option<Cause> {
        None
    }
    /// Applies an answer, and carries the turn on.
    fn decide(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _action: Action,
        _events: &mut impl EventSink<Event>,
    ) {
    }

    // The course of a turn, in order.

    fn after_take(_state: &mut StateOf<Self>, _tokens: Gems) -> Flow {
        Flow::Continue
    }
    /// A card has left its place.
    fn vacate(state: &mut StateOf<Self>, place: usize, _events: &mut impl EventSink<Event>) {
        *Self::place_mut(state, place) = CardId::NONE;
    }
    /// Before the card's place is refilled, which is the module's task if it halts.
    fn after_purchase(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _card: CardId,
        _place: Option<usize>,
        _events: &mut impl EventSink<Event>,
    ) -> Flow {
        Flow::Continue
    }
    /// Before the token limit.
    fn after_action(_game: &Splendor<Self>, _state: &mut StateOf<Self>) -> Flow {
        Flow::Continue
    }
    fn after_nobles(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _events: &mut impl EventSink<Event>,
    ) -> Flow {
        Flow::Continue
    }

    // The end.

    /// Whether the seat, ending a turn so, starts the last round.
    fn has_reached_goal(game: &Splendor<Self>, state: &StateOf<Self>, seat: Seat) -> bool {
        state.player(seat).prestige >= game.target()
    }
    /// It may call the end off.
    fn close_last_round(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _events: &mut impl EventSink<Event>,
    ) {
    }
    /// What counts before prestige in the ranking, and what breaks a tie before cards do.
    fn precedence(_game: &Splendor<Self>, _state: &StateOf<Self>, _seat: Seat) -> (bool, bool) {
        (false, false)
    }
    /// Why `precedence` puts one seat above another: by the goal, or else by its tie-break.
    fn precedence_cause(_is_by_goal: bool, _above: Seat, _below: Seat) -> Option<Cause> {
        None
    }
    /// For bots: the nearest way to the goal.
    fn need(game: &Splendor<Self>, state: &StateOf<Self>, seat: Seat) -> Need {
        Need {
            prestige: game.target().saturating_sub(state.player(seat).prestige),
            bonuses: Gems::NONE,
        }
    }
}

/// Splendor with no module.
#[derive(Debug)]
pub struct Base;

impl Module for Base {
    type Extra = ();
    type Move = Move;
}
