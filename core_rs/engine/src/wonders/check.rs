//! From moves to actions, with the rule that an illegal move breaks.

use super::legal::is_free;
use super::{Action, CardId, Cost, Move, Payment, Phase, SevenWonders, State, Trader, Use};
use crate::error::refuse;
use crate::{Error, Seat};

impl SevenWonders {
    pub(super) fn resolve(&self, state: &State, seat: Seat, mv: Move) -> Result<Action, Error> {
        match (state.phase, mv) {
            (Phase::ChooseBoard, Move::Board(board)) if is_free(state, board) => {
                Ok(Action::Board(board))
            }
            (Phase::ChooseBoard, Move::Board(board)) => {
                refuse!(Illegal, "another seat has a side of {board}")
            }
            (Phase::ChooseBoard, _) => refuse!(Illegal, "you must first choose a board"),
            (_, Move::Board(_)) => refuse!(Illegal, "the boards are already settled"),
            (Phase::Revive, Move::Pass) => Ok(Action::Pass),
            (Phase::Revive, Move::Card(Use::Revive, card, payment)) => {
                if state.latest_look().is_none_or(|look| look.pile.count(card) == 0) {
                    refuse!(Illegal, "{card} is not in the discard pile");
                }
                self.use_card(state, seat, Use::Revive, card, payment)
            }
            (Phase::Revive, _) => refuse!(Illegal, "you must now revive a discarded card, or pass"),
            (_, Move::Pass | Move::Card(Use::Revive, ..)) => {
                refuse!(
                    Illegal,
                    "only Halikarnassos revives or passes, after a stage with that power"
                )
            }
            (_, Move::Card(usage, card, payment)) => {
                if card == CardId::NONE || !self.hand(state, seat).contains(&card) {
                    refuse!(Illegal, "{card} is not in your hand");
                }
                self.use_card(state, seat, usage, card, payment)
            }
        }
    }

    fn use_card(
        &self,
        state: &State,
        seat: Seat,
        usage: Use,
        card: CardId,
        payment: Option<Payment>,
    ) -> Result<Action, Error> {
        let city = state.city(seat);
        match usage {
            Use::Stage if city.next_stage().is_none() => {
                refuse!(Illegal, "your wonder is complete")
            }
            Use::Free if !city.has_free_build => {
                refuse!(Illegal, "a free build takes the second stage of Olympia A")
            }
            Use::Free if city.used_free_build => {
                refuse!(Illegal, "you have had this age's free build")
            }
            Use::Build | Use::Free | Use::Revive if city.cards.contains(card) => {
                refuse!(Illegal, "your city already has {card}")
            }
            _ => {}
        }
        let payment = match self.cost(state, seat, usage, card) {
            Some(cost) => {
                let thing: &dyn std::fmt::Display =
                    if usage == Use::Stage { &"your next stage" } else { &card };
                pay(&self.trader(state, seat), thing, cost, payment)?
            }
            None if payment.unwrap_or_default() == Payment::NONE => Payment::NONE,
            None => refuse!(Illegal, "that is free for you, and coins cannot be given away"),
        };
        Ok(Action::Card(usage, card, payment))
    }
}

fn pay(
    trader: &Trader,
    thing: &dyn std::fmt::Display,
    cost: &Cost,
    named: Option<Payment>,
) -> Result<Payment, Error> {
    let coins = trader.coins;
    let with_no_limit = Trader { coins: u16::MAX, ..*trader }.payments(cost);
    let Some(&cheapest) = with_no_limit.as_slice().first() else {
        refuse!(Illegal, "{thing} needs {}, more than you make or can buy next door", cost.goods);
    };
    let payment = named.unwrap_or(cheapest);
    if !with_no_limit.as_slice().contains(&payment) && trader.purchase(cost, payment).is_none() {
        refuse!(Illegal, "no purchase for {thing} comes to {payment}; the cheapest is {cheapest}");
    }
    let total = payment.total() + u16::from(cost.coins);
    if total > coins {
        refuse!(Illegal, "the coins for {thing} come to {total}; you have {coins}");
    }
    Ok(payment)
}
