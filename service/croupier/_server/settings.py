"""The server's settings. Each is a flag, `--http-port`, and a variable, `CROUPIER_HTTP_PORT`."""

import argparse
import dataclasses
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from croupier._api.caller import Network
from croupier._library.loopback import is_loopback
from croupier._server import readers as read
from croupier._sites.webhook_settings import Webhook, read_webhooks

_T = TypeVar("_T")
_COUNT = read.whole(1, 10**9)
_PORT = read.whole(0, 65535)


class BadSetting(Exception):
    """The server cannot start with the settings given. The message is for the operator."""


def _setting(default: str, reader: Callable[[str], _T], about: str) -> _T:
    metadata = {"default": default, "read": reader, "about": about}
    return dataclasses.field(default=reader(default), metadata=metadata)


@dataclass(frozen=True)
class Settings:
    """The settings of `croupier serve`, from flags and environment variables."""

    host: str = _setting("127.0.0.1", str, "the address to listen on")
    port: int = _setting("50051", _PORT, "the gRPC port; 0 picks a free one")
    http_port: int = _setting("8080", _PORT, "the HTTP port; 0 picks a free one")
    admin_port: int | None = _setting(
        "none",
        read.optional(_PORT, "none"),
        "move /metrics here: plain HTTP, with the health pages",
    )
    probe_port: int | None = _setting(
        "none", read.optional(_PORT, "none"), "also answer gRPC health checks here, without TLS"
    )
    store: str = _setting("sqlite:///croupier.db", str, "sqlite:///FILE, postgresql://… or memory")
    store_listen_url: str = _setting(
        "", str, "if --store leads to a pooler: a postgresql:// URL on which LISTEN works"
    )
    workers: int = _setting("1", read.whole(1, 256), "processes that share the ports")
    tournaments: str = _setting("", str, "run tournaments and ladders, kept in this folder")
    cluster: str = _setting("", str, "a Dask scheduler, for games between built-in bots")

    tls_cert: str = _setting("", str, "a PEM certificate chain, for both ports")
    tls_key: str = _setting("", str, "its PEM key")
    tls_client_ca: str = _setting("", str, "admit only clients certified by these PEM roots")
    create_keys: tuple[str, ...] = _setting("", read.keys, "API keys that only create, with commas")
    site_keys: tuple[tuple[str, str], ...] = _setting(
        "",
        read.site_keys,
        "backends' keys as SITE=KEY, with commas; a site's keys share its sessions",
    )
    admin_keys: tuple[str, ...] = _setting("", read.keys, "API keys that also act as any owner")
    webhooks: tuple[Webhook, ...] = _setting(
        "", read_webhooks, "where to send sites' feeds, as JSON: [{site, url, secret}, …]"
    )
    allow_open_access: bool = _setting("false", read.flag, "serve the public with no key")
    cors_origins: tuple[str, ...] = _setting(
        "", read.origins, "sites whose pages may call the API, with commas, or *"
    )
    trusted_proxies: tuple[Network, ...] = _setting(
        "", read.networks, "networks whose X-Forwarded-For names the caller, with commas"
    )

    rate_limit: int | None = _setting(
        "auto",
        read.optional(read.whole(0, 10**9), "auto"),
        "calls a second for each caller; 0 is no limit; auto is 500, or none on loopback",
    )
    max_sessions: int = _setting("100000", _COUNT, "unfinished sessions in the store")
    max_watchers: int = _setting("10000", _COUNT, "open watches in each process")
    max_http_connections: int | None = _setting(
        "auto",
        read.optional(read.whole(10, 10**9), "auto"),
        "open HTTP connections in each process; auto follows --max-watchers and the limit on files",
    )
    max_bot_ms: int = _setting("1000", read.whole(1, 60_000), "a built-in bot's time for a move")
    max_tournaments: int = _setting("4", _COUNT, "tournaments that run at once")
    max_ladders: int = _setting("4", _COUNT, "ladders that the server keeps")
    cached_sessions: int = _setting("20000", _COUNT, "live states that each process keeps")
    cache_mb: int = _setting("256", _COUNT, "the megabytes that those states may take")
    watch_write_timeout: float = _setting("10s", read.seconds, "drop a watcher that stalls so long")
    http_read_timeout: float = _setting(
        "10s", read.seconds, "close an HTTP connection whose request takes longer to arrive"
    )
    keep_finished: float | None = _setting(
        "auto",
        read.optional(read.seconds, "auto"),
        "delete finished games after this; 0 is never; auto is never, or 1h in memory",
    )
    keep_abandoned: float = _setting(
        "90d",
        read.seconds,
        "close a game that was idle so long, or delete it if nobody moved; 0 is never",
    )
    keep_changes: float | None = _setting(
        "auto",
        read.optional(read.seconds, "auto"),
        "keep a change in its site's feed so long; 0 is for ever; auto is 7d, or 1h in memory",
    )

    max_connection_age: float = _setting(
        "0", read.seconds, "ask gRPC clients to reconnect this often, so they find new replicas"
    )
    drain_delay: float = _setting(
        "0s", read.seconds, "serve on, not ready, this long after SIGTERM"
    )
    log_level: str = _setting(
        "info", read.one_of("debug", "info", "warning", "error"), "the least level that is logged"
    )
    otlp_endpoint: str = _setting("", str, "send traces to this OTLP/gRPC URL")

    def check(self) -> None:
        """Refuses settings that are each fine but do not go together."""
        if self.workers > 1 and self.in_memory:
            raise BadSetting("workers cannot share the memory store; use SQLite or PostgreSQL")
        if self.cluster and not self.tournaments:
            raise BadSetting("--cluster plays tournaments and ladders, so it needs --tournaments")
        if self.workers > 1 and self.tournaments:
            raise BadSetting("the tournament coordinator is one process; run it without --workers")
        if self.workers > 1 and self.probe_port == 0:
            raise BadSetting("with --workers, --probe-port needs a number")
        if self.store_listen_url and not self.store.lower().startswith("postgres"):
            raise BadSetting("--store-listen-url is for a PostgreSQL store")
        if strangers := {each.site for each in self.webhooks} - dict(self.site_keys).keys():
            raise BadSetting(
                f"--webhooks names the site {min(strangers)}, but --site-keys does not"
            )
        if bool(self.tls_cert) != bool(self.tls_key) or (self.tls_client_ca and not self.tls_cert):
            raise BadSetting("TLS takes both --tls-cert and --tls-key")
        if not self.may_be_public and (self.trusted_proxies or not self.on_loopback):
            place = "the proxy" if self.on_loopback else self.host or "this machine"
            raise BadSetting(
                f"anyone who can reach {place} could create sessions; "
                "set --create-keys, --site-keys or --tls-client-ca, or pass --allow-open-access"
            )

    @property
    def may_be_public(self) -> bool:
        has_keys = bool(self.create_keys or self.site_keys or self.tls_client_ca)
        return has_keys or self.allow_open_access

    @property
    def search_pools(self) -> int:
        """How many pools of threads may search at once: one for each process's sessions, and one
        for each competition."""
        return self.workers + (self.max_tournaments + self.max_ladders if self.tournaments else 0)

    @property
    def in_memory(self) -> bool:
        return self.store.lower() == "memory"

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host)


def add_flags(parser: argparse.ArgumentParser, *only: str) -> None:
    parser.epilog = "Each setting is also a variable: --store is CROUPIER_STORE."
    for field in dataclasses.fields(Settings):
        if only and field.name not in only:
            continue
        about, default = field.metadata["about"], field.metadata["default"]
        if field.metadata["read"] is read.flag:
            parser.add_argument(_flag(field.name), action="store_const", const="true", help=about)
        else:
            about += f" (default: {default})" if default else ""
            parser.add_argument(_flag(field.name), metavar="VALUE", help=about)


def read_settings(arguments: argparse.Namespace) -> Settings:
    """Reads the settings. A flag wins over an environment variable; an empty variable counts as
    unset."""
    values: dict[str, Any] = {}
    for field in dataclasses.fields(Settings):
        source, text = _flag(field.name), getattr(arguments, field.name, None)
        if text is None:
            source = f"CROUPIER_{field.name.upper()}"
            text = os.environ.get(source) or None
        if text is not None:
            try:
                values[field.name] = field.metadata["read"](text.strip())
            except ValueError as expected:
                is_secret = field.name.endswith(("_keys", "webhooks"))
                shown = "" if is_secret else f", not {text!r}"
                raise BadSetting(f"{source} takes {expected}{shown}") from None
    return Settings(**values)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
