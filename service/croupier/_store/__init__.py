"""Where sessions are kept."""

from pathlib import Path

from croupier._store.base import BadStore, Store
from croupier._store.memory import MemoryStore


async def open_store(url: str, listen_url: str = "") -> Store:
    """Creates or migrates the schema too. Raises `BadStore` or `StoreUnavailable`."""
    if url == "memory":
        return MemoryStore()
    scheme, _, rest = url.partition("://")
    if scheme.lower() == "sqlite" and rest.startswith("/") and rest != "/":
        from croupier._store.sqlite import SqliteStore

        return await SqliteStore.open(Path(rest[1:]))
    if scheme.lower() in ("postgresql", "postgres"):
        from croupier._store.postgres import PostgresStore

        return await PostgresStore.open(url, listen_url)
    # The URL is not repeated, because it may hold a password.
    raise BadStore(
        "the store must be memory, sqlite:///relative.db, sqlite:////absolute.db"
        " or postgresql://user:password@host/database"
    )
