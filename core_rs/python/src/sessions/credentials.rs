//! Tokens, keys and owners' claims. Competitions use these as sessions do.

use croupier_sessions::{self as sessions, RequestDigest, TokenHash};
use pyo3::prelude::*;

use crate::errors::refused;

#[pyclass(module = "croupier._core", frozen)]
pub struct SiteKey(pub sessions::SiteKey);

#[pymethods]
impl SiteKey {
    #[new]
    fn new(key: String, site: String, is_admin: bool) -> SiteKey {
        SiteKey(sessions::SiteKey { key, site, is_admin })
    }

    #[getter]
    fn site(&self) -> &str {
        &self.0.site
    }

    fn reaches(&self, site: Option<&str>) -> bool {
        self.0.reaches(site)
    }

    fn seat_token(&self, salt: &str) -> String {
        self.0.seat_token(salt)
    }
}

#[pyclass(module = "croupier._core", frozen)]
pub struct Credentials(pub sessions::Credentials);

#[pymethods]
impl Credentials {
    #[new]
    #[pyo3(signature = (site_key=None, request=None, signing_key=Vec::new()))]
    fn new(site_key: Option<&SiteKey>, request: Option<&[u8]>, signing_key: Vec<u8>) -> Self {
        let site_key = site_key.map(|key| key.0.clone());
        Credentials(sessions::Credentials::new(site_key, request, &signing_key))
    }

    #[getter]
    fn digest(&self) -> Option<RequestDigest> {
        self.0.request
    }

    #[getter]
    fn new_token(&self) -> &str {
        &self.0.new_token
    }
}

#[pyclass(module = "croupier._core", frozen)]
pub struct OwnerClaim {
    pub claim: sessions::OwnerClaim,
    #[pyo3(get)]
    token: String,
}

#[pymethods]
impl OwnerClaim {
    #[new]
    #[pyo3(signature = (token, site_key=None))]
    fn new(token: String, site_key: Option<&SiteKey>) -> OwnerClaim {
        OwnerClaim { claim: sessions::OwnerClaim::new(&token, site_key.map(|key| &key.0)), token }
    }

    #[getter]
    fn is_admin(&self) -> bool {
        self.claim.site_key.as_ref().is_some_and(|key| key.is_admin)
    }

    fn check(&self, owner_hash: &str) -> PyResult<()> {
        self.claim.check(owner_hash, None).map_err(refused)
    }

    fn check_first_entry(&self, detail: &str) -> PyResult<()> {
        sessions::check_owner_in_opening(&self.claim, detail).map_err(refused)
    }
}

#[pyfunction]
pub fn token_hash(token: &str) -> String {
    TokenHash::new(token).hex()
}
