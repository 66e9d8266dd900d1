//! Places every card of a Splendor position: each card is named at most once, and the rest are
//! dealt at random.

use std::iter::repeat;

use super::{HeldCard, MarketSlot, SplendorLayout};
use crate::splendor::deal::deck_name;
use crate::splendor::{CardId, CardSet, ComponentTables, DECKS, Decks, LEVELS, Module};
use crate::{Error, Random, refuse};

/// The cards that a position does not name, shuffled, for each deck. The last card is dealt next.
pub(super) struct UnplacedCards(pub [Vec<CardId>; DECKS]);

impl SplendorLayout {
    pub(super) fn row(&self, deck: usize) -> &[MarketSlot] {
        let rows = if deck < LEVELS { &self.market } else { &self.orient_market };
        rows.get(deck % LEVELS).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_emptied(&self, deck: usize) -> bool {
        self.row(deck).contains(&MarketSlot::Empty)
    }

    /// How many unknown cards the deck must supply for its listed places and its row.
    pub(super) fn unknown_on_table<M: Module>(&self, deck: usize) -> usize {
        let face_down = self.deck(deck).iter().filter(|card| card.is_none()).count();
        let places = (0..M::PLACES).filter(|&place| M::deck_of(place) == deck).count();
        let face_up = self.row(deck).iter().filter(|&&place| place == MarketSlot::Unknown).count();
        face_down + face_up + places.saturating_sub(self.row(deck).len())
    }

    fn deck(&self, deck: usize) -> &[Option<u8>] {
        let decks = if deck < LEVELS { &self.decks } else { &self.orient_decks };
        decks.get(deck % LEVELS).map_or(&[], Vec::as_slice)
    }
}

impl UnplacedCards {
    pub fn new(
        layout: &SplendorLayout,
        components: &ComponentTables,
        random: &mut impl Random,
    ) -> Result<UnplacedCards, Error> {
        let named = named_cards(layout, components)?;
        Ok(UnplacedCards(std::array::from_fn(|deck| {
            let mut cards = components.deck(deck).to_vec();
            cards.retain(|&card| !named.contains(card));
            random.shuffle(&mut cards);
            cards.reverse();
            cards
        })))
    }

    /// The card for a place of the market. A place that the position leaves out gets a random card,
    /// or stays empty if its deck has run out.
    pub fn face_up(&mut self, deck: usize, place: Option<MarketSlot>) -> Result<CardId, Error> {
        match place {
            Some(MarketSlot::Card(id)) => Ok(CardId(id)),
            Some(MarketSlot::Empty) => Ok(CardId::NONE),
            Some(MarketSlot::Unknown) => self.draw(deck),
            None => Ok(self.0[deck].pop().unwrap_or(CardId::NONE)),
        }
    }

    /// The card that a seat holds, dealt at random if it is unknown. If its deck is unknown too, it
    /// comes from any of the three base decks.
    pub fn held(&mut self, held: HeldCard, random: &mut impl Random) -> Result<CardId, Error> {
        match held {
            HeldCard { card: Some(id), .. } => Ok(CardId(id)),
            HeldCard { deck: Some(deck), .. } => self.draw(deck),
            _ => {
                let [first, second, third, ..] = self.0.each_ref().map(Vec::len);
                let drawn = random.below((first + second + third).max(1));
                self.draw(usize::from(drawn >= first) + usize::from(drawn >= first + second))
            }
        }
    }

    /// Builds the decks by dealing all remaining cards under and between the cards that the
    /// position names there.
    pub fn into_decks(mut self, layout: &SplendorLayout) -> Result<Decks, Error> {
        for (deck, unnamed) in self.0.iter_mut().enumerate() {
            let listed = layout.deck(deck);
            let size = unnamed.len() + listed.iter().flatten().count();
            if listed.len() > size {
                let (name, listed) = (deck_name(deck), listed.len());
                refuse!(Setup, "the {name} lists {listed} cards, but only {size} are left for it");
            }
            let from_the_top = |depth: usize| listed.get(depth).copied().flatten().map(CardId);
            *unnamed = (0..size)
                .rev()
                .flat_map(|depth| from_the_top(depth).or_else(|| unnamed.pop()))
                .collect();
        }
        Ok(Decks::new(self.0.each_ref().map(Vec::as_slice)))
    }

    fn draw(&mut self, deck: usize) -> Result<CardId, Error> {
        self.0[deck].pop().ok_or_else(|| {
            Error::Setup(
                format!("no card of the {} is left for an unknown one", deck_name(deck)).into(),
            )
        })
    }
}

/// The layout with the seats' unknown cards named; `None` if too few cards are left for them.
///
/// A uniform deal seldom fits a real game, in which one seat may have many points, and the seats
/// together may have emptied a deck. So each call gives each seat a new random bias for points,
/// decks and colours.
pub(super) fn name_held_cards<M: Module>(
    layout: &SplendorLayout,
    components: &ComponentTables,
    random: &mut impl Random,
) -> Option<SplendorLayout> {
    const NOISE: usize = 16;
    let UnplacedCards(mut left) = UnplacedCards::new(layout, components, random).ok()?;
    let mut named = layout.clone();
    let kept_back: [usize; DECKS] = std::array::from_fn(|deck| layout.unknown_on_table::<M>(deck));
    let emptied_first = random.below(2) * 100 * NOISE;
    let mut order: Vec<_> = (0..layout.seats.len()).collect();
    random.shuffle(&mut order);
    // Cards whose deck is given are named first, as they have the fewest candidates.
    for (has_deck, &seat) in [true, false].into_iter().flat_map(|it| repeat(it).zip(&order)) {
        let per_point = random.below(2 * NOISE + 1) as isize - NOISE as isize;
        let by_colour: [usize; 8] = std::array::from_fn(|_| random.below(2 * NOISE));
        let by_deck: [usize; DECKS] = std::array::from_fn(|deck| {
            random.below(2 * NOISE) + usize::from(layout.is_emptied(deck)) * emptied_first
        });
        let own = &mut named.seats[seat];
        for held in own.cards.iter_mut().chain(&mut own.reserved) {
            if held.card.is_some() || held.deck.is_some() != has_deck {
                continue;
            }
            let decks = held.deck.map_or(0..LEVELS, |deck| deck..deck + 1);
            let decks = decks.filter(|&deck| left[deck].len() > kept_back[deck]);
            let cards = decks.flat_map(|deck| (0..left[deck].len()).map(move |at| (deck, at)));
            let (deck, at) = cards.max_by_key(|&(deck, at)| {
                let card = components.card(left[deck][at]);
                let liking = by_deck[deck] + by_colour[card.bonus as usize] + random.below(NOISE);
                liking as isize + per_point * isize::from(card.points)
            })?;
            *held = HeldCard { card: Some(left[deck].swap_remove(at).0), deck: Some(deck) };
        }
    }
    Some(named)
}

fn named_cards(layout: &SplendorLayout, components: &ComponentTables) -> Result<CardSet, Error> {
    let rows = [layout.market.len(), layout.orient_market.len()];
    let decks = [layout.decks.len(), layout.orient_decks.len()];
    if let Some(count) = rows.into_iter().chain(decks).find(|&count| count > LEVELS) {
        refuse!(
            Setup,
            "the market and the decks have a list for each of {LEVELS} levels, not {count}"
        );
    }
    let mut named = CardSet::default();
    let mut name = |id: u8, deck: Option<usize>| {
        if !(1..=components.contents().cards.len()).contains(&id.into()) {
            refuse!(Setup, "there is no card {id}");
        }
        if named.contains(CardId(id)) {
            refuse!(Setup, "card {id} is in two places");
        }
        let own = components.card(CardId(id)).deck();
        if let Some(deck) = deck.filter(|&deck| deck != own) {
            refuse!(Setup, "card {id} is from the {}, not the {}", deck_name(own), deck_name(deck));
        }
        named.insert(CardId(id));
        Ok(())
    };
    for deck in 0..DECKS {
        for &place in layout.row(deck) {
            if let MarketSlot::Card(id) = place {
                name(id, Some(deck))?;
            }
        }
        layout.deck(deck).iter().flatten().try_for_each(|&id| name(id, Some(deck)))?;
    }
    for held in layout.seats.iter().flat_map(|seat| seat.cards.iter().chain(&seat.reserved)) {
        held.card.map_or(Ok(()), |id| name(id, held.deck))?;
    }
    layout.discarded.iter().try_for_each(|&id| name(id, None))?;
    Ok(named)
}
