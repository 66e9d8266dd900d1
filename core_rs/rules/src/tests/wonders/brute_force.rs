//! Solves trade and science by brute force, as a check on the engine's solvers.

use crate::wonders::{Goods, Payment, Prices};

/// The resources of which a source makes one unit. A card that makes two is two sources.
pub type Source = Vec<usize>;

/// Lists goods with one resource index for each unit.
pub fn units(goods: Goods) -> Vec<usize> {
    (0..7).flat_map(|resource| vec![resource; goods.0[resource].into()]).collect()
}

/// Whether each unit can have a source of its own, among the sources not marked in `used`.
fn can_make(sources: &[Source], units: &[usize], used: u64) -> bool {
    let Some((unit, rest)) = units.split_first() else { return true };
    (0..sources.len()).any(|at| {
        used >> at & 1 == 0 && sources[at].contains(unit) && can_make(sources, rest, used | 1 << at)
    })
}

/// Every way to get the goods from one's own sources, the left's and the right's, as what is
/// bought from the left and from the right.
pub fn purchases(sellers: &[Vec<Source>; 3], goods: Goods) -> Vec<[Goods; 2]> {
    let mut found = Vec::new();
    assign(sellers, &units(goods), &mut Default::default(), &mut found);
    found
}

fn assign(
    sellers: &[Vec<Source>; 3],
    needed: &[usize],
    shares: &mut [Vec<usize>; 3],
    found: &mut Vec<[Goods; 2]>,
) {
    let Some((&unit, rest)) = needed.split_first() else {
        let count = |share: &[usize], kind| share.iter().filter(|&&one| one == kind).count() as u8;
        return found.push([1, 2].map(|at| Goods(std::array::from_fn(|r| count(&shares[at], r)))));
    };
    for seller in 0..3 {
        shares[seller].push(unit);
        if can_make(&sellers[seller], &shares[seller], 0) {
            assign(sellers, rest, shares, found);
        }
        shares[seller].pop();
    }
}

pub fn price(bought: [Goods; 2], prices: Prices) -> Payment {
    let to = |side: usize| (0..7).map(|kind| bought[side].0[kind] * prices[kind / 4][side]).sum();
    Payment { left: to(0), right: to(1) }
}

/// The distinct payments for these purchases, cheapest first and then least to the left.
pub fn payments(purchases: &[[Goods; 2]], prices: Prices) -> Vec<Payment> {
    let mut payments: Vec<_> = purchases.iter().map(|&bought| price(bought, prices)).collect();
    payments.sort_by_key(|payment| (payment.left + payment.right, payment.left));
    payments.dedup();
    payments
}

/// Whether another payment gives neither neighbour more.
pub fn is_beaten(payment: Payment, all: &[Payment]) -> bool {
    all.iter().any(|&o| o != payment && o.left <= payment.left && o.right <= payment.right)
}

pub fn science(symbols: [u8; 3], wild: u8) -> i32 {
    let mut best = 0;
    for tablets in 0..=wild {
        for gears in 0..=wild - tablets {
            let chosen = [tablets, gears, wild - tablets - gears];
            let counts = [0, 1, 2].map(|kind| i32::from(symbols[kind] + chosen[kind]));
            let sets = (1..).take_while(|&set| counts.iter().all(|&count| count >= set)).count();
            best = best.max(counts.iter().map(|count| count.pow(2)).sum::<i32>() + 7 * sets as i32);
        }
    }
    best
}
