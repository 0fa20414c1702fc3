"""Reads a project's folders into the text that a release holds."""

import os
import shutil
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from plait.errors import Fault, InvalidInput, ProjectFaults, TooLarge
from plait.knowledge.articles import MAX_ARTICLE_BYTES, read_article
from plait.playbook.layout import FOLDERS, is_ignored, kind_of
from plait.text import decode

MAX_FILE_BYTES = MAX_ARTICLE_BYTES

_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".csv", ".xlsx", ".json", ".txt")


def read_project(folder: Path, parts: Sequence[str] = FOLDERS) -> dict[str, str]:
    """Raises ProjectFaults if a file cannot be read, since leaving it out would delete it."""
    sources, faults = read_files(folder, parts)
    if errors := [fault for fault in faults if not fault.warning]:
        raise ProjectFaults(errors)
    return sources


def read_files(folder: Path, parts: Sequence[str] = FOLDERS) -> tuple[dict[str, str], list[Fault]]:
    """The files that could be read, and what is wrong with the rest."""
    sources, faults = {}, []
    for file in _files(folder, parts):
        path = file.relative_to(folder).as_posix()
        try:
            if kind_of(path):
                status = file.stat()
                sources[path] = _read(file, path, status.st_size, status.st_ctime_ns)
            elif file.suffix.lower() in _DOCUMENTS:
                faults.append(Fault(path, 1, _why_not_read(path), warning=True))
        except InvalidInput as error:
            faults.append(Fault(path, 1, str(error)))
        except OSError as error:
            faults.append(Fault(path, 1, f"the file cannot be read: {error.strerror}."))
    return sources, faults


def save(file: Path, text: str) -> None:
    """Keeps the file's line ends, and never leaves it half written."""
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    windows = file.exists() and b"\r" in file.read_bytes()
    draft = file.with_name(f".{file.name}.tmp")
    draft.write_text(text, encoding="utf-8", newline="\r\n" if windows else "\n")
    if file.exists():
        shutil.copymode(file, draft)
    draft.replace(file)


def _files(project: Path, parts: Sequence[str]) -> Iterator[Path]:
    for top in parts:
        for folder, subfolders, names in os.walk(project / top):
            subfolders[:] = sorted(name for name in subfolders if not is_ignored(name))
            yield from (Path(folder, name) for name in sorted(names) if not is_ignored(name))


def _read(file: Path, path: str, size: int, changed: int) -> str:
    if size > MAX_FILE_BYTES:
        raise TooLarge(f"the file is larger than {MAX_FILE_BYTES // 10**6} MB. Split it.")
    if not file.is_file():
        raise InvalidInput("this is not an ordinary file.")
    if kind_of(path) != "article":
        return decode(file.read_bytes())
    if file.suffix.lower() == ".pdf":
        return _converted(file, size, changed)
    return read_article(file.name, file.read_bytes())


@lru_cache(maxsize=256)
def _converted(file: Path, size: int, changed: int) -> str:
    """A PDF is slow to read, and every edit of any file has the project read again."""
    return read_article(file.name, file.read_bytes())


def _why_not_read(path: str) -> str:
    if path.startswith("knowledge/"):
        return "this file is not read. Save it as Markdown, text, HTML or PDF."
    if path.lower().endswith(".csv"):
        return "this file is not read. Bring its guidelines in with `plait import`."
    return "this file is not read, because its name does not end in .yaml."
