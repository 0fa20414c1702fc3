"""Brings a database to the current schema."""

import importlib
import pkgutil
import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Table

from plait.errors import PlaitError
from plait.store.columns import metadata

MIGRATION_LOCK = 0x706C616974
_alembic = threading.Lock()
"""Alembic keeps its connection in a global, and scratch databases may be opened side by side."""


def upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Replicas that start together migrate once.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", location.replace("%", "%%"))
    try:
        with _alembic:
            command.upgrade(config, "head")
    except CommandError as error:
        raise PlaitError(
            f"This database was written by a newer Plait; upgrade Plait to open it. ({error})"
        ) from error


def all_tables() -> list[Table]:
    """Each after those that it refers to."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)], "plait.store."):
        importlib.import_module(module.name)
    return metadata.sorted_tables
