import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import NamedTuple

from croupier._library.errors import OutOfTurn
from croupier.client._connection import Connection
from croupier.client._errors import ServiceError, refusal_error
from croupier.client._manners import Manner, propose
from croupier.client._turn import SessionTurn, Turn, options_text
from croupier.client._values import AnyMove, Hint, LegalMove, write_move
from croupier.client._watch import watch
from croupier.v1 import game_pb2
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.manners_pb2 import Offer
from croupier.v1.session_pb2 import Event, Session, Update

_LAG_SECONDS = 6.0
"""How far a watch may lag. A replica that misses a notification polls the store every 5 s."""

_Moves = Sequence[game_pb2.LegalMove]


class _LastAcknowledgement(NamedTuple):
    """The seat's decision number and the log's sequence number after the last `play`, and when
    the server acknowledged that move."""

    decision: int = -1
    sequence: int = -1
    at: float = 0.0


class AsyncSeat:
    """A seat that this client holds. Keep `session_id` and `token` to take it up again."""

    def __init__(self, connection: Connection, session_id: str, number: int, token: str) -> None:
        self._connection = connection
        self.session_id = session_id
        self.number = number
        self.token = token
        # The number of the decision that the caller last saw. `play` sends this number, so that
        # the server never applies the move to a later decision.
        self._shown: int | None = None
        # The legal moves of the decision last shown, if that decision came from `turns`.
        self._turn_moves: _Moves | None = None
        self._reached = _LastAcknowledgement()
        self._has_lost_steps = False

    async def view(self, move_count: int | None = None) -> game_pb2.View:
        """What the seat sees now, or saw after that many moves of the game."""
        request = pb.GetViewRequest(
            session_id=self.session_id, token=self.token, move_count=move_count
        )
        return (await self._connection.call(request, pb.GetViewResponse)).update.view

    async def legal_moves(self) -> list[LegalMove]:
        """The seat's legal moves; an empty list while it has nothing to decide."""
        request = pb.ListLegalMovesRequest(session_id=self.session_id, token=self.token)
        response = await self._connection.call(request, pb.ListLegalMovesResponse)
        if self._turn_moves is None:
            self._shown = response.decision if response.legal_moves else None
        elif response.legal_moves:
            self._shown, self._turn_moves = response.decision, response.legal_moves
        return [LegalMove(move) for move in response.legal_moves]

    async def blocked_moves(self) -> list[game_pb2.BlockedMove]:
        """What the seat cannot buy or build at this decision, each with its `cause`."""
        request = pb.ListLegalMovesRequest(
            session_id=self.session_id, token=self.token, with_blocked=True
        )
        return list((await self._connection.call(request, pb.ListLegalMovesResponse)).blocked)

    async def check(self, move: AnyMove) -> LegalMove | None:
        """Raises as `play` would, but makes no move. Gives the move as it is listed, with its
        cost; None for withdrawing and giving up."""
        request = pb.CheckMoveRequest(session_id=self.session_id, token=self.token)
        write_move(request, move)
        response = await self._connection.call(request, pb.CheckMoveResponse)
        if response.HasField("refusal"):
            raise refusal_error(response.refusal)
        return LegalMove(response.move) if response.HasField("move") else None

    async def hint(self) -> Hint:
        request = pb.GetHintRequest(session_id=self.session_id, token=self.token)
        hint = (await self._connection.call(request, pb.GetHintResponse)).hint
        return Hint(LegalMove(hint.move), hint.reason, hint.cause)

    async def play(self, move: AnyMove) -> Update:
        """Makes a move, and returns once it is stored. A refusal raises `croupier.IllegalMove`.

        If a turn from `turns` is gone by then, as after a pause or a takeback, no move is made. The
        update is then a snapshot, which has no events, and `turns` gives the seat's next turn.
        """
        shown, listed = self._shown, self._turn_moves
        request = pb.MakeMoveRequest(session_id=self.session_id, token=self.token, decision=shown)
        write_move(request, move)
        try:
            update = (await self._connection.call(request, pb.MakeMoveResponse)).update
        except ServiceError as refusal:
            if shown is None or listed is None or not await self._was_overtaken(refusal, listed):
                if isinstance(refusal, OutOfTurn):
                    self._forget_decision()
                raise
            update = await self._snapshot()
            view = update.view
            # A pause, a takeback or a timeout raises the seat's decision number. A number that has
            # not risen means that the store has lost log entries.
            self._has_lost_steps = view.decision < shown + (self.number in view.to_move)
        # Another task may have taken the next turn meanwhile.
        if self._shown == shown:
            self._forget_decision()
        self._reached = _LastAcknowledgement(
            update.view.decision, update.sequence, time.monotonic()
        )
        return update

    async def _was_overtaken(self, refusal: ServiceError, listed: _Moves) -> bool:
        """Whether the move was refused because its turn had ended, not because it was wrong."""
        if refusal.reason != "ILLEGAL_MOVE":
            return isinstance(refusal, OutOfTurn) or refusal.cause.code == "not_started"
        # After the store loses log entries, the same decision number can mean another position.
        request = pb.ListLegalMovesRequest(session_id=self.session_id, token=self.token)
        now = await self._connection.call(request, pb.ListLegalMovesResponse)
        return [move.text for move in now.legal_moves] != [move.text for move in listed]

    async def _snapshot(self) -> Update:
        request = pb.GetViewRequest(session_id=self.session_id, token=self.token)
        return (await self._connection.call(request, pb.GetViewResponse)).update

    def _forget_decision(self) -> None:
        self._shown = self._turn_moves = None

    async def withdraw(self) -> Update:
        """Takes back a secret choice that has not been revealed."""
        self._forget_decision()
        return await self.play("withdraw")

    async def resign(self) -> Update:
        self._forget_decision()
        return await self.play("resign")

    async def leave(self) -> None:
        """Gives up the seat, which someone else may then take unless it has seen hidden cards."""
        request = pb.LeaveSessionRequest(session_id=self.session_id, token=self.token)
        await self._connection.call(request, pb.LeaveSessionResponse)

    async def propose(
        self, manner: Manner, *, seat: int | None = None, seconds: float | None = None
    ) -> Session:
        """Asks the other players for a pause, a takeback or the like. Until they agree, the
        request is the session's `offer`. `seat`, by default this seat, is the one that gains the
        `seconds` or has its turn taken back."""
        return await propose(self._connection, self.session_id, self.token, manner, seat, seconds)

    async def answer(self, offer: Offer, agree: bool = True) -> Session:
        """Agrees to the session's `offer`, or declines it."""
        request = pb.AnswerOfferRequest(
            session_id=self.session_id, token=self.token, number=offer.number, agree=agree
        )
        return (await self._connection.call(request, pb.AnswerOfferResponse)).session

    async def rematch(self) -> Session:
        """Creates or finds the same players' next game. Join with `client.join(id, token=...)`."""
        request = pb.RematchRequest(session_id=self.session_id, token=self.token)
        return (await self._connection.call(request, pb.RematchResponse)).session

    def watch(
        self, after: int | None = None, *, until_rematch: bool = False
    ) -> AsyncGenerator[Update]:
        """Yields the seat's updates until the game ends, or with `until_rematch` until a rematch
        exists. They start with a snapshot, or with every update since sequence number `after`."""
        return watch(
            self._connection, self.session_id, self.token, after, until_rematch=until_rematch
        )

    async def turns(self, with_observation: bool = False) -> AsyncGenerator[Turn]:
        """Waits for each decision of this seat, until the game ends. Answer with `play`."""
        offered = watched = sequence = -1
        options = ""
        events: list[Event] = []

        def forget_turns() -> None:
            nonlocal offered
            offered, self._reached, self._has_lost_steps = -1, _LastAcknowledgement(), False

        def lacks_known_step() -> bool:
            """Whether the watch still lacks an acknowledged move. A database failover can lose
            a move before the watched replica has read it."""
            reached = self._reached
            is_behind = watched < reached.decision or sequence < reached.sequence
            return is_behind and time.monotonic() - reached.at > _LAG_SECONDS

        seat = (self._connection, self.session_id, self.token)
        while True:
            updates = watch(*seat, None, with_observation, forget_turns, lacks_known_step)
            async with aclosing(updates):
                async for update in updates:
                    if update.HasField("session"):
                        options = options_text(update.session.options)
                    events += update.events
                    view, watched, sequence = update.view, update.view.decision, update.sequence
                    # Several updates show the same decision, and `play` may be past it already.
                    is_new = view.decision > offered and view.decision >= self._reached.decision
                    if update.legal_moves and is_new and self.number not in view.conceded:
                        self._shown = offered = view.decision
                        self._turn_moves, self._has_lost_steps = update.legal_moves, False
                        yield SessionTurn(update, self.token, options, events)
                        events = []
                    if self._has_lost_steps:
                        break
                else:
                    self._forget_decision()
                    return
            forget_turns()

    def __repr__(self) -> str:
        return f"<seat {self.number} of session {self.session_id}>"
