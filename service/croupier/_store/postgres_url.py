"""Reads a URL as psql does. The driver alone would send unknown parameters as server settings."""

import os
import ssl
from typing import NamedTuple
from urllib.parse import unquote, urlencode, urlsplit

from croupier._store.errors import BadStore

MALFORMED = (
    "the PostgreSQL URL is malformed: write postgresql://user:password@host:port/database,"
    " with any of @ : / ? # % in the user or password percent-encoded"
)

_SCHEMES = ("postgresql", "postgres")
_IGNORED = {
    # Every statement has a time limit of its own, which finds a dead server sooner.
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
    "client_encoding",
    "fallback_application_name",
    "sslcompression",
}
_HARMLESS_VALUES = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "gssdelegation": ("0",),
    "load_balance_hosts": ("disable",),
    "requiressl": ("0",),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    "hostaddr": (),
    "replication": (),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
}
"""The driver lacks these parameters. The listed values are safe to drop; others are refused."""
_INSTEAD_OF_CHANNEL_BINDING = "; sslmode=verify-full with an sslrootcert also proves the server"
_FILES = ("sslcert", "sslkey", "sslrootcert", "sslcrl")


class PostgresUrl(NamedTuple):
    for_driver: list[str]
    """One URL for each host. A host that fails is moved to the end."""
    parameters: list[str]
    """The names of the query parameters that are passed to the driver."""
    application_name: str
    connect_seconds: int
    """0 if the URL does not say."""


def read_url(url: str) -> PostgresUrl:
    try:
        parts = urlsplit(url)
    except ValueError:
        raise BadStore(MALFORMED) from None
    pairs = [pair.partition("=") for pair in parts.query.split("&") if pair]
    # A stray @ means that part of the password would be taken for a host or a database's name.
    address = url.partition("?")[0]
    has_stray = (address if parts.path else url).count("@") > min(parts.netloc.count("@"), 1)
    if has_stray or parts.scheme not in _SCHEMES or not all(sign for _, sign, _ in pairs):
        raise BadStore(MALFORMED)
    given = {unquote(name): unquote(value) for name, _, value in pairs}
    seconds = given.pop("connect_timeout", "0")
    if not seconds.removeprefix("-").isdecimal():
        raise BadStore("connect_timeout in the PostgreSQL URL takes a whole number of seconds")
    name = given.pop("application_name", "croupier")
    kept = _for_driver(given)
    login, at, hosts = parts.netloc.rpartition("@")
    if "," in hosts:
        kept.setdefault("target_session_attrs", "primary")
    query = f"?{urlencode(kept)}" if kept else ""
    urls = [f"postgresql://{login}{at}{host}{parts.path}{query}" for host in hosts.split(",")]
    return PostgresUrl(urls, list(kept), name, max(int(seconds), 0))


def _for_driver(given: dict[str, str]) -> dict[str, str]:
    kept = {}
    for name, value in given.items():
        if name in _IGNORED or value in _HARMLESS_VALUES.get(name, ()):
            continue
        if name in _HARMLESS_VALUES:
            hint = _INSTEAD_OF_CHANNEL_BINDING if name == "channel_binding" else ""
            raise BadStore(f"remove {name} from the PostgreSQL URL, as the driver lacks it{hint}")
        kept[name] = value
    if kept.pop("ssl", None) == "true":
        kept.setdefault("sslmode", "require")
    if kept.get("sslrootcert") == "system":
        kept["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
        kept.setdefault("sslmode", "verify-full")
    for name in _FILES:
        if kept.get(name) and not os.access(kept[name], os.R_OK):
            raise BadStore(f"{name} in the PostgreSQL URL names a file that cannot be read")
    return kept
