"""Finds every named entry in a project's text, each with the place where it was written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from plait.errors import Fault
from plait.playbook import formats
from plait.playbook.documents import Document, KeyPath, fold, read_document
from plait.playbook.layout import Kind, kind_of, stem
from plait.playbook.model import Sources
from plait.playbook.validation import Format, validate

MAX_NAME_CHARACTERS = 200

_NEEDS_ID = (
    "each guideline starts with an id of its own, as in `opening-hours:`, "
    "with `when:` and its other keys indented below it."
)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

FORMATS: dict[Kind, type[Format]] = {
    "guidelines": formats.GuidelineFormat,
    "journey": formats.JourneyFormat,
    "agent": formats.AgentFormat,
    "glossary": formats.TermFormat,
    "variables": formats.VariableFormat,
    "phrases": formats.PhraseFormat,
    "signals": formats.SignalFormat,
    "taught": formats.TaughtFormat,
}
WHOLE_FILE = ("journey", "agent")

F = TypeVar("F", bound=Format, covariant=True)


@dataclass(frozen=True)
class Entry(Generic[F]):
    name: str
    value: F
    document: Document
    at: KeyPath
    flawed: bool = False
    """Parts of it were left out as faulty, so what it seems to lack is not worth reporting."""

    def fault(self, path: KeyPath, message: str, *, warning: bool = False, near: str = "") -> Fault:
        return self.document.fault((*self.at, *path), message, warning=warning, near=near)


@dataclass
class Entries:
    guidelines: dict[str, Entry[formats.GuidelineFormat]] = field(default_factory=dict)
    journey: dict[str, Entry[formats.JourneyFormat]] = field(default_factory=dict)
    agent: dict[str, Entry[formats.AgentFormat]] = field(default_factory=dict)
    glossary: dict[str, Entry[formats.TermFormat]] = field(default_factory=dict)
    variables: dict[str, Entry[formats.VariableFormat]] = field(default_factory=dict)
    phrases: dict[str, Entry[formats.PhraseFormat]] = field(default_factory=dict)
    signals: dict[str, Entry[formats.SignalFormat]] = field(default_factory=dict)
    taught: dict[str, Entry[formats.TaughtFormat]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    unread: set[Kind] = field(default_factory=set)
    """Kinds of which some entries could not be read, so that a name may be unknown wrongly."""

    def of(self, kind: Kind) -> dict[str, Entry[Any]]:
        found: dict[str, Entry[Any]] = getattr(self, kind)
        return found


def read_entries(sources: Sources) -> Entries:
    entries = Entries()
    for path in sorted(sources):
        kind = kind_of(path)
        if kind is None:
            message = "only .yaml files in guidelines/, journeys/ and taught/, and articles"
            entries.faults.append(Fault(path, 1, f"{message}, are part of a playbook."))
        elif _UNSTORABLE.search(sources[path]):
            entries.faults.append(Fault(path, 1, "this holds characters that are not text."))
        elif kind != "article":
            _read_file(entries, kind, read_document(path, sources[path]))
    return entries


def _read_file(entries: Entries, kind: Kind, document: Document) -> None:
    entries.faults += document.faults
    if not document.readable:
        entries.unread.add(kind)
    elif isinstance(document.data, dict):
        _read_named(entries, kind, document)
    elif document.data is not None:
        message = _NEEDS_ID if kind == "guidelines" else "the file must hold `key: value` lines."
        entries.faults.append(document.fault((), message))
        entries.unread.add(kind)


def _read_named(entries: Entries, kind: Kind, document: Document) -> None:
    astray = _keys_without_id(document) if kind == "guidelines" else []
    if astray:
        entries.faults.append(document.fault((astray[0],), _NEEDS_ID))
    for name, at in _names(kind, document):
        if astray and not isinstance(document.data[name], dict):
            continue
        value, faults = validate(document, FORMATS[kind], at)
        entries.faults += faults
        if value is None or astray:
            entries.unread.add(kind)
        if value is not None:
            _add(entries, kind, Entry(name, value, document, at, bool(faults)))


def _keys_without_id(document: Document) -> list[str]:
    keys = formats.GuidelineFormat.model_fields
    return [key for key, it in document.data.items() if fold(key) in keys and isinstance(it, str)]


def _names(kind: Kind, document: Document) -> Iterator[tuple[str, KeyPath]]:
    if kind in WHOLE_FILE:
        yield stem(document.file) if kind == "journey" else "agent", ()
    else:
        for key in document.data:
            yield fold(key) if kind in ("phrases", "signals") else key, (key,)


def _add(entries: Entries, kind: Kind, entry: Entry[Any]) -> None:
    rivals: tuple[Kind, ...] = ("guidelines", "journey") if kind == "journey" else (kind,)
    first = next(
        (entries.of(each)[entry.name] for each in rivals if entry.name in entries.of(each)), None
    )
    if not 0 < len(entry.name) <= MAX_NAME_CHARACTERS:
        entries.faults.append(entry.fault((), f"a name has 1 to {MAX_NAME_CHARACTERS} characters."))
    elif first:
        place = first.fault((), "")
        message = f"`{entry.name}` is already defined at {place.file}:{place.line}."
        entries.faults.append(entry.fault((), f"{message} Rename or remove one."))
    entries.of(kind).setdefault(entry.name, entry)
