//! From moves to actions and back, with the rule that an illegal move breaks.
//!
//! `legal_actions` alone decides what is legal; the rest finds the words for a refusal.

use super::action::{self, TAKES};
use super::legal::STOCK_FOR_TWO;
use super::{
    Action, CardId, Gem, Gems, MAX_RESERVED, MAX_TOKENS, Move, NobleId, Phase, Splendor, State,
    Step,
};
use crate::Error;
use crate::error::refuse;

impl Splendor {
    pub(super) fn resolve(&self, state: &State, mv: Move) -> Result<Action, Error> {
        check_phase(state, mv)?;
        let action = locate(state, mv)?;
        if !self.legal_actions(state).contains(action) {
            return Err(Error::Illegal(self.broken_rule(state, mv)));
        }
        match mv {
            Move::Buy(card, Some(payment)) => self.with_payment(state, card, action, payment),
            _ => Ok(action),
        }
    }

    /// The move that an action stands for; `None` if it names an empty place.
    pub(super) fn name(&self, state: &State, action: Action) -> Option<Move> {
        Some(match action.step() {
            Step::Take(tokens) => Move::Take(tokens),
            Step::Reserve { place } => Move::Reserve(state.market[place].get()?),
            Step::ReserveTop { deck } => Move::ReserveTop(deck as u8 + 1),
            Step::Buy { .. } | Step::BuyReserved { .. } => {
                let card = self.card_bought(state, action)?.get()?;
                let by_choice = !action.kept.is_empty();
                Move::Buy(card, by_choice.then(|| self.payment(state, card, action)))
            }
            Step::Pass => Move::Pass,
            Step::Return(gem) => Move::Return(gem),
            Step::Noble { place } => Move::Noble(state.waiting_noble(place).get()?),
        })
    }

    fn with_payment(
        &self,
        state: &State,
        card: CardId,
        action: Action,
        payment: Gems,
    ) -> Result<Action, Error> {
        let player = state.player(state.turn);
        if let Some((gem, _)) = payment.saturating_sub(player.tokens).iter().next() {
            let (named, held) = (payment.get(gem), player.tokens.get(gem));
            refuse!(Illegal, "that pays {named} {gem}; you have {held}");
        }
        let due = self.components.card(card).cost.saturating_sub(player.bonuses);
        if !due.covers(payment.without_gold()) || payment.total() != due.total() {
            let (due, paid) = (due.in_words(), payment.in_words());
            refuse!(Illegal, "after bonuses card {card} costs {due}; that pays {paid}");
        }
        let default = self.payment(state, card, action);
        Ok(Action { kept: default.without_gold() - payment.without_gold(), ..action })
    }

    /// Why a move that names something on the table, in the right phase, is still illegal.
    fn broken_rule(&self, state: &State, mv: Move) -> String {
        let player = state.player(state.turn);
        match mv {
            Move::Take(tokens) => broken_take(state.bank, tokens),
            Move::ReserveTop(level) if player.reserved().len() < MAX_RESERVED => {
                format!("the level-{level} deck is empty")
            }
            Move::Reserve(_) | Move::ReserveTop(_) => {
                format!("a player holds at most {MAX_RESERVED} reserved cards")
            }
            Move::Buy(card, _) => {
                let missing = player.shortfall(self.components.card(card).cost).in_words();
                format!("for card {card} you lack {missing}, and have {} gold", player.gold())
            }
            Move::Return(gem) => format!("you have no {gem} token to return"),
            Move::Noble(noble) => {
                let missing = self.components.noble(noble).demand.saturating_sub(player.bonuses);
                format!("for noble {noble} your bonuses lack {}", missing.in_words())
            }
            Move::Pass => "passing is allowed only when no other move is".to_owned(),
        }
    }
}

fn check_phase(state: &State, mv: Move) -> Result<(), Error> {
    let held = state.player(state.turn).tokens.total();
    match (state.phase, mv) {
        (Phase::ReturnTokens, Move::Return(_)) | (Phase::ChooseNoble, Move::Noble(_)) => Ok(()),
        (Phase::ReturnTokens, _) => {
            refuse!(Illegal, "you hold {held} tokens and must first return down to {MAX_TOKENS}")
        }
        (Phase::ChooseNoble, _) => refuse!(Illegal, "you must first choose which noble visits"),
        (_, Move::Return(_)) => {
            refuse!(Illegal, "tokens are returned only above {MAX_TOKENS}; you hold {held}")
        }
        (_, Move::Noble(_)) => {
            refuse!(Illegal, "a noble is chosen only when several would visit after your action")
        }
        _ => Ok(()),
    }
}

/// The action id of a move. A card in a deck and one that a rival holds get the same refusal.
fn locate(state: &State, mv: Move) -> Result<Action, Error> {
    let face_up = |card| state.market.iter().position(|shown| shown.get() == Some(card));
    let (first, offset) = match mv {
        Move::Take(tokens) => match TAKES.iter().position(|&take| take == tokens) {
            Some(id) => (0, id),
            None if tokens.get(Gem::Gold) > 0 => refuse!(Illegal, "gold comes only by reserving"),
            None => refuse!(Illegal, "take three different colours, or two of one colour"),
        },
        Move::Reserve(card) => match face_up(card) {
            Some(place) => (action::RESERVE, place),
            None => refuse!(Illegal, "card {card} is not face up"),
        },
        Move::ReserveTop(level) => {
            // Any level can be put in a `Move`, and one past the last would name a purchase.
            Move::reserve_top(level.into())?;
            (action::RESERVE_TOP, usize::from(level) - 1)
        }
        Move::Buy(card, _) => {
            let reserved = state.player(state.turn).reserved();
            match (face_up(card), reserved.iter().position(|held| held.card == card)) {
                (Some(place), _) => (action::BUY, place),
                (None, Some(slot)) => (action::BUY_RESERVED, slot),
                _ => refuse!(Illegal, "card {card} is neither face up nor reserved by you"),
            }
        }
        Move::Return(gem) => (action::RETURN, gem as usize),
        Move::Noble(noble) => (action::NOBLE, noble_place(state, noble)?),
        Move::Pass => (action::PASS, 0),
    };
    Ok(Action::new(first + offset as u8))
}

fn noble_place(state: &State, noble: NobleId) -> Result<usize, Error> {
    (0..state.nobles.len())
        .find(|&place| state.waiting_noble(place).get() == Some(noble))
        .ok_or_else(|| Error::Illegal(format!("noble {noble} is not on the table")))
}

fn broken_take(bank: Gems, tokens: Gems) -> String {
    for (gem, count) in tokens.iter() {
        match (count, bank.get(gem)) {
            (2, stock) => {
                return format!("two {gem} needs {STOCK_FOR_TWO} in the bank; it has {stock}");
            }
            (_, 0) => return format!("the bank has no {gem}"),
            _ => {}
        }
    }
    let colours = bank.without_gold().iter().count();
    format!("the bank has {colours} colours, so take {} different ones", colours.min(3))
}
