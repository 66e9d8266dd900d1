//! Which actions are legal.

use super::action::{self, DIFFERENT_COLOURS, bits};
use super::{
    Action, ActionSet, CardId, Gems, LEVELS, MAX_RESERVED, Module, Phase, Splendor, State, StateOf,
    Step,
};

/// The legal takes of different colours, by the set of colours that the bank has.
pub(super) type TakeTable = [u32; 32];

pub(super) fn take_table(take_fewer: bool) -> TakeTable {
    std::array::from_fn(|stocked| {
        let full_take = stocked.count_ones().min(3);
        (0..).zip(DIFFERENT_COLOURS).fold(0, |takes, (id, colours)| {
            let in_stock = usize::from(colours) & !stocked == 0;
            takes | u32::from(in_stock && (take_fewer || colours.count_ones() == full_take)) << id
        })
    })
}

/// How many of a colour the bank needs for a take of two.
pub(super) const STOCK_FOR_TWO: u8 = 4;

impl<M: Module> Splendor<M> {
    /// The legal actions of the seat whose turn it is.
    #[inline]
    pub fn legal_actions(&self, state: &StateOf<M>) -> ActionSet {
        match state.phase {
            Phase::Act => {
                let base = self.takes(state) | reservations(state) | self.purchases(state);
                let actions = M::actions(self, state, ActionSet::from(0, base));
                if actions.is_empty() { ActionSet::from(action::PASS, 1) } else { actions }
            }
            Phase::ReturnTokens => {
                ActionSet::from(action::RETURN, (state.mover().tokens.kinds_with(1) & 0x3f).into())
            }
            Phase::ChooseNoble => {
                ActionSet::from(action::NOBLE, self.attracted_nobles(state).into())
            }
            Phase::Module => M::choices(self, state),
            Phase::Over(_) => ActionSet::from(0, 0),
        }
    }

    /// What an action's id means.
    #[inline]
    pub fn step(&self, action: Action) -> Step {
        match action.base_step() {
            Step::Module(number) => M::step(number),
            base => base,
        }
    }

    #[inline]
    fn takes(&self, state: &StateOf<M>) -> u64 {
        let stocked = |count| state.bank.kinds_with(count) & 0x1f;
        u64::from(self.takes[usize::from(stocked(1))])
            | u64::from(stocked(STOCK_FOR_TWO)) << action::TAKE_TWO
    }

    #[inline]
    fn purchases(&self, state: &StateOf<M>) -> u64 {
        let purse = M::purse(state, state.turn);
        let affordable = |card: CardId| M::can_buy(&purse, self.components.card(card));
        let reserved = state.mover().reserved.iter().map(|held| affordable(held.card));
        bits(state.market.into_iter().map(affordable)) << action::BUY
            | bits(reserved) << action::BUY_RESERVED
    }

    /// A bit for each place whose noble would visit the seat whose turn it is.
    #[inline]
    pub(super) fn attracted_nobles(&self, state: &StateOf<M>) -> u8 {
        let bonuses = state.mover().bonuses;
        if bonuses.total() < self.components.least_demand {
            return 0;
        }
        let met = state.nobles.iter().map(|&id| bonuses.covers(self.components.noble(id).demand));
        bits(met) as u8 & M::open_nobles(state)
    }

    /// The card that an action of the seat whose turn it is would buy.
    pub fn card_bought(&self, state: &StateOf<M>, action: Action) -> Option<CardId> {
        match self.step(action) {
            Step::Buy { place } => Some(M::card_at(state, place)),
            Step::BuyReserved { slot } => Some(state.mover().reserved[slot].card),
            _ => None,
        }
    }

    /// What a legal purchase of `card` spends.
    #[inline]
    pub fn payment(&self, state: &StateOf<M>, card: CardId, action: Action) -> Gems {
        if !action.paid.is_empty() {
            return action.paid;
        }
        M::purse(state, state.turn).default_payment(M::price(self.components.card(card)))
    }

    pub(super) fn visit_other_payments(
        &self,
        state: &StateOf<M>,
        action: Action,
        mut visit: impl FnMut(Action),
    ) {
        let Some(card) = self.card_bought(state, action) else { return };
        let default = self.payment(state, card, action);
        M::purse(state, state.turn).payments(M::price(self.components.card(card)), &mut |paid| {
            if paid != default {
                visit(Action { paid, ..action });
            }
        });
    }
}

#[inline]
pub(super) fn may_reserve<X>(state: &State<X>) -> bool {
    usize::from(state.mover().reserved_count) < MAX_RESERVED
}

#[inline]
fn reservations<X>(state: &State<X>) -> u64 {
    if !may_reserve(state) {
        return 0;
    }
    bits(state.market.iter().map(|&card| card != CardId::NONE)) << action::RESERVE
        | bits((0..LEVELS).map(|deck| state.decks.size(deck) > 0)) << action::RESERVE_TOP
}
