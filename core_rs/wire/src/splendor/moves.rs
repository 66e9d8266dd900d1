use croupier_engine::Error;
use croupier_engine::splendor::{CardId, Gems, Move, NobleId};

use super::components::{counts, gem, gems, read_gem};
use crate::pb;
use crate::pb::splendor_move::{Buy, Kind, Pass};

pub fn write(mv: Move) -> pb::SplendorMove {
    let kind = match mv {
        Move::Take(tokens) => Kind::Take(gems(tokens)),
        Move::Reserve(card) => Kind::ReserveCard(card.0.into()),
        Move::ReserveTop(level) => Kind::ReserveDeck(level.into()),
        Move::Buy(card, payment) => {
            Kind::Buy(Buy { card: card.0.into(), payment: payment.map(gems) })
        }
        Move::Return(token) => Kind::ReturnToken(gem(token)),
        Move::Noble(noble) => Kind::Noble(noble.0.into()),
        Move::Pass => Kind::PassTurn(Pass {}),
    };
    pb::SplendorMove { kind: Some(kind) }
}

pub fn read(mv: pb::SplendorMove) -> Result<Move, Error> {
    let tokens = |tokens| Gems::from_counts(counts(tokens));
    let missing = |what: &str| Error::Notation(format!("the typed move names no {what}"));
    Ok(match mv.kind.ok_or_else(|| missing("kind of move"))? {
        Kind::Take(taken) => Move::Take(tokens(taken)?),
        Kind::ReserveCard(card) => Move::Reserve(CardId::new(card.into())?),
        Kind::ReserveDeck(level) => Move::reserve_top(level.into())?,
        Kind::Buy(buy) => {
            Move::Buy(CardId::new(buy.card.into())?, buy.payment.map(tokens).transpose()?)
        }
        Kind::ReturnToken(token) => Move::Return(read_gem(token).ok_or_else(|| missing("gem"))?),
        Kind::Noble(noble) => Move::Noble(NobleId::new(noble.into())?),
        Kind::PassTurn(Pass {}) => Move::Pass,
    })
}
