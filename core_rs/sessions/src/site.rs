//! What a games site sees of its own sessions: players' ids, labels, and the changes in its feed.

use std::collections::BTreeMap;
use std::sync::Arc;

use croupier_wire::pb::{self, ChangeKind};
use prost::Message;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::entry::EntryKind;
use crate::fields;
use crate::refusal::{Refusal, refuse};
use crate::session::Session;

/// Each tag is written again at every move, so pairs are kept only while they are few. The stores'
/// third migration repeats this number, and the forms of the tags.
const MOST_PAIRED_LABELS: usize = 4;

/// The key under which the store indexes a site's sessions that have this label and value or, with
/// no label, this player id. The key is a hash, so that it is short and safe in any database.
fn tag(site: &str, label: Option<&str>, value: &str) -> String {
    hex::encode(&Sha256::digest(json!([site, label, value]).to_string())[..16])
}

/// A tag for each pair of these labels' tags. Two labels may both be common and yet seldom go
/// together, and a list by both would then pass over most of the sessions that have either.
fn pairs(labels: &[String]) -> impl Iterator<Item = String> {
    let greater = |first| labels.iter().filter(move |&second| first < second);
    labels.iter().flat_map(move |first| greater(first).map(move |second| first.clone() + second))
}

/// The tag that a session has instead of pairs, if it has over `MOST_PAIRED_LABELS` labels.
fn many_labels(site: &str) -> String {
    format!("many labels of {site}")
}

/// The tag of the sessions whose logs name a player who no longer has a seat. The stores' third
/// migration repeats its form.
fn former_players(site: &str) -> String {
    format!("former players of {site}")
}

/// The tags of the sessions whose logs may name the player: those in which the player has a seat,
/// and those that anybody has left.
pub fn tags_of_player(site: &str, player_id: &str) -> (String, String) {
    (tag(site, None, player_id), former_players(site))
}

fn label_tags(site: &str, labels: &BTreeMap<String, String>) -> Vec<String> {
    labels.iter().map(|(name, value)| tag(site, Some(name), value)).collect()
}

/// What a site's `ListSessionsRequest` asks for: the sessions that have all the tags of one of these
/// lists. A player's tag comes first in each.
pub fn requested_tags(
    site: &str,
    request: &pb::ListSessionsRequest,
) -> Result<Vec<Vec<String>>, Refusal> {
    fields::check_labels(&request.labels)?;
    match &request.player_id {
        Some(id) => fields::check_player_id(id)?,
        None if request.to_move => refuse!(BAD_REQUEST, "to_move takes a player_id"),
        None => {}
    }
    let labels = label_tags(site, &request.labels);
    let unpaired = [&[many_labels(site)], &labels[..]].concat();
    let alternatives = match labels.len() {
        0 | 1 => vec![labels],
        2..=MOST_PAIRED_LABELS => vec![pairs(&labels).collect(), unpaired],
        _ => vec![unpaired],
    };
    let player = request.player_id.as_ref().map(|id| tag(site, None, id));
    Ok(alternatives.into_iter().map(|tags| player.iter().cloned().chain(tags).collect()).collect())
}

impl Session {
    /// The name of the site that created the session, if a site key was used.
    pub fn site(&self) -> Option<&str> {
        self.fixed.site.as_ref().map(|site| &*site.name)
    }

    /// Whether a site created the session with player ids or labels.
    pub fn is_managed(&self) -> bool {
        self.fixed.site.as_ref().is_some_and(|site| site.manages)
    }

    /// Whether the player with this id still has decisions to make in the game.
    pub fn is_played_by(&self, id: &str) -> bool {
        !self.is_over() && self.player(id).is_some_and(|(seat, _)| self.bot_of(seat).is_none())
    }

    /// The fields of the `Session` message that only the site is shown.
    pub fn site_fields(&self) -> pb::Session {
        let ids =
            self.players_of_site().map(|(seat, held)| (seat.0.into(), held.player_id.clone()));
        let labels = self.fixed.site.as_ref().map(|site| site.labels.clone());
        pb::Session {
            player_ids: ids.collect(),
            labels: labels.unwrap_or_default(),
            ..Default::default()
        }
    }

    /// The tags that index a site's session, each with the bit of the seat that it stands for, or 0
    /// for labels. Each ends with the game's name. `None` if the session has no tags, or if its seats
    /// are as they were in `before`.
    pub fn changed_tags(&self, before: Option<&Session>) -> Option<BTreeMap<String, u8>> {
        let is_unchanged = before.is_some_and(|before| Arc::ptr_eq(&before.seats, &self.seats));
        let site = self.fixed.site.as_ref().filter(|site| site.manages && !is_unchanged)?;
        let players = self
            .players_of_site()
            .map(|(seat, held)| (tag(&site.name, None, &held.player_id), 1 << seat.0));
        let mut labels = label_tags(&site.name, &site.labels);
        match labels.len() {
            ..=MOST_PAIRED_LABELS => labels.extend(pairs(&labels).collect::<Vec<_>>()),
            _ => labels.push(many_labels(&site.name)),
        }
        labels.extend(self.has_former_players.then(|| former_players(&site.name)));
        let tags = players.chain(labels.into_iter().map(|label| (label, 0)));
        Some(tags.map(|(tag, bit)| (format!("{tag} {}", self.table.game_name()), bit)).collect())
    }

    /// The latest entry as an encoded `SessionChange` for the site's feed, or `None` if the session
    /// has no site. The cursor is added when the feed is read.
    pub fn feed_change(&self, before: Option<&Session>) -> Option<Vec<u8>> {
        self.fixed.site.as_ref()?;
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
            ..self.stable_info()
        };
        let change = pb::SessionChange {
            cursor: String::new(),
            session: Some(session),
            kinds: self.kinds_of_change(before).map(i32::from).collect(),
            called: self.newly_deciding_players().map(|seat| seat.0.into()).collect(),
        };
        Some(change.encode_to_vec())
    }

    fn kinds_of_change(&self, before: Option<&Session>) -> impl Iterator<Item = ChangeKind> {
        let has_ended = self.is_over() && !before.is_some_and(Session::is_over);
        let was_deciding = before.map(Session::deciding).unwrap_or_default();
        let is_plain =
            matches!(self.latest.kind, EntryKind::Create | EntryKind::Start) || has_ended;
        let kinds = [
            (ChangeKind::Created, before.is_none()),
            (ChangeKind::Started, self.started_at == Some(self.latest.n)),
            (ChangeKind::Turn, self.deciding() != was_deciding || !self.newly_deciding.is_empty()),
            (ChangeKind::Deadline, self.deadline_ms() != before.and_then(Session::deadline_ms)),
            (ChangeKind::Ended, has_ended),
            (ChangeKind::Details, self.changed_info() && !is_plain),
        ];
        kinds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind))
    }
}
