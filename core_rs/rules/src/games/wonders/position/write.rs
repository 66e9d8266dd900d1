//! Writes a 7 Wonders state as the fields of a position.

use super::{
    CardPlay, HistoryTurn, PartlyKnownCards, PendingChoice, WondersLayout, WondersPhaseName,
    WondersSeatLayout,
};
use crate::wonders::{
    AGES, AgeAndTurn, CardDestination, CardId, DraftPack, Phase, SevenWonders, State,
};
use crate::{Known, Seat};

impl SevenWonders {
    pub(in crate::games::wonders) fn write_whole(&self, state: &State) -> WondersLayout {
        let mut layout = self.write_layout(state, |_| true);
        let hands = |age: usize| {
            let hand = |pack: &DraftPack| pack.cards.map(Some).into();
            state.packs[age][..self.players.into()].iter().map(hand).collect()
        };
        layout.next_hands = (state.next_age()..AGES).map(hands).collect();
        layout
    }

    /// Writes what the viewer knows, including the hands that it has held and the discard pile as
    /// it has seen it.
    pub(in crate::games::wonders) fn write_known(&self, known: &Known<Self>) -> WondersLayout {
        let state = known.state();
        let mut layout = self.write_layout(state, |seat| known.viewer() == Some(seat));
        let Some(viewer) = known.viewer() else { return layout };
        for (age, turns) in (0..).zip(&mut layout.history) {
            for (number, turn) in (0..).zip(turns) {
                let at = AgeAndTurn { age, turn: number };
                let mut hand = self.pack(state, viewer, at).cards[number.into()..].to_vec();
                hand.sort_unstable();
                turn.hands = vec![None; self.players.into()];
                turn.hands[viewer.index()] = Some(hand);
                turn.pile = state
                    .looks()
                    .filter(|look| look.through == at)
                    .flat_map(|look| look.pile.iter())
                    .collect();
            }
        }
        layout
    }

    /// Writes a state as a layout, with the hidden cards of only those seats for which `is_shown`
    /// is true.
    fn write_layout(&self, state: &State, is_shown: impl Fn(Seat) -> bool) -> WondersLayout {
        let turn = |at: AgeAndTurn| {
            let play = |seat| {
                let (pack, turn) = (self.pack(state, seat, at), usize::from(at.turn));
                let fate = pack.fates[turn];
                CardPlay {
                    fate,
                    card: (fate == CardDestination::Built
                        || fate != CardDestination::InHand && is_shown(seat))
                    .then_some(pack.cards[turn]),
                }
            };
            let revived =
                state.looks().find(|look| look.through == at).and_then(|look| look.revived);
            HistoryTurn {
                plays: self.seats().map(play).collect(),
                revived,
                ..HistoryTurn::default()
            }
        };
        let age = |age: u8| {
            (0..state.turns_played(age.into()) as u8)
                .map(|number| turn(AgeAndTurn { age, turn: number }))
                .collect()
        };
        WondersLayout {
            age: Some(state.age + 1),
            turn: Some(state.turn + 1),
            phase: match state.phase {
                Phase::ChooseBoard => Some(WondersPhaseName::ChooseBoard),
                Phase::ChooseCard => None,
                Phase::SeventhCard => Some(WondersPhaseName::SeventhCard),
                Phase::Revive => Some(WondersPhaseName::Revive),
                Phase::Over => Some(WondersPhaseName::Over),
            },
            seats: self.seats().map(|seat| self.write_seat(state, seat, is_shown(seat))).collect(),
            history: (0..AGES as u8)
                .map(age)
                .take_while(|turns: &Vec<_>| !turns.is_empty())
                .collect(),
            ..WondersLayout::default()
        }
    }

    fn write_seat(&self, state: &State, seat: Seat, is_shown: bool) -> WondersSeatLayout {
        let city = state.city(seat);
        let has_chosen = state.phase == Phase::ChooseCard && !state.waiting.contains(seat);
        let choice = state
            .choice(seat)
            .map_or(PendingChoice::Unknown, |action| PendingChoice::Known(action.into()));
        let hand: &[CardId] = if is_shown { self.hand(state, seat) } else { &[] };
        WondersSeatLayout {
            board: city.board,
            stages: city.board.map(|_| city.stages),
            coins: city.board.map(|_| city.coins),
            cards: city.cards.iter().map(Some).collect(),
            conflict_tokens: city.conflict_tokens().collect(),
            used_free_build: city.used_free_build.then_some(true),
            hand: hand.iter().copied().map(Some).collect::<PartlyKnownCards>(),
            choice: has_chosen.then_some(choice),
        }
    }
}
