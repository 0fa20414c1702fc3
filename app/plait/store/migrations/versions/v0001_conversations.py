"""Conversations, their events and traces, and counted allowances."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

MOMENT = sa.DateTime(timezone=True)
CONVERSATION = "conversation.id"


def upgrade() -> None:
    op.create_table(
        "conversation",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, nullable=False, index=True),
        sa.Column("title", sa.String),
        sa.Column("release_id", sa.Integer),
        sa.Column("pinned", sa.Boolean, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("identity", sa.JSON, nullable=False),
        sa.Column("verified_until", MOMENT),
        sa.Column("next_offset", sa.Integer, nullable=False),
        sa.Column("answered_offset", sa.Integer, nullable=False),
        sa.Column("turns_requested", sa.Integer, nullable=False),
        sa.Column("turns_served", sa.Integer, nullable=False),
        sa.Column("due_since", MOMENT, index=True),
        sa.Column("handover_reason", sa.String),
        sa.Column("handover_at", MOMENT, index=True),
        sa.Column("staff_id", sa.String),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False, index=True),
    )
    op.create_table(
        "event",
        sa.Column(
            "conversation_id",
            sa.String,
            sa.ForeignKey(CONVERSATION, ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("offset", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("message_id", sa.String),
        sa.Column("trace_id", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("evidence", sa.JSON, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.UniqueConstraint("conversation_id", "message_id", name="uq_event_message"),
    )
    op.create_table(
        "trace",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "conversation_id",
            sa.String,
            sa.ForeignKey(CONVERSATION, ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("release_id", sa.Integer),
        sa.Column("missed", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False, index=True),
    )
    op.create_table(
        "allowance",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("resets_at", MOMENT, nullable=False, index=True),
    )
