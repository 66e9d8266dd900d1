//! The legal uses of a hand's cards, worked out once and then listed or picked from.

use std::hint::select_unpredictable;

use super::{
    Action, CardId, CardSet, CardUse, Cost, HAND, ParetoPayments, Payment, PaymentSolver,
    SevenWonders, State,
};
use crate::Seat;

/// The actions come in this order: builds, stages, discards and free builds, each by rising card.
pub(super) struct CardUses<'a> {
    solver: &'a PaymentSolver,
    /// The different cards of the hand, by rising id.
    names: [CardId; HAND],
    count: usize,
    /// How many ways there are to pay for building each of `names`, and then for the next stage.
    ways: [u8; HAND + 1],
    /// The cheapest of those ways.
    cheapest: [Payment; HAND + 1],
    costs: [&'static Cost; HAND + 1],
    /// The cards that Olympia may build for nothing.
    free: Option<CardSet>,
}

const STAGE: usize = HAND;

impl CardUses<'_> {
    /// Lends the uses to `then`, as returning them would copy them.
    #[inline(always)]
    pub(super) fn with<T>(
        game: &SevenWonders,
        state: &State,
        seat: Seat,
        then: impl FnOnce(&CardUses) -> T,
    ) -> T {
        let (city, solver) = (state.city(seat), &game.solver(state, seat));
        let (pack, turn) = (game.pack(state, seat, state.now()).cards, usize::from(state.turn));
        // The last card stands in for those that are played, which keeps the loop's length fixed.
        let held = (0..HAND).map(|at| select_unpredictable(at < turn, pack[HAND - 1], pack[at]));
        let hand: CardSet = held.collect();
        let mut uses = CardUses {
            solver,
            names: [CardId::NONE; HAND],
            count: 0,
            ways: [0; HAND + 1],
            cheapest: [Payment::NONE; HAND + 1],
            costs: [&Cost::NOTHING; HAND + 1],
            free: city.may_build_free().then(|| hand.without(city.cards)),
        };
        // Most costs are either met by the city itself or out of its reach. That is quick to see and
        // hard to predict, so it is settled without a branch, and the solver gets only the rest.
        let (in_reach, mut to_solve) = (solver.own + solver.left + solver.right, 0_u32);
        let mut sort =
            |uses: &mut CardUses, index: usize, cost: &'static Cost, is_allowed: bool| {
                let is_possible = is_allowed & (u16::from(cost.coins) <= solver.coins);
                let is_met = solver.own.covers(&cost.need);
                (uses.costs[index], uses.ways[index]) = (cost, u8::from(is_possible & is_met));
                to_solve |= u32::from(is_possible & !is_met & in_reach.covers(&cost.need)) << index;
            };
        for (index, id) in (0..HAND).zip(hand.iter()) {
            let card = id.card();
            let cost = select_unpredictable(state.is_free(city, card), &Cost::NOTHING, &card.cost);
            sort(&mut uses, index, cost, !city.cards.contains(id));
            (uses.names[index], uses.count) = (id, index + 1);
        }
        if let Some(stage) = city.next_stage() {
            sort(&mut uses, STAGE, &stage.cost, true);
        }
        while to_solve != 0 {
            let index = to_solve.trailing_zeros() as usize % (HAND + 1);
            to_solve &= to_solve - 1;
            (uses.ways[index], uses.cheapest[index]) = solver.count_payments(uses.costs[index]);
        }
        then(&uses)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        let builds: usize = self.ways[..HAND].iter().copied().map(usize::from).sum();
        let free = self.free.map_or(0, |cards| cards.0.count_ones() as usize);
        builds + self.count * (usize::from(self.ways[STAGE]) + 1) + free
    }

    #[inline]
    pub(super) fn for_each(&self, mut visit: impl FnMut(Action)) {
        let names = &self.names[..self.count];
        let mut offer = |usage, cards: &[CardId], index: usize| {
            let several: ParetoPayments;
            let payments = match self.ways[index] {
                0 => return,
                1 => &self.cheapest[index..=index],
                _ => {
                    several = self.solver.payments(self.costs[index]);
                    several.as_slice()
                }
            };
            for &card in cards {
                payments.iter().for_each(|&payment| visit(Action::Card(usage, card, payment)));
            }
        };
        (0..self.count).for_each(|index| offer(CardUse::Build, &names[index..=index], index));
        offer(CardUse::Stage, names, STAGE);
        names.iter().for_each(|&card| visit(Action::Card(CardUse::Discard, card, Payment::NONE)));
        self.free
            .unwrap_or_default()
            .iter()
            .for_each(|card| visit(Action::Card(CardUse::Free, card, Payment::NONE)));
    }

    /// The action that `for_each` visits after `n` others.
    #[inline(always)]
    pub(super) fn nth(&self, n: usize) -> Action {
        let (mut index, mut first, mut end) = (0, 0, 0);
        for &ways in &self.ways[..HAND] {
            end += usize::from(ways);
            (index, first) = select_unpredictable(end <= n, (index + 1, end), (index, first));
        }
        let Some(n) = n.checked_sub(end) else {
            return Action::Card(CardUse::Build, self.names[index], self.payment(index, n - first));
        };
        let ways = usize::from(self.ways[STAGE]);
        let Some(n) = n.checked_sub(self.count * ways) else {
            return Action::Card(
                CardUse::Stage,
                self.names[n / ways],
                self.payment(STAGE, n % ways),
            );
        };
        let Some(n) = n.checked_sub(self.count) else {
            return Action::Card(CardUse::Discard, self.names[n], Payment::NONE);
        };
        let card =
            self.free.and_then(|cards| cards.iter().nth(n)).expect("the number is below the count");
        Action::Card(CardUse::Free, card, Payment::NONE)
    }

    #[inline(always)]
    fn payment(&self, index: usize, way: usize) -> Payment {
        match way {
            0 => self.cheapest[index],
            _ => self.solver.payments(self.costs[index]).as_slice()[way],
        }
    }
}
