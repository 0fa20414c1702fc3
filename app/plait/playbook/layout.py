"""What each file of a project is for, judging by its path."""

from pathlib import PurePosixPath
from typing import Literal, cast

from plait.knowledge.articles import ARTICLE_SUFFIXES

Kind = Literal[
    "guidelines", "journey", "article", "agent", "glossary", "variables", "phrases", "signals",
    "taught",
]  # fmt: skip

FOLDERS = ("guidelines", "journeys", "knowledge", "taught")
RESERVED = ("agent", "glossary", "variables", "phrases", "signals")
YAML_SUFFIXES = (".yaml", ".yml")
_LEFTOVERS = ("~", ".bak", ".orig", ".rej", ".swp", ".tmp", "thumbs.db", "desktop.ini")


def kind_of(path: str) -> Kind | None:
    """None for a path that is no part of a playbook, or that could lead out of the project."""
    folder, *names = path.split("/")
    if not names or any(is_ignored(name) or "\\" in name or "\0" in name for name in names):
        return None
    file = PurePosixPath(path.lower())
    if folder == "knowledge":
        return "article" if file.suffix in ARTICLE_SUFFIXES else None
    if folder not in FOLDERS or file.suffix not in YAML_SUFFIXES:
        return None
    if folder != "guidelines":
        return "journey" if folder == "journeys" else "taught"
    return cast(Kind, file.stem) if len(names) == 1 and file.stem in RESERVED else "guidelines"


def is_ignored(name: str) -> bool:
    """Hidden files, and what editors and operating systems leave behind."""
    hidden = not name or name.startswith((".", "~$", "#", "__MACOSX"))
    return hidden or name.lower().endswith(_LEFTOVERS)


def stem(path: str) -> str:
    return PurePosixPath(path).stem
