"""Compares two versions of a project's text."""

from dataclasses import dataclass
from difflib import unified_diff
from typing import Literal

from plait.playbook.model import Sources


@dataclass(frozen=True)
class Change:
    path: str
    before: str | None
    after: str | None

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.before is None else "removed" if self.after is None else "changed"

    def diff(self) -> str:
        before, after = (self.before or "").splitlines(), (self.after or "").splitlines()
        return "\n".join(unified_diff(before, after, self.path, self.path, lineterm=""))


def changed_paths(before: Sources, after: Sources) -> list[str]:
    return sorted(path for path in {*before, *after} if before.get(path) != after.get(path))


def compare(before: Sources, after: Sources) -> list[Change]:
    return [Change(it, before.get(it), after.get(it)) for it in changed_paths(before, after)]


def with_paths_from(target: Sources, source: Sources, paths: list[str]) -> dict[str, str]:
    """`target`, with these paths as they are in `source`, absent ones included."""
    taken = set(paths)
    kept = {path: text for path, text in target.items() if path not in taken}
    return kept | {path: source[path] for path in paths if path in source}
