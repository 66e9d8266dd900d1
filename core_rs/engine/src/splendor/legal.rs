//! Which actions are legal.

use super::action::{self, DIFFERENT_COLOURS};
use super::{
    Action, ActionSet, CardId, Gem, Gems, LEVELS, MAX_RESERVED, Phase, Splendor, State, Step,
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

impl Splendor {
    /// The legal actions of the seat whose turn it is.
    #[inline]
    pub fn legal_actions(&self, state: &State) -> ActionSet {
        match state.phase {
            Phase::Act => {
                let bits = self.takes(state) | reservations(state) | self.purchases(state);
                ActionSet { first: 0, bits: if bits == 0 { 1 << action::PASS } else { bits } }
            }
            Phase::ReturnTokens => {
                let held = state.player(state.turn).tokens.kinds_with(1);
                ActionSet { first: action::RETURN, bits: held.into() }
            }
            Phase::ChooseNoble => {
                ActionSet { first: action::NOBLE, bits: self.attracted_nobles(state).into() }
            }
            Phase::Over(_) => ActionSet { first: 0, bits: 0 },
        }
    }

    #[inline]
    fn takes(&self, state: &State) -> u64 {
        let stocked = |count| state.bank.kinds_with(count) & 0x1f;
        u64::from(self.takes[usize::from(stocked(1))])
            | u64::from(stocked(STOCK_FOR_TWO)) << action::TAKE_TWO
    }

    #[inline]
    fn purchases(&self, state: &State) -> u64 {
        let player = state.player(state.turn);
        let affordable = |&card: &CardId| player.can_afford(self.components.card(card).cost);
        bits(state.market.iter().map(affordable)) << action::BUY
            | bits(player.reserved.iter().map(|held| affordable(&held.card)))
                << action::BUY_RESERVED
    }

    /// A bit for each place whose noble would visit the seat whose turn it is.
    #[inline]
    pub(super) fn attracted_nobles(&self, state: &State) -> u8 {
        let bonuses = state.player(state.turn).bonuses;
        let met = state.nobles.iter().map(|&id| bonuses.covers(self.components.noble(id).demand));
        bits(met) as u8 & state.waiting_nobles
    }

    /// The card that an action of the seat whose turn it is would buy.
    pub fn card_bought(&self, state: &State, action: Action) -> Option<CardId> {
        match action.step() {
            Step::Buy { place } => Some(state.market[place]),
            Step::BuyReserved { slot } => Some(state.player(state.turn).reserved[slot].card),
            _ => None,
        }
    }

    /// The tokens that a legal purchase of `card` spends.
    #[inline]
    pub fn payment(&self, state: &State, card: CardId, action: Action) -> Gems {
        let default = state.player(state.turn).default_payment(self.components.card(card).cost);
        default - action.kept + Gems::of(Gem::Gold, action.kept.total())
    }

    /// Visits each way to spend spare gold in place of coloured tokens.
    pub(super) fn gold_swaps(&self, state: &State, action: Action, visit: &mut impl FnMut(Action)) {
        let Some(card) = self.card_bought(state, action) else { return };
        let paid = self.payment(state, card, action);
        if paid.get(Gem::Gold) == state.player(state.turn).gold() {
            return;
        }
        // Swapping in colour order reaches each payment once.
        let last_swapped = action.kept.iter().last().map_or(Gem::White, |(colour, _)| colour);
        for (colour, _) in paid.without_gold().iter().filter(|&(colour, _)| colour >= last_swapped)
        {
            let swapped = Action { kept: action.kept + Gems::of(colour, 1), ..action };
            visit(swapped);
            self.gold_swaps(state, swapped, visit);
        }
    }
}

#[inline]
fn reservations(state: &State) -> u64 {
    if usize::from(state.player(state.turn).reserved_count) == MAX_RESERVED {
        return 0;
    }
    bits(state.market.iter().map(|&card| card != CardId::NONE)) << action::RESERVE
        | bits((0..LEVELS).map(|deck| state.decks.size(deck) > 0)) << action::RESERVE_TOP
}

#[inline]
fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().fold(0, |bits, (position, flag)| bits | u64::from(flag) << position)
}
