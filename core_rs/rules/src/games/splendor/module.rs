//! The hooks through which an expansion module, or Splendor: Marvel, changes the base rules.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use super::position::ModuleLayout;
use super::{
    Action, ActionKind, ActionSet, BoxContents, BuyingPower, Card, CardId, CardSet,
    ComponentTables, Event, GemNames, Gems, LEVELS, ModuleMove, Move, PLACES, PLACES_PER_LEVEL,
    Splendor, State, options, tables, turn,
};
use crate::{Cause, CauseArgument};
use crate::{EventSink, GameInfo, Seat};

pub type StateOf<M> = State<<M as Module>::Extra>;

/// Whether the turn goes on after a module's hook, or halts for a decision that the module asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum TurnFlow {
    Continue,
    Halt,
}

/// The prestige and the bonuses that a seat still lacks to reach the goal of the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct RemainingGoal {
    pub prestige: u8,
    pub bonuses: Gems,
}

/// The hooks of a Splendor module, each of which defaults to the base rule. The rules are compiled
/// for each module, so a hook that is not overridden costs nothing.
pub trait Module: Debug + Send + Sync + Sized + 'static {
    /// The state that the module adds to a position. All of it is public.
    type Extra: ModuleLayout + Copy + Default + Eq + Hash + Debug + Send + Sync;
    /// A [`Move`] that is written with this game's letters.
    type Move: From<Move> + Into<Move> + Copy + Eq + Hash + Debug + Display + Send + Sync;

    const INFO: GameInfo = options::SPLENDOR;
    /// The module's name in the option `modules`.
    const NAME: Option<&str> = None;
    const PALETTE: &GemNames = &GemNames::CLASSIC;
    const DECKS: usize = LEVELS;
    const PLACES: usize = PLACES;
    const CITIES_DEALT: usize = 0;
    /// How many action ids the module adds.
    const ACTIONS: u8 = 0;
    /// Whether the module ever asks for a decision, by setting
    /// [`Phase::Module`](super::Phase::Module).
    const ASKS: bool = false;

    // Hooks for setting up a game.

    /// The published components, which are built on first use.
    fn components() -> &'static Arc<ComponentTables> {
        static BASE: LazyLock<Arc<ComponentTables>> =
            LazyLock::new(|| ComponentTables::new::<Base>(tables::contents()).into());
        &BASE
    }
    /// Adds the module's own cards to a creator's custom cards.
    fn add_cards(_contents: &mut BoxContents) {}
    fn nobles_dealt(players: usize) -> usize {
        players + 1
    }
    fn set_up(_cities: &[u8]) -> Self::Extra {
        Default::default()
    }

    // Hooks for the cards and nobles on the table.

    fn card_at(state: &StateOf<Self>, place: usize) -> CardId {
        state.market[place]
    }
    fn place_mut(state: &mut StateOf<Self>, place: usize) -> &mut CardId {
        &mut state.market[place]
    }
    fn deck_of(place: usize) -> usize {
        place / PLACES_PER_LEVEL
    }
    /// The seat whose strongholds guard the card in a place, and how many they are. Bots read this.
    fn guard(_state: &StateOf<Self>, _place: usize) -> Option<(Seat, u8)> {
        None
    }
    /// The visible cards that only the module's state holds, such as the Orient's market.
    fn cards_seen(_state: &StateOf<Self>) -> CardSet {
        CardSet::default()
    }
    /// A bit mask of the places whose noble may visit the seat whose turn it is.
    fn open_nobles(state: &StateOf<Self>) -> u8 {
        state.waiting_nobles
    }

    // Hooks for paying for a card.

    fn purse(state: &StateOf<Self>, seat: Seat) -> BuyingPower {
        BuyingPower::of(state.player(seat))
    }
    /// What a card costs in tokens.
    fn price(card: &Card) -> Gems {
        card.cost
    }
    /// Whether the seat meets what a card asks besides its price.
    fn qualifies(_purse: &BuyingPower, _card: &Card) -> bool {
        true
    }
    fn can_buy(purse: &BuyingPower, card: &Card) -> bool {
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

    // Hooks for listing, checking and applying moves.

    /// The actions that open a turn, given those of the base rules.
    fn actions(_game: &Splendor<Self>, _state: &StateOf<Self>, base: ActionSet) -> ActionSet {
        base
    }
    /// The legal answers to the decision that the module is asking for.
    fn choices(_game: &Splendor<Self>, _state: &StateOf<Self>) -> ActionSet {
        ActionSet::of_module(0)
    }
    /// The reason for refusing a move that does not answer the decision that the module is asking
    /// for.
    fn task(_state: &StateOf<Self>, _examples: CauseArgument) -> Cause {
        unreachable!("it asks nothing")
    }
    /// What one of the module's own actions means. The actions are numbered from 0.
    fn action_kind(number: u8) -> ActionKind {
        ActionKind::Module(number)
    }
    fn name(_game: &Splendor<Self>, _state: &StateOf<Self>, _number: u8) -> Option<ModuleMove> {
        None
    }
    /// The module's own reason why a move is illegal, if it has one.
    fn broken_rule(_game: &Splendor<Self>, _state: &StateOf<Self>, _mv: Move) -> Option<Cause> {
        None
    }
    /// Why an answer of the right kind to the module's decision is illegal.
    fn broken_choice(_state: &StateOf<Self>, _mv: Move) -> Option<Cause> {
        None
    }
    /// Applies the answer to the module's decision, and continues the turn.
    fn decide(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _action: Action,
        _events: &mut impl EventSink<Event>,
    ) {
    }

    // Hooks that are called during a turn, in this order.

    fn after_take(_state: &mut StateOf<Self>, _tokens: Gems) -> TurnFlow {
        TurnFlow::Continue
    }
    /// Empties a place of the market whose card was bought or reserved.
    fn vacate(state: &mut StateOf<Self>, place: usize, _events: &mut impl EventSink<Event>) {
        *Self::place_mut(state, place) = CardId::NONE;
    }
    /// Called after a purchase, before the card's place is refilled. A module that halts the turn
    /// here must refill the place itself.
    fn after_purchase(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _card: CardId,
        _place: Option<usize>,
        _events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        TurnFlow::Continue
    }
    /// Called after the turn's action, before the token limit is checked.
    fn after_action(_game: &Splendor<Self>, _state: &mut StateOf<Self>) -> TurnFlow {
        TurnFlow::Continue
    }
    fn after_nobles(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        TurnFlow::Continue
    }

    // Hooks for the end of the game and the ranking.

    /// Whether the seat has reached the goal, so that ending its turn starts the last round.
    fn has_reached_goal(game: &Splendor<Self>, state: &StateOf<Self>, seat: Seat) -> bool {
        state.player(seat).prestige >= game.target()
    }
    /// Called when the last round is complete. The module may clear `last_round`, so that play goes
    /// on.
    fn close_last_round(
        _game: &Splendor<Self>,
        _state: &mut StateOf<Self>,
        _events: &mut impl EventSink<Event>,
    ) {
    }
    /// The module's two ranking criteria for a seat: the first counts before prestige, and the
    /// second breaks a tie in prestige before the number of cards does.
    fn precedence(_game: &Splendor<Self>, _state: &StateOf<Self>, _seat: Seat) -> (bool, bool) {
        (false, false)
    }
    /// Why `precedence` puts one seat above another: by the goal, or else by its tie-break.
    fn precedence_cause(_is_by_goal: bool, _above: Seat, _below: Seat) -> Option<Cause> {
        None
    }
    /// What the seat lacks for its nearest way to the goal. Bots read this.
    fn need(game: &Splendor<Self>, state: &StateOf<Self>, seat: Seat) -> RemainingGoal {
        RemainingGoal {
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
