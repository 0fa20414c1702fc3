"""Releases, their texts, what is live, experiments, and what the project's files last held."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

MOMENT = sa.DateTime(timezone=True)
RELEASE = "playbook_release.id"


def upgrade() -> None:
    op.create_table(
        "source_text",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
    )
    op.create_table(
        "playbook_release",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("based_on", sa.Integer, sa.ForeignKey(RELEASE)),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("override_reason", sa.String),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_table(
        "release_file",
        sa.Column("release_id", sa.Integer, sa.ForeignKey(RELEASE), primary_key=True),
        sa.Column("path", sa.String, primary_key=True),
        sa.Column(
            "digest", sa.String, sa.ForeignKey("source_text.digest"), nullable=False, index=True
        ),
    )
    op.create_table(
        "rollout",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("release_id", sa.Integer, sa.ForeignKey(RELEASE), nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_table(
        "experiment",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("control_id", sa.Integer, sa.ForeignKey(RELEASE), nullable=False),
        sa.Column("candidate_id", sa.Integer, sa.ForeignKey(RELEASE), nullable=False),
        sa.Column("share", sa.Float, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("started_at", MOMENT, nullable=False),
        sa.Column("ended_at", MOMENT),
        sa.Column("winner_id", sa.Integer, sa.ForeignKey(RELEASE)),
    )
    op.create_table(
        "file_snapshot",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False, index=True),
        sa.Column("digests", sa.JSON, nullable=False),
        sa.Column("pulled", sa.Boolean, nullable=False),
    )
