"""Finding past conversations, and the turns that went badly."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Index, text
from sqlmodel import Field, Session, col, select

from plait.store.columns import Table
from plait.store.conversations import Conversation, Event, Kind, Source
from plait.store.digests import ConversationDigest, ConversationWords, RequestDigest, traces_of
from plait.store.insights import rated_since
from plait.store.releases import lock_releases
from plait.store.traces import Trace

Only = Literal["", "missed", "handed_over", "disliked", "unfinished"]

_MISSED = text("missed")
Index("ix_trace_missed", col(Trace.created_at), sqlite_where=_MISSED, postgresql_where=_MISSED)


class DismissedMiss(Table, table=True):
    __tablename__ = "dismissed_miss"

    trace_id: str = Field(primary_key=True, foreign_key="trace.id", ondelete="CASCADE")
    position: int = Field(primary_key=True)


@dataclass(frozen=True)
class Logged:
    digest: ConversationDigest
    opening: str
    topics: list[str]


@dataclass(frozen=True)
class Past:
    conversation: Conversation
    traces: list[Trace]
    visitor_until: int
    """The offset of the message with which a visitor proved who they were, or -1."""


def search_log(
    session: Session, words: str, only: Only, topic: str, skip: int, limit: int
) -> list[Logged]:
    digest, id = ConversationDigest, col(ConversationDigest.conversation_id)
    query = select(digest, ConversationWords.opening).where(digest.turns > 0)
    query = query.join(ConversationWords, col(ConversationWords.conversation_id) == id)
    for word in words.casefold().split():
        query = query.where(col(ConversationWords.words).contains(word, autoescape=True))
    if topic:
        about = select(RequestDigest.conversation_id).where(RequestDigest.topic == topic)
        query = query.where(id.in_(about))
    if only:
        disliked = select(Trace.conversation_id).where(
            col(Trace.rating).is_not(None), Trace.rating == -1
        )
        filters = {
            "missed": col(digest.misses) > 0,
            "handed_over": col(digest.handover).is_not(None),
            "disliked": id.in_(disliked),
            "unfinished": col(digest.unfinished) > 0,
        }
        query = query.where(filters[only])
    page = list(session.exec(query.order_by(col(digest.as_of).desc()).offset(skip).limit(limit)))
    topics = _topics(session, [row.conversation_id for row, _ in page])
    return [Logged(row, opening, topics.get(row.conversation_id, [])) for row, opening in page]


def _topics(session: Session, ids: Collection[str]) -> dict[str, list[str]]:
    query = select(RequestDigest).where(
        col(RequestDigest.conversation_id).in_(ids), col(RequestDigest.asked)
    )
    topics: dict[str, dict[str, None]] = {}
    for request in session.exec(query.order_by(col(RequestDigest.position))):
        topics.setdefault(request.conversation_id, {})[request.topic] = None
    return {id: list(found) for id, found in topics.items()}


def recent_conversation_ids(session: Session, turns: int) -> list[str]:
    """Those of the latest turns, latest first."""
    query = select(Trace.conversation_id).order_by(col(Trace.created_at).desc()).limit(turns)
    return list(dict.fromkeys(session.exec(query)))


def read_past(session: Session, ids: Collection[str]) -> list[Past]:
    traces = traces_of(session, ids)
    messages = select(Event.conversation_id, Event.offset, Event.evidence).where(
        col(Event.conversation_id).in_(ids), Event.source == Source.CUSTOMER
    )
    proved = {id: offset for id, offset, evidence in session.exec(messages) if "was" in evidence}
    found = (session.get(Conversation, id) for id in ids)
    return [Past(it, traces[it.id], proved.get(it.id, -1)) for it in found if it]


def recent_traces(session: Session, limit: int) -> list[Trace]:
    return list(session.exec(select(Trace).order_by(col(Trace.created_at).desc()).limit(limit)))


def unhappy_turns(session: Session, since: datetime, limit: int) -> list[Trace]:
    """The latest that had no answer, and the latest whose answer got a thumb down."""
    latest = select(Trace).order_by(col(Trace.created_at).desc()).limit(limit)
    missed = session.exec(latest.where(_MISSED, Trace.created_at >= since)).all()
    disliked = session.exec(latest.where(rated_since(since), Trace.rating == -1)).all()
    return list({trace.id: trace for trace in (*missed, *disliked)}.values())


def staff_replies(session: Session, conversation_ids: Collection[str]) -> dict[str, list[Event]]:
    """Return what staff wrote to the customer in each conversation, oldest first."""
    query = select(Event).where(
        col(Event.conversation_id).in_(conversation_ids),
        Event.source == Source.STAFF,
        Event.kind == Kind.MESSAGE,
        col(Event.public),
    )
    replies: dict[str, list[Event]] = {id: [] for id in conversation_ids}
    for event in session.exec(query.order_by(col(Event.offset))):
        replies[event.conversation_id].append(event)
    return replies


def find_traces(session: Session, ids: Collection[str]) -> list[Trace]:
    return list(session.exec(select(Trace).where(col(Trace.id).in_(ids))))


def dismissed_among(session: Session, trace_ids: Collection[str]) -> set[tuple[str, int]]:
    query = select(DismissedMiss).where(col(DismissedMiss.trace_id).in_(trace_ids))
    return {(miss.trace_id, miss.position) for miss in session.exec(query)}


def dismiss(session: Session, misses: Collection[tuple[str, int]]) -> None:
    lock_releases(session)
    new = set(misses) - dismissed_among(session, [id for id, _ in misses])
    session.add_all(DismissedMiss(trace_id=id, position=position) for id, position in new)
