"""Keeps one source's articles in a folder, without losing what a person has edited there."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from plait.playbook.project import save
from plait.text import decode

_STAMPED = re.compile(r"\A---\n(?:url: .*\n)?imported: (\w+)\n---\n\n")
_NAME_CHARACTERS = 80

Result = Literal["added", "updated", "unchanged", "edited here, so kept"]


@dataclass(frozen=True)
class Imported:
    name: str
    """The same on every import, whatever else changes."""
    markdown: str
    url: str = ""


@dataclass(frozen=True)
class Skipped:
    what: str
    why: str


def file_name(words: str) -> str:
    """Return a name that is safe on any system, and that other words do not also get."""
    plain = "-".join(re.findall(r"[^\W_]+", words.lower()))
    kept = plain[:_NAME_CHARACTERS].rstrip("-")
    return kept if kept and kept == plain else f"{kept}-{_digest(words)}".lstrip("-")


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: set[Path] = set()

    def keep(self, article: Imported) -> tuple[Path, Result]:
        file = self._path / f"{file_name(article.name)}.md"
        if file in self._written:
            file = file.with_stem(f"{file.stem}-{_digest(article.name + article.markdown)}")
        self._written.add(file)
        body = article.markdown.strip() + "\n"
        address = f"url: {json.dumps(article.url)}\n" if article.url else ""
        text = f"---\n{address}imported: {_digest(body)}\n---\n\n{body}"
        before = decode(file.read_bytes()) if file.exists() else None
        if before == text:
            return file, "unchanged"
        if before is not None and not _is_as_imported(before):
            return file, "edited here, so kept"
        save(file, text)
        return file, "added" if before is None else "updated"

    def left_over(self) -> list[Path]:
        """Return the files of an earlier import that this one did not bring."""
        others = (file for file in sorted(self._path.glob("*.md")) if file not in self._written)
        return [file for file in others if _STAMPED.match(decode(file.read_bytes()))]


def _is_as_imported(text: str) -> bool:
    stamp = _STAMPED.match(text)
    return stamp is not None and stamp[1] == _digest(text[stamp.end() :].strip() + "\n")


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]
