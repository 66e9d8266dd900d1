use croupier_rules::splendor::{Event, ModuleEvent, Splendor};

use super::components::{self, card_or_back, gem, gems, offer};
use super::modules::{WireModule, post_power};
use crate::messages::number;
use crate::pb;
use crate::pb::splendor_event::{
    Bought, Coloured, Holding, Kind, PostOpened, Reserved, StrongholdMoved, Tokens, Visited,
};
use crate::pb::splendor_view::Joker;

pub fn write<M: WireModule>(game: &Splendor<M>, event: Event) -> pb::SplendorEvent {
    let moved = |seat, tokens| Tokens { seat: number(seat), tokens: Some(gems::<M>(tokens)) };
    let kind = match event {
        Event::Took { seat, tokens } => Kind::Took(moved(seat, tokens)),
        Event::Returned { seat, tokens } => Kind::Returned(moved(seat, tokens)),
        Event::Reserved { seat, card, level, place } => Kind::Reserved(Reserved {
            seat: number(seat),
            card: Some(card_or_back(game, card, level)),
            place: place.map(|place| place as u32),
        }),
        Event::Bought { seat, card, payment, place } => Kind::Bought(Bought {
            seat: number(seat),
            card: Some(components::card(game, card)),
            place: place.map(|place| place as u32),
            payment: Some(gems::<M>(payment)),
        }),
        Event::Dealt { card, place } => Kind::Dealt(offer(game, place, card)),
        Event::Visited { seat, noble } => Kind::Visited(Visited {
            seat: number(seat),
            noble: Some(components::noble(game, noble)),
        }),
        Event::LastRound { seat } => Kind::LastRound(number(seat)),
        Event::Module(event) => of_module::<M>(event),
    };
    pb::SplendorEvent { kind: Some(kind) }
}

fn of_module<M: WireModule>(event: ModuleEvent) -> Kind {
    let holding = |seat, id: u8| Holding { seat: number(seat), id: id.into() };
    match event {
        ModuleEvent::CityTaken { seat, city } => Kind::CityTaken(holding(seat, city)),
        ModuleEvent::PostOpened { seat, post } => {
            Kind::PostOpened(PostOpened { seat: number(seat), power: post_power(post) })
        }
        ModuleEvent::StrongholdMoved { owner, from, to } => {
            let [from_place, to_place] = [from, to].map(|place| place.map(|place| place as u32));
            Kind::StrongholdMoved(StrongholdMoved { seat: number(owner), from_place, to_place })
        }
        ModuleEvent::Coloured { seat, card, colour } => {
            let joker = Joker { card: card.0.into(), colour: gem::<M>(colour).into() };
            Kind::Coloured(Coloured { seat: number(seat), joker: Some(joker) })
        }
        ModuleEvent::NobleReserved { seat, noble } => Kind::NobleReserved(holding(seat, noble.0)),
        ModuleEvent::Discarded { seat, card } => Kind::Discarded(holding(seat, card.0)),
        ModuleEvent::AvengersTaken { seat } => Kind::AvengersTaken(number(seat)),
        ModuleEvent::LastRoundCalledOff => Kind::LastRoundCalledOff(true),
    }
}
