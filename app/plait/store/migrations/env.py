"""Run by Alembic, inside the transaction that `schema.upgrade` was given."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    version_table="plait_schema_version",
    render_as_batch=True,
)
context.run_migrations()
