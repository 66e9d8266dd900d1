//! What the service needs for a site's lists, queues and erasures.

use croupier_sessions::erasure::{self, Mentions};
use croupier_sessions::{fields, requests, site};
use pyo3::prelude::*;

use super::StoredEntry;
use crate::errors::served;

type NamesAndDetails = (Vec<String>, Vec<(u32, String)>);

#[pyfunction]
pub fn requested_tags(site: &str, request: &[u8]) -> PyResult<Vec<Vec<String>>> {
    served(|| site::requested_tags(site, &requests::decode("ListSessionsRequest", request)?))
}

#[pyfunction]
pub fn tags_of_player(site: &str, player_id: &str) -> (String, String) {
    site::tags_of_player(site, player_id)
}

#[pyfunction]
pub fn mentions(entries: Vec<StoredEntry>, player_id: &str) -> PyResult<NamesAndDetails> {
    served(|| {
        let entries: Result<Vec<_>, _> = entries.into_iter().map(StoredEntry::checked).collect();
        let Mentions { names, rewritten } = erasure::mentions(&entries?, player_id)?;
        Ok((names, rewritten))
    })
}

#[pyfunction]
#[pyo3(signature = (*, queue=None, player_id=None, name=None))]
pub fn check_texts(
    queue: Option<&str>,
    player_id: Option<&str>,
    name: Option<&str>,
) -> PyResult<()> {
    served(|| {
        queue.map(fields::check_queue_name).transpose()?;
        player_id.map(fields::check_player_id).transpose()?;
        name.map(fields::name).transpose().map(drop)
    })
}
