//! Checks the fields of a 7 Wonders position, and builds a state from them.

use super::{PendingChoice, WondersLayout, WondersPhaseName};
use crate::wonders::sample::known_discards;
use crate::wonders::{AGES, HAND, LAST_TURN, Move, Phase, SevenWonders, State};
use crate::{Error, Random, Seat, Seats, refuse};

const LEFTOVERS: u8 = LAST_TURN as u8 + 1;
/// How many assignments of the unknown cards are tried. An assignment that fits the decks and the
/// turns can still fail on the timing of a revival.
const MOST_NAMINGS: usize = 20;
/// How many steps the search for the unknown cards may take before a position is refused.
const MOST_STEPS: usize = 30_000;

impl SevenWonders {
    pub(in crate::games::wonders) fn read_layout(
        &self,
        layout: &WondersLayout,
        random: &mut impl Random,
    ) -> Result<State, Error> {
        let (phase, age, turn) = read_moment(layout)?;
        let ages_fought = if phase == Phase::Over { AGES } else { age.into() };
        let mut state = State { phase, age, turn, ..self.read_cities(layout, ages_fought)? };
        self.read_waiting(layout, &mut state)?;
        self.check_hand_sizes(layout, &state)?;
        let dealt = self.read_turns(layout, state, random);
        if dealt.is_ok() || layout.seats.iter().all(|own| !own.cards.contains(&None)) {
            return dealt;
        }
        // The random deal of the cities' unknown cards may be what failed, so search for cards that
        // fit.
        let steps = &mut (0..MOST_STEPS);
        for attempt in 0..MOST_NAMINGS {
            // Where few cards were discarded, most revived cards must be an earlier age's
            // leftovers. The search ignores the order of turns, so every second attempt allows only
            // such schedules.
            let from_leftovers = attempt % 2 == 1;
            let share = if from_leftovers { MOST_STEPS / MOST_NAMINGS } else { MOST_STEPS };
            let steps = &mut steps.take(share);
            let named = self.name_unknown_cards(layout, state, from_leftovers, steps, random);
            let Some(named) = named else { if from_leftovers { continue } else { break } };
            if let found @ Ok(_) = self.read_layout(&named, random) {
                return found;
            }
        }
        dealt
    }

    /// Adds the past, present and future hands to a state that has its cities.
    fn read_turns(
        &self,
        layout: &WondersLayout,
        mut state: State,
        random: &mut impl Random,
    ) -> Result<State, Error> {
        let made_up;
        let history = if layout.history.is_empty() {
            made_up = self.make_up_history(layout, &mut state, random)?;
            &made_up
        } else {
            &layout.history
        };
        let piles_are_known = self.read_history(history, &mut state)?;
        let runs = self.read_hands(layout, history, &mut state)?;

        let (looks, known_discards) = (state.looks, known_discards(&state, |_| piles_are_known));
        self.deal_blanks(&mut state, &runs, &known_discards, random);
        for (given, dealt) in looks.iter().flatten().zip(state.looks.iter().flatten()) {
            let has_revived = given.revived.is_none_or(|card| dealt.pile.count(card) > 0);
            if !has_revived || piles_are_known && given.pile != dealt.pile {
                let at = given.through;
                refuse!(
                    Setup,
                    "the discards up to {at} cannot give that turn's pile and revived card"
                );
            }
        }
        self.keep_order_of_hands(layout, &mut state);
        self.read_choices(layout, &mut state)?;
        self.guess_choices(&mut state, random);
        Ok(state)
    }

    /// Works out which seats must decide. In the phase `revive`, `read_history` does that instead.
    fn read_waiting(&self, layout: &WondersLayout, state: &mut State) -> Result<(), Error> {
        let chooser = self.seats().find(|&seat| state.city(seat).board.is_none());
        match (chooser, layout.phase) {
            (Some(_), None | Some(WondersPhaseName::ChooseBoard))
                if (state.age, state.turn) == (0, 0) =>
            {
                state.phase = Phase::ChooseBoard;
            }
            (Some(seat), _) => refuse!(Setup, "{seat} needs a board"),
            (None, Some(WondersPhaseName::ChooseBoard)) => {
                refuse!(Setup, "every seat has a board already")
            }
            (None, _) => {}
        }
        let has_begun = state.turns_played(0) > 0;
        let lacks_coins =
            |&seat: &Seat| layout.seats.get(seat.index()).is_none_or(|own| own.coins.is_none());
        if let Some(seat) = self.seats().find(lacks_coins).filter(|_| has_begun) {
            refuse!(Setup, "{seat} needs its coins");
        }
        let babylon = self.seats().find(|&seat| state.city(seat).plays_seventh_card);
        let is_closing = state.turn == LEFTOVERS && state.phase != Phase::Over;
        state.seventh_card_holder =
            babylon.filter(|_| is_closing && self.edition.revives_before_seventh_card);
        state.waiting = match (state.phase, chooser.or(babylon)) {
            (Phase::ChooseCard, _) => Seats::all(self.players.into()),
            (Phase::ChooseBoard | Phase::SeventhCard, Some(seat)) => Seats::only(seat),
            (Phase::SeventhCard, None) => {
                let babylon = match self.edition.revives_before_seventh_card {
                    true => "Babylon night, after its first",
                    false => "Babylon B, after its second",
                };
                refuse!(
                    Setup,
                    "turn 7 is played only by {babylon} stage; a hand lists every card, with null for an unknown one"
                )
            }
            _ => Seats::NONE,
        };
        Ok(())
    }

    fn read_choices(&self, layout: &WondersLayout, state: &mut State) -> Result<(), Error> {
        for (seat, own) in self.seats().zip(&layout.seats) {
            let Some(choice) = own.choice else { continue };
            if state.phase != Phase::ChooseCard {
                refuse!(
                    Setup,
                    "{seat} has a choice, but choices wait only in the phase choose_card"
                );
            }
            state.waiting.remove(seat);
            let PendingChoice::Known(mv) = choice else { continue };
            if matches!(mv, Move::Card(_, card, _) if !own.hand.contains(&Some(card))) {
                refuse!(Setup, "{seat} has chosen \"{mv}\", but that card is not in its hand");
            }
            let action = self.resolve(state, seat, mv).map_err(|rule| {
                Error::Setup(rule.cause().at(format_args!("{seat} cannot have chosen \"{mv}\"")))
            })?;
            state.choices[seat.index()] = Some(action);
        }
        if state.phase == Phase::ChooseCard && state.waiting.is_empty() {
            refuse!(Setup, "every seat has a choice, so the turn would be over");
        }
        Ok(())
    }
}

/// Reads the phase, and the age and turn counted from 0. A missing turn follows from the size of a
/// hand.
fn read_moment(layout: &WondersLayout) -> Result<(Phase, u8, u8), Error> {
    let is = |phase| layout.phase == Some(phase);
    let held = layout.seats.iter().map(|own| own.hand.len()).find(|held| (1..=HAND).contains(held));
    let by_hand = held.map(|held| (HAND - held) as u8 + u8::from(!is(WondersPhaseName::Revive)));
    let (usual_age, usual_turn) = match layout.phase {
        Some(WondersPhaseName::Over) => (AGES as u8, LEFTOVERS + 1),
        Some(WondersPhaseName::SeventhCard) => (1, LEFTOVERS + 1),
        _ => (1, by_hand.unwrap_or(1)),
    };
    let (age, turn) = (layout.age.unwrap_or(usual_age), layout.turn.unwrap_or(usual_turn));
    if !(1..=AGES as u8).contains(&age) || !(1..=LEFTOVERS + 1).contains(&turn) {
        refuse!(
            Setup,
            "there is no age {age}, turn {turn}; the ages are 1 to 3, and the turns 1 to 7"
        );
    }
    let (age, turn) = (age - 1, turn - 1);
    Ok(match (layout.phase, turn) {
        (None | Some(WondersPhaseName::SeventhCard), LEFTOVERS) => (Phase::SeventhCard, age, turn),
        (
            None | Some(WondersPhaseName::ChooseCard | WondersPhaseName::ChooseBoard),
            ..LEFTOVERS,
        ) => (Phase::ChooseCard, age, turn),
        // A revival after an age's sixth turn counts as turn 7, as the leftover cards are discarded
        // first.
        (Some(WondersPhaseName::Revive), _) => {
            (Phase::Revive, age, if turn + 1 == LEFTOVERS { LEFTOVERS } else { turn })
        }
        (Some(WondersPhaseName::Over), LEFTOVERS) if usize::from(age) + 1 == AGES => {
            (Phase::Over, age, turn)
        }
        _ => refuse!(Setup, "that phase does not occur in age {}, turn {}", age + 1, turn + 1),
    })
}
