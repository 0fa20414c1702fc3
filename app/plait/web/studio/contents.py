"""A release's text as the entries that forms edit, articles among them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast, get_args

from plait.errors import InvalidInput
from plait.knowledge.outline import public_address, split_front_matter
from plait.knowledge.passages import split_article
from plait.playbook.editing import Data, Written, delete_entry, list_entries, set_entries
from plait.playbook.layout import Kind, kind_of
from plait.playbook.model import Sources
from plait.store.drafts import DraftEdit
from plait.store.releases import digest_of

KINDS: tuple[Kind, ...] = get_args(Kind)
ARTICLES = "knowledge/"

_HEADING = re.compile(r"\s*# +(.+)\n*")


@dataclass(frozen=True)
class Difference:
    kind: Kind
    name: str
    before: Written | None
    after: Written | None

    @property
    def verb(self) -> str:
        """A stock phrase is there even while a project has no wording of its own for it."""
        if self.kind in ("phrases", "signals", "agent") or (self.before and self.after):
            return "changed"
        return "added" if self.after else "removed"

    @property
    def title(self) -> str:
        written = self.after or self.before
        assert written
        return title_of(self.kind, written)


class Contents:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self._entries = {
            kind: _articles(sources) if kind == "article" else list_entries(sources, kind)
            for kind in KINDS
        }

    def of(self, kind: Kind) -> dict[str, Written]:
        return self._entries[kind]

    def find(self, kind: Kind, name: str) -> Written | None:
        return self._entries[kind].get(name)

    @cached_property
    def topics(self) -> dict[str, str]:
        """The title of each guideline and journey."""
        kinds: tuple[Kind, ...] = ("guidelines", "journey")
        return {name: title_of(kind, it) for kind in kinds for name, it in self.of(kind).items()}

    def kind_of_topic(self, name: str) -> Kind:
        return "journey" if name in self.of("journey") else "guidelines"

    def differences_from(self, earlier: "Contents") -> Iterator[Difference]:
        for kind in KINDS:
            for name in {**self.of(kind), **earlier.of(kind)}:
                before, after = earlier.find(kind, name), self.find(kind, name)
                if fingerprint(before) != fingerprint(after):
                    yield Difference(kind, name, before, after)

    def with_edits(self, edits: Iterable[DraftEdit]) -> "Contents":
        sources, waiting = dict(self.sources), dict[Kind, list[tuple[str, Data, str | None]]]()
        for edit in edits:
            kind = cast(Kind, edit.kind)
            if kind == "article":
                _edit_article(sources, edit, self.find(kind, edit.name))
            elif not edit.removed:
                waiting.setdefault(kind, []).append((edit.name, edit.data, edit.file))
            elif self.find(kind, edit.name):
                sources = delete_entry(sources, kind, edit.name)
        for kind, entries in waiting.items():
            sources = set_entries(sources, kind, entries)
        return Contents(sources)


def fingerprint(written: Written | None) -> str:
    return digest_of(json.dumps(written.data, sort_keys=True)) if written else ""


def title_of(kind: Kind, written: Written) -> str:
    if kind == "agent":
        return "Name and description"
    if kind in ("glossary", "variables", "taught"):
        return written.name
    if title := written.data.get("title"):
        return str(title)
    if kind == "article":
        return split_article(written.name, "").title
    words = re.sub(r"[-_]+", " ", written.name)
    return words[:1].upper() + words[1:]


def text_in(value: Any) -> str:
    """All that an entry says, for searching."""
    if isinstance(value, dict):
        value = list(value.values())
    return "\n".join(map(text_in, value)) if isinstance(value, list) else str(value)


def article_data(text: str) -> Data:
    text = split_front_matter(text)[1] if public_address(text) else text
    heading = _HEADING.match(text)
    title, body = (heading[1], text[heading.end() :]) if heading else ("", text)
    return {"title": title.strip(), "text": body.strip()}


def _articles(sources: Sources) -> dict[str, Written]:
    paths = (path for path in sorted(sources) if kind_of(path) == "article")
    found = (Written(it.removeprefix(ARTICLES), it, article_data(sources[it])) for it in paths)
    return {written.name: written for written in found}


def _edit_article(sources: dict[str, str], edit: DraftEdit, old: Written | None) -> None:
    path = ARTICLES + edit.name
    if kind_of(path) != "article":
        raise InvalidInput(f"An article cannot be named {edit.name}.")
    if edit.removed:
        sources.pop(path, None)
    elif old is None or old.data != edit.data:
        title = " ".join(str(edit.data.get("title", "")).split())
        text, before = (
            f"{title and f'# {title}'}\n\n{edit.data.get('text', '')}",
            sources.get(path, ""),
        )
        front = f"{split_front_matter(before)[0]}\n" if public_address(before) else ""
        sources[path] = f"{front}{text.strip()}\n"
