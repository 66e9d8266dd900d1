//! The first entry of a session's log: the deal, the creator's terms, and who sits where.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::fields;
use crate::refusal::{Refusal, refuse};
use crate::secrets::{OwnerClaim, SiteKey, TokenHash, random_hex};
use crate::terms::Terms;

/// The version of the log's format. Logs of earlier versions only lack some fields and kinds of
/// entry.
pub(crate) const LOG_FORMAT: u32 = 3;

/// What the first entry of a session's log stores, as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub format: u32,
    /// The game's record before any move, which fixes the deal.
    pub record: String,
    pub terms: Terms,
    pub owner_hash: String,
    pub seats: Vec<Option<Occupant>>,
    pub site: Option<Site>,
}

impl Opening {
    /// An unknown format is no damage: a newer server wrote it, and the caller should retry there.
    pub fn read(detail: &str) -> Result<Opening, Refusal> {
        #[derive(Deserialize)]
        struct FormatOnly {
            format: u32,
        }
        let FormatOnly { format } = serde_json::from_str(detail)?;
        if !(1..=LOG_FORMAT).contains(&format) {
            refuse!(
                STORE_UNAVAILABLE,
                "the session has format {format}; this server reads {LOG_FORMAT}"
            );
        }
        Ok(serde_json::from_str(detail)?)
    }
}

/// Checks a claim against the detail of a log's first entry, without replaying the log, so that a
/// damaged session can still be deleted. If that entry is damaged too, only an admin key passes.
pub fn check_owner_in_opening(claim: &OwnerClaim, detail: &str) -> Result<(), Refusal> {
    #[derive(Default, Deserialize)]
    struct OwnerFields {
        owner_hash: String,
        site: Option<Site>,
    }
    let OwnerFields { owner_hash, site } = serde_json::from_str(detail).unwrap_or_default();
    claim.check(&owner_hash, site.as_ref().and_then(Site::manager))
}

/// Whoever holds a seat: a player, who has a name and a token, or a built-in bot.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Occupant {
    pub name: String,
    pub token_hash: String,
    pub bot: String,
    /// The site's id for the player. The id and the name stay when a bot takes over the seat.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player_id: String,
    /// The player's token is derived from this salt and a site key, so a site need not store
    /// tokens.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub salt: String,
    /// The hashes of the tokens that the site's other keys derive from the same salt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_hashes: Vec<String>,
    /// Whether the seat is reserved for a player who has not joined yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub awaited: bool,
    /// Whether a site's player had the seat, and the player's id and name were erased.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub erased: bool,
}

impl Occupant {
    pub fn player(name: &str, token: &str) -> Result<Occupant, Refusal> {
        let (name, token_hash) = (fields::name(name)?, TokenHash::new(token).hex());
        Ok(Occupant { name, token_hash, ..Default::default() })
    }

    /// A site's player, whose token is derived from the site's key and a new salt.
    pub fn of_site(key: &SiteKey, player_id: &str, name: &str) -> Result<Occupant, Refusal> {
        fields::check_player_id(player_id)?;
        let salt = random_hex(32);
        let player = Occupant::player(name, &key.seat_token(&salt))?;
        Ok(Occupant { player_id: player_id.into(), salt, ..player })
    }

    pub fn has_or_had_id(&self) -> bool {
        self.erased || !self.player_id.is_empty()
    }

    pub fn holds(&self, token: &TokenHash) -> bool {
        token.matches(&self.token_hash) || self.more_hashes.iter().any(|hash| token.matches(hash))
    }
}

/// The games site whose API key created a session.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Site {
    pub name: String,
    /// Whether the site gave the session player ids or labels. Only then may the site's keys act as
    /// the owner: a key that many people share must not give each of them power over the others'
    /// games.
    pub manages: bool,
    pub labels: BTreeMap<String, String>,
    /// The queue that paired the players; empty if none did.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub queue: String,
}

impl Site {
    /// The site's name, if its keys may act as the session's owner.
    pub fn manager(&self) -> Option<&str> {
        self.manages.then_some(&self.name)
    }

    /// Estimates the memory that the labels and the players' ids, salts and token hashes take.
    pub fn bytes(&self, players: usize) -> usize {
        let labels = self.labels.iter().map(|(name, value)| name.len() + value.len() + 96);
        labels.sum::<usize>() + if self.manages { players * 512 } else { 0 }
    }
}
