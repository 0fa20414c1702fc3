"""The draft, saved tests, previews, playground chats, and the digests that insights read."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    _editing()
    _trying()
    _digests()
    _misses()


def _owner(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def _editing() -> None:
    op.create_table(
        "draft_edit",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("base", sa.String, nullable=False),
        sa.Column("file", sa.String),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("stamp", sa.String, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_table(
        "saved_test",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("script", sa.JSON, nullable=False),
        sa.Column("quoted_customer_id", sa.String),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_table(
        "file_report",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("problems", sa.JSON, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )


def _trying() -> None:
    op.create_table(
        "preview",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("verdicts", sa.JSON, nullable=False),
        sa.Column("totals", sa.JSON, nullable=False),
        sa.Column("problem", sa.String),
        sa.Column("updated_at", MOMENT, nullable=False),
    )
    op.create_table(
        "preview_turn",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "preview_id", sa.String, sa.ForeignKey("preview.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column(
            "conversation_id",
            sa.String,
            sa.ForeignKey("conversation.id", ondelete="CASCADE"),
            index=True,
        ),
        sa.Column("test", sa.String),
        sa.Column("change", sa.JSON, nullable=False),
    )
    op.create_table(
        "playground_chat",
        _owner("staff_id", "staff.id"),
        sa.Column("customer_id", sa.String),
        sa.Column("verified", sa.Boolean, nullable=False),
        sa.Column("draft", sa.String, nullable=False),
        sa.Column("exchanges", sa.JSON, nullable=False),
        sa.Column("stamp", sa.String, nullable=False),
    )


def _digests() -> None:
    op.create_table(
        "conversation_digest",
        _owner("conversation_id", "conversation.id"),
        sa.Column("customer_id", sa.String, nullable=False),
        sa.Column("release_id", sa.Integer),
        sa.Column("hour", sa.Integer, nullable=False, index=True),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("unfinished", sa.Integer, nullable=False),
        sa.Column("handover", sa.String),
        sa.Column("started_at", MOMENT, nullable=False, index=True),
        sa.Column("as_of", MOMENT, nullable=False, index=True),
    )
    op.create_table(
        "request_digest",
        _owner("conversation_id", "conversation.id"),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("topic", sa.String, nullable=False, index=True),
        sa.Column("hour", sa.Integer, nullable=False, index=True),
        sa.Column("asked", sa.Boolean, nullable=False),
        sa.Column("step", sa.String),
        sa.Column("ending", sa.String),
        sa.Column("succeeded", sa.Boolean, nullable=False),
        sa.Column("trace_id", sa.String, nullable=False),
        sa.Column("touched_at", MOMENT, nullable=False),
    )
    op.create_table(
        "conversation_words",
        _owner("conversation_id", "conversation.id"),
        sa.Column("opening", sa.String, nullable=False),
        sa.Column("words", sa.String, nullable=False),
    )


def _misses() -> None:
    op.create_table(
        "dismissed_miss",
        _owner("trace_id", "trace.id"),
        sa.Column("position", sa.Integer, primary_key=True),
    )
    for name, columns, where in (
        ("ix_trace_missed", ["created_at"], sa.text("missed")),
        (
            "ix_trace_rated",
            ["created_at", "rating", "id", "conversation_id"],
            sa.text("rating IS NOT NULL"),
        ),
    ):
        op.create_index(name, "trace", columns, sqlite_where=where, postgresql_where=where)
