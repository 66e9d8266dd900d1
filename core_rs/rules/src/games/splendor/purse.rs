//! Paying for a card.

use super::action::bits;
use super::{Gem, Gems, Player};
use crate::packed::simd;

/// What a seat can pay with.
#[derive(Clone, Copy, Debug)]
pub struct BuyingPower {
    pub tokens: Gems,
    pub bonuses: Gems,
    /// How many Orient gold cards the seat has. Each can be spent once, as two gold.
    pub gold_cards: u8,
    /// Whether a trading post lets each gold pay for two tokens of one colour.
    pub doubles_gold: bool,
}

impl BuyingPower {
    #[inline]
    pub fn of(player: &Player) -> BuyingPower {
        BuyingPower {
            tokens: player.tokens,
            bonuses: player.bonuses,
            gold_cards: 0,
            doubles_gold: false,
        }
    }

    /// What bonuses and coloured tokens leave unpaid of a cost.
    #[inline]
    pub fn shortfall(&self, cost: Gems) -> Gems {
        cost.saturating_sub(self.bonuses + self.tokens)
    }

    #[inline]
    pub fn gold(&self) -> u8 {
        self.tokens.get(Gem::Gold) + 2 * self.gold_cards
    }

    #[inline]
    pub fn can_afford(&self, cost: Gems) -> bool {
        self.gold_for(self.shortfall(cost)) <= self.gold()
    }

    /// How much more gold the seat would need to pay a cost.
    #[doc(hidden)]
    pub fn gold_lacking(&self, cost: Gems) -> u8 {
        self.gold_for(self.shortfall(cost)).saturating_sub(self.gold())
    }

    /// A bit mask of the costs that the seat can afford.
    #[inline(always)]
    pub(super) fn affordable(&self, costs: [Gems; 16]) -> u64 {
        if self.doubles_gold {
            return bits(costs.into_iter().map(|cost| self.can_afford(cost)));
        }
        let means = (self.bonuses + self.tokens).word();
        simd::within_reach(costs.map(Gems::word), means, self.gold()).into()
    }

    /// The default payment: coloured tokens first, then gold, and gold cards only if there is no
    /// other way.
    #[inline]
    pub fn default_payment(&self, cost: Gems) -> Gems {
        let missing = self.shortfall(cost);
        let gold = self.gold_for(missing);
        let beyond_tokens = gold.saturating_sub(self.tokens.get(Gem::Gold));
        let cards = if self.gold_cards == 0 { 0 } else { beyond_tokens.div_ceil(2) };
        cost.saturating_sub(self.bonuses) - missing + gold_with(gold, cards)
    }

    /// Whether `payment` covers the cost exactly, or wastes at most half of a gold card.
    pub fn is_exact(&self, cost: Gems, payment: Gems) -> bool {
        let (due, coloured) = (cost.saturating_sub(self.bonuses), payment.without_gold());
        let (gold, cards) =
            (self.gold_for(due.saturating_sub(coloured)), payment.get(Gem::GoldCard));
        due.covers(coloured)
            && cards <= gold.div_ceil(2)
            && payment == coloured + gold_with(gold, cards)
    }

    /// The tokens and gold cards that the seat can spend.
    pub fn holdings(&self) -> Gems {
        self.tokens + Gems::of(Gem::GoldCard, self.gold_cards)
    }

    /// Visits every lawful payment of an affordable cost.
    pub fn payments(&self, cost: Gems, visit: &mut impl FnMut(Gems)) {
        let most = self.default_payment(cost).without_gold();
        self.payments_from(cost.saturating_sub(self.bonuses), most, Gem::White, visit);
    }

    /// Visits payments by replacing coloured tokens with gold. Only colours from `from` on are
    /// replaced, so that each payment is reached once.
    fn payments_from(&self, due: Gems, coloured: Gems, from: Gem, visit: &mut impl FnMut(Gems)) {
        let gold = self.gold_for(due - coloured);
        if gold > self.gold() {
            return;
        }
        let with_cards =
            (0..=gold.div_ceil(2).min(self.gold_cards)).map(|cards| gold_with(gold, cards));
        with_cards
            .filter(|&gold| self.holdings().covers(gold))
            .for_each(|gold| visit(coloured + gold));
        for (colour, _) in coloured.iter().filter(|&(colour, _)| colour >= from) {
            self.payments_from(due, coloured - Gems::of(colour, 1), colour, visit);
        }
    }

    #[inline]
    fn gold_for(&self, missing: Gems) -> u8 {
        if self.doubles_gold { missing.halved().total() } else { missing.total() }
    }
}

/// An amount of gold, paid with `cards` gold cards and the rest in gold tokens.
#[inline]
fn gold_with(gold: u8, cards: u8) -> Gems {
    Gems::of(Gem::Gold, gold.saturating_sub(2 * cards)) + Gems::of(Gem::GoldCard, cards)
}
