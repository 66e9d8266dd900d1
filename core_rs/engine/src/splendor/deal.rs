use serde::Deserialize;

use super::{
    CardId, Decks, Gem, Gems, LEVELS, NOBLE_PLACES, NobleId, PLACES_PER_LEVEL, Phase, Splendor,
    State,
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
    pub nobles: Vec<u8>,
}

impl Splendor {
    /// The tokens in the game.
    pub fn full_bank(&self) -> Gems {
        let each = match self.players {
            2 => 4,
            3 => 5,
            _ => 7,
        };
        Gems::colours([each; 5]) + Gems::of(Gem::Gold, GOLD_TOKENS)
    }

    fn nobles_dealt(&self) -> usize {
        usize::from(self.players) + 1
    }

    pub(super) fn shuffled(&self, random: &mut impl Random) -> State {
        let mut decks = Decks::new(std::array::from_fn(|deck| self.components.deck(deck)));
        for deck in 0..LEVELS {
            random.shuffle(decks.cards_mut(deck));
        }
        let mut nobles = [NobleId::NONE; 256];
        let count =
            nobles.iter_mut().zip(self.components.noble_ids()).map(|(slot, id)| *slot = id).count();
        random.shuffle(&mut nobles[..count]);
        self.lay_out(decks, &nobles[..self.nobles_dealt()])
    }

    pub(super) fn dealt(&self, deal: &Deal) -> Result<State, Error> {
        let decks = deal.decks.each_ref().map(|deck| deck.iter().rev().map(|&id| CardId(id)));
        let decks: [Vec<CardId>; LEVELS] = decks.map(Iterator::collect);
        for (deck, cards) in decks.iter().enumerate() {
            check_deck(deck + 1, cards, self.components.deck(deck))?;
        }
        let nobles: Vec<NobleId> = deal.nobles.iter().map(|&id| NobleId(id)).collect();
        self.check_nobles(&nobles)?;
        Ok(self.lay_out(Decks::new(decks.each_ref().map(Vec::as_slice)), &nobles))
    }

    fn check_nobles(&self, nobles: &[NobleId]) -> Result<(), Error> {
        let (players, wanted, given) = (self.players, self.nobles_dealt(), nobles.len());
        if given != wanted {
            refuse!(Setup, "a deal for {players} players has {wanted} nobles, not {given}");
        }
        for (place, noble) in nobles.iter().enumerate() {
            if !self.components.noble_ids().any(|id| id == *noble) {
                refuse!(Setup, "there is no noble {noble}");
            }
            if nobles[..place].contains(noble) {
                refuse!(Setup, "the deal has noble {noble} twice");
            }
        }
        Ok(())
    }

    fn lay_out(&self, mut decks: Decks, dealt_nobles: &[NobleId]) -> State {
        let mut nobles = [NobleId::NONE; NOBLE_PLACES];
        nobles[..dealt_nobles.len()].copy_from_slice(dealt_nobles);
        State {
            bank: self.full_bank(),
            market: std::array::from_fn(|place| decks.draw(place / PLACES_PER_LEVEL)),
            decks,
            nobles,
            waiting_nobles: (1 << dealt_nobles.len()) - 1,
            players: Default::default(),
            turn: Seat(0),
            phase: Phase::Act,
            rounds: 0,
            last_round: false,
            passes_in_a_row: 0,
        }
    }
}

fn check_deck(level: usize, cards: &[CardId], in_the_box: &[CardId]) -> Result<(), Error> {
    for (position, card) in cards.iter().enumerate() {
        if !in_the_box.contains(card) {
            refuse!(Setup, "card {card} does not belong in the level-{level} deck");
        }
        if cards[..position].contains(card) {
            refuse!(Setup, "the level-{level} deck has card {card} twice");
        }
    }
    if let Some(card) = in_the_box.iter().find(|card| !cards.contains(card)) {
        refuse!(Setup, "the level-{level} deck lacks card {card}");
    }
    Ok(())
}
