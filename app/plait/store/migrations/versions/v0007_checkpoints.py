"""Which runs still have checkpoints."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    column = sa.Column("has_checkpoints", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("run", column)
    op.create_index("ix_run_has_checkpoints", "run", ["has_checkpoints"])
