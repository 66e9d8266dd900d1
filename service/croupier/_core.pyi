from collections.abc import Callable, Sequence
from typing import Any, Final, Self, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from croupier._hosting.refusal import Refusal
from croupier._store.rows import Entry, Outage
from croupier.v1 import game_pb2

__all__ = [
    "ENTRY_KINDS",
    "FAULT_CAUSES",
    "MAX_BATCH_ITEMS",
    "SECONDS_FOR_NETWORK_FAULTS",
    "Arena",
    "BotClock",
    "Change",
    "Credentials",
    "DecisionBatch",
    "Environments",
    "FinishedGames",
    "GameLoop",
    "JsonForm",
    "Move",
    "NewEntry",
    "NewSession",
    "Outages",
    "OwnerClaim",
    "Program",
    "ProgramAnswer",
    "Recipient",
    "Sandbox",
    "Session",
    "SessionRow",
    "SiteKey",
    "Table",
    "apply_changes",
    "bot_name",
    "bot_searches",
    "bot_version",
    "check_session_id",
    "check_texts",
    "cores",
    "create_session",
    "draw",
    "duel",
    "games",
    "is_repeatable",
    "laplacian_product",
    "mentions",
    "narrate",
    "network_shape",
    "pack",
    "random_playouts",
    "read_batch",
    "read_change",
    "read_move",
    "requested_tags",
    "score",
    "search_threads",
    "seed_key",
    "self_play",
    "struct_as_json",
    "tags_of_player",
    "token_hash",
    "wordings",
]

@final
class Move:
    """A legal move. `str(move)` is its notation."""

    @property
    def action_id(self) -> int:
        """Its action id in the position where it was listed."""

    @property
    def typed(self) -> game_pb2.Move:
        """Its protobuf message."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Table:
    """One game. Set-ups, options and records are JSON text; messages are encoded protobuf."""

    def __new__(cls, game: str, setup: str) -> Self: ...
    @staticmethod
    def replay(record: str) -> Table: ...
    @staticmethod
    def from_position(position: str, seed: int | str | None) -> Table: ...
    @staticmethod
    def from_view(view: bytes, options: str | None, seed: int | str | None) -> Table: ...
    def copy(self) -> Table: ...
    @property
    def game(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def options(self) -> str: ...
    @property
    def to_move(self) -> list[int]: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def move_count(self) -> int: ...
    @property
    def scores(self) -> list[int]: ...
    @property
    def ranks(self) -> list[int] | None: ...
    @property
    def ending(self) -> str | None: ...
    def decision(self, seat: int) -> int: ...
    def moves_since(self, first: int) -> list[tuple[int, str]]: ...
    def record(self) -> str: ...
    def legal_moves(self, seat: int) -> list[Move]: ...
    def play(self, seat: int, move: Move | str | SupportsIndex | game_pb2.Move) -> None: ...
    def choose(self, seat: int, bot: str, seed: int | None = None) -> Move: ...
    def analyse(self, seat: int, bot: str, seed: int | None) -> list[tuple[Move, bytes]]:
        """Each legal move with its encoded `Candidate`, best first."""
    def review(self, number: int, bot: str, seed: int | None) -> bytes | None:
        """The search's review of that move, from 1, as an encoded `MoveReview`."""
    def sample(self, seat: int, seed: int | str | None) -> Table: ...
    def position(self, seat: int | None) -> str: ...
    def restarted(self, moves: int) -> Table:
        """A game that starts from the position after that many moves."""

    def update(self, seat: int | None, omit: bytes) -> bytes: ...
    def state_hash(self) -> int: ...
    @property
    def rewards(self) -> list[float]: ...
    def layout(self) -> tuple[int, list[str], int]: ...
    def features(self, seat: int) -> NDArray[np.uint8]: ...
    def action_mask(self, seat: int) -> NDArray[np.bool_]: ...
    def catalogue(self) -> bytes: ...
    def view(self, seat: int | None) -> bytes: ...
    def past_update(self, seat: int | None, moves: int | None) -> bytes:
        """The `Update` after that many moves, or after all."""

@disjoint_base
class GameLoop:
    def __new__(cls, table: Table) -> Self: ...
    @property
    def _table(self) -> Table: ...
    @property
    def to_move(self) -> list[int]:
        """The seats that must decide now."""

    @property
    def is_over(self) -> bool: ...
    def legal_moves(self, seat: int) -> list[Move]:
        """Empty while the seat has nothing to decide."""

    def play(self, seat: int, move: Move | str | SupportsIndex | game_pb2.Move) -> None:
        """Makes a move, given as listed, as text, by action id or typed; else `IllegalMove`."""

@final
class Arena:
    """The entrants and games of one competition, with a queue of decisions for each outside bot."""

    def __new__(
        cls,
        game: str,
        setup: str,
        time_bank: float,
        time_increment: float,
        keep_records: bool,
        is_paced: bool,
    ) -> Self: ...
    def add_entrant(self, bot: str | None, queues: int) -> int: ...
    def submit(
        self,
        key: bytes,
        shared_deals: bool,
        first: int,
        games: int,
        line_ups: list[int],
        is_seated: bool,
    ) -> None: ...
    def advance(self, seconds: float, with_searches: bool) -> None: ...
    def has_work(self) -> bool: ...
    def stop(self) -> None: ...
    def finished_from(self, first: int, most: int) -> int: ...
    def collect(self, first: int, most: int) -> FinishedGames: ...
    def queues_of(self, entrant: int) -> list[int]: ...
    def take_woken_queues(self) -> list[int]: ...
    def configure_queue(self, queue: int, target: int, wants_results: bool) -> None: ...
    def queue_length(self, queue: int) -> int: ...
    def take_decisions(self, queue: int, most: int) -> DecisionBatch: ...
    def wait_for_queue(self, queue: int) -> bool:
        """Blocks until the queue has a decision or a result, or returns False once stopped."""

    def serve(
        self, queue: int, program: Program, move_timeout: float
    ) -> tuple[str, tuple[DecisionBatch, tuple[str, str]] | None]:
        """Plays a queue's decisions with a program. Returns `stopped`, `other_work`, `out_of_step`,
        or `fault` with the failed decision and its fault."""

    def take_results(self, queue: int, most: int) -> bytes:
        """Returns an encoded PlayResponse with game results, which is empty if none are queued."""

@final
class DecisionBatch:
    """Decisions taken from a bot's queue. Each leaves the batch once it is answered."""

    def __len__(self) -> int: ...
    def encode(
        self, start: int, stop: int, number: int, timeout_seconds: float, hello: bytes
    ) -> bytes: ...
    def seconds_left(self) -> float | None: ...
    def split(self, count: int) -> DecisionBatch: ...
    def charge(self, seconds: float) -> None: ...
    def charge_absence(self, seconds: float) -> None: ...
    def seconds_charged(self) -> float: ...
    def answer(self, answers: bytes, seconds: float) -> None: ...
    def forfeit(self, cause: str, detail: str) -> None: ...
    def requeue(self) -> None: ...

@final
class BotClock:
    """Times the answers of a process and its descendants by their processor time."""

    def __new__(cls, pid: int) -> Self: ...
    @staticmethod
    def poll_seconds(move_timeout: float) -> float: ...
    def start(self) -> None: ...
    def reset(self) -> None: ...
    def lap(self) -> float: ...
    def overrun(self, seconds: float, move_timeout: float, bank: float | None) -> float | None:
        """Notes a wait with no answer, and returns the limit that the bot has overrun, if any."""

@final
class ProgramAnswer:
    @property
    def answers(self) -> bytes:
        """The move as an encoded `Answers`, unless there is a fault."""

    @property
    def seconds(self) -> float: ...
    @property
    def is_legal(self) -> bool: ...
    @property
    def fault(self) -> tuple[str, str] | None: ...

@final
class Program:
    """The exchange of lines with a `stdio:` bot. It copies the pipes, and takes over the clock."""

    def __new__(cls, input: tuple[int, int], output: int, clock: BotClock) -> Self: ...
    def wait_until_ready(self, seconds: float) -> tuple[str, str] | None: ...
    def decide(self, decision: bytes, move_timeout: float, bank: float | None) -> ProgramAnswer: ...
    def tell(self, result: bytes) -> None: ...
    def close(self) -> bool:
        """Ends the program's input, unless a line is half sent. Returns whether it did."""

@final
class Sandbox:
    """A command that runs confined, on Linux. `settings` is a `_runner.sandbox.SandboxSettings`."""

    def __new__(
        cls, settings: object, input: tuple[int, int], output: int, errors: int
    ) -> Self: ...
    def clock(self, most_asleep: float) -> BotClock: ...
    def stop(self, violation: str | None = None) -> None: ...
    def has_ended(self, within_seconds: float) -> bool: ...
    @property
    def status(self) -> int | None: ...
    @property
    def violation(self) -> str | None:
        """The limit for which the command was stopped, if any."""

@final
class FinishedGames:
    """Finished games as columns of bytes. A column of strings is a dict of their concatenated
    `text` and the offsets (i32) at which each string `ends`."""

    def numbers(self) -> list[int]: ...
    def outcomes(self) -> dict[str, bytes]:
        """Each seat's entrants (u32), points (i32), ranks (u8), faults (u8) and seconds (f64)."""

    def fault_details(self) -> dict[int, str]:
        """The description of each fault, by its seat's position in the columns of `outcomes`."""

    def records(self) -> list[tuple[str, dict[str, bytes]]]:
        """The named string columns with a row for each game: its ending, seed and moves."""

    def categories(self) -> list[tuple[str, bytes]]:
        """Each scoring category's name, and every seat's points (i32) in that category."""

    def labels(self) -> list[tuple[str, dict[str, bytes]]]:
        """The named string columns with a row for each seat, such as its board."""

@final
class Environments:
    """`arrays` are the observations, masks, seats, rewards and dones, which it fills."""

    def __new__(
        cls, game: str, setup: str, games: int, opponents: str | None, threads: int
    ) -> Self: ...
    def reset(self, seed: int, arrays: tuple[NDArray[Any], ...]) -> None: ...
    def step(self, actions: NDArray[Any], arrays: tuple[NDArray[Any], ...]) -> None: ...
    def step_episodes(
        self, actions: NDArray[Any], restarts: NDArray[Any], arrays: tuple[NDArray[Any], ...]
    ) -> list[tuple[int, bytes]]:
        """Deals anew only the games in `restarts`. Gives each illegal action's game and `Cause`."""
    def scores(self, games: list[int]) -> NDArray[Any]: ...
    def load(self, tables: list[tuple[int, Table]], arrays: tuple[NDArray[Any], ...]) -> None: ...
    def copy(self) -> Environments: ...
    def save(self) -> str: ...
    def restore(self, saved: str, arrays: tuple[NDArray[Any], ...]) -> None: ...
    def search(self, bot: str, wanted: NDArray[Any], found: tuple[NDArray[Any], ...]) -> None: ...
    def search_with(
        self,
        bot: str,
        wanted: NDArray[Any],
        judge: Callable[[NDArray[Any], NDArray[Any]], tuple[NDArray[Any], NDArray[Any]]],
        exploration: float,
        root_priors: NDArray[Any] | None,
        found: tuple[NDArray[Any], ...],
    ) -> None: ...
    def advise(self, bot: str, wanted: NDArray[Any], ids: NDArray[Any]) -> None: ...

def network_shape(game: str, setup: str) -> tuple[str, int, int]:
    """The name of the table's network, its number of features, and the parts of a seat."""

def self_play(
    game: str, setup: str, network: bytes, config: tuple[Any, ...], games: int, seed: int
) -> dict[str, NDArray[Any]]: ...
def duel(
    game: str, setup: str, first: bytes, second: bytes, iterations: int, seed: int
) -> list[list[tuple[int, int]]]:
    """Plays a deal in each rotation. Gives each game's seats as a network's index and a rank."""

def score(position: str) -> bytes: ...
def seed_key(seed: str) -> bytes: ...
def games() -> list[bytes]: ...
def bot_searches(bot: str) -> bool: ...
def bot_version(bot: str) -> str: ...
def bot_name(bot: str, max_ms: int | None = None) -> str: ...
def random_playouts(game: str, setup: str, games: int, seed: int) -> tuple[int, int]:
    """How many turns were played, and how many decisions."""

def draw(view: bytes, names: list[str], coloured: bool) -> str: ...
def narrate(event: bytes, view: bytes, names: list[str]) -> str | None: ...
def cores() -> int:
    """How many cores this process may use, within its affinity and its cgroup's quota."""

def search_threads(pools: int = 1) -> int:
    """How many threads each of `pools` may search on: one for each core, or as many as keep all the
    pools' searches within half of the memory, and at least one."""

def laplacian_product(
    first: NDArray[Any], second: NDArray[Any], weights: NDArray[Any], vector: NDArray[Any]
) -> NDArray[Any]:
    """Multiplies a vector by the Laplacian of a graph, given as its edges' ends and weights."""

def struct_as_json(encoded: bytes) -> str:
    """Whole numbers become integers. It raises `ValueError`."""

@final
class JsonForm:
    """Converts one kind of message. `files` is a `FileDescriptorSet`. It raises `ValueError`."""

    def __new__(cls, files: bytes, message: str) -> Self: ...
    def read(self, json: str) -> bytes: ...
    def write(self, encoded: bytes) -> bytes: ...

@final
class Session:
    """The immutable state of a hosted game after one entry of its log. Methods raise `Refusal`."""

    def __new__(cls, id: str, entries: Sequence[Entry | NewEntry]) -> Self: ...
    def after(self, entries: Sequence[Entry | NewEntry]) -> Session: ...
    @property
    def id(self) -> str: ...
    @property
    def game(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def sequence(self) -> int: ...
    @property
    def stamp(self) -> int:
        """`sequence` in the high 32 bits, and the latest entry's `time_ms` in the low 32."""

    @property
    def updated_ms(self) -> int: ...
    def needs_upkeep(self, outages: Outages) -> bool:
        """Whether `Change.upkeep` must be applied before the session is shown, as after an
        outage."""

    @property
    def moves_made(self) -> int:
        """How many moves were ever made, including moves that were taken back."""

    @property
    def is_over(self) -> bool: ...
    @property
    def changed_info(self) -> bool:
        """Whether the latest entry changed the `Session` message beyond what every move does."""

    @property
    def turns(self) -> int:
        """A bit for each seat whose player the latest entry gave a new decision."""

    @property
    def deadline_ms(self) -> int | None: ...
    @property
    def has_instant_bot_to_move(self) -> bool: ...
    @property
    def has_searching_bot_to_move(self) -> bool: ...
    @property
    def has_players(self) -> bool:
        """Whether any seat is not played by a built-in bot."""

    @property
    def will_be_due(self) -> bool:
        """Whether a clock runs or a built-in bot is to move."""

    @property
    def own_bytes(self) -> int: ...
    @property
    def shared_bytes(self) -> tuple[int, int]:
        """An id that is equal for sessions that share their rules, and the memory of those
        rules."""

    @property
    def has_clock(self) -> bool: ...
    @property
    def options_bytes(self) -> int: ...
    @property
    def has_rematch(self) -> bool: ...
    @property
    def site(self) -> str | None:
        """The site that created the session, if a site key was used."""

    @property
    def is_managed(self) -> bool:
        """Whether a site created the session with player ids or labels."""

    def player(self, id: str) -> tuple[int, str] | None:
        """The player's seat and the salt of its token. The salt is empty if a bot took the seat."""

    def is_played_by(self, id: str) -> bool:
        """Whether the player with this id still has decisions to make in the game."""

    @property
    def is_record_withheld(self) -> bool: ...
    def site_fields(self) -> bytes:
        """The fields of the `Session` message that only its site is shown."""

    def row(
        self, entries: Sequence[Entry | NewEntry] = ..., before: Session | None = None
    ) -> SessionRow:
        """The row that stores this state, with the `entries` that led to it from state `before`."""

    def seat_of(self, token: str) -> int: ...
    def viewer_of(self, token: str) -> int | None:
        """The seat that the token holds, or None for a spectator, who gives no token."""

    def info(self) -> bytes:
        """The encoded `Session` message."""

    def catalogue(self) -> bytes: ...
    def record(self, with_notes: bool = False) -> str: ...
    def blocked(self, seat: int) -> bytes:
        """A `ListLegalMovesResponse` with only `blocked`."""

    def check_move(self, request: bytes, now_ms: int) -> bytes:
        """The encoded `CheckMoveResponse` for a legal move. An illegal move raises `Refusal`."""

    def response(self, recipient: Recipient, snapshot_ms: int | None = None) -> bytes:
        """A watcher's encoded response: the latest entry, or a snapshot as of `snapshot_ms`."""

    def snapshot(self, viewer: Recipient, now_ms: int) -> bytes:
        """A `GetViewResponse` with no seat."""

    def past_update(self, token: str, moves: int) -> bytes: ...
    def search(self, max_ms: int) -> Change | None:
        """Runs the search of a bot that is to move, and returns its move; None if no bot is to
        move."""

    def seat_for_hint(self, token: str) -> int:
        """The token's seat. Raises `Refusal` if that seat may not have a hint now."""

    def hint(self, token: str, bot: str) -> bytes: ...
    def rematch(self, claim: OwnerClaim, now_ms: int) -> NewSession: ...

@final
class NewSession:
    """A session that has been created but not stored yet, and the row that will store it."""

    session: Session
    row: SessionRow

@final
class SiteKey:
    """The API key of a games site or of an administrator, with the name of its site."""

    def __new__(cls, key: str, site: str, is_admin: bool) -> Self: ...
    @property
    def site(self) -> str: ...
    def reaches(self, site: str | None) -> bool:
        """Whether this key may act in the sessions that `site` created."""

    def seat_token(self, salt: str) -> str: ...

@final
class Credentials:
    """The secrets that go with one request. Pass the encoded `request` only if it has an id."""

    def __new__(
        cls, site_key: SiteKey | None = None, request: bytes | None = None, signing_key: bytes = ...
    ) -> Self: ...
    @property
    def digest(self) -> bytes | None:
        """The hash by which a retry of the request is recognised."""

    @property
    def new_token(self) -> str:
        """The token that the caller gets if the request issues one. A retry gets the same token."""

@final
class OwnerClaim:
    """The token and API key with which a caller asks to act as an owner."""

    def __new__(cls, token: str, site_key: SiteKey | None = None) -> Self: ...
    @property
    def token(self) -> str: ...
    @property
    def is_admin(self) -> bool: ...
    def check(self, owner_hash: str) -> None:
        """Raises `Refusal` unless the token has this hash, or the key is an admin key."""

    def check_first_entry(self, detail: str) -> None:
        """Checks the claim against a session's first log entry, even if later ones are damaged."""

@final
class NewEntry:
    """A log entry that the store is to write."""

    n: int
    time_ms: int
    kind: str
    seat: int | None
    detail: str
    request: bytes | None
    feed_change: bytes | None
    """The entry as an encoded `SessionChange` for the feed, if the session has a site."""

@final
class SessionRow:
    """The new values of a session's row in the store, and the log entries that led to them."""

    id: str
    game: str
    private: bool
    site: str | None
    sequence: int
    updated_ms: int
    status: str
    due_ms: int | None
    """When any replica should look at the session, to enforce a deadline or to move for a bot."""
    deadline_ms: int | None
    to_move: int
    """A bit mask of the seats that must decide."""
    listing: bytes | None
    """The encoded `Session` message for lists, or None if the stored message is still right."""
    site_fields: bytes | None
    """The encoded player ids and labels, or None if they are unchanged or the session has none."""
    tags: dict[str, int] | None
    """The index keys of `site_fields`. A player's tag maps to its seat's bit, and a label's to
    0."""
    entries: tuple[NewEntry, ...]
    previous_n: int
    """The number of the entry with which the stored log must end for `entries` to be appended."""
    previous_ms: int
    """The time that entry `previous_n` must have in the stored log."""

@final
class Outages:
    def __new__(cls, stored: Sequence[Outage]) -> Self: ...

@final
class Recipient:
    """The viewer that an update is encoded for. `omit` says whether to leave out the view, the
    legal moves and the events. `follow_id` is set for a viewer on a `Multiplex` stream."""

    def __new__(
        cls,
        seat: int | None,
        with_observation: bool = False,
        omit: tuple[bool, bool, bool] | None = None,
        follow_id: int | None = None,
    ) -> Self: ...

@final
class Change:
    """An operation on a session, such as a move or a join, that waits for the next batch."""

    @staticmethod
    def arrive(id: str, token: str, name: str) -> Change: ...
    @staticmethod
    def add_token(id: str, token: str, salt: str) -> Change: ...
    @staticmethod
    def note_rematch(id: str, rematch_id: str) -> Change: ...
    @staticmethod
    def upkeep(id: str) -> Change:
        """A change that only compensates for outages and acts for seats whose time has run out."""

    @staticmethod
    def abandon(id: str, idle_before_ms: int) -> Change: ...
    @staticmethod
    def erase(id: str, player_id: str) -> Change:
        """Takes a site's player out of the session, so that no later state names the player."""

    @staticmethod
    def release_record(id: str) -> Change: ...
    @staticmethod
    def count_hint(id: str, token: str) -> Change: ...
    @staticmethod
    def instant_bots(id: str) -> Change: ...
    @property
    def session_id(self) -> str: ...
    # The members below exist only for a change that is a player's move.
    @property
    def number(self) -> int:
        """The move's position in its batch or stream."""

    @property
    def decision(self) -> int | None: ...
    def for_open_decision(self, session: Session) -> Change:
        """A copy of the move that is valid only for the seat's present decision."""

    def answer(self, after: Session) -> bytes: ...

ENTRY_KINDS: Final[list[str]]
SECONDS_FOR_NETWORK_FAULTS: Final[float]
FAULT_CAUSES: Final[list[str]]
MAX_BATCH_ITEMS: Final[int]

def wordings() -> list[tuple[str, list[tuple[str, str, dict[str, str]]]]]:
    """Every cause's code and English text, grouped by the game or the part that gives the cause."""

def requested_tags(site: str, request: bytes) -> list[list[str]]:
    """The `SiteFilter.tags` for the player and the labels in an encoded `ListSessionsRequest`."""

def tags_of_player(site: str, player_id: str) -> tuple[str, str]:
    """The tags of the sessions in which the player has a seat, and of those that anybody left."""

def mentions(entries: Sequence[Entry], player_id: str) -> tuple[list[str], list[tuple[int, str]]]:
    """The player's name in each entry that is about the player. Also the numbers and new details
    of the entries to rewrite, so that they no longer name the player in a seat that was left."""

def check_texts(
    *, queue: str | None = None, player_id: str | None = None, name: str | None = None
) -> None: ...
def token_hash(token: str) -> str: ...
def create_session(
    request: bytes, credentials: Credentials, max_bot_ms: int, now_ms: int, queue: str = ""
) -> NewSession: ...
def read_change(name: str, request: bytes, credentials: Credentials, max_bot_ms: int) -> Change:
    """Reads an encoded request about seats or proposals. `name` is the name of its message."""

def check_session_id(id: str) -> None: ...
def is_repeatable(request_id: str) -> bool: ...
def read_move(request: bytes, now_ms: int) -> Change: ...
def read_batch(
    request: bytes, first_number: int, now_ms: int
) -> tuple[list[Change | Refusal], list[bytes], list[int]]:
    """The moves, encoded follows and unfollows of a `BatchMakeMoves` or `Multiplex` request."""

def apply_changes(
    sessions: list[Session], changes: list[list[tuple[Change, Any]]], outages: Outages, now_ms: int
) -> tuple[list[SessionRow], list[list[Session]], list[list[bytes | Session | int | Exception]]]:
    """Applies each session's list of changes. Returns the rows to store, each session's state after
    each of its new entries, and each session's results in the order of its changes."""

def pack(parts: list[bytes | tuple[Recipient, Session]], enough_bytes: int) -> tuple[bytes, int]:
    """Encodes parts into one response until it has `enough_bytes`. Also returns how many it
    took."""
