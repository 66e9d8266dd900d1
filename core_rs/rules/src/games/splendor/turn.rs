//! What an action does, through to the end of the turn and of the game.
//!
//! A module may halt the turn at a hook to ask something, and carries on by calling the next
//! stage: `refill`, `finish_action`, `close_turn` or `end_turn`.

use super::{
    Action, ActionKind, CardId, Event, Gem, Gems, MAX_TOKENS, Module, Phase, ReservedCard,
    Splendor, State, StateOf, TurnFlow,
};
use crate::{Ending, EventSink, Seat};

impl<M: Module> Splendor<M> {
    // Inlining is forced here and on `close_turn`, as a playout is 8% slower when the compiler
    // keeps them out of its loop.
    #[inline(always)]
    pub(super) fn perform(
        &self,
        state: &mut StateOf<M>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        let seat = state.turn;
        if M::ASKS && state.phase == Phase::Module {
            return M::decide(self, state, action, events);
        }
        if state.phase == Phase::Act {
            let passed = action.id == super::action::PASS;
            state.passes_in_a_row = if passed { state.passes_in_a_row + 1 } else { 0 };
        }
        let flow = match self.action_kind(action) {
            ActionKind::Take(tokens) => {
                take(state, tokens, events);
                M::after_take(state, tokens)
            }
            ActionKind::Reserve { place } => {
                let (card, level) = (M::card_at(state, place), M::deck_of(place) as u8 + 1);
                events.emit(|| Event::Reserved { seat, card, level, place: Some(place) });
                reserve(state, ReservedCard { card, blind_level: 0 }, events);
                M::vacate(state, place, events);
                self.refill(state, Some(place), events);
                TurnFlow::Continue
            }
            ActionKind::ReserveTop { deck } => {
                let (card, level) = (state.decks.draw(deck), deck as u8 + 1);
                events.emit(|| Event::Reserved { seat, card, level, place: None });
                reserve(state, ReservedCard { card, blind_level: level }, events);
                TurnFlow::Continue
            }
            ActionKind::Buy { place } => {
                self.buy(state, M::card_at(state, place), Some(place), action, events)
            }
            ActionKind::BuyReserved { slot } => {
                let card = state.mover_mut().take_reserved(slot);
                self.buy(state, card, None, action, events)
            }
            ActionKind::Pass | ActionKind::Module(_) => TurnFlow::Continue,
            ActionKind::Return(gem) => {
                let tokens = Gems::of(gem, 1);
                spend(state, tokens);
                events.emit(|| Event::Returned { seat, tokens });
                return self.close_turn(state, events);
            }
            ActionKind::Noble { place } => {
                self.visit(state, place, events);
                return self.after_nobles(state, events);
            }
        };
        if flow == TurnFlow::Continue {
            self.finish_action(state, events);
        }
    }

    #[inline]
    pub(super) fn buy(
        &self,
        state: &mut StateOf<M>,
        card: CardId,
        place: Option<usize>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        self.acquire(state, card, place, self.payment(state, card, action), events)
    }

    /// Gives the seat a card for a payment, and refills its place unless the module halts.
    #[inline]
    pub(super) fn acquire(
        &self,
        state: &mut StateOf<M>,
        card: CardId,
        place: Option<usize>,
        payment: Gems,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        let (seat, face) = (state.turn, self.components.card(card));
        events.emit(|| Event::Bought { seat, card, payment, place });
        M::pay(self, state, payment, events);
        state.mover_mut().gain(card, face);
        if let Some(place) = place {
            M::vacate(state, place, events);
        }
        let flow = M::after_purchase(self, state, card, place, events);
        if flow == TurnFlow::Continue {
            self.refill(state, place, events);
        }
        flow
    }

    #[inline]
    pub(super) fn refill(
        &self,
        state: &mut StateOf<M>,
        place: Option<usize>,
        events: &mut impl EventSink<Event>,
    ) {
        let Some(place) = place else { return };
        let card = state.decks.draw(M::deck_of(place));
        *M::place_mut(state, place) = card;
        if card != CardId::NONE {
            events.emit(|| Event::Dealt { card, place });
        }
    }

    #[inline]
    pub(super) fn finish_action(&self, state: &mut StateOf<M>, events: &mut impl EventSink<Event>) {
        if M::after_action(self, state) == TurnFlow::Continue {
            self.close_turn(state, events);
        }
    }

    /// Continues a turn after its action: enforces the token limit, and then lets a noble visit.
    #[inline(always)]
    pub(super) fn close_turn(&self, state: &mut StateOf<M>, events: &mut impl EventSink<Event>) {
        if state.mover().tokens.total() > MAX_TOKENS {
            state.phase = Phase::ReturnTokens;
            return;
        }
        match self.attracted_nobles(state) {
            0 => {}
            one if one.is_power_of_two() => self.visit(state, one.ilog2() as usize, events),
            _ => {
                state.phase = Phase::ChooseNoble;
                return;
            }
        }
        self.after_nobles(state, events);
    }

    fn visit(&self, state: &mut StateOf<M>, place: usize, events: &mut impl EventSink<Event>) {
        let (seat, noble) = (state.turn, state.nobles[place]);
        self.receive_noble(state, seat, place);
        events.emit(|| Event::Visited { seat, noble });
    }

    pub(super) fn receive_noble(&self, state: &mut StateOf<M>, seat: Seat, place: usize) {
        state.waiting_nobles &= !(1 << place);
        let points = self.components.noble(state.nobles[place]).points;
        let player = state.player_mut(seat);
        player.nobles |= 1 << place;
        player.prestige += points;
    }

    #[inline]
    fn after_nobles(&self, state: &mut StateOf<M>, events: &mut impl EventSink<Event>) {
        if M::after_nobles(self, state, events) == TurnFlow::Continue {
            self.end_turn(state, events);
        }
    }

    #[inline]
    pub(super) fn end_turn(&self, state: &mut StateOf<M>, events: &mut impl EventSink<Event>) {
        let seat = state.turn;
        if M::has_reached_goal(self, state, seat) && !state.last_round {
            state.last_round = true;
            events.emit(|| Event::LastRound { seat });
        }
        let round_is_complete = seat.0 + 1 == self.players;
        if state.last_round && round_is_complete {
            M::close_last_round(self, state, events);
        }
        state.turn = Seat(if round_is_complete { 0 } else { seat.0 + 1 });
        state.rounds += u16::from(round_is_complete);
        state.phase = self.phase_between_turns(state);
    }

    #[inline]
    pub(super) fn phase_between_turns(&self, state: &StateOf<M>) -> Phase {
        if state.last_round && state.turn == Seat(0) {
            Phase::Over(Ending::Completed)
        } else if state.passes_in_a_row == self.players {
            Phase::Over(Ending::AllPassed)
        } else if state.rounds == self.max_rounds {
            Phase::Over(Ending::RoundLimit)
        } else {
            Phase::Act
        }
    }
}

/// The place that a module must refill later; `None` if that place's deck is empty.
pub(super) fn to_refill<M: Module>(state: &StateOf<M>, place: Option<usize>) -> Option<u8> {
    place.filter(|&place| state.decks.size(M::deck_of(place)) > 0).map(|place| place as u8)
}

#[inline]
pub(super) fn take<X>(state: &mut State<X>, tokens: Gems, events: &mut impl EventSink<Event>) {
    let seat = state.turn;
    state.bank -= tokens;
    state.mover_mut().tokens += tokens;
    events.emit(|| Event::Took { seat, tokens });
}

#[inline]
pub(super) fn spend<X>(state: &mut State<X>, tokens: Gems) {
    state.mover_mut().tokens -= tokens;
    state.bank += tokens;
}

#[inline]
fn reserve<X>(state: &mut State<X>, reserved: ReservedCard, events: &mut impl EventSink<Event>) {
    state.mover_mut().reserve(reserved);
    if let gold @ 1.. = state.gold_for_reserving() {
        take(state, Gems::of(Gem::Gold, gold), events);
    }
}

impl<X> State<X> {
    #[doc(hidden)]
    #[inline]
    pub fn gold_for_reserving(&self) -> u8 {
        u8::from(self.bank.get(Gem::Gold) > 0)
    }
}
