"""Turns the driver's errors into the store's, with no password or stored value in them."""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from croupier._store.errors import BadStore, StoreUnavailable
from croupier._store.postgres_url import MALFORMED, PostgresUrl

FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_REFUSALS = (
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.DataError,
)
_NEEDS_ROOTS = (
    "that sslmode needs sslrootcert in the PostgreSQL URL: your provider's CA file, or system"
)


def cause_of(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "PostgreSQL: no answer in time"
    # Only the first line is kept, as the others can quote a row that holds a secret seed.
    headline = str(error).partition("\n")[0] or type(error).__name__
    return f"PostgreSQL: {headline}"


@contextmanager
def opening(url: PostgresUrl) -> Iterator[None]:
    """Raises `BadStore` for errors that an operator must fix, otherwise `StoreUnavailable`."""

    def named_in(error: Exception) -> str | None:
        words = str(error).translate(str.maketrans('`":', "   ")).split()
        return next((name for name in url.parameters if name in words), None)

    try:
        yield
    except (asyncpg.UndefinedObjectError, asyncpg.ProtocolViolationError) as error:
        if name := named_in(error):
            raise BadStore(f"{cause_of(error)}; remove {name} from the URL") from None
        raise StoreUnavailable(cause_of(error)) from None
    except _REFUSALS as error:
        raise BadStore(cause_of(error)) from None
    except OSError as error:  # Before ValueError, as a refused certificate is both.
        raise StoreUnavailable(cause_of(error)) from None
    except (ValueError, IndexError, OverflowError) as error:  # These can quote the password.
        if str(error).startswith("root certificate file"):
            raise BadStore(_NEEDS_ROOTS) from None
        if name := named_in(error):
            raise BadStore(f"{name} in the PostgreSQL URL has a value that is not valid") from None
        raise BadStore(MALFORMED) from None
    except FAULTS as error:
        raise StoreUnavailable(cause_of(error)) from None
