use serde::{Deserialize, Serialize};

use super::{
    CardId, DECKS, Decks, Gem, Gems, LEVELS, Module, NOBLE_PLACES, NobleId, PLACES, Phase,
    Splendor, State, StateOf,
};
use crate::refuse;
use crate::{Error, Random, Seat};

const GOLD_TOKENS: u8 = 5;

/// The order of Splendor's decks and the tiles dealt, in the form that a record stores.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with decks and nobles")]
pub struct SplendorDeal {
    /// Each level's cards, top first. The first four go face up. `None` is a card that was not
    /// seen.
    pub decks: [Vec<Option<u8>>; LEVELS],
    #[serde(default, alias = "locations")]
    pub nobles: Vec<u8>,
    /// The Orient's cards of each level, top first. The first two go face up.
    #[serde(default, skip_serializing_if = "has_no_cards")]
    pub orient: [Vec<Option<u8>>; LEVELS],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cities: Vec<u8>,
}

impl<M: Module> Splendor<M> {
    /// All the tokens in the game, which depend on the number of players.
    #[doc(hidden)]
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

    /// Deals the unused cards into the gaps of a partial deal, and returns whether it had gaps. A
    /// card that is named twice or in the wrong deck is left for `dealt` to refuse.
    pub(super) fn fill_gaps(&self, deal: &mut SplendorDeal, random: &mut impl Random) -> bool {
        let mut had_gaps = false;
        for (deck, listed) in deal.decks.iter_mut().chain(&mut deal.orient).enumerate() {
            let in_the_box = self.components.deck(deck);
            let mut unseen: Vec<_> = in_the_box
                .iter()
                .map(|card| Some(card.0))
                .filter(|id| !listed.contains(id))
                .collect();
            random.shuffle(&mut unseen);
            listed.resize(listed.len().max(in_the_box.len()), None);
            for gap in listed.iter_mut().filter(|id| id.is_none()) {
                (*gap, had_gaps) = (unseen.pop().flatten(), true);
            }
        }
        had_gaps
    }

    pub(super) fn dealt(&self, deal: &SplendorDeal) -> Result<StateOf<M>, Error> {
        let given = |deck: usize| {
            if deck < LEVELS { &deal.decks[deck] } else { &deal.orient[deck - LEVELS] }
        };
        let decks: [Vec<CardId>; DECKS] = std::array::from_fn(|deck| {
            given(deck).iter().rev().map(|id| CardId(id.unwrap_or(0))).collect()
        });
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
        super::tables::check_edition(&self.components, deal.nobles.iter().copied())?;
        self.components.noble_tiles.check(&deal.nobles, "noble", "deal")?;
        self.components.city_tiles.check(&deal.cities, "city", "deal")?;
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

fn has_no_cards(decks: &[Vec<Option<u8>>; LEVELS]) -> bool {
    decks.iter().all(Vec::is_empty)
}

pub(super) fn deck_name(deck: usize) -> String {
    format!("level-{}{} deck", deck % LEVELS + 1, if deck < LEVELS { "" } else { " Orient" })
}

fn check_deck(deck: usize, cards: &[CardId], in_the_box: &[CardId]) -> Result<(), Error> {
    let name = deck_name(deck);
    if cards.contains(&CardId::NONE) && cards.len() > in_the_box.len() {
        refuse!(Setup, "the {name} has {} cards, not {}", in_the_box.len(), cards.len());
    }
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
