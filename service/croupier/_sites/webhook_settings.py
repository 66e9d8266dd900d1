"""Reads the operator's list of webhooks. An error's text never quotes a URL or a secret."""

import base64
import json
import os
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from croupier._library.files import decode
from croupier._sites.changes import ChangeFilter
from croupier.v1.site_service_pb2 import ChangeKind

_KINDS = {
    name.removeprefix("CHANGE_KIND_").lower(): number
    for name, number in ChangeKind.items()
    if number
}
_FIELDS = ("site", "url", "secret", "kinds", "labels", "name")
_SECRET_BYTES = range(24, 65)


@dataclass(frozen=True)
class Webhook:
    site: str
    name: str
    """Tells a site's webhooks apart. The place in the feed goes with the name, and not the URL."""
    url: str = field(repr=False)
    secrets: tuple[bytes, ...] = field(repr=False)
    wanted: ChangeFilter


def read_webhooks(text: str) -> tuple[Webhook, ...]:
    try:
        listed = json.loads(decode(os.fsencode(text)) or "[]")
    except json.JSONDecodeError as error:
        raise ValueError(f"JSON ({error})") from None
    webhooks = tuple(map(_webhook, listed if isinstance(listed, list) else [listed]))
    if len({(each.site, each.name) for each in webhooks}) < len(webhooks):
        raise ValueError("a different name for each webhook of one site")
    return webhooks


def _webhook(given: Any) -> Webhook:
    if not isinstance(given, dict) or not given.keys() <= {*_FIELDS}:
        raise ValueError(f"objects with only the fields {', '.join(_FIELDS)}")
    site, url, secret = (given.get(name) for name in ("site", "url", "secret"))
    if not (isinstance(site, str) and isinstance(url, str) and isinstance(secret, str)):
        raise ValueError("a site, a url and a secret for each webhook")
    name, kinds, labels = given.get("name", ""), given.get("kinds", []), given.get("labels", {})
    if not (isinstance(name, str) and re.fullmatch("[A-Za-z0-9_.-]{0,32}", name)):
        raise ValueError("a name of up to 32 letters, digits and -")
    if not (isinstance(kinds, list) and all(_kind(each) for each in kinds)):
        raise ValueError(f"kinds as a list of {', '.join(_KINDS)}")
    if not (isinstance(labels, dict) and all(isinstance(each, str) for each in labels.values())):
        raise ValueError('labels such as {"queue": "blitz"}')
    wanted = ChangeFilter(frozenset(map(_kind, kinds)), labels)
    secrets = tuple(map(_secret, secret.split() or [""]))
    return Webhook(site.lower(), name, _url(url.strip()), secrets, wanted)


def _kind(name: object) -> int:
    return _KINDS.get(str(name).lower().removeprefix("change_kind_"), 0)


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return text
    except ValueError:
        pass
    raise ValueError("a url such as https://example.com/croupier")


def _secret(text: str) -> bytes:
    try:
        secret = base64.b64decode(text.removeprefix("whsec_"), validate=True)
    except ValueError:
        secret = b""
    if len(secret) not in _SECRET_BYTES:
        raise ValueError("a secret of 24 to 64 bytes, as whsec_$(openssl rand -base64 32) makes")
    return secret
