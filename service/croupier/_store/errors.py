"""The errors of both stores."""


class StoreUnavailable(Exception):
    """The store cannot be read or written now. A write that raised this may still have committed.

    The message goes to the server's log, so it must hold no password.
    """


class ValueRefused(StoreUnavailable):
    """The store works, but would not take one of the values given. Nothing was written."""


class BadStore(Exception):
    """The store cannot be opened, and waiting will not help. The message is for the operator."""


class DamagedFile(BadStore):
    """SQLite cannot read a file as a database."""
