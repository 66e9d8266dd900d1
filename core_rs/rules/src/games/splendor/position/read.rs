//! Checks the fields of a Splendor position, and builds a state from them.

use super::cards::{UnplacedCards, name_held_cards};
use super::{ModuleLayout, SplendorLayout, SplendorPhaseName, SplendorSeatLayout};
use crate::position::check_seat_count;
use crate::splendor::deal::deck_name;
use crate::splendor::tables::check_edition;
use crate::splendor::{
    CardId, Decks, Gem, GemNames, Gems, LEVELS, MAX_RESERVED, MAX_TOKENS, Module, NOBLE_PLACES,
    NobleId, PLACES, Phase, Player, ReservedCard, Splendor, State, StateOf, causes,
};
use crate::{Error, FastRandom, Random, Seat, refuse};

/// How often the unknown cards and tiles are dealt again before a position is refused.
const MOST_DEALS: usize = 2000;

impl<M: Module> Splendor<M> {
    /// Builds a state, dealing the unknown cards and tiles again until they fit the rest. A deal
    /// can fail because the seats' cards decide whether the game is over or a deck is empty, and
    /// the tiles decide whether there is a noble or city to choose.
    pub(in crate::games::splendor) fn read_layout(
        &self,
        layout: &SplendorLayout,
        random: &mut impl Random,
    ) -> Result<StateOf<M>, Error> {
        if layout.seats.iter().any(|seat| !seat.bonuses.is_empty() || seat.prestige.is_some()) {
            return self.read_with_bonuses(layout, random);
        }
        let dealt = self.read_with_one_deal(layout, random);
        let mut held = layout.seats.iter().flat_map(|seat| seat.cards.iter().chain(&seat.reserved));
        let is_mid_turn =
            !matches!(layout.phase, None | Some(SplendorPhaseName::Act | SplendorPhaseName::Over));
        if dealt.is_ok() || !is_mid_turn && held.all(|held| held.card.is_some()) {
            return dealt;
        }
        for _ in 0..MOST_DEALS {
            let Some(named) = name_held_cards::<M>(layout, &self.components, random) else { break };
            if let found @ Ok(_) = self.read_with_one_deal(&named, random) {
                return found;
            }
        }
        dealt
    }

    pub(super) fn read_with_one_deal(
        &self,
        layout: &SplendorLayout,
        random: &mut impl Random,
    ) -> Result<StateOf<M>, Error> {
        check_seat_count(layout.seats.len(), self.players.into())?;
        layout.check_module(M::NAME.unwrap_or(M::INFO.name))?;
        let mut state = State {
            bank: self.full_bank(),
            market: [CardId::NONE; PLACES],
            decks: Decks::new([]),
            nobles: [NobleId::NONE; NOBLE_PLACES],
            waiting_nobles: 0,
            players: Default::default(),
            turn: Seat(layout.to_move),
            phase: Phase::Act,
            rounds: 0,
            last_round: false,
            passes_in_a_row: layout.passes_in_a_row.unwrap_or(0),
            extra: Default::default(),
        };
        if layout.to_move >= self.players {
            refuse!(Setup, "there is no seat {} to move", layout.to_move);
        }
        self.read_cards(layout, &mut state, random)?;
        self.read_tokens(layout, &mut state)?;
        self.read_nobles(layout, &mut state, random)?;
        let vacant = self.vacant_place(layout, &state)?;
        M::Extra::read(layout, &self.components, vacant, &mut state, random)?;
        self.read_phase(layout, &mut state)?;
        Ok(state)
    }

    /// Builds a state for scoring. The cards that the seats have bought must all be known.
    pub(in crate::games::splendor) fn read_for_scoring(
        &self,
        layout: &SplendorLayout,
    ) -> Result<StateOf<M>, Error> {
        let has_unknown = |seat: &SplendorSeatLayout| {
            !seat.bonuses.is_empty() || seat.cards.iter().any(|held| held.card.is_none())
        };
        if let Some(seat) = layout.seats.iter().position(has_unknown) {
            refuse!(Setup, "seat {seat} has an unknown card, so it cannot be scored");
        }
        self.read_layout(layout, &mut FastRandom::new(0))
    }

    fn read_cards(
        &self,
        layout: &SplendorLayout,
        state: &mut StateOf<M>,
        random: &mut impl Random,
    ) -> Result<(), Error> {
        let mut unnamed = UnplacedCards::new(layout, &self.components, random)?;
        for deck in 0..M::DECKS {
            let mut row = layout.row(deck).iter().copied();
            for place in (0..M::PLACES).filter(|&place| M::deck_of(place) == deck) {
                *M::place_mut(state, place) = unnamed.face_up(deck, row.next())?;
            }
            if row.len() > 0 {
                let (name, listed) = (deck_name(deck), layout.row(deck).len());
                refuse!(
                    Setup,
                    "the {name} has {} places face up, not {listed}",
                    listed - row.len()
                );
            }
        }
        for (number, (seat, player)) in layout.seats.iter().zip(&mut state.players).enumerate() {
            if seat.reserved.len() > MAX_RESERVED {
                let count = seat.reserved.len();
                refuse!(
                    Setup,
                    "seat {number} has {count} reserved cards; the most is {MAX_RESERVED}"
                );
            }
            for &held in &seat.reserved {
                let card = unnamed.held(held, random)?;
                let is_blind = held.deck.is_some() || held.card.is_none();
                let deck = self.components.card(card).deck() as u8;
                player.reserve(ReservedCard {
                    card,
                    blind_level: if is_blind { deck + 1 } else { 0 },
                });
            }
            for &held in &seat.cards {
                let card = unnamed.held(held, random)?;
                player.gain(card, self.components.card(card));
            }
        }
        state.decks = unnamed.into_decks(layout)?;
        Ok(())
    }

    fn read_tokens(&self, layout: &SplendorLayout, state: &mut StateOf<M>) -> Result<(), Error> {
        for (seat, player) in layout.seats.iter().zip(&mut state.players) {
            player.tokens = read_gems(&seat.tokens, M::PALETTE)?;
            if let Some((gem, _)) = player.tokens.saturating_sub(state.bank).iter().next() {
                let (name, in_game) = (M::PALETTE.name(gem), self.full_bank().get(gem));
                refuse!(Setup: causes::too_many_tokens(name, in_game));
            }
            state.bank -= player.tokens;
        }
        Ok(())
    }

    fn read_nobles(
        &self,
        layout: &SplendorLayout,
        state: &mut StateOf<M>,
        random: &mut impl Random,
    ) -> Result<(), Error> {
        let dealt = M::nobles_dealt(self.players.into());
        let visited = layout.seats.iter().flat_map(|seat| seat.nobles.iter().copied());
        check_edition(
            &self.components,
            visited.clone().chain(layout.nobles.iter().flatten().copied()),
        )?;
        let ids =
            self.components.noble_tiles.lay_out(&layout.nobles, visited, dealt, "noble", random)?;
        state.nobles.iter_mut().zip(&ids).for_each(|(place, &id)| *place = NobleId(id));
        state.waiting_nobles = (1 << dealt) - 1;
        for (number, seat) in Seat::all(layout.seats.len()).zip(&layout.seats) {
            for &id in &seat.nobles {
                let Some(place) = (0..dealt).find(|&place| state.waiting_noble(place).0 == id)
                else {
                    refuse!(Setup, "noble {id} is in two places");
                };
                self.receive_noble(state, number, place);
            }
        }
        Ok(())
    }

    /// The place of the market whose card has just been bought, if it still waits to be refilled.
    fn vacant_place(
        &self,
        layout: &SplendorLayout,
        state: &StateOf<M>,
    ) -> Result<Option<u8>, Error> {
        use SplendorPhaseName::{ExtraToken, JokerColour, Stronghold};
        let mut vacant = (0..M::PLACES).filter(|&place| {
            M::card_at(state, place) == CardId::NONE && state.decks.size(M::deck_of(place)) > 0
        });
        let refills_later = matches!(layout.phase, Some(ExtraToken | Stronghold | JokerColour));
        let allowed = if refills_later { vacant.next() } else { None };
        if let Some(place) = vacant.next() {
            let (deck, name) = (M::deck_of(place), deck_name(M::deck_of(place)));
            if deck < LEVELS {
                refuse!(Setup: causes::deck_not_empty(deck + 1));
            }
            refuse!(Setup, "a place of the market is empty, but the {name} still has cards");
        }
        Ok(allowed.map(|place| place as u8))
    }

    fn read_phase(&self, layout: &SplendorLayout, state: &mut StateOf<M>) -> Result<(), Error> {
        let is_over_limit = |player: &Player| player.tokens.total() > MAX_TOKENS;
        let usual = if is_over_limit(state.mover()) {
            SplendorPhaseName::ReturnTokens
        } else {
            SplendorPhaseName::Act
        };
        let name = layout.phase.unwrap_or(usual);
        state.phase = match name {
            SplendorPhaseName::Act | SplendorPhaseName::Over => Phase::Act,
            SplendorPhaseName::ReturnTokens => Phase::ReturnTokens,
            SplendorPhaseName::ChooseNoble => Phase::ChooseNoble,
            _ => Phase::Module,
        };
        let is_past_limit_check = matches!(
            name,
            SplendorPhaseName::Act
                | SplendorPhaseName::Over
                | SplendorPhaseName::ChooseNoble
                | SplendorPhaseName::ChooseCity
        );
        for seat in Seat::all(self.players.into()) {
            if is_over_limit(state.player(seat)) && (seat != state.turn || is_past_limit_check) {
                let held = state.player(seat).tokens.total();
                refuse!(Setup: causes::over_token_limit(seat.0, held, MAX_TOKENS));
            }
        }
        self.read_rounds(layout, state)?;
        if state.phase == Phase::Act {
            state.phase = self.phase_between_turns(state);
        } else if state.last_round && state.turn == Seat(0) {
            refuse!(Setup, "the last round is complete, so seat 0 cannot be in phase {name}");
        }
        match (state.phase, layout.phase) {
            (Phase::Over(_), None | Some(SplendorPhaseName::Over)) => {}
            (Phase::Over(ending), _) => {
                refuse!(Setup, "the game is over ({}), so its phase is not {name}", ending.name())
            }
            (_, Some(SplendorPhaseName::Over)) => {
                refuse!(Setup, "the phase is over, but nothing has ended the game")
            }
            (Phase::ReturnTokens, _) if !is_over_limit(state.mover()) => {
                refuse!(
                    Setup,
                    "{} holds at most {MAX_TOKENS} tokens, so it returns none",
                    state.turn
                )
            }
            _ if self.legal_actions(state).is_empty() => {
                refuse!(Setup, "{} has nothing to choose in phase {name}", state.turn)
            }
            _ => {}
        }
        Ok(())
    }

    fn read_rounds(&self, layout: &SplendorLayout, state: &mut StateOf<M>) -> Result<(), Error> {
        // A game that ended at the round limit is written with the number of the next round.
        let is_between_rounds = state.turn == Seat(0) && state.phase == Phase::Act;
        let round = layout.round.unwrap_or(1);
        if !(1..=self.max_rounds + u16::from(is_between_rounds)).contains(&round) {
            refuse!(Setup, "there is no round {round}; the rounds are 1 to {}", self.max_rounds);
        }
        if state.passes_in_a_row > self.players {
            refuse!(
                Setup,
                "{} players cannot have passed {} times in a row",
                self.players,
                state.passes_in_a_row
            );
        }
        state.rounds = round - 1;
        state.last_round = layout.last_round.unwrap_or_else(|| self.suggests_last_round(state));
        Ok(())
    }

    /// Whether a seat that is not in mid-turn has reached the goal. This is the default for a
    /// position's `last_round`, and can be wrong if a seat has since lost prestige.
    pub(super) fn suggests_last_round(&self, state: &StateOf<M>) -> bool {
        let is_mid_turn = !matches!(state.phase, Phase::Act | Phase::Over(_));
        Seat::all(self.players.into())
            .filter(|&seat| !(is_mid_turn && seat == state.turn))
            .any(|seat| M::has_reached_goal(self, state, seat))
    }
}

/// Reads the letters of tokens of the bank.
pub(super) fn read_gems(letters: &str, palette: &GemNames) -> Result<Gems, Error> {
    let mut gems = Gems::NONE;
    for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
        let Some(gem) = palette.gem(letter).filter(|&gem| gem <= Gem::Gold) else {
            refuse!(Setup, "{letter:?} is not a gem; they are {}", palette.legend().words);
        };
        if gems.get(gem) == Gems::MAX_NAMED {
            refuse!(Setup, "the position names over {} {}", Gems::MAX_NAMED, palette.name(gem));
        }
        gems += Gems::of(gem, 1);
    }
    Ok(gems)
}
