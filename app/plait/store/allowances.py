"""Counted limits, kept in the database so that they hold across restarts and replicas."""

from datetime import datetime, timedelta

from sqlalchemy import case, delete, literal, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Field, Session, col

from plait.errors import RateLimited
from plait.store.columns import Table, UtcDateTime, moment, now


class Allowance(Table, table=True):
    key: str = Field(primary_key=True)
    used: int
    resets_at: datetime = moment(index=True)


def spend(session: Session, key: str, *, limit: int, seconds: float, refusal: str) -> None:
    """Counts one use in a window that starts at the first; past `limit`, raises `RateLimited`."""
    dialect = postgresql if session.get_bind().dialect.name == "postgresql" else sqlite
    start = now()
    end = start + timedelta(seconds=seconds)
    used, resets_at = col(Allowance.used), col(Allowance.resets_at)
    lapsed = resets_at <= start
    statement = (
        dialect.insert(Allowance)
        .values(key=key, used=1, resets_at=end)
        .on_conflict_do_update(
            index_elements=["key"],
            set_={
                "used": case((lapsed, 1), else_=used + 1),
                "resets_at": case((lapsed, literal(end, UtcDateTime)), else_=resets_at),
            },
        )
        .returning(used, resets_at)
    )
    count, until = session.connection().execute(statement).one()
    if count > limit:
        raise RateLimited(refusal, retry_after=(until - start).total_seconds())


def give_back(session: Session, key: str) -> None:
    """Undoes one `spend`, for limits that count only failures."""
    used = col(Allowance.used)
    session.exec(update(Allowance).where(col(Allowance.key) == key, used > 0).values(used=used - 1))


def forget_lapsed(session: Session) -> None:
    session.exec(delete(Allowance).where(col(Allowance.resets_at) <= now()))
