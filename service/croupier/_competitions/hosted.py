"""What a server needs from each tournament or ladder that it hosts."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, NamedTuple

from croupier._competitions.archive import ArchivesByToken
from croupier._competitions.entrants.queue import QueueFindersByToken
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason


class HostingContext(NamedTuple):
    """What all the tournaments and ladders of one server share."""

    queue_finders: QueueFindersByToken
    archives: ArchivesByToken
    metrics: Metrics
    cluster: str
    """The address of a Dask scheduler, or empty if games are played on the server itself."""
    search_threads: int
    """The most threads on which one competition may run searches."""


class StoredIdentity(NamedTuple):
    """What tells a competition's files from a copy of them under another name."""

    id: str
    """The id under which the competition was created. Earlier releases did not store it."""
    owner_hash: str
    games: int = 0


class HostedCompetition(ABC):
    """A competition that is stored in the server's folder and played on a thread of its own."""

    NOUN: ClassVar[str]
    MAIN_FILE: ClassVar[str]
    """The file whose presence makes a competition exist, with `{}` in place of its id."""
    NOT_FOUND: ClassVar[Reason]
    AT_LIMIT: ClassVar[str]
    """The message that refuses a new competition, with `{}` in place of the server's limit."""

    id: str
    owner_hash: str

    def __init__(self, main_file: Path, context: HostingContext) -> None:
        self.stopping = threading.Event()
        self._main_file = main_file
        self._context = context
        self._thread: threading.Thread | None = None

    @staticmethod
    @abstractmethod
    def id_of(main_file: Path) -> str: ...

    @staticmethod
    @abstractmethod
    def identity(main_file: Path) -> StoredIdentity: ...

    @property
    def is_running(self) -> bool:
        return True

    @property
    @abstractmethod
    def is_held_up(self) -> bool:
        """Whether play should go on, but has failed or waits for a cluster."""

    @abstractmethod
    def start(self) -> None:
        """Starts or resumes play, and returns once remote entrants can connect."""

    def awaits(self, hashed_token: str) -> bool:
        """Whether a token is that of an entrant who cannot connect now, but will be needed
        again."""
        return False

    def try_again(self) -> None:  # noqa: B027
        """Resumes play, if it has failed for a reason that may have passed."""

    def stop(self) -> None:
        """Pauses play until the server next starts, and waits until the games are stored."""
        self.stopping.set()
        if self._thread:
            self._thread.join()

    def cancel(self) -> None:
        """Ends play for good."""
        self.stop()

    def delete(self) -> None:
        """Deletes the files of a cancelled competition."""
        # The main file goes first, so that a half-deleted competition is never loaded.
        self._main_file.unlink(missing_ok=True)
        self._delete_other_files()

    @abstractmethod
    def _delete_other_files(self) -> None: ...

    def _play_in_background(self, play: Callable[..., None], *arguments: object) -> None:
        self._thread = threading.Thread(target=play, args=arguments)
        self._thread.start()
