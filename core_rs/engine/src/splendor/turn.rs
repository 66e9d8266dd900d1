//! What an action does, through to the end of the turn and of the game.

use super::{
    Action, CardId, Event, Gem, Gems, MAX_TOKENS, PLACES_PER_LEVEL, Phase, Reserved, Splendor,
    State, Step,
};
use crate::{Ending, EventSink, Seat};

impl Splendor {
    #[inline]
    pub(super) fn perform(
        &self,
        state: &mut State,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        let seat = state.turn;
        if state.phase == Phase::Act {
            let passed = action.id == super::action::PASS;
            state.passes_in_a_row = if passed { state.passes_in_a_row + 1 } else { 0 };
        }
        match action.step() {
            Step::Take(tokens) => take(state, tokens, events),
            Step::Reserve { place } => {
                let card = state.market[place];
                let level = (place / PLACES_PER_LEVEL) as u8 + 1;
                events.emit(|| Event::Reserved { seat, card, level, place: Some(place) });
                reserve(state, Reserved { card, blind_level: 0 }, events);
                refill(state, place, events);
            }
            Step::ReserveTop { deck } => {
                let (card, level) = (state.decks.draw(deck), deck as u8 + 1);
                events.emit(|| Event::Reserved { seat, card, level, place: None });
                reserve(state, Reserved { card, blind_level: level }, events);
            }
            Step::Buy { place } => {
                self.buy(state, state.market[place], Some(place), action, events);
                refill(state, place, events);
            }
            Step::BuyReserved { slot } => {
                let card = state.player_mut(seat).take_reserved(slot);
                self.buy(state, card, None, action, events);
            }
            Step::Pass => {}
            Step::Return(gem) => {
                let tokens = Gems::of(gem, 1);
                spend(state, tokens);
                events.emit(|| Event::Returned { seat, tokens });
            }
            Step::Noble { place } => {
                self.visit(state, place, events);
                return self.end_turn(state, events);
            }
        }
        self.after_action(state, events);
    }

    #[inline]
    fn buy(
        &self,
        state: &mut State,
        card: CardId,
        place: Option<usize>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        let (seat, face) = (state.turn, self.components.card(card));
        let payment = self.payment(state, card, action);
        spend(state, payment);
        let player = state.player_mut(seat);
        player.cards.insert(card);
        player.bonuses += Gems::of(face.bonus, 1);
        player.prestige += face.points;
        events.emit(|| Event::Bought { seat, card, payment, place });
    }

    /// The token limit, then the nobles.
    #[inline]
    fn after_action(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        if state.player(state.turn).tokens.total() > MAX_TOKENS {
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
        self.end_turn(state, events);
    }

    fn visit(&self, state: &mut State, place: usize, events: &mut impl EventSink<Event>) {
        let (seat, noble) = (state.turn, state.nobles[place]);
        state.waiting_nobles &= !(1 << place);
        let player = state.player_mut(seat);
        player.nobles |= 1 << place;
        player.prestige += self.components.noble(noble).points;
        events.emit(|| Event::Visited { seat, noble });
    }

    #[inline]
    fn end_turn(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        let seat = state.turn;
        if state.player(seat).prestige >= self.target && !state.last_round {
            state.last_round = true;
            events.emit(|| Event::LastRound { seat });
        }
        let round_is_complete = seat.0 + 1 == self.players;
        state.turn = Seat(if round_is_complete { 0 } else { seat.0 + 1 });
        state.rounds += u16::from(round_is_complete);
        state.phase = if state.last_round && round_is_complete {
            Phase::Over(Ending::Completed)
        } else if state.passes_in_a_row == self.players {
            Phase::Over(Ending::AllPassed)
        } else if state.rounds == self.max_rounds {
            Phase::Over(Ending::RoundLimit)
        } else {
            Phase::Act
        };
    }
}

#[inline]
fn take(state: &mut State, tokens: Gems, events: &mut impl EventSink<Event>) {
    let seat = state.turn;
    state.bank -= tokens;
    state.player_mut(seat).tokens += tokens;
    events.emit(|| Event::Took { seat, tokens });
}

#[inline]
fn spend(state: &mut State, tokens: Gems) {
    state.player_mut(state.turn).tokens -= tokens;
    state.bank += tokens;
}

#[inline]
fn reserve(state: &mut State, reserved: Reserved, events: &mut impl EventSink<Event>) {
    state.player_mut(state.turn).reserve(reserved);
    if state.bank.get(Gem::Gold) > 0 {
        take(state, Gems::of(Gem::Gold, 1), events);
    }
}

#[inline]
fn refill(state: &mut State, place: usize, events: &mut impl EventSink<Event>) {
    let card = state.decks.draw(place / PLACES_PER_LEVEL);
    state.market[place] = card;
    if card != CardId::NONE {
        events.emit(|| Event::Dealt { card, place });
    }
}
