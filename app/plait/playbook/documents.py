"""Reads YAML into plain data that knows its lines. Every scalar is the text that was typed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

import yaml

from plait.errors import Fault
from plait.playbook.yaml_mistakes import CUT_SHORT, PARSER, diagnose, starts_with

MAX_FILE_CHARACTERS = 2_000_000
MAX_NESTING = 20
MAX_VALUES = 200_000
MAX_SYNTAX_FAULTS = 20

KeyPath = tuple[str | int, ...]

_HASH_IN_TEXT = re.compile(r" #(?![\s#]|$)| # \d")
_LAYOUT = re.compile(r"^[ \xa0-]*+(?:[\w-]++:[ \xa0]+)?", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# YAML ends a line at these, and editors do not.
_HIDDEN_BREAKS = re.compile("[\x85\u2028\u2029\x0b\x0c]")


class Quoted(str):
    """Written in quotes, so never meant as a number or a switch."""


@dataclass
class Place:
    """Where a key or list item starts and where its value ends, counted from 0."""

    line: int
    column: int
    last_line: int = 0
    last_column: int = 0
    block: bool = False
    """Its children each start a line of their own."""
    children: dict[str | int, "Place"] = field(default_factory=dict)

    def key_like(self, key: str | int) -> str | int | None:
        if key in self.children:
            return key
        return next((each for each in self.children if fold(each) == fold(key)), None)


@dataclass(frozen=True)
class Document:
    """Shared between readers, so `data` must not be changed."""

    file: str
    lines: list[str]
    data: Any
    place: Place
    faults: tuple[Fault, ...] = ()
    readable: bool = True

    def fault(self, path: KeyPath, message: str, *, warning: bool = False, near: str = "") -> Fault:
        """A fault on the line of `path`, or on the first line of its value that holds `near`."""
        place = self.place
        for step in path:
            if (key := place.key_like(step)) is not None:
                place = place.children[key]
        span = range(place.line, min(place.last_line + 1, len(self.lines))) if near else ()
        word = re.compile(rf"(?<!\w){re.escape(near[:200])}(?!\w)")
        line = next((number for number in span if word.search(self.lines[number])), place.line)
        return Fault(self.file, line + 1, message, warning, path)


def fold(key: str | int) -> str:
    """`Only if`, `only-if` and `only_if` are one key."""
    return re.sub(r"[\s-]+", "_", str(key).strip().lower())


def read_document(file: str, text: str) -> Document:
    return _reader_of(file)(text)


@lru_cache(maxsize=512)
def _reader_of(file: str) -> Callable[[str], Document]:
    """Remembers two versions of each file, the live one and a draft, however many edits pass."""
    return lru_cache(maxsize=2)(partial(_read, file))


def _read(file: str, text: str) -> Document:
    """After a mistake that it can name, it reads on, so that one run reports them all."""
    if len(text) > MAX_FILE_CHARACTERS:
        message = f"the file is longer than {MAX_FILE_CHARACTERS:,} characters. Split it."
        return Document(file, [], None, Place(0, 0), (Fault(file, 1, message),), readable=False)
    lines = _as_typed(text).split("\n")
    mistakes: dict[int, Fault] = {}
    for _ in range(MAX_SYNTAX_FAULTS):
        reader = _Reader(file, lines)
        try:
            data, place = reader.read()
        except _PastLimit as error:
            mistakes[-1] = Fault(file, reader.line + 1, str(error))
            break
        except yaml.YAMLError as error:
            line, message, mended = diagnose(error, lines)
            mistakes.setdefault(line, Fault(file, line + 1, message))
            if mended is None:
                break
            lines = mended
        else:
            return Document(file, lines, data, place, (*mistakes.values(), *reader.faults))
    return Document(file, lines, None, Place(0, 0), tuple(mistakes.values()), readable=False)


def _as_typed(text: str) -> str:
    """Undoes what copying from a web page adds: code fences and non-breaking spaces."""
    if "\xa0" in text:
        text = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), text)
    return _HIDDEN_BREAKS.sub(" ", _CODE_FENCE.sub("", text))


class _PastLimit(Exception):
    pass


class _Reader:
    def __init__(self, file: str, lines: list[str]) -> None:
        self.file, self.lines = file, lines
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), PARSER)
        self.faults: list[Fault] = []
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.line = self.values = self.characters = self.deepest = 0

    def read(self) -> tuple[Any, Place]:
        data, root = None, Place(0, 0)
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            start: Any = event.start_mark
            place = Place(start.line, start.column)
            if isinstance(event, yaml.MappingStartEvent) and isinstance(data, dict):
                self._mapping(data, root, ())
            elif (value := self._value(event, place, ())) is not None:
                if data is not None:
                    self._fault(place.line, "what follows `---` needs a file of its own.", ())
                data, root = value, place
        return data, root

    def _value(self, event: Any, place: Place, path: KeyPath) -> Any:
        self.line = event.start_mark.line
        place.last_line, place.last_column = event.end_mark.line, event.end_mark.column
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self._count(1, len(getattr(event, "value", "")), len(path))
        if event.tag:
            self._fault(self.line, starts_with("!"), path)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, place, path)
        else:
            place.block = not event.flow_style
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._list(place, path) if is_list else self._mapping({}, place, path)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - len(path)
            self.anchors[event.anchor] = (value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def _scalar(self, event: Any, place: Place, path: KeyPath) -> Any:
        if event.style in ("|", ">"):
            place.last_line = min(place.last_line, len(self.lines) - 1)
            if not self.lines[place.last_line][: place.last_column].strip():
                place.last_line -= 1
            while not self.lines[place.last_line].strip():
                place.last_line -= 1
            place.last_column = len(self.lines[place.last_line])
        if event.style:
            return Quoted(event.value)
        place.last_line = min(place.last_line, len(self.lines) - 1)
        if path and _HASH_IN_TEXT.match(self.lines[place.last_line], place.last_column):
            self._fault(place.last_line, CUT_SHORT, path)
        in_list = bool(path) and isinstance(path[-1], int)
        return (
            None
            if not event.value or (event.value in ("~", "null") and not in_list)
            else event.value
        )

    def _list(self, place: Place, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            child = Place(event.start_mark.line, event.start_mark.column)
            place.children[len(items)] = child
            items.append(self._value(event, child, (*path, len(items))))
        self._close(place, event)
        return items

    def _mapping(self, entries: dict[str, Any], place: Place, path: KeyPath) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise yaml.MarkedYAMLError(
                    problem="a key must be text", problem_mark=event.start_mark
                )
            start: Any = event.start_mark
            key, child = event.value.strip(), Place(start.line, start.column)
            value = self._value(next(self.events), child, (*path, key))
            if key == "<<":
                for parent in value if isinstance(value, list) else [value]:
                    inherited = {**parent, **inherited} if isinstance(parent, dict) else inherited
            elif key in entries:
                first = place.children[key].line + 1
                message = f"`{key}` is already defined on line {first}. Rename or remove one."
                self._fault(child.line, message, (*path, key))
            else:
                entries[key], place.children[key] = value, child
        self._close(place, event)
        entries.update({key: value for key, value in inherited.items() if key not in entries})
        return entries

    def _close(self, place: Place, end: Any) -> None:
        if not place.block:
            place.last_line, place.last_column = end.end_mark.line, end.end_mark.column
        elif place.children:
            last = next(reversed(place.children.values()))
            place.last_line, place.last_column = last.last_line, last.last_column

    def _alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            raise yaml.MarkedYAMLError(problem="unknown alias", problem_mark=event.start_mark)
        value, values, characters, depth = self.anchors[event.anchor]
        self._count(values, characters, len(path) + depth)
        return value

    def _count(self, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_NESTING:
            raise _PastLimit(f"values are nested more than {MAX_NESTING} deep.")
        if self.values > MAX_VALUES or self.characters > MAX_FILE_CHARACTERS:
            raise _PastLimit(
                f"with its aliases written out, the file holds more than {MAX_VALUES:,} values "
                f"or {MAX_FILE_CHARACTERS:,} characters. Split it, or use fewer aliases."
            )

    def _fault(self, line: int, message: str, path: KeyPath) -> None:
        self.faults.append(Fault(self.file, line + 1, message, field=path))
