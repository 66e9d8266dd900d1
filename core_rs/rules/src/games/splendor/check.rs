//! Converts moves to actions and back, and finds the rule that an illegal move breaks.
//!
//! Only `legal_actions` decides what is legal. The rest of this file words the refusal.

use super::action::{self, TAKES};
use super::legal::{STOCK_FOR_TWO, may_reserve};
use super::{
    Action, ActionKind, BuyingPower, CardId, Gem, GemNames, Gems, LEVELS, MAX_RESERVED, MAX_TOKENS,
    Module, ModuleMove, Move, PLACES, Phase, Splendor, State, StateOf, causes,
};
use crate::refuse;
use crate::{Cause, CauseArgument, Error};

impl<M: Module> Splendor<M> {
    pub(super) fn resolve(&self, state: &StateOf<M>, mv: Move) -> Result<Action, Error> {
        let action = if state.phase == Phase::Module {
            self.find_choice(state, mv)?
        } else {
            check_phase(state, mv)?;
            self.locate(state, mv)?
        };
        if !self.legal_actions(state).contains(action) {
            return Err(Error::Illegal(self.broken_rule(state, mv)));
        }
        match mv {
            Move::Buy(card, Some(payment)) => self.with_payment(state, card, action, payment),
            _ => Ok(action),
        }
    }

    /// The move that an action stands for; `None` if it names an empty place.
    #[inline]
    pub(super) fn name(&self, state: &StateOf<M>, action: Action) -> Option<Move> {
        Some(match self.action_kind(action) {
            ActionKind::Take(tokens) => Move::Take(tokens),
            ActionKind::Reserve { place } => Move::Reserve(M::card_at(state, place).get()?),
            ActionKind::ReserveTop { deck } if deck < LEVELS => Move::ReserveTop(deck as u8 + 1),
            ActionKind::ReserveTop { deck } => {
                Move::Module(ModuleMove::ReserveOrient((deck - LEVELS) as u8 + 1))
            }
            ActionKind::Buy { .. } | ActionKind::BuyReserved { .. } => {
                let card = self.card_bought(state, action)?.get()?;
                Move::Buy(card, (!action.paid.is_empty()).then_some(action.paid))
            }
            ActionKind::Pass => Move::Pass,
            ActionKind::Return(gem) => Move::Return(gem),
            ActionKind::Noble { place } => Move::Noble(state.waiting_noble(place).get()?),
            ActionKind::Module(number) => Move::Module(M::name(self, state, number)?),
        })
    }

    /// Visits a purchase of each card that is face up or reserved by the mover.
    pub(super) fn visit_purchases(&self, state: &StateOf<M>, visit: impl FnMut(Move)) {
        let face_up = (0..M::PLACES).filter_map(|place| M::card_at(state, place).get());
        let cards = face_up.chain(state.mover().reserved_cards());
        cards.map(|card| Move::Buy(card, None)).for_each(visit);
    }

    /// The legal action that the move stands for, ignoring the move's payment.
    fn legal_named(&self, state: &StateOf<M>, mv: Move) -> Option<Action> {
        let unpaid = if let Move::Buy(card, _) = mv { Move::Buy(card, None) } else { mv };
        self.legal_actions(state).iter().find(|&action| self.name(state, action) == Some(unpaid))
    }

    fn find_choice(&self, state: &StateOf<M>, mv: Move) -> Result<Action, Error> {
        self.legal_named(state, mv).ok_or_else(|| {
            if let Some(rule) = M::broken_choice(state, mv) {
                return Error::Illegal(rule);
            }
            let names =
                self.legal_actions(state).iter().filter_map(|action| self.name(state, action));
            let shown: Vec<_> = names.take(6).map(M::Move::from).collect();
            let quoted: Vec<_> = shown.iter().map(|mv| format!("\"{mv}\"")).collect();
            Error::Illegal(M::task(state, CauseArgument::list(&shown, quoted.join(" or "))))
        })
    }

    /// Finds the action for a move, without checking that it is legal. A card in a deck and a card
    /// that a rival holds get the same refusal, so that the refusal leaks no secret.
    fn locate(&self, state: &StateOf<M>, mv: Move) -> Result<Action, Error> {
        let face_up =
            |card| (0..M::PLACES).find(|&place| M::card_at(state, place).get() == Some(card));
        let of_module = || {
            self.legal_named(state, mv).ok_or_else(|| Error::Illegal(self.broken_rule(state, mv)))
        };
        let (first, offset) = match mv {
            Move::Take(tokens) => match TAKES.iter().position(|&take| take == tokens) {
                Some(id) => (0, id),
                None if tokens.get(Gem::Gold) > 0 => {
                    refuse!(Illegal: causes::gold_only_by_reserving(M::PALETTE.name(Gem::Gold)))
                }
                None => {
                    refuse!(Illegal: M::broken_rule(self, state, mv).unwrap_or_else(causes::bad_take))
                }
            },
            Move::Reserve(card) => match face_up(card) {
                Some(place @ ..PLACES) => (action::RESERVE, place),
                Some(_) => return of_module(),
                None => refuse!(Illegal: causes::card_not_face_up(card)),
            },
            Move::ReserveTop(level) => {
                // The level is checked first, as level 4 would give the action id of a purchase.
                Move::reserve_top(level.into())?;
                (action::RESERVE_TOP, usize::from(level) - 1)
            }
            Move::Buy(card, _) => {
                match (
                    face_up(card),
                    state.mover().reserved().iter().position(|held| held.card == card),
                ) {
                    (Some(place @ ..PLACES), _) => (action::BUY, place),
                    (Some(_), _) => return of_module(),
                    (None, Some(slot)) => (action::BUY_RESERVED, slot),
                    _ => refuse!(Illegal: causes::card_out_of_reach(card)),
                }
            }
            Move::Return(gem) if gem > Gem::Gold => {
                refuse!(Illegal: causes::not_a_bank_token())
            }
            Move::Return(gem) => (action::RETURN, gem as usize),
            Move::Noble(noble) => {
                match (0..state.nobles.len())
                    .find(|&place| state.waiting_noble(place).get() == Some(noble))
                {
                    Some(place) => (action::NOBLE, place),
                    None => refuse!(Illegal: causes::noble_not_on_table(noble)),
                }
            }
            Move::Pass => (action::PASS, 0),
            Move::Module(_) => return of_module(),
        };
        Ok(Action::new(first + offset as u8))
    }

    fn with_payment(
        &self,
        state: &StateOf<M>,
        card: CardId,
        action: Action,
        payment: Gems,
    ) -> Result<Action, Error> {
        let (purse, palette) = (M::purse(state, state.turn), M::PALETTE);
        if let Some((gem, _)) = payment.saturating_sub(purse.holdings()).iter().next() {
            let (named, held) = (payment.get(gem), purse.holdings().get(gem));
            refuse!(Illegal: causes::payment_not_held(named, palette.name(gem), held));
        }
        let price = self.components.price(card);
        if !purse.is_exact(price, payment) {
            let (due, paid) =
                (palette.argument(price.saturating_sub(purse.bonuses)), palette.argument(payment));
            refuse!(Illegal: causes::payment_not_exact(card, due, paid));
        }
        let is_default = payment == purse.default_payment(price);
        Ok(Action { paid: if is_default { Gems::NONE } else { payment }, ..action })
    }

    /// Why a move that names something on the table, in the right phase, is still illegal.
    fn broken_rule(&self, state: &StateOf<M>, mv: Move) -> Cause {
        let (purse, palette) = (M::purse(state, state.turn), M::PALETTE);
        if let Some(rule) = M::broken_rule(self, state, mv) {
            return rule;
        }
        match mv {
            Move::Take(tokens) => broken_take(palette, state.bank, tokens),
            Move::ReserveTop(level) if may_reserve(state) => causes::deck_empty(level),
            Move::Reserve(_) | Move::ReserveTop(_) => causes::too_many_reserved(MAX_RESERVED),
            Move::Buy(card, _) => too_dear(palette, &purse, card, self.components.card(card).cost),
            Move::Return(gem) => causes::token_not_held(palette.name(gem)),
            Move::Noble(noble) => {
                let missing = self.components.noble(noble).demand.saturating_sub(purse.bonuses);
                causes::noble_not_met(noble, palette.argument(missing))
            }
            Move::Pass => causes::cannot_pass(),
            Move::Module(mv) => causes::module_not_asking(mv),
        }
    }
}

fn check_phase<X>(state: &State<X>, mv: Move) -> Result<(), Error> {
    let held = state.mover().tokens.total();
    match (state.phase, mv) {
        (Phase::ReturnTokens, Move::Return(_)) | (Phase::ChooseNoble, Move::Noble(_)) => Ok(()),
        (Phase::ReturnTokens, _) => {
            refuse!(Illegal: causes::must_return_tokens(held, MAX_TOKENS))
        }
        (Phase::ChooseNoble, _) => refuse!(Illegal: causes::must_choose_noble()),
        (_, Move::Return(_)) => {
            refuse!(Illegal: causes::nothing_to_return(MAX_TOKENS, held))
        }
        (_, Move::Noble(_)) => {
            refuse!(Illegal: causes::no_noble_to_choose())
        }
        _ => Ok(()),
    }
}

fn too_dear(palette: &GemNames, purse: &BuyingPower, card: CardId, cost: Gems) -> Cause {
    let (missing, count) = (palette.argument(purse.shortfall(cost)), purse.tokens.get(Gem::Gold));
    let short = purse.gold_lacking(cost);
    if purse.doubles_gold {
        causes::cannot_afford_with_double_gold(card, missing, count + short, count)
    } else if purse.gold_cards > 0 {
        causes::cannot_afford_with_gold_cards(card, missing, count, purse.gold_cards, short)
    } else {
        causes::cannot_afford(card, missing, count, palette.name(Gem::Gold))
    }
}

fn broken_take(palette: &GemNames, bank: Gems, tokens: Gems) -> Cause {
    for (gem, count) in tokens.iter() {
        match (count, bank.get(gem), palette.name(gem)) {
            (2, stock, colour) => {
                return causes::too_few_for_two(colour, STOCK_FOR_TWO, stock);
            }
            (_, 0, colour) => return causes::bank_lacks(colour),
            _ => {}
        }
    }
    let colours = bank.without_gold().iter().count();
    causes::take_more(colours, colours.min(3))
}
