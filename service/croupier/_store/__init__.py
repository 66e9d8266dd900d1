"""Where sessions are kept."""

from pathlib import Path

from croupier._store.base import Store
from croupier._store.location import locate
from croupier._store.memory import MemoryStore


async def open_store(url: str, listen_url: str = "") -> Store:
    """Creates or migrates the schema too. Raises `BadStore` or `StoreUnavailable`."""
    location = locate(url)
    if location is None:
        return MemoryStore()
    if isinstance(location, Path):
        from croupier._store.sqlite import SqliteStore

        return await SqliteStore.open(location)
    from croupier._store.postgres import PostgresStore

    return await PostgresStore.open(url, listen_url)
