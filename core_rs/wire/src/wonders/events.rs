use croupier_rules::wonders::{Action, Event, NeighbourSide};

use super::moves;
use crate::messages::number;
use crate::pb;
use crate::pb::seven_wonders_event::{
    Conflict, Earned, HandsPassed, Kind, LeftoversDiscarded, Revealed,
};

pub fn write(event: Event) -> pb::SevenWondersEvent {
    let kind = match event {
        Event::Revealed { seat, usage, card, payment, to_bank } => Kind::Revealed(Revealed {
            seat: number(seat),
            r#move: Some(moves::write(Action::Card(usage, card, payment).into(), None)),
            to_bank: to_bank.into(),
        }),
        Event::Earned { seat, coins } => {
            Kind::Earned(Earned { seat: number(seat), coins: coins.into() })
        }
        Event::HandsPassed(side) => {
            Kind::HandsPassed(HandsPassed { left: side == NeighbourSide::Left })
        }
        Event::LeftoversDiscarded => Kind::LeftoversDiscarded(LeftoversDiscarded {}),
        Event::Conflict { winner, loser, points } => Kind::Conflict(Conflict {
            winner: number(winner),
            loser: number(loser),
            points: points.into(),
        }),
        Event::AgeBegan(age) => Kind::AgeBegan(u32::from(age) + 1),
    };
    pb::SevenWondersEvent { kind: Some(kind) }
}
