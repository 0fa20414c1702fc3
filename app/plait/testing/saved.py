"""Tests saved in the studio: the same format as those in files, kept in the database."""

from collections.abc import Iterable, Sequence
from typing import Any

from plait.dialogue.topics import ARTICLES
from plait.playbook.documents import read_document
from plait.playbook.yaml_edits import rewrite
from plait.store.columns import Json
from plait.store.drafts import SavedTest
from plait.testing.sandbox import Exchange

SAVED = "saved in the studio"
"""Stands where a test's file would."""


def saved_file(tests: Iterable[SavedTest]) -> dict[str, str]:
    scripts = {test.name: test.script for test in tests}
    return {SAVED: rewrite(read_document(SAVED, ""), scripts, spaced=True)} if scripts else {}


def script_of(
    customer_id: str | None, verified: bool, exchanges: Sequence[tuple[str | None, Exchange]]
) -> Json:
    """Expects what was done and not how it was worded, so that rewording fails no test."""
    turns = [_expectations(said, exchange) for said, exchange in exchanges]
    return without_blanks({"customer": customer_id, "verified": verified, "turns": turns})


def _expectations(said: str | None, exchange: Exchange) -> Json:
    trace = exchange.trace
    runs = [call for call in trace.calls if call.action not in ("variable", "cancel")]
    outcomes = {call.workflow: call.run["outcome"] for call in runs}
    busy = any(call.run["status"] == "running" for call in runs)
    written = sorted({call.workflow for call in runs if call.run["wrote"]})
    return {
        "customer": said,
        "unprompted": said is None,
        "matches": [topic for topic in trace.applied if topic != ARTICLES.id],
        "outcome": outcomes if not trace.missed else {},
        "sources": [source["file"] for source in exchange.reply.details.get("sources", [])],
        "asks": trace.asked or "nothing",
        # A background run may write before its turn ends, or after.
        "writes": [] if busy else written or ["nothing"],
    }


def without_blanks(script: Json) -> Json:
    def tidy(value: Any) -> Any:
        if isinstance(value, dict):
            return without_blanks(value)
        return [tidy(each) for each in value] if isinstance(value, list) else value

    return {key: kept for key, value in script.items() if (kept := tidy(value))}
