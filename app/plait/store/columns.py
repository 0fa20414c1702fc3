"""Column types and defaults that behave alike on SQLite and PostgreSQL."""

import secrets
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, DateTime, Dialect, MetaData, TypeDecorator
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

Json = dict[str, Any]

metadata = MetaData()


class Table(SQLModel, registry=registry(metadata=metadata)):
    """Has its own registry, so that a project's SQLModel tables never mix with Plait's."""


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite forgets time zones, so moments go in and come out as UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return secrets.token_hex(10)


def moment(*, index: bool = False) -> Any:
    return Field(default_factory=now, sa_type=UtcDateTime, index=index)


def optional_moment(*, index: bool = False) -> Any:
    return Field(default=None, sa_type=UtcDateTime, index=index)


def json_object() -> Any:
    """Assign a new value to change it: edits in place are not noticed."""
    return Field(default_factory=dict, sa_type=JSON)


def json_list() -> Any:
    return Field(default_factory=list, sa_type=JSON)
