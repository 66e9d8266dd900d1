//! From moves to actions and back, with the rule that an illegal move breaks.
//!
//! `legal_actions` alone decides what is legal; the rest finds the words for a refusal.

use super::action::{self, TAKES};
use super::legal::{STOCK_FOR_TWO, may_reserve};
use super::{
    Action, CardId, Gem, Gems, LEVELS, MAX_RESERVED, MAX_TOKENS, Module, ModuleMove, Move, PLACES,
    Palette, Phase, Splendor, State, StateOf, Step,
};
use crate::Error;
use crate::error::refuse;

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
        Some(match self.step(action) {
            Step::Take(tokens) => Move::Take(tokens),
            Step::Reserve { place } => Move::Reserve(M::card_at(state, place).get()?),
            Step::ReserveTop { deck } if deck < LEVELS => Move::ReserveTop(deck as u8 + 1),
            Step::ReserveTop { deck } => {
                Move::Module(ModuleMove::ReserveOrient((deck - LEVELS) as u8 + 1))
            }
            Step::Buy { .. } | Step::BuyReserved { .. } => {
                let card = self.card_bought(state, action)?.get()?;
                Move::Buy(card, (!action.paid.is_empty()).then_some(action.paid))
            }
            Step::Pass => Move::Pass,
            Step::Return(gem) => Move::Return(gem),
            Step::Noble { place } => Move::Noble(state.waiting_noble(place).get()?),
            Step::Module(number) => Move::Module(M::name(self, state, number)?),
        })
    }

    /// The legal action of that name, whatever its payment.
    fn legal_named(&self, state: &StateOf<M>, mv: Move) -> Option<Action> {
        let unpaid = if let Move::Buy(card, _) = mv { Move::Buy(card, None) } else { mv };
        self.legal_actions(state).iter().find(|&action| self.name(state, action) == Some(unpaid))
    }

    fn find_choice(&self, state: &StateOf<M>, mv: Move) -> Result<Action, Error> {
        self.legal_named(state, mv).ok_or_else(|| {
            let names =
                self.legal_actions(state).iter().filter_map(|action| self.name(state, action));
            let shown: Vec<_> =
                names.take(6).map(|mv| format!("\"{}\"", M::Move::from(mv))).collect();
            Error::Illegal(format!("you must now {}, as in {}", M::task(state), shown.join(" or ")))
        })
    }

    /// The action id of a move. A card in a deck and one that a rival holds get the same refusal.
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
                    refuse!(Illegal, "{} comes only by reserving", M::PALETTE.name(Gem::Gold))
                }
                None => refuse!(Illegal, "take three different colours, or two of one colour"),
            },
            Move::Reserve(card) => match face_up(card) {
                Some(place @ ..PLACES) => (action::RESERVE, place),
                Some(_) => return of_module(),
                None => refuse!(Illegal, "card {card} is not face up"),
            },
            Move::ReserveTop(level) => {
                // Any level can be put in a `Move`, and one past the last would name a purchase.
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
                    _ => refuse!(Illegal, "card {card} is neither face up nor reserved by you"),
                }
            }
            Move::Return(gem) if gem > Gem::Gold => {
                refuse!(Illegal, "only tokens from the bank can be returned")
            }
            Move::Return(gem) => (action::RETURN, gem as usize),
            Move::Noble(noble) => {
                match (0..state.nobles.len())
                    .find(|&place| state.waiting_noble(place).get() == Some(noble))
                {
                    Some(place) => (action::NOBLE, place),
                    None => refuse!(Illegal, "noble {noble} is not on the table"),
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
            refuse!(Illegal, "that pays {named} {}; you have {held}", palette.name(gem));
        }
        let price = self.components.price(card);
        if !purse.is_exact(price, payment) {
            let (due, paid) =
                (palette.words(price.saturating_sub(purse.bonuses)), palette.words(payment));
            refuse!(Illegal, "after bonuses card {card} costs {due}; that pays {paid}");
        }
        let is_default = payment == purse.default_payment(price);
        Ok(Action { paid: if is_default { Gems::NONE } else { payment }, ..action })
    }

    /// Why a move that names something on the table, in the right phase, is still illegal.
    fn broken_rule(&self, state: &StateOf<M>, mv: Move) -> String {
        let (purse, palette) = (M::purse(state, state.turn), M::PALETTE);
        if let Some(rule) = M::broken_rule(self, state, mv) {
            return rule;
        }
        match mv {
            Move::Take(tokens) => broken_take(palette, state.bank, tokens),
            Move::ReserveTop(level) if may_reserve(state) => {
                format!("the level-{level} deck is empty")
            }
            Move::Reserve(_) | Move::ReserveTop(_) => {
                format!("a player holds at most {MAX_RESERVED} reserved cards")
            }
            Move::Buy(card, _) => {
                let missing = palette.words(purse.shortfall(self.components.card(card).cost));
                let gold = palette.name(Gem::Gold);
                format!("for card {card} you lack {missing}, and have {} {gold}", purse.gold())
            }
            Move::Return(gem) => format!("you have no {} token to return", palette.name(gem)),
            Move::Noble(noble) => {
                let missing = self.components.noble(noble).demand.saturating_sub(purse.bonuses);
                format!("for noble {noble} your bonuses lack {}", palette.words(missing))
            }
            Move::Pass => "passing is allowed only when no other move is".to_owned(),
            Move::Module(mv) => {
                format!("\"{mv}\" is a move only when a module of the game asks for it")
            }
        }
    }
}

fn check_phase<X>(state: &State<X>, mv: Move) -> Result<(), Error> {
    let held = state.mover().tokens.total();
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

fn broken_take(palette: &Palette, bank: Gems, tokens: Gems) -> String {
    for (gem, count) in tokens.iter() {
        match (count, bank.get(gem), palette.name(gem)) {
            (2, stock, colour) => {
                return format!("two {colour} needs {STOCK_FOR_TWO} in the bank; it has {stock}");
            }
            (_, 0, colour) => return format!("the bank has no {colour}"),
            _ => {}
        }
    }
    let colours = bank.without_gold().iter().count();
    format!("the bank has {colours} colours, so take {} different ones", colours.min(3))
}
