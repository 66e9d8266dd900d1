"""Where sessions are kept."""

from croupier._store.base import Store
from croupier._store.location import locate


async def open_store(url: str, listen_url: str = "") -> Store:
    """Creates or migrates the schema too. Raises `BadStore` or `StoreUnavailable`."""
    location = locate(url)
    if isinstance(location, str):
        from croupier._store.postgres import PostgresStore

        return await PostgresStore.open(url, listen_url)
    from croupier._store.sqlite import SqliteStore

    return await SqliteStore.open(location) if location else SqliteStore.in_memory()
