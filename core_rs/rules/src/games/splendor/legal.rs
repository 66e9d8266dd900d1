//! Generates Splendor's legal actions, as bit masks of action ids.

use super::action::{self, DIFFERENT_COLOURS, bits};
use super::{
    Action, ActionKind, ActionSet, CardId, Gems, LEVELS, MAX_RESERVED, Module, PLACES, Phase,
    Splendor, State, StateOf,
};
use crate::packed::simd;

/// A look-up table from the bit mask of colours in the bank to the mask of legal actions that take
/// different colours.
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

pub(super) fn allows_fewer(takes: &TakeTable) -> bool {
    takes[0b11111] >> action::TAKE_ONE & 1 == 1
}

/// How many of a colour the bank needs for a take of two.
pub(super) const STOCK_FOR_TWO: u8 = 4;

impl<M: Module> Splendor<M> {
    /// The legal actions of the seat whose turn it is.
    #[doc(hidden)]
    #[inline(always)]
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
    #[doc(hidden)]
    #[inline]
    pub fn action_kind(&self, action: Action) -> ActionKind {
        match action.base_kind() {
            ActionKind::Module(number) => M::action_kind(number),
            base => base,
        }
    }

    #[inline]
    fn takes(&self, state: &StateOf<M>) -> u64 {
        let stocked = |count| state.bank.kinds_with(count) & 0x1f;
        u64::from(self.takes[usize::from(stocked(1))])
            | u64::from(stocked(STOCK_FOR_TWO)) << action::TAKE_TWO
    }

    #[inline(always)]
    fn purchases(&self, state: &StateOf<M>) -> u64 {
        let purse = M::purse(state, state.turn);
        // The cards on offer, in the order of their action ids, padded to 16 with a card that
        // nobody can afford.
        let offers: [CardId; 16] = std::array::from_fn(|offer| match offer.checked_sub(PLACES) {
            None => state.market[offer],
            Some(slot @ ..MAX_RESERVED) => state.mover().reserved[slot].card,
            Some(_) => CardId::NONE,
        });
        let affordable = purse.affordable(offers.map(|card| self.components.price(card)));
        let qualifies = |&card| M::qualifies(&purse, self.components.card(card));
        (affordable & bits(offers.iter().map(qualifies))) << action::BUY
    }

    /// A bit mask of the places whose noble would visit the seat whose turn it is.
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
        match self.action_kind(action) {
            ActionKind::Buy { place } => Some(M::card_at(state, place)),
            ActionKind::BuyReserved { slot } => Some(state.mover().reserved[slot].card),
            _ => None,
        }
    }

    /// The tokens and gold cards that a legal purchase of `card` spends.
    #[doc(hidden)]
    #[inline]
    pub fn payment(&self, state: &StateOf<M>, card: CardId, action: Action) -> Gems {
        if !action.paid.is_empty() {
            return action.paid;
        }
        M::purse(state, state.turn).default_payment(self.components.price(card))
    }

    /// The bonuses that the buyer must discard, for an Orient card that is paid with cards. It is
    /// empty for any other card.
    #[doc(hidden)]
    #[inline]
    pub fn cards_owed(&self, card: CardId) -> Gems {
        self.components.card(card).cost.saturating_sub(self.components.price(card))
    }

    pub(super) fn visit_other_payments(
        &self,
        state: &StateOf<M>,
        action: Action,
        mut visit: impl FnMut(Action),
    ) {
        let Some(card) = self.card_bought(state, action) else { return };
        let default = self.payment(state, card, action);
        M::purse(state, state.turn).payments(self.components.price(card), &mut |paid| {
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
    // A byte for each way to reserve, in the order of the action ids: the ids of the face-up cards,
    // then the sizes of the decks. A byte of 0 means that there is nothing to reserve.
    let sources = std::array::from_fn(|source| match source.checked_sub(PLACES) {
        None => state.market[source].0,
        Some(deck @ ..LEVELS) => state.decks.size(deck) as u8,
        Some(_) => 0,
    });
    u64::from(simd::not_zero(sources)) << action::RESERVE
}
