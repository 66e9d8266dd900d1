use croupier_rules::Error;
use croupier_rules::splendor::{CardId, Gems, ModuleMove, Move, NobleId};

use super::WireModule;
use super::components::{counts, gem, gems, read_gem};
use crate::pb;
use crate::pb::splendor_move::{Buy, Kind, Pass, Stronghold};

pub fn write<M: WireModule>(mv: Move) -> pb::SplendorMove {
    let id = |card: CardId| card.0.into();
    let kind = match mv {
        Move::Take(tokens) => Kind::Take(gems::<M>(tokens)),
        Move::Reserve(card) => Kind::ReserveCard(id(card)),
        Move::ReserveTop(level) => Kind::ReserveDeck(level.into()),
        Move::Buy(card, paid) => Kind::Buy(Buy { card: id(card), payment: paid.map(gems::<M>) }),
        Move::Return(token) => Kind::ReturnToken(gem::<M>(token).into()),
        Move::Noble(noble) => Kind::Noble(noble.0.into()),
        Move::Pass => Kind::PassTurn(Pass {}),
        Move::Module(mv) => match mv {
            ModuleMove::City(city) => Kind::City(city.into()),
            ModuleMove::Stronghold { to, from } => {
                Kind::Stronghold(Stronghold { to_card: id(to), from_card: from.map_or(0, id) })
            }
            ModuleMove::Evict(card) => Kind::Evict(id(card)),
            ModuleMove::ReserveOrient(level) => Kind::ReserveOrientDeck(level.into()),
            ModuleMove::Colour(colour) => Kind::Colour(gem::<M>(colour).into()),
            ModuleMove::FreeCard(card) => Kind::FreeCard(id(card)),
            ModuleMove::ReserveNoble(noble) => Kind::ReserveNoble(noble.0.into()),
            ModuleMove::Discard(card) => Kind::Discard(id(card)),
        },
    };
    pb::SplendorMove { kind: Some(kind) }
}

pub fn read<M: WireModule>(mv: pb::SplendorMove) -> Result<Move, Error> {
    let names = |what: &str| Error::Notation(format!("the typed move names {what}").into());
    let tokens = |tokens| {
        Gems::from_counts(counts::<M>(tokens).ok_or_else(|| names("a colour of another game"))?)
    };
    let gem = |value| read_gem::<M>(value).ok_or_else(|| names("no gem of this game"));
    let (card, noble) = (|id: u32| CardId::new(id.into()), |id: u32| NobleId::new(id.into()));
    Ok(match mv.kind.ok_or_else(|| names("no kind of move"))? {
        Kind::Take(taken) => Move::Take(tokens(taken)?),
        Kind::ReserveCard(id) => Move::Reserve(card(id)?),
        Kind::ReserveDeck(level) => Move::reserve_top(level.into())?,
        Kind::Buy(buy) => Move::Buy(card(buy.card)?, buy.payment.map(tokens).transpose()?),
        Kind::ReturnToken(token) => Move::Return(gem(token)?),
        Kind::Noble(id) => Move::Noble(noble(id)?),
        Kind::PassTurn(Pass {}) => Move::Pass,
        Kind::City(id) => Move::Module(ModuleMove::city(id.into())?),
        Kind::Stronghold(Stronghold { to_card, from_card }) => {
            let from = (from_card != 0).then(|| card(from_card)).transpose()?;
            Move::Module(ModuleMove::Stronghold { to: card(to_card)?, from })
        }
        Kind::Evict(id) => Move::Module(ModuleMove::Evict(card(id)?)),
        Kind::ReserveOrientDeck(level) => Move::Module(ModuleMove::reserve_orient(level.into())?),
        Kind::Colour(colour) => Move::Module(ModuleMove::Colour(gem(colour)?)),
        Kind::FreeCard(id) => Move::Module(ModuleMove::FreeCard(card(id)?)),
        Kind::ReserveNoble(id) => Move::Module(ModuleMove::ReserveNoble(noble(id)?)),
        Kind::Discard(id) => Move::Module(ModuleMove::Discard(card(id)?)),
    })
}
