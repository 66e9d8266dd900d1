use serde::Deserialize;

use super::{
    CardId, DECKS, Decks, Gem, Gems, LEVELS, Module, NOBLE_PLACES, NobleId, PLACES, Phase,
    Splendor, State, StateOf,
};
use crate::error::refuse;
use crate::{Error, Random, Seat};

const GOLD_TOKENS: u8 = 5;

/// A deal as a record writes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with decks and nobles")]
pub struct Deal {
    /// Each level's cards, top first. The first four go face up.
    pub decks: [Vec<u8>; LEVELS],
    #[serde(default, alias = "locations")]
    pub nobles: Vec<u8>,
    /// The Orient's decks, likewise. The first two go face up.
    #[serde(default)]
    pub orient: [Vec<u8>; LEVELS],
    #[serde(default)]
    pub cities: Vec<u8>,
}

impl<M: Module> Splendor<M> {
    /// The tokens in the game.
    pub fn full_bank(&self) -> Gems {
        let each = match self.players {
            2 => 4,
            3 => 5,
            _ => 7,
        };
        Gems::colours([each; 5]) + Gems::of(Gem::Gold, GOLD_TOKENS)
    }

    pub(super) fn shuffled(&self, random: &mut impl Random) -> StateOf<M> {
        let mut decks = Decks::new::<DECKS>(std::array::from_fn(|deck| self.components.deck(deck)));
        for deck in 0..M::DECKS {
            random.shuffle(decks.cards_mut(deck));
        }
        let (mut nobles, mut cities) = ([0; NOBLE_PLACES], [0; NOBLE_PLACES]);
        let nobles = &mut nobles[..M::nobles_dealt(self.players.into())];
        self.components.noble_tiles.draw(nobles, random);
        self.components.city_tiles.draw(&mut cities[..M::CITIES_DEALT], random);
        self.lay_out(decks, nobles, &cities[..M::CITIES_DEALT])
    }

    pub(super) fn dealt(&self, deal: &Deal) -> Result<StateOf<M>, Error> {
        let given = |deck: usize| {
            if deck < LEVELS { &deal.decks[deck] } else { &deal.orient[deck - LEVELS] }
        };
        let decks: [Vec<CardId>; DECKS] =
            std::array::from_fn(|deck| given(deck).iter().rev().map(|&id| CardId(id)).collect());
        for (deck, cards) in decks.iter().enumerate() {
            check_deck(deck, cards, self.components.deck(deck))?;
        }
        let players = usize::from(self.players);
        for (kind, wanted, given) in [
            ("nobles", M::nobles_dealt(players), deal.nobles.len()),
            ("cities", M::CITIES_DEALT, deal.cities.len()),
        ] {
            if given != wanted {
                refuse!(Setup, "a deal for {players} players has {wanted} {kind}, not {given}");
            }
        }
        self.components.noble_tiles.check(&deal.nobles, "noble")?;
        self.components.city_tiles.check(&deal.cities, "city")?;
        Ok(self.lay_out(
            Decks::new(decks.each_ref().map(Vec::as_slice)),
            &deal.nobles,
            &deal.cities,
        ))
    }

    fn lay_out(&self, decks: Decks, nobles: &[u8], cities: &[u8]) -> StateOf<M> {
        let mut state = State {
            bank: self.full_bank(),
            market: [CardId::NONE; PLACES],
            decks,
            nobles: std::array::from_fn(|place| {
                nobles.get(place).map_or(NobleId::NONE, |&id| NobleId(id))
            }),
            waiting_nobles: (1 << nobles.len()) - 1,
            players: Default::default(),
            turn: Seat(0),
            phase: Phase::Act,
            rounds: 0,
            last_round: false,
            passes_in_a_row: 0,
            extra: M::set_up(cities),
        };
        for place in 0..M::PLACES {
            self.refill(&mut state, Some(place), &mut crate::NoEvents);
        }
        state
    }
}

fn check_deck(deck: usize, cards: &[CardId], in_the_box: &[CardId]) -> Result<(), Error> {
    let name =
        format!("level-{}{} deck", deck % LEVELS + 1, if deck < LEVELS { "" } else { " Orient" });
    for (position, card) in cards.iter().enumerate() {
        if !in_the_box.contains(card) {
            refuse!(Setup, "card {card} does not belong in the {name}");
        }
        if cards[..position].contains(card) {
            refuse!(Setup, "the {name} has card {card} twice");
        }
    }
    if let Some(card) = in_the_box.iter().find(|card| !cards.contains(card)) {
        refuse!(Setup, "the {name} lacks card {card}");
    }
    Ok(())
}
