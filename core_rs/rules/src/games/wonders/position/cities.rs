//! Reads the cities of a 7 Wonders position, which are all that scoring needs.

use super::conflicts::check_conflicts;
use super::{WondersLayout, WondersSeatLayout};
use crate::position::check_seat_count;
use crate::wonders::deal::BoardAssignment;
use crate::wonders::{
    AGES, BoardId, CardId, CardMultiset, City, Effect, HAND, SevenWonders, State, VICTORY_POINTS,
    causes,
};
use crate::{Error, ScoreBreakdown, Seat, refuse};

const MAX_COINS: u16 = 10_000;
/// A city fights both of its neighbours once an age.
const CONFLICTS_PER_AGE: usize = 2;

impl SevenWonders {
    pub(in crate::games::wonders) fn read_for_scoring(
        &self,
        layout: &WondersLayout,
    ) -> Result<State, Error> {
        if layout.seats.is_empty() {
            refuse!(Setup, "scoring needs the list of seats");
        }
        for (seat, own) in self.seats().zip(&layout.seats) {
            if own.cards.contains(&None) {
                refuse!(Setup, "{seat} has an unknown card, so it cannot be scored");
            }
            if own.board.is_some() && (own.coins.is_none() || own.stages.is_none()) {
                refuse!(Setup, "{seat} needs its coins and its stages, even if they are 0");
            }
        }
        let state = self.read_cities(layout, AGES)?;
        let cities = &state.cities[..self.players.into()];
        for (seat, city) in cities.iter().enumerate() {
            let (cards, most) = (layout.seats[seat].cards.len(), most_cards(city));
            if cards > most {
                refuse!(Setup: causes::too_many_cards(seat, cards, most));
            }
        }
        check_conflicts(cities)?;
        Ok(state)
    }

    pub(in crate::games::wonders) fn points_by_category(
        &self,
        state: &State,
        seat: Seat,
    ) -> ScoreBreakdown {
        let sheet = self.score_sheet(state, seat);
        ScoreBreakdown {
            categories: vec![
                ("military", sheet.military),
                ("treasury", sheet.treasury),
                ("wonder", sheet.wonder),
                ("civilian", sheet.civilian),
                ("commerce", sheet.commerce),
                ("guilds", sheet.guilds),
                ("science", sheet.science),
            ],
            note: sheet.copied_guild.map(causes::copies_guild),
        }
    }

    /// Builds a state that has only the position's cities, leaving out their unknown cards.
    pub(super) fn read_cities(
        &self,
        layout: &WondersLayout,
        ages_fought: usize,
    ) -> Result<State, Error> {
        check_seat_count(layout.seats.len(), self.players.into())?;
        let mut state = State::empty();
        for (seat, board) in self.seats().zip(self.read_boards(layout)?) {
            let own = layout.seats.get(seat.index());
            state.cities[seat.index()] =
                own.map_or(Ok(City::new(board)), |own| read_city(own, seat, board, ages_fought))?;
        }
        for (seat, own) in self.seats().zip(&layout.seats) {
            let has_something = own.stages > Some(0)
                || own.coins > Some(0)
                || !own.cards.is_empty()
                || !own.conflict_tokens.is_empty();
            if state.city(seat).board.is_none() && has_something {
                refuse!(Setup: causes::board_missing(seat.0));
            }
        }
        let built = layout.seats.iter().flat_map(|own| own.cards.iter().flatten().copied());
        self.check_copies(built, 0..AGES, "the game")?;
        Ok(state)
    }

    /// The seats' boards from seat 0 on, as far as they have been chosen.
    fn read_boards(&self, layout: &WondersLayout) -> Result<Vec<BoardId>, Error> {
        let given = |seat: Seat| layout.seats.get(seat.index()).and_then(|own| own.board);
        let fixed = |seat: Seat| match &self.boards {
            BoardAssignment::Fixed(boards) => boards[seat.index()],
            _ => None,
        };
        let boards: Vec<_> = self.seats().map_while(|seat| given(seat).or(fixed(seat))).collect();
        let is_choosing = self.boards == BoardAssignment::Chosen
            && self.seats().skip(boards.len()).all(|seat| given(seat).is_none());
        if boards.len() < self.players.into() && !is_choosing {
            refuse!(Setup: causes::board_missing(boards.len()));
        }
        BoardAssignment::check_different(&boards)?;
        if !self.boards.allows(&boards) {
            refuse!(Setup, "the position's boards are not those that the options ask for");
        }
        Ok(boards)
    }

    /// Refuses cards that the decks of these ages do not have in that number. The error message
    /// calls the decks `place`.
    pub(super) fn check_copies(
        &self,
        cards: impl Iterator<Item = CardId>,
        ages: std::ops::Range<usize>,
        place: impl std::fmt::Display,
    ) -> Result<(), Error> {
        let all = self.possible_cards[ages].iter().fold(CardMultiset::EMPTY, CardMultiset::with);
        let (mut left, mut guilds, players) = (all, 0, self.players);
        for card in cards {
            match (left.take(card), all.count(card)) {
                (true, _) => guilds += usize::from(card.is_guild()),
                (_, 0) => refuse!(Setup: causes::card_not_dealt(card, players, &place)),
                (_, 1) => refuse!(Setup: causes::card_in_two_places(card, players, &place)),
                (_, copies) => {
                    refuse!(Setup: causes::card_too_often(card, copies, players, &place))
                }
            }
        }
        let most = self.guilds_dealt(AGES - 1);
        if guilds > most {
            refuse!(Setup: causes::too_many_guilds(guilds, players, most));
        }
        Ok(())
    }
}

/// The most cards that a city can have built, as each of its stages took a turn too.
fn most_cards(city: &City) -> usize {
    let effects = city.built_stages().iter().flat_map(|stage| stage.effects);
    let extra = effects.map(|effect| match effect {
        Effect::SeventhCard => AGES,
        Effect::Revive => 1,
        _ => 0,
    });
    AGES * (HAND - 1) + extra.sum::<usize>() - usize::from(city.stages)
}

fn read_city(
    own: &WondersSeatLayout,
    seat: Seat,
    board: BoardId,
    ages_fought: usize,
) -> Result<City, Error> {
    let (mut city, stages) = (City::new(board), own.stages.unwrap_or(0));
    if usize::from(stages) > board.board().stages.len() {
        refuse!(Setup: causes::too_many_stages(board, board.board().stages.len(), stages));
    }
    for _ in 0..stages {
        city.add_stage();
    }
    for &card in own.cards.iter().flatten() {
        if city.cards.contains(card) {
            refuse!(Setup, "{seat} has built {card} twice");
        }
        city.add_card(card);
    }
    city.coins = own.coins.unwrap_or(city.coins);
    if city.coins > MAX_COINS {
        refuse!(Setup: causes::too_many_coins(seat.0, city.coins, MAX_COINS));
    }
    city.used_free_build = own.used_free_build == Some(true);
    if city.used_free_build && !city.has_free_build {
        refuse!(Setup, "{seat} has no free build to have used");
    }
    read_conflict_tokens(&own.conflict_tokens, seat, ages_fought, &mut city)?;
    Ok(city)
}

fn read_conflict_tokens(
    tokens: &[i8],
    seat: Seat,
    ages_fought: usize,
    city: &mut City,
) -> Result<(), Error> {
    let conflicts = CONFLICTS_PER_AGE * ages_fought;
    if tokens.len() > conflicts {
        refuse!(Setup: causes::too_many_conflicts(seat.0, tokens.len(), conflicts));
    }
    for &token in tokens {
        match VICTORY_POINTS.iter().position(|&points| points as i8 == token) {
            Some(age) if age >= ages_fought => {
                refuse!(Setup, "{seat} has a victory token of age {}, which has not ended", age + 1)
            }
            Some(age) if usize::from(city.victories[age]) == CONFLICTS_PER_AGE => {
                refuse!(Setup: causes::too_many_victories(seat.0, CONFLICTS_PER_AGE, age + 1))
            }
            Some(age) => city.victories[age] += 1,
            None if token == -1 => city.defeats += 1,
            None => refuse!(Setup, "a conflict token is worth 1, 3, 5 or -1, not {token}"),
        }
    }
    Ok(())
}
