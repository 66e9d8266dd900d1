//! Compares the engine's solvers for payments and science with brute force.

use std::array::from_fn;

use crate::wonders::{
    BoardId, CardId, Cost, Goods, Payment, PaymentSolver, Resource, ResourceCapacity,
    science_points,
};
use crate::{FastRandom, Random};

use super::brute_force::{self, Source, is_beaten, price, units};

const CASES: usize = 100_000;

fn random_source(random: &mut FastRandom) -> Source {
    let mut market = if random.below(3) == 0 { vec![4, 5, 6] } else { vec![0, 1, 2, 3] };
    random.shuffle(&mut market);
    market.truncate([1, 1, 1, 1, 2, 2, 3, 4][random.below(8)]);
    market
}

fn stock(sources: &[Source]) -> ResourceCapacity {
    let one_of =
        |source: &Source| ResourceCapacity::one_of(Goods(from_fn(|r| source.contains(&r).into())));
    sources.iter().map(one_of).fold(ResourceCapacity::default(), |sum, source| sum + source)
}

#[test]
fn the_payment_solver_agrees_with_brute_force() {
    let random = &mut FastRandom::new(3);
    let stages = BoardId::all().flat_map(|id| id.board().stages).map(|stage| stage.cost);
    let printed: Vec<Cost> = CardId::all().map(|id| id.card().cost).chain(stages).collect();
    let (mut with_a_choice, mut overpaid, mut impossible) = (0, 0, 0);
    for case in 0..CASES {
        let cost = if case % 4 == 0 {
            let goods =
                Vec::from_iter((0..random.below(7)).map(|_| Resource::ALL[random.below(7)]));
            Cost::new(random.below(3) as u8, &goods)
        } else {
            printed[random.below(printed.len())]
        };
        let sellers: [Vec<Source>; 3] = [7, 10, 10]
            .map(|most| (0..random.below(most)).map(|_| random_source(random)).collect());
        let prices = from_fn(|_| from_fn(|_| [0, 1, 1, 2, 2, 2, 3, 9][random.below(8)]));
        let [own, left, right] = sellers.each_ref().map(|sources| stock(sources));
        let solver = PaymentSolver { own, left, right, prices, coins: random.below(16) as u16 };
        let case = (&sellers, cost.coins, cost.goods, prices, solver.coins);

        let purchases = brute_force::purchases(&sellers, cost.goods);
        let lawful = brute_force::payments(&purchases, prices);
        let mut minimal = lawful.clone();
        minimal.retain(|&one| {
            !is_beaten(one, &lawful) && u16::from(one.left + one.right + cost.coins) <= solver.coins
        });
        assert_eq!(solver.payments(&cost).as_slice(), minimal, "{case:?}");
        let with_no_limit = PaymentSolver { coins: u16::MAX, ..solver }.payments(&cost);
        assert_eq!(with_no_limit.as_slice().is_empty(), lawful.is_empty(), "{case:?}");

        let near = |&Payment { left, right }: &Payment| {
            [(left, right), (left + 1, right), (left, right + 1), (right, left)]
        };
        let anywhere = [(0, 0), (random.below(9) as u8, random.below(9) as u8)];
        for (left, right) in lawful.iter().flat_map(near).chain(anywhere) {
            let payment = Payment { left, right };
            let ways = purchases.iter().filter(|&&bought| price(bought, prices) == payment);
            let size = |bought: &[Goods; 2]| bought.iter().flat_map(|goods| goods.0).sum::<u8>();
            let named = solver.purchase(&cost, payment);
            assert_eq!(
                named.as_ref().map(size),
                ways.clone().map(size).min(),
                "{payment} {case:?}"
            );
            assert!(named.is_none_or(|named| ways.clone().any(|&way| way == named)), "{case:?}");
        }
        with_a_choice += usize::from(minimal.len() > 1);
        overpaid += usize::from(lawful.iter().any(|&one| is_beaten(one, &lawful)));
        impossible += usize::from(lawful.is_empty() && !units(cost.goods).is_empty());
    }
    let kinds = [with_a_choice, overpaid, impossible];
    assert!(kinds.iter().all(|&count| count > CASES / 20), "too few of a kind: {kinds:?}");
}

#[test]
fn the_science_scorer_agrees_with_brute_force() {
    let random = &mut FastRandom::new(4);
    for _ in 0..CASES {
        let (symbols, wild) = (from_fn(|_| random.below(13) as u8), random.below(5) as u8);
        let expected = brute_force::science(symbols, wild);
        assert_eq!(science_points(symbols, wild), expected, "{symbols:?} and {wild} wild");
    }
}
