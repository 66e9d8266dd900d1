//! Converts 7 Wonders moves to actions, and finds the rule that an illegal move breaks.

use super::legal::is_untaken;
use super::{
    Action, CardId, CardUse, Cost, Move, Payment, PaymentSolver, Phase, SevenWonders, State, causes,
};
use crate::refuse;
use crate::{CauseArgument, Error, IntoCauseArgument, Seat};

impl SevenWonders {
    pub(super) fn resolve(&self, state: &State, seat: Seat, mv: Move) -> Result<Action, Error> {
        match (state.phase, mv) {
            (_, Move::Board(board)) if board.edition().year != self.edition.year => {
                self.edition.own_board(board).map(Action::Board)
            }
            (Phase::ChooseBoard, Move::Board(board)) if is_untaken(state, board) => {
                Ok(Action::Board(board))
            }
            (Phase::ChooseBoard, Move::Board(board)) => {
                refuse!(Illegal: causes::board_taken(board))
            }
            (Phase::ChooseBoard, _) => refuse!(Illegal: causes::must_choose_board()),
            (_, Move::Board(_)) => refuse!(Illegal: causes::boards_settled()),
            (Phase::Revive, Move::Pass) => Ok(Action::Pass),
            (Phase::Revive, Move::Card(CardUse::Revive, card, payment)) => {
                if state.latest_look().is_none_or(|look| look.pile.count(card) == 0) {
                    refuse!(Illegal: causes::card_not_in_pile(card));
                }
                self.use_card(state, seat, CardUse::Revive, card, payment)
            }
            (Phase::Revive, _) => refuse!(Illegal: causes::must_revive()),
            (_, Move::Pass | Move::Card(CardUse::Revive, ..)) => {
                refuse!(Illegal: causes::cannot_revive())
            }
            (_, Move::Card(usage, card, payment)) => {
                if card == CardId::NONE || !self.hand(state, seat).contains(&card) {
                    refuse!(Illegal: causes::card_not_in_hand(card));
                }
                self.use_card(state, seat, usage, card, payment)
            }
        }
    }

    /// Visits each way to build with a card that the seat may choose from, each card once.
    pub(super) fn visit_purchases(&self, state: &State, seat: Seat, mut visit: impl FnMut(Move)) {
        let (mut cards, usages): (Vec<_>, &[_]) = match (state.phase, state.latest_look()) {
            (Phase::ChooseBoard, _) => return,
            (Phase::Revive, Some(look)) => (look.pile.iter().collect(), &[CardUse::Revive]),
            _ => (self.hand(state, seat).to_vec(), &[CardUse::Build, CardUse::Stage]),
        };
        cards.sort_unstable();
        cards.dedup();
        for &usage in usages {
            cards.iter().for_each(|&card| visit(Move::Card(usage, card, None)));
        }
    }

    fn use_card(
        &self,
        state: &State,
        seat: Seat,
        usage: CardUse,
        card: CardId,
        payment: Option<Payment>,
    ) -> Result<Action, Error> {
        let city = state.city(seat);
        match usage {
            CardUse::Stage if city.next_stage().is_none() => {
                refuse!(Illegal: causes::wonder_complete())
            }
            CardUse::Free if !self.edition.uses.contains(&usage) => {
                refuse!(Illegal: causes::free_is_build(card))
            }
            CardUse::Free if !city.has_free_build => {
                refuse!(Illegal: causes::no_free_build())
            }
            CardUse::Free if city.used_free_build => {
                refuse!(Illegal: causes::free_build_used())
            }
            CardUse::Build | CardUse::Free | CardUse::Revive if city.cards.contains(card) => {
                refuse!(Illegal: causes::already_built(card))
            }
            _ => {}
        }
        let payment = match self.cost(state, seat, usage, card) {
            Some(cost) => {
                let built = (usage != CardUse::Stage).then_some(card);
                pay(&self.solver(state, seat), built, cost, payment)?
            }
            None if payment.unwrap_or_default() == Payment::NONE => Payment::NONE,
            None => refuse!(Illegal: causes::nothing_to_pay()),
        };
        Ok(Action::Card(usage, card, payment))
    }
}

/// Checks a named payment, or picks the cheapest, for the card `built` or else for a wonder stage.
fn pay(
    solver: &PaymentSolver,
    built: Option<CardId>,
    cost: &Cost,
    named: Option<Payment>,
) -> Result<Payment, Error> {
    let building = || match built {
        Some(card) => card.argument(),
        None => CauseArgument { value: "stage".into(), words: "your next stage".into() },
    };
    let coins_of = |payment: Payment| CauseArgument::list([payment.left, payment.right], payment);
    let coins = solver.coins;
    let with_no_limit = PaymentSolver { coins: u16::MAX, ..*solver }.payments(cost);
    let Some(&cheapest) = with_no_limit.as_slice().first() else {
        let goods = cost.goods.iter().map(|(resource, count)| (resource.name(), count));
        refuse!(Illegal: causes::goods_out_of_reach(building(), CauseArgument::counted(goods, cost.goods)));
    };
    let payment = named.unwrap_or(cheapest);
    if !with_no_limit.as_slice().contains(&payment) && solver.purchase(cost, payment).is_none() {
        refuse!(Illegal: causes::no_such_purchase(building(), coins_of(payment), coins_of(cheapest)));
    }
    let total = payment.total() + u16::from(cost.coins);
    if total > coins {
        refuse!(Illegal: causes::too_few_coins(building(), total, coins));
    }
    Ok(payment)
}
