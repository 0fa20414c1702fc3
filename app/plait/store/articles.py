"""The vectors of article passages, shared by every release and replica."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pgvector.sqlalchemy import VECTOR
from sqlalchemy import Dialect, LargeBinary, TypeDecorator
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, Session, col, select

from plait.store.columns import Table

Vector = NDArray[np.float32]

DIGESTS_A_QUERY = 500


class VectorColumn(TypeDecorator[Vector]):
    """pgvector's type on PostgreSQL, and little-endian floats on SQLite."""

    impl = LargeBinary
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(VECTOR() if dialect.name == "postgresql" else LargeBinary())

    def process_bind_param(self, value: Vector | None, dialect: Dialect) -> Any:
        return value if dialect.name == "postgresql" else np.asarray(value, "<f4").tobytes()

    def process_result_value(self, value: Any, dialect: Dialect) -> Vector:
        if isinstance(value, bytes):
            return np.frombuffer(value, "<f4")
        return np.asarray(value, np.float32)


class PassageVector(Table, table=True):
    digest: str = Field(primary_key=True)
    """Of the encoder and the passage's words together."""
    vector: Any = Field(sa_type=VectorColumn, nullable=False)


def find_vectors(session: Session, digests: Sequence[str]) -> dict[str, Vector]:
    found: dict[str, Vector] = {}
    for start in range(0, len(digests), DIGESTS_A_QUERY):
        wanted = col(PassageVector.digest).in_(digests[start : start + DIGESTS_A_QUERY])
        query = select(PassageVector.digest, PassageVector.vector).where(wanted)
        found.update(session.exec(query).all())
    return found


def add_vectors(session: Session, vectors: Mapping[str, Vector]) -> None:
    """Another replica may be storing the same ones; a fixed order avoids a deadlock with it."""
    insert = postgresql.insert if session.get_bind().dialect.name == "postgresql" else sqlite.insert
    rows = [{"digest": digest, "vector": vectors[digest]} for digest in sorted(vectors)]
    session.connection().execute(insert(PassageVector).on_conflict_do_nothing(), rows)
