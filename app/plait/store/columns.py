"""Column types and defaults that behave alike on SQLite and PostgreSQL."""

import secrets
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import JSON, DateTime, Dialect, MetaData, TypeDecorator
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

Json = dict[str, Any]

metadata = MetaData()


class Table(SQLModel, registry=registry(metadata=metadata)):
    """Has its own registry, so that a project's SQLModel tables never mix with Plait's."""

    # A turn makes a dozen rows. SQLModel's own methods set each value twice, and inspect the
    # signature of each default factory at every use.
    __setattr__ = object.__setattr__  # type: ignore[assignment]

    def __init__(self, **values: Any) -> None:
        missing = {name: make() for name, make in _factories(type(self)) if name not in values}
        super().__init__(**values, **missing)


@cache
def _factories(table: type[Table]) -> list[tuple[str, Any]]:
    fields = table.model_fields.items()
    return [(name, field.default_factory) for name, field in fields if field.default_factory]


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
