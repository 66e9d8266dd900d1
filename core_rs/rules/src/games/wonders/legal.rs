//! Generates the legal actions of 7 Wonders, with their prices.

use super::{
    Action, BoardId, Card, CardId, CardSet, CardUse, City, Cost, Effect, FreeCardPower, Goods,
    HAND, LAST_TURN, NeighbourSide, Payment, PaymentSolver, Phase, Prices, ResourceClass, RuleSet,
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
        let full = self.full_prices[market as usize];
        let reduced = match self.rules {
            RuleSet::Official => full.min(1),
            RuleSet::House => full.saturating_sub(1),
        };
        if city.has_discount(market, self.discount_side(side)) { reduced } else { full }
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
            Phase::ChooseCard | Phase::SeventhCard => self.visit_card_uses(state, seat, visit),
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

    #[inline]
    fn visit_card_uses(&self, state: &State, seat: Seat, mut visit: impl FnMut(Action)) {
        let (city, solver) = (state.city(seat), self.solver(state, seat));
        let (names, count) = names_in(self.hand(state, seat));
        let hand = || names[..count].iter().copied();
        let new_cards = || hand().filter(|&card| !city.cards.contains(card));
        let mut offer = |usage, card, payments: &[Payment]| {
            payments.iter().for_each(|&payment| visit(Action::Card(usage, card, payment)));
        };

        for card in new_cards() {
            let cost = self.cost(state, seat, CardUse::Build, card).unwrap_or(&Cost::NOTHING);
            offer(CardUse::Build, card, solver.payments(cost).as_slice());
        }
        if let Some(stage) = city.next_stage() {
            let payments = solver.payments(&stage.cost);
            if !payments.as_slice().is_empty() {
                hand().for_each(|card| offer(CardUse::Stage, card, payments.as_slice()));
            }
        }
        hand().for_each(|card| offer(CardUse::Discard, card, &[Payment::NONE]));
        if city.may_build_free() {
            new_cards().for_each(|card| offer(CardUse::Free, card, &[Payment::NONE]));
        }
    }
}

impl State {
    /// Whether a chain or a power makes a card free for the city in this turn.
    #[doc(hidden)]
    #[inline]
    pub fn is_free(&self, city: &City, card: &Card) -> bool {
        city.cards.meets(card.free_with) || city.has_any_waiver() && self.is_waived(city, card)
    }

    #[cold]
    fn is_waived(&self, city: &City, card: &Card) -> bool {
        city.has_waiver(FreeCardPower::FirstOfColour) && city.colours[card.colour as usize] == 0
            || city.has_waiver(FreeCardPower::FirstOfAge) && self.turn == 0
            || city.has_waiver(FreeCardPower::LastOfAge) && usize::from(self.turn) == LAST_TURN
    }
}

/// The different cards of a hand by rising id, and how many they are.
#[inline]
fn names_in(hand: &[CardId]) -> ([CardId; HAND], usize) {
    let (mut names, mut count) = ([CardId::NONE; HAND], 0);
    for (name, card) in names.iter_mut().zip(hand.iter().copied().collect::<CardSet>().iter()) {
        (*name, count) = (card, count + 1);
    }
    (names, count)
}

/// Whether nobody has either side of the board.
pub(super) fn is_untaken(state: &State, board: BoardId) -> bool {
    !state.cities.iter().filter_map(|city| city.board).any(|taken| taken.same_wonder(board))
}
