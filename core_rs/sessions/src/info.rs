//! The `Session` message, which holds nothing secret.

use croupier_engine::{Chance, Seat};
use croupier_wire::pb;
use prost::Message;
use prost_types::{Duration, Timestamp};

use crate::Session;
use crate::terms::{ClockRule, Start};

impl Session {
    /// Appends the encoded message.
    pub fn write_info(&self, out: &mut Vec<u8>) {
        out.extend(self.listing());
        let (sequence, update_time) = (self.latest.n, Some(timestamp(self.latest.time_ms)));
        pb::Session { sequence, update_time, ..Default::default() }.encode_raw(out);
    }

    /// The encoded message without its sequence number and its time, which every move changes.
    pub fn listing(&self) -> Vec<u8> {
        let (origin, chance) = (&self.origin, &self.table.setup().chance);
        let secret = if let Chance::Secret(seed) = chance { Some(seed) } else { None };
        let status = match self.started_at {
            None => pb::SessionStatus::Lobby,
            Some(_) if self.is_over() => pb::SessionStatus::Finished,
            Some(_) => pb::SessionStatus::Playing,
        };
        let start = match origin.terms.start {
            Start::AtOnce => pb::StartMode::AtOnce,
            Start::WhenFull => pb::StartMode::WhenFull,
            Start::ByOwner => pb::StartMode::ByOwner,
        };
        let message = pb::Session {
            id: origin.id.clone(),
            seats: Seat::all(self.seats.len()).map(|seat| self.seat_info(seat)).collect(),
            status: status.into(),
            create_time: Some(timestamp(origin.created_ms)),
            deal_supplied: chance.is_supplied(),
            result: self.table.result(),
            private: origin.terms.private,
            start: start.into(),
            clock: origin.terms.clock.map(clock),
            hints_disabled: !origin.terms.hints,
            seed_commitment: secret.map(|seed| seed.commitment()).unwrap_or_default(),
            seed: secret.filter(|_| self.is_over()).map(|seed| seed.to_hex()).unwrap_or_default(),
            rematch_id: self.rematch_id.clone(),
            ..Default::default()
        };
        [message.encode_to_vec().as_slice(), &origin.rules.info].concat()
    }

    pub fn is_private(&self) -> bool {
        self.origin.terms.private
    }

    pub(crate) fn seat_info(&self, seat: Seat) -> pb::SeatInfo {
        let open = pb::SeatInfo { seat: seat.0.into(), ..Default::default() };
        match &self.seats[seat.index()] {
            Some(held) => {
                pb::SeatInfo { taken: true, name: held.name.clone(), bot: held.bot.clone(), ..open }
            }
            None => open,
        }
    }
}

fn clock(rule: ClockRule) -> pb::Clock {
    use pb::clock::Limit;
    let limit = duration(rule.limit_ms);
    pb::Clock {
        limit: Some(if rule.is_bank { Limit::Bank(limit) } else { Limit::PerMove(limit) }),
        increment: rule.is_bank.then(|| duration(rule.increment_ms)),
        on_expiry: if rule.forfeits { pb::Expiry::Forfeit } else { pb::Expiry::BotMoves }.into(),
    }
}

pub fn duration(ms: i64) -> Duration {
    Duration { seconds: ms.div_euclid(1000), nanos: ms.rem_euclid(1000) as i32 * 1_000_000 }
}

pub fn timestamp(ms: i64) -> Timestamp {
    let Duration { seconds, nanos } = duration(ms);
    Timestamp { seconds, nanos }
}
