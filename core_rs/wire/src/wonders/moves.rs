use croupier_rules::Error;
use croupier_rules::wonders::{CardId, CardUse, Edition, Goods, Move, Payment};

use super::components::{id, resources};
use crate::pb;
use crate::pb::seven_wonders_move::{Kind, Paid, Pass};

/// Converts a move to its message. For a list of legal moves, `bought` gives the goods that come
/// from the left and from the right neighbour.
pub fn write(mv: Move, bought: Option<[Goods; 2]>) -> pb::SevenWondersMove {
    let paid = |card, payment: Option<Payment>| {
        // Options can make a neighbour's goods free, so a move that buys goods may have no payment.
        let payment = payment.or(bought.map(|_| Payment::NONE));
        let payment = payment.map(|payment| pb::SevenWondersPayment {
            left: payment.left.into(),
            right: payment.right.into(),
            from_left: bought.map(|[left, _]| resources(left)),
            from_right: bought.map(|[_, right]| resources(right)),
        });
        Paid { card: id(card), payment }
    };
    let kind = match mv {
        Move::Card(CardUse::Build, card, payment) => Kind::Build(paid(card, payment)),
        Move::Card(CardUse::Stage, card, payment) => Kind::Stage(paid(card, payment)),
        Move::Card(CardUse::Discard, card, _) => Kind::Discard(id(card)),
        Move::Card(CardUse::Free, card, _) => Kind::FreeBuild(id(card)),
        Move::Card(CardUse::Revive, card, _) => Kind::Revive(id(card)),
        Move::Pass => Kind::PassTurn(Pass {}),
        Move::Board(board) => Kind::Board(board.to_string()),
    };
    pb::SevenWondersMove { kind: Some(kind) }
}

pub fn read(edition: &Edition, mv: pb::SevenWondersMove) -> Result<Move, Error> {
    read_with(edition, mv, |number| {
        edition
            .card(number)
            .ok_or_else(|| Error::Notation(croupier_rules::causes::no_such_card(number)))
    })
}

/// Reads a move that the server revealed, whose card may be hidden.
pub fn read_revealed(edition: &Edition, mv: pb::SevenWondersMove) -> Option<Move> {
    read_with(edition, mv, |number| Ok(edition.card(number).unwrap_or(CardId::NONE))).ok()
}

fn read_with(
    edition: &Edition,
    mv: pb::SevenWondersMove,
    card: impl Fn(u32) -> Result<CardId, Error>,
) -> Result<Move, Error> {
    let paid = |usage, paid: Paid| {
        let payment = paid.payment.map(|coins| Payment::new(coins.left.into(), coins.right.into()));
        Ok(Move::Card(usage, card(paid.card)?, payment.transpose()?))
    };
    let unpaid = |usage, number| paid(usage, Paid { card: number, payment: None });
    match mv.kind {
        Some(Kind::Build(build)) => paid(CardUse::Build, build),
        Some(Kind::Stage(stage)) => paid(CardUse::Stage, stage),
        Some(Kind::Discard(number)) => unpaid(CardUse::Discard, number),
        Some(Kind::FreeBuild(number)) => unpaid(CardUse::Free, number),
        Some(Kind::Revive(number)) => unpaid(CardUse::Revive, number),
        Some(Kind::PassTurn(Pass {})) => Ok(Move::Pass),
        Some(Kind::Board(name)) => edition.read_board(&name).map(Move::Board),
        None => Err(Error::Notation("the typed move names no kind of move".into())),
    }
}
