//! The ring of seats: who is whose neighbour, and who holds which draft pack in each turn.

use super::{CardId, LAST_TURN, Moment, Neighbourhood, Packet, Phase, SevenWonders, Side, State};
use crate::Seat;

/// The side to which hands pass in an age, counted from 0.
pub const fn passing_side(age: u8) -> Side {
    if age == 1 { Side::Right } else { Side::Left }
}

impl SevenWonders {
    #[doc(hidden)]
    #[inline]
    pub fn neighbour(&self, seat: Seat, side: Side) -> Seat {
        let last = self.players - 1;
        Seat(match side {
            Side::Left if seat.0 == last => 0,
            Side::Left => seat.0 + 1,
            Side::Right => seat.0.checked_sub(1).unwrap_or(last),
        })
    }

    #[doc(hidden)]
    #[inline]
    pub fn neighbourhood<'a>(&self, state: &'a State, seat: Seat) -> Neighbourhood<'a> {
        let on = |side| state.city(self.neighbour(seat, side));
        Neighbourhood { own: state.city(seat), left: on(Side::Left), right: on(Side::Right) }
    }

    /// The index of the draft pack that a seat holds in a turn. The seventh card is not passed on.
    #[doc(hidden)]
    #[inline]
    pub fn packet_index(&self, seat: Seat, Moment { age, turn }: Moment) -> usize {
        let passes = turn.min(LAST_TURN as u8);
        let origin = match passing_side(age) {
            Side::Left => seat.0 + 2 * self.players - passes,
            Side::Right => seat.0 + passes,
        };
        usize::from(origin % self.players)
    }

    #[doc(hidden)]
    #[inline]
    pub fn packet<'a>(&self, state: &'a State, seat: Seat, moment: Moment) -> &'a Packet {
        &state.packets[usize::from(moment.age)][self.packet_index(seat, moment)]
    }

    /// The cards that a seat holds now. Hands are dealt once the boards are chosen.
    #[inline]
    pub fn hand<'a>(&self, state: &'a State, seat: Seat) -> &'a [CardId] {
        if state.phase == Phase::ChooseBoard {
            return &[];
        }
        self.packet(state, seat, state.now()).hand()
    }

    /// Every turn in which hands have been held so far, the present turn included.
    #[doc(hidden)]
    pub fn moments(&self, state: &State) -> impl Iterator<Item = Moment> + use<> {
        let (now, begun) = (state.now(), state.phase != Phase::ChooseBoard);
        let all = (0..=now.age)
            .flat_map(|age| (0..=LAST_TURN as u8 + 1).map(move |turn| Moment { age, turn }));
        all.take_while(move |&moment| begun && moment <= now)
    }
}
