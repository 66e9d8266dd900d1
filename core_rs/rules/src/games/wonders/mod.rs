//! 7 Wonders, in its editions of 2010 and 2020, for 3 to 7 players.

#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
pub mod position;

mod action;
mod boards;
mod card_uses;
mod cards;
mod check;
mod city;
mod components;
mod deal;
mod edition;
mod effect;
mod event;
mod goods;
mod legal;
mod names;
mod notation;
mod observation;
mod options;
mod ring;
mod sample;
mod score;
mod secrets;
mod state;
mod trade;
mod turn;

pub use city::City;
pub use components::{BoardId, CardId, CardSet};
pub use score::ScoreSheet;
pub use state::State;

// These exports are only for Croupier's other crates, and may change in any release.
#[doc(hidden)]
pub use {
    action::{Action, CardUse},
    city::Neighbourhood,
    components::{BOARD_SIDES, Board, Card, CardMultiset, Cost, Stage},
    deal::WondersDeal,
    edition::{EDITIONS, Edition},
    effect::{
        Colour, CountedCities, CountedItem, Effect, FreeCardPower, NeighbourSide, ScienceSymbol,
    },
    event::Event,
    goods::{Goods, Resource, ResourceCapacity, ResourceClass},
    notation::Move,
    options::RuleSet,
    ring::passing_side,
    score::science_points,
    state::{
        AGES, AgeAndTurn, CardDestination, DiscardPileLook, DraftPack, HAND, LAST_TURN, Phase,
    },
    trade::{ParetoPayments, Payment, PaymentSolver, Prices},
    turn::{DISCARD_COINS, VICTORY_POINTS},
};

use std::hint::select_unpredictable;

use crate::refuse;
use crate::{
    Ending, Error, EventSink, Game, GameInfo, GameOptions, Known, MAX_SEATS, Random,
    ScoreBreakdown, Seat, Seats,
};

/// The rules of 7 Wonders for one table: its player count, edition and options.
#[derive(Debug)]
pub struct SevenWonders {
    players: u8,
    edition: &'static Edition,
    action_ids: action::ActionIds,
    rules: RuleSet,
    /// The price of a neighbour's good by [`ResourceClass`]: in full, and then with a discount.
    unit_prices: [[u8; 2]; 2],
    boards: deal::BoardAssignment,
    /// Each age's cards for this number of players, without the guilds.
    decks: [Vec<CardId>; AGES],
    guilds: [CardId; deal::GUILDS],
    /// Every card that may occur in each age: its deck, and in the last age all guilds.
    possible_cards: [CardMultiset; AGES],
}

impl SevenWonders {
    /// The seat's points by category, as they stand.
    pub fn score_sheet(&self, state: &State, seat: Seat) -> ScoreSheet {
        self.neighbourhood(state, seat).score_sheet()
    }

    /// This edition's card of that name, in any usual spelling.
    pub fn card_named(&self, name: &str) -> Option<CardId> {
        self.edition.read_card(name).ok()
    }

    #[doc(hidden)]
    pub fn edition(&self) -> &'static Edition {
        self.edition
    }

    #[doc(hidden)]
    pub fn rule_set(&self) -> RuleSet {
        self.rules
    }

    #[doc(hidden)]
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.into())
    }
}

impl crate::game::Sealed for SevenWonders {}

impl Game for SevenWonders {
    const INFO: GameInfo = GameInfo {
        name: "seven-wonders",
        title: "7 Wonders",
        players: 3..=MAX_SEATS,
        options: options::OPTIONS,
    };

    type State = State;
    type Deal = WondersDeal;
    type Layout = position::WondersLayout;
    type Move = Move;
    type Action = Action;
    type Event = Event;

    fn new(players: usize, options: &GameOptions) -> Result<SevenWonders, Error> {
        SevenWonders::with_options(players, options)
    }

    fn players(&self) -> usize {
        self.players.into()
    }

    fn shuffle(&self, random: &mut impl Random) -> State {
        self.shuffled(random)
    }

    fn start(&self, deal: &WondersDeal) -> Result<State, Error> {
        self.dealt(deal)
    }

    fn complete(&self, deal: &mut WondersDeal, random: &mut impl Random) -> bool {
        self.fill_gaps(deal, random)
    }

    fn settle_names(&self, layout: &mut Self::Layout) -> Result<(), Error> {
        layout.settle(self.edition)
    }

    fn arrange(&self, layout: &Self::Layout, random: &mut impl Random) -> Result<State, Error> {
        self.read_layout(layout, random)
    }

    fn arrange_for_scoring(&self, layout: &Self::Layout) -> Result<State, Error> {
        self.read_for_scoring(layout)
    }

    fn whole_layout(&self, state: &State) -> Self::Layout {
        self.write_whole(state)
    }

    fn known_layout(&self, known: &Known<Self>) -> Self::Layout {
        self.write_known(known)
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

    #[inline(always)]
    fn random_action(&self, state: &State, seat: Seat, random: &mut impl Random) -> Action {
        // One draw would do, but a draw for each action keeps seeded games as they were released.
        let mut pick = |count: usize| {
            let draw = |chosen, n| select_unpredictable(random.below(n + 1) == 0, n, chosen);
            (0..count).fold(0, draw)
        };
        if matches!(state.phase, Phase::ChooseCard | Phase::SeventhCard) {
            return card_uses::CardUses::with(self, state, seat, |uses| uses.nth(pick(uses.len())));
        }
        let mut count = 0;
        self.visit_legal(state, seat, |_| count += 1);
        let (mut chosen, mut before) = (Action::Pass, pick(count));
        self.visit_legal(state, seat, |action| {
            chosen = if before == 0 { action } else { chosen };
            before = before.wrapping_sub(1);
        });
        chosen
    }

    fn purchases(&self, state: &State, seat: Seat, visit: impl FnMut(Move)) {
        self.visit_purchases(state, seat, visit);
    }

    fn parse(&self, text: &str) -> Result<Vec<Move>, Error> {
        notation::parse(text, Some(self.edition)).map(|mv| vec![mv])
    }

    fn check(&self, state: &State, seat: Seat, mv: Move) -> Result<Action, Error> {
        self.resolve(state, seat, mv)
    }

    #[inline]
    fn describe(&self, _state: &State, _seat: Seat, action: Action) -> Move {
        action.into()
    }

    fn action_count(&self) -> usize {
        self.action_ids.count()
    }

    #[inline]
    fn action_id(&self, action: Action) -> usize {
        self.action_ids.id(action)
    }

    fn move_of_id(&self, _state: &State, _seat: Seat, id: usize) -> Result<Move, Error> {
        Ok(self.action_ids.action(self.edition, id).into())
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
            refuse!(Illegal: causes::nothing_to_withdraw());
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

    /// Every new turn or phase shows a card to some seat. Only choosing a board or making a secret
    /// choice leaves both unchanged.
    fn has_shown_cards(&self, earlier: &State, later: &State) -> bool {
        (earlier.phase, earlier.now()) != (later.phase, later.now())
    }

    fn shuffle_undealt(&self, state: &mut State, random: &mut impl Random) {
        let dealt = if state.phase == Phase::ChooseBoard { 0 } else { usize::from(state.age) + 1 };
        state.packs[dealt..].copy_from_slice(&self.shuffled(random).packs[dealt..]);
    }

    fn is_secret(&self, mv: Move) -> bool {
        matches!(mv, Move::Card(usage, ..) if usage != CardUse::Revive)
    }

    fn sample(&self, known: &Known<SevenWonders>, random: &mut impl Random) -> State {
        self.fill_blanks(known, random)
    }

    #[inline]
    fn ending(&self, state: &State) -> Option<Ending> {
        (state.phase == Phase::Over).then_some(Ending::Completed)
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        self.score_sheet(state, seat).total()
    }

    fn tally(&self, state: &State, seat: Seat) -> ScoreBreakdown {
        self.points_by_category(state, seat)
    }

    fn standing(&self, state: &State, seat: Seat) -> impl Ord + Copy {
        (self.score(state, seat), state.city(seat).coins)
    }

    fn precedence(&self, _state: &State, above: Seat, below: Seat) -> crate::Cause {
        causes::more_coins(above.0, below.0)
    }
}
