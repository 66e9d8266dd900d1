"""Which store a URL names."""

import re
from pathlib import Path

from croupier._store.errors import BadStore


def locate(url: str) -> Path | str | None:
    """An SQLite store's file, a PostgreSQL store's URL, or None for memory."""
    if url == "memory":
        return None
    scheme, _, rest = url.partition("://")
    if scheme.lower() == "sqlite" and rest.startswith("/") and rest != "/":
        # Other tools accept parameters and `:memory:`. Here they would name a new, empty file.
        if re.search(r"\?\w+=", rest):
            raise BadStore(
                "an SQLite URL takes no parameters; remove them from the URL,"
                " and from the names of the store's files if they are there too"
            )
        if rest == "/:memory:":
            raise BadStore("for an SQLite store in memory, pass --store memory")
        return Path(rest[1:])
    if scheme.lower() in ("postgresql", "postgres"):
        return url
    # The URL is not repeated, because it may hold a password.
    raise BadStore(
        "the store must be memory, sqlite:///relative.db, sqlite:////absolute.db"
        " or postgresql://user:password@host/database"
    )
