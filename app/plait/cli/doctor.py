"""`plait doctor`: tries what serving needs, and changes no stored data."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from difflib import get_close_matches
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import typer

from plait.cli.check import inspect_project
from plait.cli.options import ProjectOption, require_project
from plait.errors import PlaitError

if TYPE_CHECKING:
    from plait.settings import Settings

commands = typer.Typer()

PREFIX = "PLAIT_"
Finding = tuple[Literal["ok", "warning", "fault"], str]


@commands.command()
def doctor(project: ProjectOption = None) -> None:
    """Explain what is wrong with the settings, the project, the database or the models.

    It fetches a model that is not here yet, and exits with 1 if it finds a fault.
    """
    faults = 0
    for subject, (verdict, words) in _examine(project):
        faults += verdict == "fault"
        print(f"{verdict:8}{subject:16}" + words.replace("\n", "\n" + " " * 24), flush=True)
    raise typer.Exit(1 if faults else 0)


def _examine(project: Path | None) -> Iterator[tuple[str, Finding]]:
    from plait.settings import load_settings

    yield from (("settings", finding) for finding in _unknown_settings())
    try:
        settings = load_settings(project)
    except PlaitError as error:
        yield "settings", ("fault", f"{error}\nThe other checks need sound settings.")
        return
    checks: dict[str, Callable[[Settings], Finding]] = {
        "settings": _settings,
        "project": _project,
        "data folder": _data_folder,
        "database": _postgres if settings.database_url else _sqlite,
        "encoder": _encoder,
        "reranker": _reranker,
        "language model": _language_model,
    }
    for subject, check in checks.items():
        try:
            yield subject, check(settings)
        except PlaitError as error:
            yield subject, ("fault", str(error))


def _unknown_settings() -> Iterator[Finding]:
    """One that resembles no setting may be a workflow's own, so it is only a warning."""
    from plait.settings import Settings

    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        name = variable.upper().removeprefix(PREFIX)
        if not variable.upper().startswith(PREFIX) or name in known:
            continue
        if nearest := get_close_matches(name, known, n=1, cutoff=0.75):
            yield "fault", f"{variable} is not a setting. Did you mean {PREFIX}{nearest[0]}?"
        else:
            yield "warning", f"{variable} is not a setting, so Plait ignores it."


def _settings(settings: "Settings") -> Finding:
    names = sorted(PREFIX + name.upper() for name in settings.model_fields_set - {"project"})
    return "ok", f"In use: {', '.join(names)}" if names else "The defaults are in use"


def _project(settings: "Settings") -> Finding:
    require_project(settings.project)
    faults, contents = inspect_project(settings)
    if errors := [fault for fault in faults if not fault.warning]:
        return "fault", "\n".join(map(str, errors))
    if faults:
        return "warning", f"{faults[0]}\n`plait check` lists every warning."
    return "ok", contents


def _data_folder(settings: "Settings") -> Finding:
    folder = settings.data_dir.absolute()
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        return "fault", f"{nearest} is not a folder that you can write to. Set PLAIT_DATA_DIR."
    return "ok", str(folder)


def _sqlite(settings: "Settings") -> Finding:
    from plait.store.database import database_url

    file = Path(database_url(settings).database or "").absolute()
    if not os.access(file, os.F_OK):
        return "ok", "SQLite, to be made at the first start"
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
            (state,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        state = str(error)
    return ("ok", "SQLite") if state == "ok" else ("fault", f"{file} cannot be used: {state}")


def _postgres(settings: "Settings") -> Finding:
    import psycopg

    from plait.store.database import database_url
    from plait.store.postgres import connection_string

    try:
        with psycopg.connect(connection_string(database_url(settings))) as connection:
            query = "SELECT 1 FROM pg_available_extensions WHERE name = 'vector'"
            has_vectors = connection.execute(query).fetchone()
            release = connection.info.server_version // 10_000
    except psycopg.Error as error:
        reason = str(error).partition("\n")[0]
        return "fault", f"{reason}\nCheck PLAIT_DATABASE_URL, and that the server is running."
    if not has_vectors:
        return "fault", f"PostgreSQL {release} answers, but pgvector is not installed on it."
    return "ok", f"PostgreSQL {release}, with pgvector"


def _encoder(settings: "Settings") -> Finding:
    from plait.models.encoder import load_encoder

    return "ok", load_encoder(settings.encoder).name


def _reranker(settings: "Settings") -> Finding:
    from plait.knowledge.judges import WordJudge, choose_judge
    from plait.models.encoder import load_encoder

    judge = choose_judge(settings, load_encoder(settings.encoder), "english")
    return "ok", "Plait's own" if isinstance(judge, WordJudge) else settings.reranker


def _language_model(settings: "Settings") -> Finding:
    from plait.conversation.language import connect_models

    # The service starts without a model that is down, so connecting only logs that.
    logger, complaints = logging.getLogger("plait.models.chat_models"), BufferingHandler(100)
    logger.addHandler(complaints)
    try:
        asyncio.run(connect_models(settings))
    finally:
        logger.removeHandler(complaints)
    if complaints.buffer:
        return "fault", "\n".join(record.getMessage() for record in complaints.buffer)
    return "ok", settings.model or "None is set, so replies are the approved wording"
