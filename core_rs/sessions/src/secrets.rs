//! Tokens and request digests. A session's log holds only their hashes.

use sha2::{Digest, Sha256};

use crate::causes;
use crate::refusal::{Refusal, refuse};

/// A hash of a whole request. A retry of the request has the same digest, and no other request does.
pub type RequestDigest = [u8; 16];

/// `encoded` is the whole protobuf request, including its request id.
pub fn digest(message_name: &str, encoded: &[u8]) -> RequestDigest {
    let hash = Sha256::new_with_prefix("request:").chain_update(message_name).chain_update(encoded);
    *hash.finalize().first_chunk().expect("a SHA-256 has 32 bytes")
}

/// The SHA-256, in hex, of the token that a caller gave. Empty if the caller gave no token.
#[derive(Clone, Copy, Default)]
pub struct TokenHash(Option<[u8; 64]>);

impl TokenHash {
    pub fn new(token: &str) -> TokenHash {
        TokenHash((!token.is_empty()).then(|| {
            let mut hash = [0; 64];
            hex::encode_to_slice(Sha256::digest(token), &mut hash).expect("two digits to a byte");
            hash
        }))
    }

    pub fn is_given(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn matches(&self, stored_hash: &str) -> bool {
        self.0.is_some_and(|hash| hash == stored_hash.as_bytes())
    }

    pub fn hex(&self) -> String {
        self.0.iter().flatten().map(|&digit| char::from(digit)).collect()
    }
}

/// The credentials with which a caller asks to act as the owner of a session or a competition.
#[derive(Clone)]
pub struct OwnerClaim {
    pub token: TokenHash,
    pub is_admin: bool,
    /// The site that the caller's API key belongs to; empty if the caller has no such key.
    pub site: String,
}

impl OwnerClaim {
    /// Accepts the owner's token, an admin key, or a key of `managing_site`.
    pub fn check(&self, owner_hash: &str, managing_site: Option<&str>) -> Result<(), Refusal> {
        if self.is_admin || managing_site == Some(&self.site) || self.token.matches(owner_hash) {
            Ok(())
        } else if self.token.is_given() {
            refuse!(TOKEN_WRONG: causes::owner_token_wrong())
        } else {
            refuse!(TOKEN_MISSING: causes::owner_token_missing())
        }
    }
}
