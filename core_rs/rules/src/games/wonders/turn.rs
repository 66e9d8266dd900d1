//! What an action does, through to the end of the turn, the age and the game.

use super::{
    AGES, Action, BoardId, CardDestination, CardId, CardMultiset, CardUse, City, DiscardPileLook,
    Effect, Event, HAND, LAST_TURN, NeighbourSide, Payment, Phase, SevenWonders, State,
    passing_side,
};
use crate::{EventSink, MAX_SEATS, Seat, Seats};

pub const DISCARD_COINS: u8 = 3;
/// What a victory token is worth, by age.
pub const VICTORY_POINTS: [u8; AGES] = [1, 3, 5];

impl SevenWonders {
    #[inline]
    pub(super) fn perform(
        &self,
        state: &mut State,
        seat: Seat,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        match action {
            Action::Board(board) => self.take_board(state, seat, board, events),
            Action::Pass => self.next_turn(state, events),
            Action::Card(CardUse::Revive, card, _) => {
                let effects =
                    self.place(state, seat, (CardUse::Revive, card, Payment::NONE), events);
                self.collect(state, seat, effects, events);
                self.next_turn(state, events);
            }
            Action::Card(..) => {
                state.choices[seat.index()] = Some(action);
                state.waiting.remove(seat);
                if state.waiting.is_empty() {
                    self.reveal(state, events);
                    self.after_cards(state, events);
                }
            }
        }
    }

    fn take_board(
        &self,
        state: &mut State,
        seat: Seat,
        board: BoardId,
        events: &mut impl EventSink<Event>,
    ) {
        state.cities[seat.index()] = City::new(board);
        match self.neighbour(seat, NeighbourSide::Left) {
            Seat(0) => self.begin_age(state, 0, events),
            next => state.waiting = Seats::only(next),
        }
    }

    /// Reveals all choices. Every seat pays and places its card first, so that effects which count
    /// cards see this turn's cards too.
    #[inline]
    fn reveal(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        let mut effects: [&[Effect]; MAX_SEATS] = [&[]; MAX_SEATS];
        for seat in self.seats() {
            if let Some(Action::Card(usage, card, payment)) = state.choices[seat.index()].take() {
                effects[seat.index()] = self.place(state, seat, (usage, card, payment), events);
            }
        }
        for seat in self.seats() {
            self.collect(state, seat, effects[seat.index()], events);
        }
    }

    /// Pays for a card and puts it where it goes. Returns the effects that it sets off.
    #[inline(always)]
    fn place(
        &self,
        state: &mut State,
        seat: Seat,
        (usage, card, payment): (CardUse, CardId, Payment),
        events: &mut impl EventSink<Event>,
    ) -> &'static [Effect] {
        let to_bank = self.cost(state, seat, usage, card).map_or(0, |cost| cost.coins);
        events.emit(|| Event::Revealed { seat, usage, card, payment, to_bank });
        // Each payment was checked against the coins at the turn's start, so seats can pay in any
        // order.
        state.cities[seat.index()].coins -= payment.total() + u16::from(to_bank);
        for (side, coins) in
            [(NeighbourSide::Left, payment.left), (NeighbourSide::Right, payment.right)]
        {
            state.cities[self.neighbour(seat, side).index()].coins += u16::from(coins);
        }

        let (fate, effects) = use_card(&mut state.cities[seat.index()], usage, card);
        if usage == CardUse::Revive {
            state.pile_size -= 1;
            if let Some(look) = state.looks.iter_mut().flatten().last() {
                look.revived = Some(card);
            }
        } else {
            state.pile_size += u8::from(fate == CardDestination::Discarded);
            let pack = self.pack_index(seat, state.now());
            state.packs[usize::from(state.age)][pack].play(state.turn.into(), card, fate);
        }
        effects
    }

    #[inline]
    fn collect(
        &self,
        state: &mut State,
        seat: Seat,
        effects: &[Effect],
        events: &mut impl EventSink<Event>,
    ) {
        let coins = self.neighbourhood(state, seat).income(effects);
        state.cities[seat.index()].coins += coins;
        if coins > 0 {
            events.emit(|| Event::Earned { seat, coins });
        }
        if effects.iter().any(|effect| matches!(effect, Effect::Revive)) {
            state.revival_due = Some(seat);
        }
    }

    /// Continues a turn after its cards: discards an age's leftovers, and then lets Halikarnassos
    /// build. Babylon's seventh card comes before both in the first edition, and after both in the
    /// second.
    fn after_cards(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        if state.seventh_card_holder.take().is_some() {
            return self.next_turn(state, events);
        }
        if usize::from(state.turn) == LAST_TURN {
            state.turn += 1;
            match self.seats().find(|&seat| state.city(seat).plays_seventh_card) {
                Some(seat) if !self.edition.revives_before_seventh_card => {
                    return ask_for_seventh_card(state, seat);
                }
                seventh_card_holder => state.seventh_card_holder = seventh_card_holder,
            }
        }
        if usize::from(state.turn) > LAST_TURN {
            let kept = self.kept_pack(state);
            let packs = &mut state.packs[usize::from(state.age)][..self.players.into()];
            for (index, pack) in (0..).zip(packs) {
                if pack.fates[HAND - 1] == CardDestination::InHand && kept != Some(index) {
                    pack.fates[HAND - 1] = CardDestination::Discarded;
                    state.pile_size += 1;
                }
            }
            events.emit(|| Event::LeftoversDiscarded);
        }
        match state.revival_due.take() {
            Some(seat) if state.pile_size > 0 => self.open_pile(state, seat),
            _ => self.next_turn(state, events),
        }
    }

    fn kept_pack(&self, state: &State) -> Option<u8> {
        state.seventh_card_holder.map(|seat| self.pack_index(seat, state.now()) as u8)
    }

    fn open_pile(&self, state: &mut State, seat: Seat) {
        let (through, kept) = (state.now(), self.kept_pack(state));
        let look =
            DiscardPileLook { seat, through, kept, pile: CardMultiset::EMPTY, revived: None };
        state.add_look(DiscardPileLook { pile: state.pile_at(&look), ..look });
        (state.phase, state.waiting) = (Phase::Revive, Seats::only(seat));
    }

    fn next_turn(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        if usize::from(state.turn) < LAST_TURN {
            state.turn += 1;
            (state.phase, state.waiting) = (Phase::ChooseCard, Seats::all(self.players.into()));
            return events.emit(|| Event::HandsPassed(passing_side(state.age)));
        }
        if let Some(seat) = state.seventh_card_holder {
            return ask_for_seventh_card(state, seat);
        }
        self.fight(state, events);
        if usize::from(state.age) + 1 < AGES {
            self.begin_age(state, state.age + 1, events);
        } else {
            (state.phase, state.waiting) = (Phase::Over, Seats::NONE);
        }
    }

    fn fight(&self, state: &mut State, events: &mut impl EventSink<Event>) {
        let age = usize::from(state.age);
        for seat in self.seats() {
            let left = self.neighbour(seat, NeighbourSide::Left);
            let (winner, loser) = match state.city(seat).shields.cmp(&state.city(left).shields) {
                std::cmp::Ordering::Greater => (seat, left),
                std::cmp::Ordering::Less => (left, seat),
                std::cmp::Ordering::Equal => continue,
            };
            state.cities[winner.index()].victories[age] += 1;
            state.cities[loser.index()].defeats += 1;
            events.emit(|| Event::Conflict { winner, loser, points: VICTORY_POINTS[age] });
        }
    }

    pub(super) fn begin_age(&self, state: &mut State, age: u8, events: &mut impl EventSink<Event>) {
        (state.age, state.turn) = (age, 0);
        (state.phase, state.waiting) = (Phase::ChooseCard, Seats::all(self.players.into()));
        state.cities.iter_mut().for_each(|city| city.used_free_build = false);
        events.emit(|| Event::AgeBegan(age));
    }
}

#[inline]
fn use_card(city: &mut City, usage: CardUse, card: CardId) -> (CardDestination, &'static [Effect]) {
    city.used_free_build |= usage == CardUse::Free;
    match usage {
        CardUse::Build | CardUse::Free | CardUse::Revive => {
            (CardDestination::Built, city.add_card(card))
        }
        CardUse::Stage => (CardDestination::Staged, city.add_stage()),
        CardUse::Discard => (CardDestination::Discarded, &[Effect::Coins(DISCARD_COINS)][..]),
    }
}

fn ask_for_seventh_card(state: &mut State, seat: Seat) {
    (state.phase, state.waiting) = (Phase::SeventhCard, Seats::only(seat));
}
