//! What a session is to the site that made it: its players' ids, its tags, and its steps in the feed.

use std::collections::BTreeMap;

use croupier_rules::Seat;
use croupier_wire::pb::{self, ChangeKind};
use prost::Message;
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use sha2::{Digest, Sha256};

use crate::entry::Occupant;
use crate::{Kind, Session};

/// About what a player's id, salt and further hashes take.
const PLAYER_BYTES: usize = 512;

#[derive(Serialize, Deserialize)]
pub(crate) struct Site {
    pub name: String,
    /// Whether it gave ids or labels. Only then do its keys stand for the owner: a key that many
    /// people share to create games must not give each of them power over the others'.
    pub manages: bool,
    pub labels: BTreeMap<String, String>,
}

impl Site {
    pub fn bytes(&self, players: usize) -> usize {
        let labels = self.labels.iter().map(|(name, value)| name.len() + value.len() + 96);
        labels.sum::<usize>() + if self.manages { players * PLAYER_BYTES } else { 0 }
    }
}

/// What the store finds a site's sessions by: a label's name and value, or with no name a player's
/// id. A hash is short, and any database can hold it.
pub fn tag(site: &str, label: Option<&str>, value: &str) -> String {
    hex::encode(&Sha256::digest(json!([site, label, value]).to_string())[..16])
}

impl Session {
    /// Empty if it was made with no key.
    pub fn site(&self) -> &str {
        self.origin.site.as_ref().map_or("", |site| &site.name)
    }

    pub fn is_managed(&self) -> bool {
        self.origin.site.as_ref().is_some_and(|site| site.manages)
    }

    /// The seat of a site's player, and the salt of its token: empty if a bot has taken over.
    pub fn player(&self, id: &str) -> Option<(Seat, &str)> {
        self.players_of_site()
            .find(|(_, held)| held.player_id == id)
            .map(|(seat, held)| (seat, &*held.salt))
    }

    /// The fields of the `Session` message that only the site is shown.
    pub fn site_fields(&self) -> pb::Session {
        let ids =
            self.players_of_site().map(|(seat, held)| (seat.0.into(), held.player_id.clone()));
        let labels = self.origin.site.as_ref().map(|site| site.labels.clone());
        pb::Session {
            player_ids: ids.collect(),
            labels: labels.unwrap_or_default(),
            ..Default::default()
        }
    }

    /// For the store, as JSON: the encoded `site_fields` in hex, and each tag with its seat's bit.
    pub fn filing(&self) -> Option<String> {
        let site = self.origin.site.as_ref().filter(|site| site.manages)?;
        let players = self
            .players_of_site()
            .map(|(seat, held)| (tag(&site.name, None, &held.player_id), 1 << seat.0));
        let labels =
            site.labels.iter().map(|(name, value)| (tag(&site.name, Some(name), value), 0));
        let tags: Map<_, _> = players.chain(labels).map(|(tag, bit)| (tag, bit.into())).collect();
        Some(
            json!({"fields": hex::encode(self.site_fields().encode_to_vec()), "tags": tags})
                .to_string(),
        )
    }

    /// The latest step as an encoded `SessionChange` with no cursor, if the session has a site.
    pub fn feed_change(&self, before: Option<&Session>) -> Option<Vec<u8>> {
        self.origin.site.as_ref()?;
        let (pb::Session { player_ids, labels, .. }, progress) =
            (self.site_fields(), self.progress());
        let session = pb::Session {
            game: self.table.game_name().into(),
            sequence: progress.sequence,
            update_time: progress.update_time,
            to_move: progress.to_move,
            deadline: progress.deadline,
            player_ids,
            labels,
            ..self.standing_info()
        };
        let change = pb::SessionChange {
            cursor: String::new(),
            session: Some(session),
            kinds: self.kinds_of_change(before).map(i32::from).collect(),
            called: self.called_players().map(|seat| seat.0.into()).collect(),
        };
        Some(change.encode_to_vec())
    }

    fn kinds_of_change(&self, before: Option<&Session>) -> impl Iterator<Item = ChangeKind> {
        let has_ended = self.is_over() && !before.is_some_and(Session::is_over);
        let was_deciding = before.map(Session::deciding).unwrap_or_default();
        let is_plain = matches!(self.latest.kind, Kind::Create | Kind::Start) || has_ended;
        let kinds = [
            (ChangeKind::Created, before.is_none()),
            (ChangeKind::Started, self.started_at == Some(self.latest.n)),
            (ChangeKind::Turn, self.deciding() != was_deciding || !self.called.is_empty()),
            (ChangeKind::Deadline, self.deadline_ms() != before.and_then(Session::deadline_ms)),
            (ChangeKind::Ended, has_ended),
            (ChangeKind::Details, self.changed_info() && !is_plain),
        ];
        kinds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind))
    }

    fn players_of_site(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.occupants().filter(|(_, held)| !held.player_id.is_empty())
    }
}
