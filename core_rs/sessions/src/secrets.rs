//! Tokens, API keys and request digests. A session's log holds only hashes of these secrets.

use croupier_wire::entropy::secret_seed;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::causes;
use crate::refusal::{Refusal, refuse};

/// The length of a token, in hex digits.
const TOKEN_LENGTH: usize = 40;

/// A hash of a whole request. A retry of the request has the same digest, and no other request
/// does.
pub type RequestDigest = [u8; 16];

/// The digest of a request that holds a secret of its own, such as a move with its seat's token.
pub(crate) fn digest(name: &str, encoded: &[u8]) -> RequestDigest {
    shortened(
        Sha256::new_with_prefix("request:")
            .chain_update(name)
            .chain_update(encoded)
            .finalize()
            .into(),
    )
}

fn shortened(hash: [u8; 32]) -> RequestDigest {
    *hash.first_chunk().expect("a digest is shorter than a SHA-256")
}

fn sign(key: &[u8], purpose: &str, message: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(purpose).chain_update(message).finalize().into_bytes().into()
}

fn derive_token(key: &[u8], purpose: &str, message: &[u8]) -> String {
    hex::encode(&sign(key, purpose, message)[..TOKEN_LENGTH / 2])
}

/// Up to 64 hex digits from the operating system's random generator.
pub(crate) fn random_hex(length: usize) -> String {
    secret_seed().to_hex()[..length].into()
}

/// The SHA-256 of a token that a caller sent, in hex. The empty token means that none was sent.
#[derive(Clone, Copy)]
pub struct TokenHash {
    hex: [u8; 64],
    is_given: bool,
}

impl TokenHash {
    pub const NONE: TokenHash = TokenHash { hex: [0; 64], is_given: false };

    pub fn new(token: &str) -> TokenHash {
        let mut hex = [0; 64];
        hex::encode_to_slice(Sha256::digest(token), &mut hex).expect("two digits to a byte");
        TokenHash { hex, is_given: !token.is_empty() }
    }

    pub fn is_given(&self) -> bool {
        self.is_given
    }

    pub(crate) fn matches(&self, stored_hash: &str) -> bool {
        self.is_given && self.hex == stored_hash.as_bytes()
    }

    pub fn hex(&self) -> String {
        self.hex.iter().map(|&digit| char::from(digit)).collect()
    }
}

/// The API key of a games site or of an administrator, with the name of the site that it belongs
/// to.
#[derive(Clone)]
pub struct SiteKey {
    pub key: String,
    pub site: String,
    pub is_admin: bool,
}

impl SiteKey {
    /// Whether this key may act in the sessions that `site` created.
    pub fn reaches(&self, site: Option<&str>) -> bool {
        self.is_admin || site == Some(&self.site)
    }

    /// Derives a player's seat token. It takes both the key and the salt from the session's log, so
    /// a copy of the store alone gives no seat away.
    pub fn seat_token(&self, salt: &str) -> String {
        derive_token(self.key.as_bytes(), "seat:", salt.as_bytes())
    }
}

/// The secrets that go with one request: the caller's site key, the digest by which a retry is
/// recognised, and the token that the caller gets if the request issues one.
pub struct Credentials {
    pub site_key: Option<SiteKey>,
    pub request: Option<RequestDigest>,
    pub new_token: String,
}

impl Credentials {
    /// `encoded` is the whole request, if it has a request id. The token is then derived from the
    /// request, so that a retry gets the same token though none is stored. `signing_key` depends on
    /// the store's secret and on the caller, so that a leaked request does not reveal its token.
    pub fn new(
        site_key: Option<SiteKey>,
        encoded: Option<&[u8]>,
        signing_key: &[u8],
    ) -> Credentials {
        let request = encoded.map(|encoded| shortened(sign(signing_key, "request:", encoded)));
        let new_token = match encoded {
            Some(encoded) => derive_token(signing_key, "token:", encoded),
            None => random_hex(TOKEN_LENGTH),
        };
        Credentials { site_key, request, new_token }
    }
}

/// The token and API key with which a caller asks to act as the owner of a session or a
/// competition.
#[derive(Clone)]
pub struct OwnerClaim {
    pub token: TokenHash,
    pub site_key: Option<SiteKey>,
}

impl OwnerClaim {
    pub fn new(token: &str, site_key: Option<&SiteKey>) -> OwnerClaim {
        OwnerClaim { token: TokenHash::new(token), site_key: site_key.cloned() }
    }

    /// Accepts the owner's token, an admin key, or a key of `managing_site`.
    pub fn check(&self, owner_hash: &str, managing_site: Option<&str>) -> Result<(), Refusal> {
        let has_key = self.site_key.as_ref().is_some_and(|key| key.reaches(managing_site));
        if has_key || self.token.matches(owner_hash) {
            Ok(())
        } else if self.token.is_given() {
            refuse!(TOKEN_WRONG: causes::owner_token_wrong())
        } else {
            refuse!(TOKEN_MISSING: causes::owner_token_missing())
        }
    }
}
