"""Runs and their audit records."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "run",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "conversation_id",
            sa.String,
            sa.ForeignKey("conversation.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("customer_id", sa.String),
        sa.Column("workflow", sa.String, nullable=False, index=True),
        sa.Column("graph_version", sa.String, nullable=False),
        sa.Column("graph_shape", sa.String, nullable=False),
        sa.Column("arguments", sa.JSON, nullable=False),
        sa.Column("context", sa.JSON, nullable=False),
        sa.Column("status", sa.String, nullable=False, index=True),
        sa.Column("outcome", sa.String),
        sa.Column("result", sa.JSON, nullable=False),
        sa.Column("message", sa.String),
        sa.Column("progress", sa.String),
        sa.Column("reference", sa.String),
        sa.Column("problem", sa.String),
        sa.Column("path", sa.JSON, nullable=False),
        sa.Column("pause", sa.JSON),
        sa.Column("wake_at", MOMENT, index=True),
        sa.Column("grants", sa.JSON, nullable=False),
        sa.Column("writes", sa.JSON, nullable=False),
        sa.Column("responses", sa.JSON, nullable=False),
        sa.Column("compensations", sa.JSON, nullable=False),
        sa.Column("ending", sa.JSON),
        sa.Column("thread", sa.Integer, nullable=False),
        sa.Column("leg", sa.Integer, nullable=False),
        sa.Column("worker", sa.String),
        sa.Column("stalls", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("reported_version", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False, index=True),
        sa.Column("updated_at", MOMENT, nullable=False),
    )
    op.create_table(
        "run_entry",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "run_id",
            sa.String,
            sa.ForeignKey("run.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
