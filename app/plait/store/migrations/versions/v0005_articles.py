"""The vectors of article passages."""

import sqlalchemy as sa
from alembic import op
from pgvector.sqlalchemy import VECTOR

from plait.errors import PlaitError

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        try:
            op.execute("CREATE EXTENSION IF NOT EXISTS vector")
        except (sa.exc.NotSupportedError, sa.exc.ProgrammingError) as error:
            raise PlaitError(
                "Plait needs PostgreSQL's pgvector extension. Install it, and have a superuser "
                "run `CREATE EXTENSION vector` in this database."
            ) from error
    op.create_table(
        "passagevector",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("vector", sa.LargeBinary().with_variant(VECTOR(), "postgresql"), nullable=False),
    )
