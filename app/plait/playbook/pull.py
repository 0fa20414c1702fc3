"""Writes the live release back to the project's files."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sqlmodel import Session

from plait.errors import NotFound
from plait.playbook.changes import Change, compare, with_paths_from
from plait.playbook.project import read_project, save
from plait.playbook.sync import digests_of, fingerprint_of, plan_files
from plait.store import releases as store

Side = Literal["files", "live"]

_ORIGINALS = (".html", ".htm", ".pdf")


@dataclass(frozen=True)
class Pulled:
    release_id: int
    written: list[Change]
    conflicts: list[Change]
    """From the file to the live text."""
    unpublished: list[str]
    """Changed only in the files."""
    originals: list[str]
    """HTML and PDF articles whose live text differs. Markdown cannot be written back to them."""


def pull(session: Session, folder: Path, keep: Side | None = None) -> Pulled:
    """`keep` settles conflicts. Text that no release holds is saved as `.orig` before it goes."""
    store.lock_releases(session)
    files = read_project(folder)
    plan = plan_files(session, files)
    if plan.based_on is None:
        raise NotFound("Nothing has been published yet, so there is nothing to pull.")
    live = store.read_sources(session, plan.based_on)
    ours = {*plan.changed, *(() if keep == "live" else plan.conflicts)}
    behind = [change for change in compare(files, live) if change.path not in ours]
    written = [change for change in behind if not change.path.lower().endswith(_ORIGINALS)]
    recoverable = store.ever_released(session, digests_of(files))
    for change in written:
        _write(folder / change.path, change.after, back_up=change.path not in recoverable)

    kept = plan.conflicts if keep == "files" else []
    paths = [change.path for change in written]
    agreed = with_paths_from(plan.agreed, digests_of(live), [*plan.changed, *paths, *kept])
    # Keeping a file makes this folder the one to measure from, and its text the one to publish.
    here = digests_of(with_paths_from(files, live, paths)) if kept else agreed
    session.add(
        store.FileSnapshot(fingerprint=fingerprint_of(here), digests=agreed, pulled=not kept)
    )
    return Pulled(
        release_id=plan.based_on,
        written=written,
        conflicts=[] if keep else [it for it in compare(files, live) if it.path in plan.conflicts],
        unpublished=sorted([*plan.changed, *kept]),
        originals=[change.path for change in behind if change.path not in paths],
    )


def _write(file: Path, text: str | None, *, back_up: bool) -> None:
    if back_up and file.exists():
        shutil.copy(file, f"{file}.orig")
    if text is None:
        file.unlink()
    else:
        save(file, text)
