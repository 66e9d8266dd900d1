//! Splendor, for 2 to 4 players.

mod action;
mod check;
mod components;
mod deal;
mod event;
mod gems;
mod legal;
mod notation;
mod secrets;
mod state;
mod tables;
mod turn;

use std::cmp::Reverse;

pub use action::{Action, ActionSet, Step};
pub use components::{Card, CardId, CardSet, Components, LEVELS, Noble, NobleId};
pub use deal::Deal;
pub use event::Event;
pub use gems::{Gem, Gems};
pub use notation::Move;
pub use state::{
    Decks, MAX_PLAYERS, MAX_RESERVED, MAX_TOKENS, NOBLE_PLACES, PLACES, PLACES_PER_LEVEL, Phase,
    Player, Reserved, State,
};

use crate::{
    Ending, Error, EventSink, Game, GameInfo, Known, OptionKind, OptionSpec, Options, Random, Seat,
    Seats,
};

/// The rules for one table.
#[derive(Debug)]
pub struct Splendor {
    components: &'static Components,
    players: u8,
    target: u8,
    max_rounds: u16,
    takes: legal::TakeTable,
}

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "target",
        description: "The prestige that starts the last round.",
        kind: OptionKind::Number { min: 1, max: 100, default: Some(15) },
    },
    OptionSpec {
        name: "take_fewer",
        description: "A player may take one or two different colours when three are there.",
        kind: OptionKind::Flag,
    },
    OptionSpec {
        name: "max_rounds",
        description: "After this many rounds the game ends, ranked as it stands.",
        kind: OptionKind::Number { min: 1, max: 1000, default: Some(200) },
    },
];

impl Splendor {
    pub fn components(&self) -> &Components {
        self.components
    }

    /// The prestige that starts the last round.
    pub fn target(&self) -> u8 {
        self.target
    }

    pub fn max_rounds(&self) -> u16 {
        self.max_rounds
    }
}

impl Game for Splendor {
    const INFO: GameInfo = GameInfo {
        name: "splendor",
        title: "Splendor",
        players: 2..=MAX_PLAYERS,
        options: OPTIONS,
    };

    type State = State;
    type Deal = Deal;
    type Move = Move;
    type Action = Action;
    type Event = Event;

    fn new(players: usize, options: &Options) -> Result<Splendor, Error> {
        Ok(Splendor {
            components: Components::base(),
            players: players as u8,
            target: options.number("target").unwrap_or_default() as u8,
            max_rounds: options.number("max_rounds").unwrap_or_default() as u16,
            takes: legal::take_table(options.flag("take_fewer")),
        })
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
        if matches!(state.phase, Phase::Over(_)) { Seats::NONE } else { Seats::only(state.turn) }
    }

    #[inline]
    fn legal(&self, state: &State, _seat: Seat, visit: impl FnMut(Action)) {
        self.legal_actions(state).iter().for_each(visit);
    }

    #[inline]
    fn random_action(&self, state: &State, _seat: Seat, random: &mut impl Random) -> Action {
        self.legal_actions(state).pick(random)
    }

    fn other_payments(
        &self,
        state: &State,
        _: Seat,
        action: Action,
        mut visit: impl FnMut(Action),
    ) {
        self.gold_swaps(state, action, &mut visit);
    }

    fn parse(&self, text: &str) -> Result<Vec<Move>, Error> {
        notation::parse(text)
    }

    fn check(&self, state: &State, _seat: Seat, mv: Move) -> Result<Action, Error> {
        self.resolve(state, mv)
    }

    fn describe(&self, state: &State, _seat: Seat, action: Action) -> Move {
        self.name(state, action).expect("a legal action names no empty place")
    }

    fn action_count(&self) -> usize {
        action::COUNT.into()
    }

    #[inline]
    fn action_id(&self, action: Action) -> usize {
        action.id.into()
    }

    fn move_of_id(&self, state: &State, _seat: Seat, id: usize) -> Result<Move, Error> {
        self.name(state, Action::new(id as u8))
            .ok_or_else(|| Error::Illegal(format!("action {id} names a place that is empty")))
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        _: Seat,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        self.perform(state, action, events);
    }

    #[inline]
    fn redact(&self, state: &State, viewer: Option<Seat>) -> State {
        secrets::redact(state, viewer)
    }

    fn redact_event(&self, event: &Event, viewer: Option<Seat>) -> Event {
        secrets::redact_event(event, viewer)
    }

    fn sample(&self, known: &Known<Splendor>, random: &mut impl Random) -> State {
        self.fill_blanks(known.state(), random)
    }

    #[inline]
    fn ending(&self, state: &State) -> Option<Ending> {
        match state.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.player(seat).prestige.into()
    }

    fn standing(&self, state: &State, seat: Seat) -> impl Ord + Copy {
        let player = state.player(seat);
        (player.prestige, Reverse(player.cards.count()))
    }
}
