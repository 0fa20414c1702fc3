"""Joins the widget's modules and style sheets into the one script that a site loads."""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).parent / "script"

IMPORT = re.compile(r'^import (?:\{[^}]*\}|(\w+)) from "([^"]+)"[^;]*;$', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)
WHOLE_LINE_COMMENT = re.compile(r"^\s*(?://[^\n]*|/\*.*?\*/)$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Bundle:
    plain: bytes
    gzipped: bytes
    etag: str


@cache
def bundle() -> Bundle:
    body = "\n".join(_modules(SCRIPTS / "main.js", set()))
    plain = f'(() => {{\n"use strict";\n{body}\n}})();\n'.encode()
    digest = hashlib.sha256(plain).hexdigest()[:20]
    return Bundle(plain, gzip.compress(plain, mtime=0), f'W/"{digest}"')


def _modules(path: Path, seen: set[Path]) -> list[str]:
    """The module after those that it imports. They share one scope, so names must not repeat."""
    if path in seen:
        return []
    seen.add(path)
    source = path.read_text(encoding="utf-8")
    earlier = []
    for sheet_name, target in IMPORT.findall(source):
        imported = (path.parent / target).resolve()
        if sheet_name:
            rules = _compact(imported.read_text(encoding="utf-8"))
            earlier.append(f"const {sheet_name} = {json.dumps(rules)};")
        else:
            earlier += _modules(imported, seen)
    return [*earlier, _compact(EXPORT.sub("", IMPORT.sub("", source)))]


def _compact(source: str) -> str:
    lines = map(str.strip, WHOLE_LINE_COMMENT.sub("", source).splitlines())
    return "\n".join(filter(None, lines))
