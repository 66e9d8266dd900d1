//! 7 Wonders, first edition, for 3 to 7 players.

mod action;
mod boards;
mod cards;
mod check;
mod city;
mod components;
mod deal;
mod effect;
mod event;
mod goods;
mod legal;
mod notation;
mod options;
mod ring;
mod sample;
mod score;
mod secrets;
mod state;
mod trade;
mod turn;

pub use action::{Action, Use};
pub use city::{City, Neighbourhood};
pub use components::{
    BOARD_SIDES, Board, BoardId, CARD_NAMES, Card, CardId, CardSet, Cost, Heap, Stage,
};
pub use deal::Deal;
pub use effect::{Colour, Counted, Effect, Reach, Side, Symbol};
pub use event::Event;
pub use goods::{Goods, Market, Resource, Stock};
pub use notation::Move;
pub use options::RuleSet;
pub use ring::passing_side;
pub use score::{ScoreSheet, science_points};
pub use state::{AGES, Fate, HAND, LAST_TURN, Look, Moment, Packet, Phase, State};
pub use trade::{Payment, Payments, Prices, Trader};
pub use turn::{DISCARD_COINS, VICTORY_POINTS};

use crate::error::refuse;
use crate::{
    Ending, Error, EventSink, Game, GameInfo, Known, MAX_SEATS, Options, Random, Seat, Seats,
};

/// The rules for one table.
#[derive(Debug)]
pub struct SevenWonders {
    players: u8,
    rules: RuleSet,
    /// Before discounts, by [`Market`].
    full_prices: [u8; 2],
    boards: deal::Boards,
    /// By age, without the guilds.
    decks: [Vec<CardId>; AGES],
}

impl SevenWonders {
    pub fn rule_set(&self) -> RuleSet {
        self.rules
    }

    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.into())
    }
}

impl Game for SevenWonders {
    const INFO: GameInfo = GameInfo {
        name: "seven-wonders",
        title: "7 Wonders",
        players: 3..=MAX_SEATS,
        options: options::OPTIONS,
    };

    type State = State;
    type Deal = Deal;
    type Move = Move;
    type Action = Action;
    type Event = Event;

    fn new(players: usize, options: &Options) -> Result<SevenWonders, Error> {
        SevenWonders::with_options(players, options)
    }

    fn players(&self) -> usize {
        self.players.into()
    }

    fn shuffle(&self, random: &mut impl Random) -> State {
        self.shuffled(random)
    }

    fn start(&self, deal: &Deal) -> Result<State, Error> {
        self.dealt(deal)
    }

    #[inline]
    fn to_move(&self, state: &State) -> Seats {
        state.waiting
    }

    #[inline]
    fn opens_turn(&self, state: &State) -> bool {
        state.phase == Phase::ChooseCard
    }

    #[inline]
    fn legal(&self, state: &State, seat: Seat, visit: impl FnMut(Action)) {
        self.visit_legal(state, seat, visit);
    }

    #[inline]
    fn random_action(&self, state: &State, seat: Seat, random: &mut impl Random) -> Action {
        // Reservoir sampling, which needs no list.
        let (mut chosen, mut count) = (Action::Pass, 0);
        self.visit_legal(state, seat, |action| {
            count += 1;
            chosen = std::hint::select_unpredictable(random.below(count) == 0, action, chosen);
        });
        chosen
    }

    fn parse(&self, text: &str) -> Result<Vec<Move>, Error> {
        notation::parse(text).map(|mv| vec![mv])
    }

    fn check(&self, state: &State, seat: Seat, mv: Move) -> Result<Action, Error> {
        self.resolve(state, seat, mv)
    }

    #[inline]
    fn describe(&self, _state: &State, _seat: Seat, action: Action) -> Move {
        action.into()
    }

    fn action_count(&self) -> usize {
        action::COUNT
    }

    #[inline]
    fn action_id(&self, action: Action) -> usize {
        action.id()
    }

    fn move_of_id(&self, _state: &State, _seat: Seat, id: usize) -> Result<Move, Error> {
        Ok(Action::of_id(id).into())
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        self.perform(state, seat, action, events);
    }

    fn can_withdraw(&self, state: &State, seat: Seat) -> bool {
        state.choices[seat.index()].is_some()
    }

    fn withdraw(&self, state: &mut State, seat: Seat) -> Result<(), Error> {
        if state.choices[seat.index()].take().is_none() {
            refuse!(Illegal, "you have no choice waiting to be revealed");
        }
        state.waiting.insert(seat);
        Ok(())
    }

    fn redact(&self, state: &State, viewer: Option<Seat>) -> State {
        self.hide(state, viewer)
    }

    fn redact_event(&self, event: &Event, viewer: Option<Seat>) -> Event {
        secrets::redact_event(event, viewer)
    }

    fn is_secret(&self, mv: Move) -> bool {
        matches!(mv, Move::Card(usage, ..) if usage != Use::Revive)
    }

    fn sample(&self, known: &Known<SevenWonders>, random: &mut impl Random) -> State {
        self.fill_blanks(known, random)
    }

    #[inline]
    fn ending(&self, state: &State) -> Option<Ending> {
        (state.phase == Phase::Over).then_some(Ending::Completed)
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        self.neighbourhood(state, seat).score_sheet().total()
    }

    fn standing(&self, state: &State, seat: Seat) -> impl Ord + Copy {
        (self.score(state, seat), state.city(seat).coins)
    }
}
