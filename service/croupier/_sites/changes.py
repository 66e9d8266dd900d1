"""Turns the rows of a site's feed into messages, and filters them by kind and label."""

from collections.abc import Mapping
from typing import NamedTuple

from croupier._sessions.feeds import FeedCursor
from croupier._store.rows import FeedRow
from croupier.v1.session_pb2 import Session
from croupier.v1.site_service_pb2 import CHANGE_KIND_DELETED, SessionChange


def encoded_change(row: FeedRow) -> bytes:
    """The row's `SessionChange`, with its cursor."""
    own = SessionChange(cursor=str(FeedCursor.at(row)))
    if row.change is None:
        own.MergeFrom(
            SessionChange(session=Session(id=row.session_id), kinds=[CHANGE_KIND_DELETED])
        )
    return (row.change or b"") + own.SerializeToString()


class ChangeFilter(NamedTuple):
    """The changes that a reader wants: those with any of the kinds and all of the labels."""

    kinds: frozenset[int]
    labels: Mapping[str, str]

    def passes(self, row: FeedRow) -> bool:
        if not (self.kinds or self.labels):
            return True
        if row.change is None:  # The labels went with the session.
            return not self.kinds or CHANGE_KIND_DELETED in self.kinds
        change = SessionChange.FromString(row.change)
        if self.kinds and self.kinds.isdisjoint(change.kinds):
            return False
        labels = change.session.labels
        return all(labels.get(name) == value for name, value in self.labels.items())
