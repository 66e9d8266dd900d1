"""A site's feed reader, to be killed. It keeps its cursor and what it has learnt in one file."""

import sqlite3
import sys
from contextlib import suppress

from croupier.client import Client, ServiceError
from tests.sites.keys import KEY

if __name__ == "__main__":
    file, *addresses = sys.argv[1:]
    db = sqlite3.connect(file)
    db.execute("PRAGMA synchronous = OFF")  # Only the process dies, and not its machine.
    kept = db.execute("SELECT cursor FROM changes ORDER BY rowid DESC LIMIT 1").fetchone()
    with Client(addresses, api_key=KEY, retry_seconds=300) as site:
        while True:  # A client gives up early on a server that has never answered it.
            with suppress(ServiceError):
                site.list_games()
                break
        for change in site.feed(kept and kept[0]):
            with db:
                db.execute(
                    "INSERT INTO changes VALUES (?, ?)", (change.cursor, change.SerializeToString())
                )
