"""Lets a node past a pause that has been granted, and stops it at any other.

Answers are kept with the run and not in LangGraph's resume values. Resuming then only ever
means "run the waiting node again", which is safe to repeat and cannot answer a later question.
"""

import json
from collections.abc import Mapping
from hashlib import sha256

from langgraph.types import Interrupt, interrupt

from plait.runs.failures import NeedsOperator
from plait.runs.places import NAMING
from plait.store.columns import Json


def question(who: str, site: str, text: str, values: Mapping[str, object]) -> Json:
    shown = [[str(label), str(value)] for label, value in values.items()]
    return {
        "who": who,
        "site": site,
        "text": text,
        "values": shown,
        "fingerprint": sha256(json.dumps([text, shown]).encode()).hexdigest(),
        "interrupt": None,
    }


def pass_or_stop(grants: list[Json], asked: Json) -> None:
    """A grant is bound to the first place that uses it, so one yes never answers two pauses."""
    alike = [grant for grant in grants if grant["who"] == asked["who"]]
    here = [grant for grant in alike if grant["site"] == asked["site"]]
    for grant in here or [grant for grant in alike if grant["site"] is None]:
        if grant["fingerprint"] == asked["fingerprint"]:
            grant.update(site=asked["site"], passed=True)
            return
    for grant in here:
        if grant["spent"]:
            raise NeedsOperator(
                "It has written with consent, but now words its question differently: "
                + asked["text"]
            )
        grant["passed"] = False
    while True:  # `interrupt` returns if the node's own call of it was answered.
        interrupt({"plait": asked})


class Interrupts:
    """A graph's own `interrupt(...)` is put to the customer, and returns True on a yes."""

    def __init__(self, grants: list[Json]) -> None:
        # Version 0.1.0 stored LangGraph's id as the site.
        self._answered = {grant["site"] for grant in grants if grant["interrupt"]}
        self._sites: dict[str, str] = {}

    def is_answered(self, site: str, interrupt_id: str) -> bool:
        return site in self._answered or interrupt_id in self._answered

    def note_interrupt(self, site: str, stop: Interrupt) -> None:
        self._sites.setdefault(stop.id, site)

    def question_in(self, stop: Interrupt) -> Json:
        return _question_in(stop, self._sites[stop.id])


def _question_in(stop: Interrupt, site: str) -> Json:
    value = stop.value
    if isinstance(value, dict) and "plait" in value:
        return dict(value["plait"])
    text, values = str(value), {}
    if isinstance(value, dict):
        values = dict(value)
        key = next((key for key in ("question", "message", "text") if key in values), None)
        text = str(values.pop(key)) if key else "Shall I go ahead?"
    return {**question("customer", site, text, values), "interrupt": stop.id, **NAMING}
