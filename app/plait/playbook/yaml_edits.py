"""Changes a YAML file by rewriting only the lines that differ, so comments and order stay."""

import re
from difflib import SequenceMatcher
from typing import Any

import yaml

from plait.playbook.documents import Document, Place, fold, read_document
from plait.playbook.validation import loosen


def rewrite(document: Document, data: dict[str, Any], *, spaced: bool = False) -> str:
    """`spaced` leaves an empty line above each entry that is added at the top level."""
    root, lines = document.place, document.lines
    if document.data is None:
        comments = "\n".join(lines).rstrip()
        text = f"{comments}\n{_joined(_dump(data, 0, spaced))}".lstrip("\n")
    elif root.block and isinstance(document.data, dict) and root.children:
        key, first = next(iter(root.children.items()))
        head = lines[: first.line]
        if key not in data and "" in head:
            head = _without_own_comment(head)
        body = _Editor(lines, spaced).mapping(root, document.data, data)
        text = _joined([*head, *body, *lines[root.last_line + 1 :]])
    else:
        text = ""
    # Anchors, or a layout that lines cannot express, leave only writing the whole file anew.
    result = read_document(document.file, text)
    if result.faults or not same(result.data or {}, data):
        return _joined(_dump(data, 0, spaced))
    return text


def same(old: Any, new: Any) -> bool:
    """Whether what was typed already means `new`."""
    if isinstance(new, dict):
        if not isinstance(old, dict) or len(old) != len(new):
            return False
        typed = {fold(key): value for key, value in old.items()}
        return all(
            same(old[key] if key in old else typed.get(fold(key)), value)
            for key, value in new.items()
        )
    if isinstance(new, list | tuple):
        items = old if isinstance(old, list) else [old]
        return len(items) == len(new) and all(map(same, items, new))
    if isinstance(old, str):
        return (
            bool(loosen(old) == new) if isinstance(new, bool) else old.strip() == str(new).strip()
        )
    return old is None and new in (None, "")


class _Editor:
    def __init__(self, lines: list[str], spaced: bool) -> None:
        self.lines, self.spaced = list(lines), spaced

    def mapping(self, place: Place, old: dict[str, Any], new: dict[str, Any]) -> list[str]:
        """The lines from the first key to the end of the last value."""
        first = next(iter(place.children.values()))
        wanted = {self._typed_key(old, new, key): value for key, value in new.items()}
        out: list[str] = []
        position = first.line
        for key, child in place.children.items():
            gap, position = self.lines[position : child.line], child.last_line + 1
            if key in wanted:
                out += gap + self._entry(child, str(key), old[str(key)], wanted[str(key)])
            else:
                out += _without_own_comment(gap)
        added = {
            key: value
            for key, value in wanted.items()
            if key not in place.children and not (key in old and same(old[key], value))
        }
        spaced = self.spaced and first.column == 0
        return out + [""] * bool(spaced and added and out) + _dump(added, first.column, spaced)

    @staticmethod
    def _typed_key(old: dict[str, Any], new: dict[str, Any], key: str) -> str:
        spellings = (it for it in old if it not in new and fold(it) == key)
        return key if key in old else next(spellings, key)

    def _entry(self, place: Place, key: str, old: Any, new: Any) -> list[str]:
        if same(old, new):
            return self.lines[place.line : place.last_line + 1]
        if place.block and place.children and new and type(old) is type(new):
            start = next(iter(place.children.values())).line
            inner = self.mapping if isinstance(new, dict) else self._list
            return self.lines[place.line : start] + inner(place, old, new)
        return self._with_comment(place, _dump({key: new}, place.column))

    def _list(self, place: Place, old: list[Any], new: list[Any]) -> list[str]:
        items = list(place.children.values())
        column = self.lines[items[0].line].find("-")
        ends = [items[0].line, *(item.last_line + 1 for item in items)]
        matcher = SequenceMatcher(None, [*map(_label, old)], [*map(_label, new)], autojunk=False)
        out: list[str] = []
        for action, old_from, old_to, new_from, new_to in matcher.get_opcodes():
            if action != "equal" and old_to - old_from != new_to - new_from:
                out += _dump(new[new_from:new_to], column)
                continue
            for index, value in enumerate(new[new_from:new_to], old_from):
                out += self.lines[ends[index] : items[index].line]
                out += self._item(items[index], column, old[index], value)
        return out

    def _item(self, place: Place, column: int, old: Any, new: Any) -> list[str]:
        if same(old, new):
            return self.lines[place.line : place.last_line + 1]
        if not (place.block and new and isinstance(old, dict) and isinstance(new, dict)):
            return self._with_comment(place, _dump([new], column))
        opening = self.lines[place.line]
        self.lines[place.line] = " " * place.column + opening[place.column :]
        out = self.mapping(place, old, new)
        return [opening[: place.column] + out[0][place.column :], *out[1:]]

    def _with_comment(self, place: Place, written: list[str]) -> list[str]:
        rest = self.lines[place.last_line][place.last_column :]
        if not rest.lstrip().startswith("#"):
            return written
        return [f"{written[0]}  {rest.strip()}", *written[1:]]


def _label(item: Any) -> str:
    """A list's records are known by their first value, such as a step's name."""
    return str(next(iter(item.values()), "") if isinstance(item, dict) else item).strip()


def _without_own_comment(gap: list[str]) -> list[str]:
    """A comment directly above an entry goes with it; one set apart is a heading, and stays."""
    kept = list(gap)
    while kept and kept[-1].strip():
        kept.pop()
    return kept[:-1]


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = "|" if "\n" in text else '"' if re.search("[\x85\u2028\u2029]", text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_multi_representer(str, _represent_text)
_Dumper.add_representer(tuple, yaml.SafeDumper.represent_list)


def _dump(data: Any, indent: int, spaced: bool = False) -> list[str]:
    if not data:
        return []
    parts = [{key: value} for key, value in data.items()] if spaced else [data]
    text = "\n".join(
        yaml.dump(part, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
        for part in parts
    )
    return [" " * indent + line if line else "" for line in text.rstrip("\n").split("\n")]


def _joined(lines: list[str]) -> str:
    text = "\n".join(lines).strip("\n")
    return f"{text}\n" if text else ""
