//! Generates the legal actions of 7 Wonders, with their prices.

use super::card_uses::CardUses;
use super::{
    Action, BoardId, Card, CardId, CardSet, CardUse, City, Cost, Effect, FreeCardPower, Goods,
    LAST_TURN, NeighbourSide, Payment, PaymentSolver, Phase, Prices, ResourceClass, RuleSet,
    SevenWonders, State,
};
use crate::Seat;

impl SevenWonders {
    /// The side on which a discount acts, given the side that the official rules name.
    #[inline]
    fn discount_side(&self, side: NeighbourSide) -> NeighbourSide {
        match self.rules {
            RuleSet::Official => side,
            RuleSet::House => side.opposite(),
        }
    }

    /// An effect as it acts under this table's rules.
    #[doc(hidden)]
    pub fn as_played(&self, effect: Effect) -> Effect {
        match effect {
            Effect::Discount(market, &[side]) => {
                let side = self.discount_side(side) as usize;
                Effect::Discount(market, &NeighbourSide::BOTH[side..=side])
            }
            unchanged => unchanged,
        }
    }

    /// What one unit of raw or manufactured goods costs under a discount.
    #[doc(hidden)]
    pub fn discounted_price(&self, market: ResourceClass) -> u8 {
        self.unit_prices[market as usize][1]
    }

    /// What a seat pays each neighbour for one unit of raw or manufactured goods.
    #[doc(hidden)]
    #[inline]
    pub fn prices(&self, state: &State, seat: Seat) -> Prices {
        // The four prices are written out, as the compiler does not always inline `array::map`
        // here.
        let price = |market, side| self.price(state.city(seat), market, side);
        [
            [
                price(ResourceClass::Raw, NeighbourSide::Left),
                price(ResourceClass::Raw, NeighbourSide::Right),
            ],
            [
                price(ResourceClass::Manufactured, NeighbourSide::Left),
                price(ResourceClass::Manufactured, NeighbourSide::Right),
            ],
        ]
    }

    #[inline(always)]
    fn price(&self, city: &City, market: ResourceClass, side: NeighbourSide) -> u8 {
        let has_discount = city.has_discount(market, self.discount_side(side));
        self.unit_prices[market as usize][usize::from(has_discount)]
    }

    #[doc(hidden)]
    #[inline]
    pub fn solver(&self, state: &State, seat: Seat) -> PaymentSolver {
        PaymentSolver::new(self.neighbourhood(state, seat), self.prices(state, seat))
    }

    /// What the seat must pay for that use of a card; `None` if it is free.
    #[doc(hidden)]
    #[inline(always)]
    pub fn cost(
        &self,
        state: &State,
        seat: Seat,
        usage: CardUse,
        card: CardId,
    ) -> Option<&'static Cost> {
        let (city, card) = (state.city(seat), card.card());
        match usage {
            CardUse::Build if !state.is_free(city, card) => Some(&card.cost),
            CardUse::Stage => city.next_stage().map(|stage| &stage.cost),
            _ => None,
        }
    }

    /// What a legal action buys from the left and from the right, if it buys anything.
    #[doc(hidden)]
    pub fn goods_bought(&self, state: &State, seat: Seat, action: Action) -> Option<[Goods; 2]> {
        let Action::Card(usage, card, payment) = action else { return None };
        let cost = self.cost(state, seat, usage, card)?;
        if payment == Payment::NONE && state.city(seat).production.covers(&cost.need) {
            return None;
        }
        self.solver(state, seat).purchase(cost, payment)
    }

    #[inline]
    pub(super) fn visit_legal(&self, state: &State, seat: Seat, mut visit: impl FnMut(Action)) {
        match state.phase {
            Phase::ChooseCard | Phase::SeventhCard => {
                CardUses::with(self, state, seat, |uses| uses.for_each(visit))
            }
            Phase::Revive => {
                let pile = state.latest_look().into_iter().flat_map(|look| look.pile.iter());
                for card in pile.collect::<CardSet>().without(state.city(seat).cards).iter() {
                    visit(Action::Card(CardUse::Revive, card, Payment::NONE));
                }
                visit(Action::Pass);
            }
            Phase::ChooseBoard => self
                .edition
                .boards()
                .filter(|&board| is_untaken(state, board))
                .map(Action::Board)
                .for_each(visit),
            Phase::Over => {}
        }
    }
}

impl State {
    /// Whether a chain or a power makes a card free for the city in this turn.
    #[doc(hidden)]
    #[inline]
    pub fn is_free(&self, city: &City, card: &Card) -> bool {
        city.cards.meets(card.free_with) | (city.has_any_waiver() && self.is_waived(city, card))
    }

    #[cold]
    fn is_waived(&self, city: &City, card: &Card) -> bool {
        city.has_waiver(FreeCardPower::FirstOfColour) && city.colours[card.colour as usize] == 0
            || city.has_waiver(FreeCardPower::FirstOfAge) && self.turn == 0
            || city.has_waiver(FreeCardPower::LastOfAge) && usize::from(self.turn) == LAST_TURN
    }
}

/// Whether nobody has either side of the board.
pub(super) fn is_untaken(state: &State, board: BoardId) -> bool {
    !state.cities.iter().filter_map(|city| city.board).any(|taken| taken.same_wonder(board))
}
