//! Who sits where, and the other changes that are not moves.

use croupier_engine::Seat;

use crate::change::{Stamp, Step};
use crate::entry::Occupant;
use crate::refusal::refuse;
use crate::{Kind, Owner, Refusal, Session, Token};

/// How often a session's seats may change hands or withdraw, which could go on for ever.
const MAX_SIDE_STEPS: u32 = 2000;

#[derive(Clone)]
pub enum Seating {
    /// With no seat, the lowest open one.
    Join {
        seat: Option<u32>,
        name: String,
    },
    Leave,
    /// `bot` fills the open seats; if it is empty, none may be open.
    Start {
        owner: Owner,
        bot: String,
    },
    /// `bot` takes the seat; if it is empty, the seat is left open.
    Free {
        owner: Owner,
        seat: u32,
        bot: String,
    },
    Reissue {
        owner: Owner,
        seat: u32,
    },
    NoteRematch {
        id: String,
    },
}

impl Session {
    /// `None` if the session is already as asked.
    pub(crate) fn reseat(
        &self,
        asked: &Seating,
        token: &Token,
        stamp: Stamp,
    ) -> Result<Option<Step>, Refusal> {
        let (kind, seat, detail) = match asked {
            Seating::Join { seat, name } => {
                let (name, token_hash) = (name.clone(), token.hash());
                let player = Occupant { name, token_hash, ..Default::default() };
                (Kind::Join, Some(self.seat_to_join(*seat)?), serde_json::to_string(&player)?)
            }
            Seating::Leave => (Kind::Leave, Some(self.seat_to_leave(token)?), String::new()),
            Seating::Start { owner, bot } => {
                owner.check(&self.origin.owner_hash)?;
                self.check_can_start(!bot.is_empty())?;
                (Kind::Start, None, bot.clone())
            }
            Seating::Free { owner, seat, bot } => {
                owner.check(&self.origin.owner_hash)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_changeable()?;
                if !bot.is_empty() {
                    let bot = Occupant { bot: bot.clone(), ..Default::default() };
                    (Kind::Join, Some(seat), serde_json::to_string(&bot)?)
                } else if self.seats[seat.index()].is_some() {
                    (Kind::Leave, Some(seat), String::new())
                } else {
                    return Ok(None);
                }
            }
            Seating::Reissue { owner, seat } => {
                owner.check(&self.origin.owner_hash)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_side_steps()?;
                if self.seats[seat.index()].as_ref().is_none_or(|held| !held.bot.is_empty()) {
                    refuse!(WRONG_STATUS, "no player holds {seat}");
                }
                (Kind::Reissue, Some(seat), token.hash())
            }
            Seating::NoteRematch { id } if *id == self.rematch_id => return Ok(None),
            Seating::NoteRematch { id } => (Kind::Rematch, None, id.clone()),
        };
        self.step(kind, seat, detail, stamp).map(Some)
    }

    fn open_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none).map(|index| Seat(index as u8))
    }

    fn seat_to_join(&self, wanted: Option<u32>) -> Result<Seat, Refusal> {
        self.check_changeable()?;
        let wanted = wanted.map(|number| self.table.seat(number.into())).transpose()?;
        let Some(seat) = wanted.or(self.open_seat()) else {
            refuse!(SEAT_TAKEN, "every seat is taken");
        };
        if self.seats[seat.index()].is_some() {
            refuse!(SEAT_TAKEN, "{seat} is taken");
        }
        Ok(seat)
    }

    fn seat_to_leave(&self, token: &Token) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_changeable()?;
        // Otherwise one player could look at every hand by sitting in each seat in turn.
        if self.started_at.is_some() && self.table.knows_a_secret(seat) {
            refuse!(
                WRONG_STATUS,
                "this seat has seen hidden cards, so it can resign but not leave"
            );
        }
        Ok(seat)
    }

    fn check_can_start(&self, has_bot: bool) -> Result<(), Refusal> {
        if self.started_at.is_some() {
            refuse!(WRONG_STATUS, "the game has already started");
        }
        if let Some(seat) = self.open_seat().filter(|_| !has_bot) {
            refuse!(WRONG_STATUS, "{seat} is open; wait for a player or name a bot");
        }
        Ok(())
    }

    fn check_changeable(&self) -> Result<(), Refusal> {
        if self.is_over() {
            refuse!(WRONG_STATUS, "the game is over");
        }
        self.check_side_steps()
    }

    pub(crate) fn check_side_steps(&self) -> Result<(), Refusal> {
        if self.side_steps >= MAX_SIDE_STEPS {
            refuse!(
                LIMIT_REACHED,
                "a session allows {MAX_SIDE_STEPS} changes of seat and withdrawals"
            );
        }
        Ok(())
    }

    /// The opening of the next game: as JSON, its `options`, `terms`, `owner_hash` and `seats`.
    pub fn rematch(&self, asker: &Owner) -> Result<String, Refusal> {
        if asker.check(&self.origin.owner_hash).is_err() {
            self.seat_of(&asker.token)?;
        }
        if !self.is_over() {
            refuse!(WRONG_STATUS, "a rematch waits until the game is over");
        }
        let mut seats = self.seats.to_vec();
        seats.rotate_right(1);
        let origin = &self.origin;
        let opening = serde_json::json!({
            "options": origin.rules.options,
            "terms": origin.terms,
            "owner_hash": origin.owner_hash,
            "seats": seats,
        });
        Ok(opening.to_string())
    }
}
