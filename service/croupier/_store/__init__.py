"""Where sessions are kept."""

from croupier._store.base import Store
from croupier._store.memory import MemoryStore


async def open_store(url: str) -> Store:
    if url != "memory":
        raise ValueError("the only store is memory")
    return MemoryStore()
