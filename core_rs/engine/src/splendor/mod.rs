//! Splendor, for 2 to 4 players. The files here hold the base rules, and [`modules`] the rest.

pub mod modules;

mod action;
mod check;
mod components;
mod custom;
mod deal;
mod event;
mod gems;
mod legal;
mod module;
mod notation;
mod options;
mod palette;
mod purse;
mod secrets;
mod state;
mod tables;
mod tiles;
mod turn;

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::sync::Arc;

pub use action::{Action, ActionSet, Step};
pub use components::{
    Card, CardId, CardSet, City, Components, Contents, DECKS, LEVELS, Noble, NobleId, Power,
};
pub use deal::Deal;
pub use event::Event;
pub use gems::{Gem, Gems};
pub use module::{Base, Flow, Module, Need, StateOf};
pub use modules::{ModuleEvent, ModuleMove};
pub use notation::Move;
pub use options::module_name;
pub use palette::Palette;
pub use purse::Purse;
pub use state::{
    Decks, MAX_PLAYERS, MAX_RESERVED, MAX_TOKENS, NOBLE_PLACES, PLACES, PLACES_PER_LEVEL, Phase,
    Player, Reserved, State,
};

use crate::{Ending, Error, EventSink, Game, GameInfo, Known, Options, Random, Seat, Seats};

/// The rules for one table.
#[derive(Debug)]
pub struct Splendor<M: Module = Base> {
    components: Arc<Components>,
    players: u8,
    target: u8,
    max_rounds: u16,
    takes: legal::TakeTable,
    module: PhantomData<M>,
}

impl<M: Module> Splendor<M> {
    /// The face-up cards, with `NONE` for an empty place.
    #[inline]
    pub fn market(&self, state: &StateOf<M>) -> impl Iterator<Item = CardId> {
        (0..M::PLACES).map(|place| M::card_at(state, place))
    }

    pub fn components(&self) -> &Components {
        &self.components
    }

    /// The prestige that starts the last round.
    pub fn target(&self) -> u8 {
        self.target
    }

    pub fn max_rounds(&self) -> u16 {
        self.max_rounds
    }
}

impl<M: Module> Game for Splendor<M> {
    const INFO: GameInfo = M::INFO;

    type State = StateOf<M>;
    type Deal = Deal;
    type Move = M::Move;
    type Action = Action;
    type Event = Event;

    fn new(players: usize, options: &Options) -> Result<Splendor<M>, Error> {
        Splendor::with_options(players, options)
    }

    fn players(&self) -> usize {
        self.players.into()
    }

    fn shuffle(&self, random: &mut impl Random) -> StateOf<M> {
        self.shuffled(random)
    }

    fn start(&self, deal: &Deal) -> Result<StateOf<M>, Error> {
        self.dealt(deal)
    }

    #[inline]
    fn to_move(&self, state: &StateOf<M>) -> Seats {
        if matches!(state.phase, Phase::Over(_)) { Seats::NONE } else { Seats::only(state.turn) }
    }

    #[inline]
    fn opens_turn(&self, state: &StateOf<M>) -> bool {
        state.phase == Phase::Act
    }

    #[inline]
    fn legal(&self, state: &StateOf<M>, _seat: Seat, visit: impl FnMut(Action)) {
        self.legal_actions(state).iter().for_each(visit);
    }

    #[inline]
    fn random_action(&self, state: &StateOf<M>, _seat: Seat, random: &mut impl Random) -> Action {
        self.legal_actions(state).pick(random)
    }

    fn other_payments(
        &self,
        state: &StateOf<M>,
        _: Seat,
        action: Action,
        visit: impl FnMut(Action),
    ) {
        self.visit_other_payments(state, action, visit);
    }

    fn parse(&self, text: &str) -> Result<Vec<M::Move>, Error> {
        Ok(notation::parse(text, M::PALETTE)?.into_iter().map(Into::into).collect())
    }

    fn check(&self, state: &StateOf<M>, _seat: Seat, mv: M::Move) -> Result<Action, Error> {
        self.resolve(state, mv.into())
    }

    fn describe(&self, state: &StateOf<M>, _seat: Seat, action: Action) -> M::Move {
        self.name(state, action).expect("a legal action names no empty place").into()
    }

    fn action_count(&self) -> usize {
        (action::MODULE + M::ACTIONS).into()
    }

    #[inline]
    fn action_id(&self, action: Action) -> usize {
        action.id.into()
    }

    fn move_of_id(&self, state: &StateOf<M>, _seat: Seat, id: usize) -> Result<M::Move, Error> {
        self.name(state, Action::new(id as u8))
            .map(Into::into)
            .ok_or_else(|| Error::Illegal(format!("action {id} names a place that is empty")))
    }

    #[inline]
    fn apply(
        &self,
        state: &mut StateOf<M>,
        _: Seat,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        self.perform(state, action, events);
    }

    #[inline]
    fn redact(&self, state: &StateOf<M>, viewer: Option<Seat>) -> StateOf<M> {
        secrets::redact(state, viewer)
    }

    fn redact_event(&self, event: &Event, viewer: Option<Seat>) -> Event {
        secrets::redact_event(event, viewer)
    }

    fn sample(&self, known: &Known<Splendor<M>>, random: &mut impl Random) -> StateOf<M> {
        self.fill_blanks(known.state(), random)
    }

    #[inline]
    fn ending(&self, state: &StateOf<M>) -> Option<Ending> {
        match state.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn score(&self, state: &StateOf<M>, seat: Seat) -> i32 {
        state.player(seat).prestige.into()
    }

    fn standing(&self, state: &StateOf<M>, seat: Seat) -> impl Ord + Copy {
        let player = state.player(seat);
        let (qualifies, wins_ties) = M::precedence(self, state, seat);
        (qualifies, player.prestige, wins_ties, Reverse(player.cards.count()))
    }
}
