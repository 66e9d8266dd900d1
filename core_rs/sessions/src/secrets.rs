//! Tokens and request ids, of which only hashes are kept. `_hosting/tokens.py` makes the same ones.

use sha2::{Digest as _, Sha256};

use crate::refusal::refuse;
use crate::session::Origin;
use crate::{Refusal, causes};

/// Tells a repeat of a request from every other request.
pub type Digest = [u8; 16];

/// `encoded` is the whole request, with its id.
pub fn digest(message_name: &str, encoded: &[u8]) -> Digest {
    let hash = Sha256::new_with_prefix("request:").chain_update(message_name).chain_update(encoded);
    *hash.finalize().first_chunk().expect("a SHA-256 has 32 bytes")
}

/// The hash of the token that a caller gave, if it gave one.
#[derive(Clone, Copy, Default)]
pub struct Token(Option<[u8; 64]>);

impl Token {
    pub fn new(token: &str) -> Token {
        Token((!token.is_empty()).then(|| {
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

    pub(crate) fn hash(&self) -> String {
        self.0.iter().flatten().map(|&digit| char::from(digit)).collect()
    }
}

/// A claim to act as a session's owner.
#[derive(Clone)]
pub struct Owner {
    pub token: Token,
    pub is_admin: bool,
    /// The site of the caller's key; empty if it has none.
    pub site: String,
}

impl Owner {
    pub(crate) fn check(&self, origin: &Origin) -> Result<(), Refusal> {
        let manages =
            origin.site.as_ref().is_some_and(|site| site.manages && site.name == self.site);
        if self.is_admin || manages || self.token.matches(&origin.owner_hash) {
            Ok(())
        } else if self.token.is_given() {
            refuse!(TOKEN_WRONG: causes::owner_token_wrong())
        } else {
            refuse!(TOKEN_MISSING: causes::owner_token_missing())
        }
    }
}
