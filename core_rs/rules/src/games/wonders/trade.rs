//! Finds the ways to pay neighbours for the goods of a cost.
//!
//! Within one class of resources, all units from one neighbour have one price, so only the number
//! of units from each neighbour matters. The possible numbers form a polymatroid, whose bounds come
//! straight from [`ResourceCapacity::lacks`] for the groups of sellers.

use super::{Cost, Goods, Neighbourhood, ResourceCapacity, ResourceClass};

/// The coins that a seat pays to each neighbour for goods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Payment {
    pub left: u8,
    pub right: u8,
}

impl Payment {
    pub const NONE: Payment = Payment { left: 0, right: 0 };

    pub fn total(self) -> u16 {
        u16::from(self.left) + u16::from(self.right)
    }
}

/// The coins for one unit, by [`ResourceClass`] and then by neighbour.
pub type Prices = [[u8; 2]; 2];

/// How many units of one resource class are bought from the left and from the right neighbour.
type UnitsBought = [u8; 2];

/// The Pareto-minimal payments for one cost, cheapest first and then least to the left.
#[derive(Clone, Copy, Debug, Default)]
pub struct ParetoPayments {
    // The Palace has the most payments: 5 ways to split its raw units × 4 for its manufactured
    // units.
    list: [Payment; 20],
    len: usize,
}

impl ParetoPayments {
    #[inline]
    pub fn as_slice(&self) -> &[Payment] {
        &self.list[..self.len]
    }

    #[inline]
    fn offer(&mut self, new: Payment) {
        let beats =
            |one: Payment, other: Payment| one.left <= other.left && one.right <= other.right;
        if self.as_slice().iter().any(|&old| beats(old, new)) {
            return;
        }
        let mut kept = 0;
        for index in 0..self.len {
            self.list[kept] = self.list[index];
            kept += usize::from(!beats(new, self.list[index]));
        }
        self.len = kept + 1;
        let order = |payment: Payment| (payment.total(), payment.left);
        while kept > 0 && order(new) < order(self.list[kept - 1]) {
            self.list[kept] = self.list[kept - 1];
            kept -= 1;
        }
        self.list[kept] = new;
    }
}

/// Finds a seat's payments from what it has at the start of a turn: its own and its neighbours'
/// production, its prices and its coins.
#[derive(Clone, Copy, Debug)]
pub struct PaymentSolver {
    pub own: ResourceCapacity,
    pub left: ResourceCapacity,
    pub right: ResourceCapacity,
    pub prices: Prices,
    pub coins: u16,
}

impl PaymentSolver {
    #[inline]
    pub fn new(cities: Neighbourhood, prices: Prices) -> PaymentSolver {
        let (left, right) = (cities.left.for_sale, cities.right.for_sale);
        PaymentSolver { own: cities.own.production, left, right, prices, coins: cities.own.coins }
    }

    /// The Pareto-minimal payments that the seat can afford.
    #[inline]
    pub fn payments(&self, cost: &Cost) -> ParetoPayments {
        let mut payments = ParetoPayments::default();
        let Some(coins) = self.coins.checked_sub(cost.coins.into()) else { return payments };
        let [bought, least_left, least_right, missing] = self.lacks(cost);
        if missing != [0, 0] {
            return payments;
        }
        let splits = |market: usize| {
            let from_left = least_left[market]..bought[market] - least_right[market] + 1;
            from_left.map(move |left| [left, bought[market] - left])
        };
        for raw in splits(0) {
            for manufactured in splits(1) {
                let payment = self.price([raw, manufactured]);
                if payment.total() <= coins {
                    payments.offer(payment);
                }
            }
        }
        payments
    }

    /// How many `payments` there are for a cost whose goods are all in reach, and the first of them.
    #[inline(always)]
    pub(super) fn count_payments(&self, cost: &Cost) -> (u8, Payment) {
        let [bought, left, right, _] = self.lacks(cost);
        let least = self.price([[left[0], right[0]], [left[1], right[1]]]);
        let is_affordable = least.total() + u16::from(cost.coins) <= self.coins;
        // Usually only one split between the neighbours is possible, so no payments need comparing.
        if is_affordable & ([left[0] + right[0], left[1] + right[1]] != bought) {
            let all = self.payments(cost);
            return (all.len as u8, all.list[0]);
        }
        (is_affordable.into(), least)
    }

    /// The units of each class that must be bought in all, from the left and from the right, and
    /// the units that nobody sells.
    #[inline(always)]
    fn lacks(&self, cost: &Cost) -> [[u8; 2]; 4] {
        let PaymentSolver { own, left, right, .. } = *self;
        cost.need.lacked_by([own, own + right, own + left, own + left + right])
    }

    /// The goods that a payment buys from the left and from the right, with as few units as
    /// possible. `None` if no choice of sources costs exactly that. The seat's coins are not
    /// checked.
    pub fn purchase(&self, cost: &Cost, payment: Payment) -> Option<[Goods; 2]> {
        let [raw, manufactured] =
            ResourceClass::BOTH.map(|market| self.lawful_splits(cost, market));
        let mut splits = raw
            .flat_map(|raw| manufactured.clone().map(move |manufactured| [raw, manufactured]))
            .filter(|&splits| self.price(splits) == payment);
        let first = splits.next()?;
        let units = |splits: &[UnitsBought; 2]| splits.as_flattened().iter().sum::<u8>();
        let fewest = splits.fold(first, |best, other| std::cmp::min_by_key(best, other, units));

        let mut shares = [Goods::default(); 3];
        let found = ResourceClass::BOTH.into_iter().zip(fewest).all(|(market, split)| {
            self.share_out(cost.goods, market.resources(), split, &mut shares)
        });
        found.then_some([shares[1], shares[2]])
    }

    #[inline]
    fn price(&self, [raw, manufactured]: [UnitsBought; 2]) -> Payment {
        let to = |side: usize| {
            raw[side] * self.prices[0][side] + manufactured[side] * self.prices[1][side]
        };
        Payment { left: to(0), right: to(1) }
    }

    /// Every split between the neighbours that covers the cost in one resource class, including
    /// splits that buy units which the seat could make itself.
    fn lawful_splits(
        &self,
        cost: &Cost,
        market: ResourceClass,
    ) -> impl Iterator<Item = UnitsBought> + Clone + use<> {
        let lack = |sellers: ResourceCapacity| sellers.lacks(&cost.need)[market as usize];
        let PaymentSolver { own, left, right, .. } = *self;
        let units = cost.goods.units(market);
        let possible = lack(own + left + right) == 0;
        let lefts = lack(own + right)..=units - lack(left);
        let rights = lack(own + left)..=units - lack(right);
        let totals = lack(own)..=units - lack(left + right);
        lefts
            .flat_map(move |left| rights.clone().map(move |right| [left, right]))
            .filter(move |[left, right]| possible && totals.contains(&(left + right)))
    }

    /// Assigns each needed unit to the city itself or to a neighbour by backtracking, so that
    /// exactly `split` units are bought. Returns whether that is possible.
    fn share_out(
        &self,
        goods: Goods,
        mut resources: std::ops::Range<usize>,
        split: UnitsBought,
        shares: &mut [Goods; 3],
    ) -> bool {
        let Some(resource) = resources.next() else { return split == [0, 0] };
        let units = goods.0[resource];
        for left in 0..=units.min(split[0]) {
            for right in 0..=(units - left).min(split[1]) {
                let mut trial = *shares;
                for (share, units) in trial.iter_mut().zip([units - left - right, left, right]) {
                    share.0[resource] = units;
                }
                let mut sellers = [self.own, self.left, self.right].into_iter().zip(trial);
                let covered = units == 0
                    || sellers.all(|(stock, share)| stock.covers(&ResourceCapacity::fixed(share)));
                let rest = [split[0] - left, split[1] - right];
                if covered && self.share_out(goods, resources.clone(), rest, &mut trial) {
                    *shares = trial;
                    return true;
                }
            }
        }
        false
    }
}
