//! Deals the bought cards that a position gives only as bonuses and prestige, which is what a
//! player can see of a real table.

use super::cards::UnplacedCards;
use super::read::read_gems;
use super::{HeldCard, SplendorLayout};
use crate::position::check_seat_count;
use crate::splendor::{
    CardId, ComponentTables, Gem, LEVELS, MAX_PLAYERS, Module, Phase, Splendor, StateOf, causes,
};
use crate::{Error, Random, Seat, refuse};

/// How often the cards are dealt afresh, and how many swaps each deal may try.
const DEALS: usize = 48;
const SWAPS: usize = 8000;
/// One swap in this many is kept although it fits a little worse, to leave a local optimum.
const UPHILL_ODDS: usize = 64;
/// The most prestige that a seat can have from trading posts or the Avengers tile.
const MOST_FROM_MODULES: i32 = 10;

/// The unnamed cards of one colour. The first of them go to the seats in `owners`, one each.
struct ColourPool {
    cards: Vec<CardId>,
    owners: Vec<usize>,
}

/// How far a deal is from the position. It fits when every number is zero.
#[derive(Clone, Copy)]
struct Misfit {
    /// By seat, the points dealt minus the points wanted; `None` if any number will do.
    points: [Option<i32>; MAX_PLAYERS],
    /// By deck, the cards left over once every unknown card of the position has been dealt.
    spare: [i32; LEVELS],
    is_emptied: [bool; LEVELS],
}

impl Misfit {
    /// Counts a card as dealt to a seat, or with a `sign` of -1 as taken back.
    fn deal(&mut self, components: &ComponentTables, card: CardId, seat: usize, sign: i32) {
        let card = components.card(card);
        self.spare[card.deck()] -= sign;
        if let Some(points) = &mut self.points[seat] {
            *points += sign * i32::from(card.points);
        }
    }

    fn size(&self) -> i32 {
        let decks = self.spare.iter().zip(self.is_emptied);
        let cards = decks.map(|(&spare, is_emptied)| if is_emptied { spare } else { spare.min(0) });
        self.points.into_iter().flatten().chain(cards).map(i32::abs).sum()
    }
}

impl<M: Module> Splendor<M> {
    pub(super) fn read_with_bonuses(
        &self,
        layout: &SplendorLayout,
        random: &mut impl Random,
    ) -> Result<StateOf<M>, Error> {
        check_seat_count(layout.seats.len(), self.players.into())?;
        let contents = self.components.contents();
        // By seat, the prestige that its `bonuses` do not bring. Posts and the Avengers tile add to
        // it, which shows only once a deal has been read.
        let mut elsewhere = [0; MAX_PLAYERS];
        for (sum, seat) in elsewhere.iter_mut().zip(&layout.seats) {
            let index = |id: u8| usize::from(id).wrapping_sub(1);
            let cards = seat.cards.iter().filter_map(|held| contents.cards.get(index(held.card?)));
            let nobles = seat.nobles.iter().filter_map(|&id| contents.nobles.get(index(id)));
            let points = cards.map(|card| card.points).chain(nobles.map(|noble| noble.points));
            *sum = points.map(i32::from).sum();
        }
        let (mut deals_left, mut margin) = (DEALS, 0);
        loop {
            let (named, dealt) =
                self.name_bonuses(layout, elsewhere.map(|it| it + margin), random)?;
            let read = self.read_with_one_deal(&named, random);
            // Too much prestige can end the game, and so keep a deal from being read at all.
            margin = if read.is_err() && margin == 0 { MOST_FROM_MODULES } else { 0 };
            let read = read.and_then(|state| {
                let mut unfit = None;
                for (seat, own) in Seat::all(layout.seats.len()).zip(&layout.seats) {
                    let has = state.player(seat).prestige;
                    elsewhere[seat.index()] = i32::from(has) - dealt[seat.index()];
                    unfit = unfit.or(own.prestige.filter(|&it| it != has).map(|it| (seat, it)));
                }
                match unfit {
                    Some((seat, points)) => {
                        refuse!(Setup: causes::prestige_does_not_fit(seat.0, points))
                    }
                    None => Ok(state),
                }
            });
            deals_left -= 1;
            if read.is_ok() || deals_left == 0 {
                return read.and_then(|state| self.check_for_slips(&state).map(|()| state));
            }
        }
    }

    /// Refuses what play cannot lead to, as a table that is entered by its bonuses is a real one.
    fn check_for_slips(&self, state: &StateOf<M>) -> Result<(), Error> {
        // In the Orient, a seat can lose the bonuses that brought it a noble.
        for seat in Seat::all(self.players.into()).filter(|_| M::DECKS == LEVELS) {
            for noble in state.nobles_of(seat) {
                let demand = self.components.noble(noble).demand;
                let missing = demand.saturating_sub(state.player(seat).bonuses);
                if !missing.is_empty() {
                    refuse!(Setup: causes::noble_not_earned(seat.0, M::PALETTE.argument(missing)));
                }
            }
        }
        if state.phase == Phase::Act && M::has_reached_goal(self, state, state.turn) {
            refuse!(Setup: causes::goal_before_turn(state.turn.0));
        }
        Ok(())
    }

    /// The layout with a card in place of each bonus, and by seat the points of those cards. They
    /// are dealt at random, and then swapped within their colours for as good a fit as can be found.
    fn name_bonuses(
        &self,
        layout: &SplendorLayout,
        elsewhere: [i32; MAX_PLAYERS],
        random: &mut impl Random,
    ) -> Result<(SplendorLayout, [i32; MAX_PLAYERS]), Error> {
        let components = &self.components;
        let UnplacedCards(left) = UnplacedCards::new(layout, components, random)?;
        let mut pools = self.colour_pools(layout, &left[..LEVELS].concat(), random)?;
        let held = || layout.seats.iter().flat_map(|seat| seat.cards.iter().chain(&seat.reserved));
        let mut misfit = Misfit {
            points: std::array::from_fn(|seat| {
                Some(elsewhere[seat] - i32::from(layout.seats.get(seat)?.prestige?))
            }),
            spare: std::array::from_fn(|deck| {
                let unknown =
                    held().filter(|it| it.card.is_none() && it.deck == Some(deck)).count();
                left[deck].len() as i32 - (unknown + layout.unknown_on_table::<M>(deck)) as i32
            }),
            is_emptied: std::array::from_fn(|deck| layout.is_emptied(deck)),
        };
        for pool in &pools {
            for (&card, &seat) in pool.cards.iter().zip(&pool.owners) {
                misfit.deal(components, card, seat, 1);
            }
        }
        for _ in 0..SWAPS {
            if misfit.size() == 0 || pools.is_empty() {
                break;
            }
            let colour = random.below(pools.len());
            let ColourPool { cards, owners } = &mut pools[colour];
            let (one, other) = (random.below(owners.len()), random.below(cards.len()));
            let mut swapped = misfit;
            for (own, instead) in [(one, other), (other, one)] {
                if let Some(&seat) = owners.get(own) {
                    swapped.deal(components, cards[own], seat, -1);
                    swapped.deal(components, cards[instead], seat, 1);
                }
            }
            if swapped.size() <= misfit.size() + i32::from(random.below(UPHILL_ODDS) == 0) {
                misfit = swapped;
                cards.swap(one, other);
            }
        }

        let (mut named, mut dealt) = (layout.clone(), [0; MAX_PLAYERS]);
        for seat in &mut named.seats {
            (seat.bonuses, seat.prestige) = Default::default();
        }
        for (&card, &seat) in pools.iter().flat_map(|pool| pool.cards.iter().zip(&pool.owners)) {
            named.seats[seat].cards.push(HeldCard { card: Some(card.0), deck: None });
            dealt[seat] += i32::from(components.card(card).points);
        }
        Ok((named, dealt))
    }

    /// A shuffled pool for each colour that some seat has among its `bonuses`.
    fn colour_pools(
        &self,
        layout: &SplendorLayout,
        unnamed: &[CardId],
        random: &mut impl Random,
    ) -> Result<Vec<ColourPool>, Error> {
        let mut pools = Gem::ALL.map(|colour| {
            let mut cards = unnamed.to_vec();
            cards.retain(|&card| self.components.card(card).bonus == colour);
            random.shuffle(&mut cards);
            ColourPool { cards, owners: Vec::new() }
        });
        for (seat, own) in layout.seats.iter().enumerate() {
            for (colour, count) in read_gems(&own.bonuses, M::PALETTE)?.iter() {
                let pool = &mut pools[colour as usize];
                pool.owners.extend(std::iter::repeat_n(seat, count.into()));
                if pool.owners.len() > pool.cards.len() {
                    refuse!(Setup: causes::too_many_bonuses(M::PALETTE.name(colour)));
                }
            }
        }
        Ok(pools.into_iter().filter(|pool| !pool.owners.is_empty()).collect())
    }
}
