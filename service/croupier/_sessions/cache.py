"""The latest state of each session that this process has used. Any cached state may be stale."""

from collections import Counter, OrderedDict

from croupier._core import Session


class SessionCache:
    """An LRU cache of sessions' states, limited both by count and by estimated memory."""

    def __init__(self, most_sessions: int, most_bytes: int) -> None:
        self._most_sessions = most_sessions
        self._most_bytes = most_bytes
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._sharers: Counter[int] = Counter()
        """How many cached sessions share each set of rules. A set's bytes are counted once."""
        self.bytes = 0
        self.get = self._sessions.get

    def keep(self, session: Session) -> Session:
        """Caches a state unless a later one is cached, and returns the later of the two."""
        sessions, session_id = self._sessions, session.id
        known = sessions.get(session_id)
        if known is None:
            self._count_rules(session, 1)
        else:
            sessions.move_to_end(session_id)
            if known.sequence >= session.sequence:
                return known
            self.bytes -= known.own_bytes
        sessions[session_id] = session
        self.bytes += session.own_bytes
        while self.bytes > self._most_bytes or len(sessions) > self._most_sessions:
            self.forget(next(iter(sessions)))
        return session

    def forget(self, session_id: str) -> None:
        if session := self._sessions.pop(session_id, None):
            self.bytes -= session.own_bytes
            self._count_rules(session, -1)

    def _count_rules(self, session: Session, change: int) -> None:
        rules, size = session.shared_bytes
        was_held = rules in self._sharers
        self._sharers[rules] += change
        if not self._sharers[rules]:
            del self._sharers[rules]
        self.bytes += size * ((rules in self._sharers) - was_held)
