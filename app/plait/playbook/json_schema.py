"""JSON Schemas with which a text editor completes and checks a project's files."""

from collections.abc import Iterable
from typing import Any

from plait.playbook.entries import FORMATS, WHOLE_FILE
from plait.playbook.formats import SIGNALS
from plait.playbook.layout import Kind
from plait.playbook.phrases import stock_phrases
from plait.store.columns import Json

_SCALAR = ["string", "number", "boolean"]


def json_schema(kind: Kind, workflows: Iterable[str] = ()) -> Json:
    entry = _as_typed(FORMATS[kind].model_json_schema())
    definitions = entry.pop("$defs", {})
    _offer_workflows([entry, *definitions.values()], sorted(workflows))
    if choice := definitions.get("ChoiceFormat"):
        definitions["ChoiceFormat"] = {"anyOf": [{"type": _SCALAR}, choice]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **(entry if kind in WHOLE_FILE else _file_of(kind, entry)),
        "title": f"Plait {kind}",
        "$defs": definitions,
    }


def _file_of(kind: Kind, entry: Json) -> Json:
    if kind == "phrases":
        named = {
            name: {"type": "string", "description": phrase.note, "default": phrase.text}
            for name, phrase in stock_phrases().items()
        }
    elif kind == "signals":
        named = dict.fromkeys(SIGNALS, entry["properties"]["examples"])
    else:
        short = [] if kind == "guidelines" else [{"type": [*_SCALAR, "array"]}]
        return {"type": "object", "additionalProperties": {"anyOf": [entry, *short]}}
    return {"type": "object", "properties": named, "additionalProperties": False}


def _as_typed(schema: Any) -> Any:
    """Editors take a bare 24 for a number and may take a bare yes for text. Plait reads both."""
    if isinstance(schema, list):
        return [_as_typed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    typed = {key: _as_typed(each) for key, each in schema.items()}
    if typed.get("type") == "string" and "enum" not in typed:
        typed["type"] = _SCALAR
    elif typed.get("type") == "boolean":
        del typed["type"]
        typed["enum"] = [True, False, "yes", "no"]
    return typed


def _offer_workflows(records: list[Json], names: list[str]) -> None:
    for record in records if names else ():
        for key in ("use", "run", "workflow"):
            if field := record.get("properties", {}).get(key):
                one: Json = {"enum": names}
                field["anyOf"] = [one, {"type": "array", "items": one}] if key == "use" else [one]
