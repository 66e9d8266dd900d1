//! Removes a site's player from a session.
//!
//! First an ordinary entry takes the player out of the seat, which reaches every replica's cached
//! state as any entry does. Then the earlier entries are rewritten without the player's id and
//! names. That changes no move and no later state.

use croupier_rules::Seat;
use serde_json::Value;

use crate::entry::{Entry, EntryKind};
use crate::opening::Occupant;
use crate::refusal::Refusal;
use crate::session::{STAND_IN, Session};
use crate::step::{EntryMetadata, Step};

impl Session {
    /// Opens the player's seat in a lobby, gives it to a bot in a game, and leaves it nameless after
    /// the end. Returns `None` if the player has no seat.
    pub(crate) fn unseat_erased(
        &self,
        player_id: &str,
        meta: EntryMetadata,
    ) -> Result<Option<Step>, Refusal> {
        let Some((seat, held)) =
            self.players_of_site().find(|(_, held)| held.player_id == player_id)
        else {
            return Ok(None);
        };
        if self.started_at.is_none() && !self.is_over() {
            return self.step(EntryKind::Leave, Some(seat), String::new(), meta).map(Some);
        }
        let needs_bot = held.bot.is_empty() && !self.is_over();
        let bot = if needs_bot { STAND_IN.to_string() } else { held.bot.clone() };
        let successor = Occupant { bot, erased: true, ..Default::default() };
        self.step(EntryKind::Join, Some(seat), serde_json::to_string(&successor)?, meta).map(Some)
    }
}

/// What a log says of one player.
#[derive(Default)]
pub struct Mentions {
    /// The name, perhaps empty, in each entry that is about the player.
    pub names: Vec<String>,
    /// The number of each such entry, with its detail as it is without the player. The entries
    /// about a seat that the player still holds are left out, as cached states must equal the log.
    pub rewritten: Vec<(u32, String)>,
}

/// Finds the player in a log's entries, of which only those about seats are needed.
pub fn mentions(entries: &[Entry], player_id: &str) -> Result<Mentions, Refusal> {
    let (mut found, mut finished) = (Mentions::default(), 0);
    let mut held: Option<Seat> = None;
    for entry in entries {
        let is_own_seat = held.is_some() && entry.seat == held;
        let (seat, name, detail) = match entry.kind {
            EntryKind::Create => {
                // Edited as JSON, so that an entry of an older format stays in that format.
                let mut opening: Value = serde_json::from_str(&entry.detail)?;
                let seats = opening.get_mut("seats").and_then(Value::as_array_mut);
                let mut places = (0..).map(Seat).zip(seats.into_iter().flatten());
                let own = places.find_map(|(seat, place)| Some((seat, erase(place, player_id)?)));
                let Some((seat, name)) = own else { continue };
                (Some(seat), name, opening.to_string())
            }
            EntryKind::Arrive if is_own_seat => (held, entry.detail.clone(), String::new()),
            EntryKind::Join | EntryKind::Leave => {
                let mut occupant = match entry.kind {
                    EntryKind::Join => serde_json::from_str(&entry.detail)?,
                    _ => Value::Null,
                };
                let Some(name) = erase(&mut occupant, player_id) else {
                    if is_own_seat {
                        (held, finished) = (None, found.rewritten.len());
                    }
                    continue;
                };
                (entry.seat, name, occupant.to_string())
            }
            _ => continue,
        };
        held = seat;
        found.names.push(name);
        found.rewritten.push((entry.n, detail));
    }
    found.rewritten.truncate(finished);
    Ok(found)
}

/// If the stored `Occupant` is the player, removes the id and the name, and returns the name.
fn erase(occupant: &mut Value, player_id: &str) -> Option<String> {
    let fields = occupant.as_object_mut()?;
    if fields.get("player_id")? != player_id {
        return None;
    }
    fields.remove("player_id");
    fields.insert("erased".into(), true.into());
    let name = fields.remove("name").unwrap_or_default();
    Some(name.as_str().unwrap_or_default().into())
}
