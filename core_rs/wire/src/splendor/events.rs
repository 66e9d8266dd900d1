use croupier_engine::splendor::{Components, Event};

use super::components::{self, card_or_back, gems, offer};
use crate::messages::number;
use crate::pb;
use crate::pb::splendor_event::{Bought, Kind, Reserved, Tokens, Visited};

pub fn write(components: &Components, event: Event) -> pb::SplendorEvent {
    let moved = |seat, tokens| Tokens { seat: number(seat), tokens: Some(gems(tokens)) };
    let kind = match event {
        Event::Took { seat, tokens } => Kind::Took(moved(seat, tokens)),
        Event::Returned { seat, tokens } => Kind::Returned(moved(seat, tokens)),
        Event::Reserved { seat, card, level, place } => Kind::Reserved(Reserved {
            seat: number(seat),
            card: Some(card_or_back(components, card, level)),
            place: place.map(|place| place as u32),
        }),
        Event::Bought { seat, card, payment, place } => Kind::Bought(Bought {
            seat: number(seat),
            card: Some(components::card(components, card)),
            place: place.map(|place| place as u32),
            payment: Some(gems(payment)),
        }),
        Event::Dealt { card, place } => Kind::Dealt(offer(components, place, card)),
        Event::Visited { seat, noble } => Kind::Visited(Visited {
            seat: number(seat),
            noble: Some(components::noble(components, noble)),
        }),
        Event::LastRound { seat } => Kind::LastRound(number(seat)),
    };
    pb::SplendorEvent { kind: Some(kind) }
}
