//! Who sits where, and the other changes that are not moves.

use croupier_rules::Seat;

use crate::change::{Stamp, Step};
use crate::entry::Occupant;
use crate::refusal::refuse;
use crate::{Kind, Owner, Refusal, Session, Token, causes};

/// The most changes of seat in a session, and the most withdrawals by one seat. They bring its end no
/// nearer, so its log could otherwise grow for ever. An open seat can always be filled.
pub(crate) const MAX_SIDE_STEPS: u16 = 2000;

#[derive(Clone)]
pub enum Seating {
    /// With no seat, the lowest open one.
    Join {
        seat: Option<u32>,
        name: String,
        /// A site's player has an id, and the salt of its token.
        player: Option<(String, String)>,
    },
    /// An awaited player comes.
    Arrive {
        name: String,
    },
    /// Makes one more token good, if the seat still has the salt that it was made from.
    AddToken {
        salt: String,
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
        only_if_open: bool,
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
            Seating::Join { seat, name, player } => {
                let (player_id, salt) = player.clone().unwrap_or_default();
                if let Some((held, _)) = self.player(&player_id) {
                    refuse!(SEAT_TAKEN: causes::player_already_seated(held.0));
                }
                let (name, token_hash) = (name.clone(), token.hash());
                let player = Occupant { name, token_hash, player_id, salt, ..Default::default() };
                (Kind::Join, Some(self.seat_to_join(*seat)?), serde_json::to_string(&player)?)
            }
            Seating::Arrive { name } => {
                let seat = self.seat_of(token)?;
                if !self.seat_info(seat).awaited || self.is_over() {
                    return Ok(None);
                }
                (Kind::Arrive, Some(seat), name.clone())
            }
            Seating::AddToken { .. } if self.seat_of(token).is_ok() => return Ok(None),
            Seating::AddToken { salt } => {
                let Some((seat, _)) = self.occupants().find(|(_, held)| held.salt == *salt) else {
                    refuse!(PLAYER_NOT_FOUND: causes::player_not_seated());
                };
                self.check_side_steps()?;
                (Kind::Token, Some(seat), token.hash())
            }
            Seating::Leave => (Kind::Leave, Some(self.seat_to_leave(token)?), String::new()),
            Seating::Start { owner, bot } => {
                owner.check(&self.origin)?;
                if self.manners.is_aborted {
                    refuse!(WRONG_STATUS: causes::aborted());
                }
                self.check_can_start(!bot.is_empty())?;
                (Kind::Start, None, bot.clone())
            }
            Seating::Free { owner, seat, bot, only_if_open } => {
                owner.check(&self.origin)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_not_over()?;
                let held = self.seats[seat.index()].as_ref();
                if held.is_some() {
                    self.check_side_steps()?;
                }
                if *only_if_open && held.is_some() {
                    refuse!(SEAT_TAKEN: causes::seat_taken(seat.0));
                }
                if !bot.is_empty() {
                    // The game stays a site's player's, to be listed and rated.
                    let kept = held.filter(|held| !held.player_id.is_empty()).cloned();
                    let Occupant { name, player_id, .. } = kept.unwrap_or_default();
                    let bot = Occupant { bot: bot.clone(), name, player_id, ..Default::default() };
                    (Kind::Join, Some(seat), serde_json::to_string(&bot)?)
                } else if held.is_some() {
                    (Kind::Leave, Some(seat), String::new())
                } else {
                    return Ok(None);
                }
            }
            Seating::Reissue { owner, seat } => {
                owner.check(&self.origin)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_side_steps()?;
                if self.seats[seat.index()].as_ref().is_none_or(|held| !held.bot.is_empty()) {
                    refuse!(WRONG_STATUS: causes::no_player_in_seat(seat.0));
                }
                (Kind::Reissue, Some(seat), token.hash())
            }
            Seating::NoteRematch { id } if *id == self.rematch_id => return Ok(None),
            Seating::NoteRematch { id } => (Kind::Rematch, None, id.clone()),
        };
        self.step(kind, seat, detail, stamp).map(Some)
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Seat::all(self.seats.len())
            .filter_map(|seat| Some((seat, self.seats[seat.index()].as_ref()?)))
    }

    pub(crate) fn open_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none).map(|index| Seat(index as u8))
    }

    fn seat_to_join(&self, wanted: Option<u32>) -> Result<Seat, Refusal> {
        self.check_not_over()?;
        let wanted = wanted.map(|number| self.table.seat(number.into())).transpose()?;
        let Some(seat) = wanted.or(self.open_seat()) else {
            refuse!(SEAT_TAKEN: causes::table_full());
        };
        if self.seats[seat.index()].is_some() {
            refuse!(SEAT_TAKEN: causes::seat_taken(seat.0));
        }
        Ok(seat)
    }

    fn seat_to_leave(&self, token: &Token) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_not_over()?;
        self.check_side_steps()?;
        if self.started_at.is_none() {
            return Ok(seat);
        }
        // Otherwise a player could drop out of a game that is to be rated, and leave no trace. One
        // who is still awaited has not agreed to the game, and may decline it.
        let is_rated = |held: &Occupant| !held.player_id.is_empty() && !held.awaited;
        if self.seats[seat.index()].as_ref().is_some_and(is_rated) {
            refuse!(WRONG_STATUS: causes::seat_is_personal());
        }
        // Otherwise a player could stop the clock, as that of an open seat stands.
        if self.clocks.is_some() && self.is_present(seat) && self.table.move_count() > 0 {
            refuse!(WRONG_STATUS: causes::seat_is_timed());
        }
        // Otherwise one player could look at every hand by sitting in each seat in turn.
        if self.table.knows_a_secret(seat) {
            refuse!(WRONG_STATUS: causes::seen_hidden_cards());
        }
        Ok(seat)
    }

    fn check_can_start(&self, has_bot: bool) -> Result<(), Refusal> {
        if self.started_at.is_some() {
            refuse!(WRONG_STATUS: causes::already_started());
        }
        if let Some(seat) = self.open_seat().filter(|_| !has_bot) {
            refuse!(WRONG_STATUS: causes::seat_open(seat.0));
        }
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            refuse!(WRONG_STATUS: croupier_rules::causes::game_over());
        }
        Ok(())
    }

    fn check_side_steps(&self) -> Result<(), Refusal> {
        if self.side_steps >= MAX_SIDE_STEPS {
            refuse!(LIMIT_REACHED: causes::too_many_side_steps(MAX_SIDE_STEPS));
        }
        Ok(())
    }

    /// The opening of the next game: as JSON, its `options`, `terms`, `owner_hash`, `seats` and `site`.
    pub fn rematch(&self, asker: &Owner) -> Result<String, Refusal> {
        if asker.check(&self.origin).is_err() {
            self.seat_of(&asker.token)?;
        }
        if !self.is_over() {
            refuse!(WRONG_STATUS: causes::rematch_too_soon());
        }
        let mut seats = self.seats.to_vec();
        seats.rotate_right(1);
        // A player whose place a bot took has no part in the next game.
        for held in seats.iter_mut().flatten().filter(|held| !held.bot.is_empty()) {
            (held.name, held.player_id) = Default::default();
        }
        let origin = &self.origin;
        let opening = serde_json::json!({
            "options": origin.rules.options,
            "terms": origin.terms,
            "owner_hash": origin.owner_hash,
            "seats": seats,
            "site": origin.site,
        });
        Ok(opening.to_string())
    }
}
