//! Splendor, for 2 to 4 players.
//!
//! [`Splendor`] is the base game. For a module, name its type, as in `Splendor<Orient>`, and set the
//! option `modules`. `Splendor<Marvel>` is Splendor: Marvel.

#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
pub mod modules;
#[doc(hidden)]
pub mod position;

mod action;
mod check;
mod components;
mod custom;
mod deal;
mod event;
mod gems;
mod headings;
mod legal;
mod module;
mod notation;
mod observation;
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

pub use action::Action;
pub use components::{Card, CardId, CardSet, Noble};
pub use gems::{Gem, Gems};
pub use module::Base;
pub use modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
pub use state::{Player, State};

// These exports are only for Croupier's other crates, and may change in any release.
#[doc(hidden)]
pub use {
    action::{ActionKind, ActionSet},
    components::{BoxContents, CityTile, ComponentTables, DECKS, LEVELS, NobleId, OrientCardPower},
    deal::SplendorDeal,
    event::Event,
    module::{Module, RemainingGoal, StateOf, TurnFlow},
    modules::{ModuleEvent, ModuleMove},
    notation::Move,
    observation::ModuleFeatures,
    options::module_name,
    palette::GemNames,
    purse::BuyingPower,
    state::{
        Decks, MAX_PLAYERS, MAX_RESERVED, MAX_TOKENS, NOBLE_PLACES, PLACES, PLACES_PER_LEVEL,
        Phase, ReservedCard,
    },
};

use crate::{
    Ending, Error, EventSink, Game, GameInfo, GameOptions, Known, Random, ScoreBreakdown, Seat,
    Seats,
};

/// The rules of Splendor for one table: its player count, options and components.
#[derive(Debug)]
pub struct Splendor<M: Module = Base> {
    components: Arc<ComponentTables>,
    /// The edition's year; `None` for the first edition.
    newer_edition: Option<u32>,
    players: u8,
    target: u8,
    max_rounds: u16,
    takes: legal::TakeTable,
    module: PhantomData<M>,
}

impl<M: Module> Splendor<M> {
    /// The face-up cards, with [`CardId::NONE`] for an empty place.
    #[inline]
    pub fn market(&self, state: &StateOf<M>) -> impl Iterator<Item = CardId> {
        (0..M::PLACES).map(|place| M::card_at(state, place))
    }

    /// The face of a card. The face of [`CardId::NONE`] is a placeholder that nobody can afford.
    pub fn card(&self, id: CardId) -> &Card {
        self.components.card(id)
    }

    /// The nobles that have not visited anyone yet.
    pub fn waiting_nobles(&self, state: &StateOf<M>) -> impl Iterator<Item = &Noble> {
        (0..NOBLE_PLACES)
            .filter_map(|place| Some(self.components.noble(state.waiting_noble(place).get()?)))
    }

    #[doc(hidden)]
    pub fn newer_edition(&self) -> Option<u32> {
        self.newer_edition
    }

    #[doc(hidden)]
    pub fn components(&self) -> &ComponentTables {
        &self.components
    }

    /// The prestige that starts the last round.
    pub fn target(&self) -> u8 {
        self.target
    }

    /// Whether a player may take one or two different colours when three are there.
    #[doc(hidden)]
    pub fn allows_taking_fewer(&self) -> bool {
        legal::allows_fewer(&self.takes)
    }

    #[doc(hidden)]
    pub fn max_rounds(&self) -> u16 {
        self.max_rounds
    }
}

impl<M: Module> crate::game::Sealed for Splendor<M> {}

impl<M: Module> Game for Splendor<M> {
    const INFO: GameInfo = M::INFO;

    type State = StateOf<M>;
    type Deal = SplendorDeal;
    type Layout = position::SplendorLayout;
    type Move = M::Move;
    type Action = Action;
    type Event = Event;

    fn new(players: usize, options: &GameOptions) -> Result<Splendor<M>, Error> {
        Splendor::with_options(players, options)
    }

    fn players(&self) -> usize {
        self.players.into()
    }

    fn shuffle(&self, random: &mut impl Random) -> StateOf<M> {
        self.shuffled(random)
    }

    fn start(&self, deal: &SplendorDeal) -> Result<StateOf<M>, Error> {
        self.dealt(deal)
    }

    fn complete(&self, deal: &mut SplendorDeal, random: &mut impl Random) -> bool {
        self.fill_gaps(deal, random)
    }

    fn arrange(
        &self,
        layout: &Self::Layout,
        random: &mut impl Random,
    ) -> Result<StateOf<M>, Error> {
        self.read_layout(layout, random)
    }

    fn arrange_for_scoring(&self, layout: &Self::Layout) -> Result<StateOf<M>, Error> {
        self.read_for_scoring(layout)
    }

    fn whole_layout(&self, state: &StateOf<M>) -> Self::Layout {
        self.write_layout(state)
    }

    fn known_layout(&self, known: &Known<Self>) -> Self::Layout {
        self.write_layout(known.state())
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

    #[inline(always)]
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

    fn purchases(&self, state: &StateOf<M>, _seat: Seat, mut visit: impl FnMut(M::Move)) {
        self.visit_purchases(state, |mv| visit(mv.into()));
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
            .ok_or_else(|| Error::Illegal(causes::empty_place(id)))
    }

    #[inline(always)]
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

    fn has_shown_cards(&self, earlier: &StateOf<M>, later: &StateOf<M>) -> bool {
        (0..M::DECKS).any(|deck| earlier.decks.size(deck) != later.decks.size(deck))
    }

    fn has_shown_held_cards(&self, earlier: &StateOf<M>, later: &StateOf<M>) -> bool {
        secrets::blind_reserves(later) < secrets::blind_reserves(earlier)
    }

    fn shuffle_undealt(&self, state: &mut StateOf<M>, random: &mut impl Random) {
        (0..M::DECKS).for_each(|deck| random.shuffle(state.decks.cards_mut(deck)));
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

    fn tally(&self, state: &StateOf<M>, seat: Seat) -> ScoreBreakdown {
        self.prestige_by_source(state, seat)
    }

    fn standing(&self, state: &StateOf<M>, seat: Seat) -> impl Ord + Copy {
        let player = state.player(seat);
        let (qualifies, wins_ties) = M::precedence(self, state, seat);
        (qualifies, player.prestige, wins_ties, Reverse(player.cards.count()))
    }

    fn precedence(&self, state: &StateOf<M>, above: Seat, below: Seat) -> crate::Cause {
        let [one, other] = [above, below].map(|seat| M::precedence(self, state, seat));
        let own = (one != other).then(|| M::precedence_cause(one.0 != other.0, above, below));
        own.flatten().unwrap_or_else(|| causes::fewer_cards(above.0, below.0))
    }
}
