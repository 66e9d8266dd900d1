//! Checks changes to who sits where, the start of the game, and the link to a rematch.

use croupier_rules::Seat;

use crate::causes;
use crate::entry::EntryKind;
use crate::opening::Occupant;
use crate::refusal::{Refusal, refuse};
use crate::secrets::{OwnerClaim, TokenHash};
use crate::session::{MOST_SEAT_CHANGES_OR_WITHDRAWALS, Session};
use crate::step::{EntryMetadata, Step};

/// A request that changes a session's seats or their tokens, starts its game, or links its rematch.
#[derive(Clone)]
pub enum SeatChange {
    /// Seats a player. If no seat is named, the player gets the lowest open seat.
    Join {
        seat: Option<u32>,
        player: Occupant,
    },
    /// A player takes up the seat that was reserved for them.
    Arrive {
        name: String,
    },
    /// Gives a seat an additional token, if the seat still has the salt that the token was derived
    /// from.
    AddToken {
        salt: String,
    },
    Leave,
    /// Starts the game. `bot` fills the open seats; if `bot` is empty, no seat may be open.
    Start {
        owner: OwnerClaim,
        bot: String,
    },
    /// Removes a seat's occupant. `bot` takes the seat; if `bot` is empty, the seat is left open.
    Free {
        owner: OwnerClaim,
        seat: u32,
        bot: String,
        only_if_open: bool,
    },
    Reissue {
        owner: OwnerClaim,
        seat: u32,
    },
    NoteRematch {
        id: String,
    },
}

impl Session {
    /// Returns `None` if the session is already in the requested state.
    pub(crate) fn change_seats(
        &self,
        asked: &SeatChange,
        token: &TokenHash,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let (kind, seat, detail) = match asked {
            SeatChange::Join { seat, player } => {
                if let Some((held, _)) = self.player(&player.player_id) {
                    refuse!(SEAT_TAKEN: causes::player_already_seated(held.0));
                }
                (EntryKind::Join, Some(self.seat_to_join(*seat)?), serde_json::to_string(player)?)
            }
            SeatChange::Arrive { name } => {
                let seat = self.seat_of(token)?;
                if self.is_present(seat) || self.is_over() {
                    return Ok(None);
                }
                (EntryKind::Arrive, Some(seat), name.clone())
            }
            SeatChange::AddToken { .. } if self.seat_of(token).is_ok() => return Ok(None),
            SeatChange::AddToken { salt } => {
                let Some((seat, _)) = self.occupants().find(|(_, held)| held.salt == *salt) else {
                    refuse!(PLAYER_NOT_FOUND: causes::player_not_seated());
                };
                self.check_seat_changes()?;
                (EntryKind::Token, Some(seat), token.hex())
            }
            SeatChange::Leave => {
                (EntryKind::Leave, Some(self.seat_to_leave(token)?), String::new())
            }
            SeatChange::Start { owner, bot } => {
                self.check_owner(owner)?;
                if self.proposals.is_aborted {
                    refuse!(WRONG_STATUS: causes::aborted());
                }
                self.check_can_start(!bot.is_empty())?;
                (EntryKind::Start, None, bot.clone())
            }
            SeatChange::Free { owner, seat, bot, only_if_open } => {
                self.check_owner(owner)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_not_over()?;
                let held = self.seats[seat.index()].as_ref();
                if held.is_some() {
                    self.check_seat_changes()?;
                }
                if *only_if_open && held.is_some() {
                    refuse!(SEAT_TAKEN: causes::seat_taken(seat.0));
                }
                if !bot.is_empty() {
                    // The seat keeps a site player's id and name, so that the game is still listed
                    // and rated for them.
                    let kept = held.filter(|held| !held.player_id.is_empty()).cloned();
                    let Occupant { name, player_id, .. } = kept.unwrap_or_default();
                    let bot = Occupant { bot: bot.clone(), name, player_id, ..Default::default() };
                    (EntryKind::Join, Some(seat), serde_json::to_string(&bot)?)
                } else if held.is_some() {
                    (EntryKind::Leave, Some(seat), String::new())
                } else {
                    return Ok(None);
                }
            }
            SeatChange::Reissue { owner, seat } => {
                self.check_owner(owner)?;
                let seat = self.table.seat((*seat).into())?;
                self.check_seat_changes()?;
                if self.seats[seat.index()].as_ref().is_none_or(|held| !held.bot.is_empty()) {
                    refuse!(WRONG_STATUS: causes::no_player_in_seat(seat.0));
                }
                (EntryKind::Reissue, Some(seat), token.hex())
            }
            SeatChange::NoteRematch { id } if *id == self.rematch_id => return Ok(None),
            SeatChange::NoteRematch { id } => (EntryKind::Rematch, None, id.clone()),
        };
        self.step(kind, seat, detail, meta).map(Some)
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

    fn seat_to_leave(&self, token: &TokenHash) -> Result<Seat, Refusal> {
        let seat = self.seat_of(token)?;
        self.check_not_over()?;
        self.check_seat_changes()?;
        if self.started_at.is_none() {
            return Ok(seat);
        }
        // A site's player may not leave, as that would drop a rated game without a trace. A player
        // whose seat is only reserved has not agreed to the game, and may decline it.
        let is_rated = |held: &Occupant| !held.player_id.is_empty() && !held.awaited;
        if self.seats[seat.index()].as_ref().is_some_and(is_rated) {
            refuse!(WRONG_STATUS: causes::seat_is_personal());
        }
        // Leaving a timed game would gain time, because the clock of an open seat does not run.
        if self.clocks.is_some() && self.is_present(seat) && self.table.move_count() > 0 {
            refuse!(WRONG_STATUS: causes::seat_is_timed());
        }
        // If a seat that has seen hidden cards could leave, one player could look at every hand in
        // turn.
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

    fn check_seat_changes(&self) -> Result<(), Refusal> {
        if self.seat_changes >= MOST_SEAT_CHANGES_OR_WITHDRAWALS {
            refuse!(LIMIT_REACHED: causes::too_many_side_steps(MOST_SEAT_CHANGES_OR_WITHDRAWALS));
        }
        Ok(())
    }
}
