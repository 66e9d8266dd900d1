//! The ring of seats: who is whose neighbour, and who holds which draft pack in each turn.

use super::{
    AgeAndTurn, CardId, DraftPack, LAST_TURN, NeighbourSide, Neighbourhood, Phase, SevenWonders,
    State,
};
use crate::{MAX_SEATS, Seat};

/// The side to which hands pass in an age, counted from 0.
pub const fn passing_side(age: u8) -> NeighbourSide {
    if age == 1 { NeighbourSide::Right } else { NeighbourSide::Left }
}

impl SevenWonders {
    #[doc(hidden)]
    #[inline]
    pub fn neighbour(&self, seat: Seat, side: NeighbourSide) -> Seat {
        let last = self.players - 1;
        Seat(match side {
            NeighbourSide::Left if seat.0 == last => 0,
            NeighbourSide::Left => seat.0 + 1,
            NeighbourSide::Right => seat.0.checked_sub(1).unwrap_or(last),
        })
    }

    #[doc(hidden)]
    #[inline]
    pub fn neighbourhood<'a>(&self, state: &'a State, seat: Seat) -> Neighbourhood<'a> {
        let on = |side| state.city(self.neighbour(seat, side));
        Neighbourhood {
            own: state.city(seat),
            left: on(NeighbourSide::Left),
            right: on(NeighbourSide::Right),
        }
    }

    /// The index of the draft pack that a seat holds in a turn. The seventh card is not passed on.
    #[doc(hidden)]
    #[inline]
    pub fn pack_index(&self, seat: Seat, AgeAndTurn { age, turn }: AgeAndTurn) -> usize {
        // A division would be a twentieth of a playout.
        static SEAT_AT: [[u8; 32]; MAX_SEATS + 1] = {
            let (mut table, mut entry) = ([[0; 32]; MAX_SEATS + 1], 32);
            while entry < 32 * table.len() {
                table[entry / 32][entry % 32] = (entry % 32 % (entry / 32)) as u8;
                entry += 1;
            }
            table
        };
        let passes = turn.min(LAST_TURN as u8);
        let origin = match passing_side(age) {
            NeighbourSide::Left => seat.0 + 2 * self.players - passes,
            NeighbourSide::Right => seat.0 + passes,
        };
        SEAT_AT[usize::from(self.players) % SEAT_AT.len()][usize::from(origin) % 32].into()
    }

    #[doc(hidden)]
    #[inline]
    pub fn pack<'a>(&self, state: &'a State, seat: Seat, moment: AgeAndTurn) -> &'a DraftPack {
        &state.packs[usize::from(moment.age)][self.pack_index(seat, moment)]
    }

    /// The cards that a seat holds now. Hands are dealt once the boards are chosen.
    #[inline]
    pub fn hand<'a>(&self, state: &'a State, seat: Seat) -> &'a [CardId] {
        if state.phase == Phase::ChooseBoard {
            return &[];
        }
        self.pack(state, seat, state.now()).hand()
    }

    /// Every turn in which hands have been held so far, the present turn included.
    #[doc(hidden)]
    pub fn moments(&self, state: &State) -> impl Iterator<Item = AgeAndTurn> + use<> {
        let (now, begun) = (state.now(), state.phase != Phase::ChooseBoard);
        let all = (0..=now.age)
            .flat_map(|age| (0..=LAST_TURN as u8 + 1).map(move |turn| AgeAndTurn { age, turn }));
        all.take_while(move |&moment| begun && moment <= now)
    }
}
