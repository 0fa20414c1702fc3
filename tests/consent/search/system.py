"""The outside system: it honours idempotency keys, and meets each write with its own faults."""

import json
from collections import Counter

import httpx

from plait.errors import Unavailable
from plait.runs.outside import Outside

URL = "http://office.invalid"
AFTER_COMMITTING = ("committed, then 503", "answer lost", "still in flight", "process died")
FAULTS = (*AFTER_COMMITTING, "503", "unreachable", "retry in an hour", "refused")


class Office(Outside):
    def __init__(self, agreed):
        """`agreed` is the set of questions that the customer has said yes to, so far."""
        super().__init__((), None, doubles=True)
        self.booked = Counter()
        """By kind, amount and place."""
        self.unconsented = []
        self.met = Counter()
        self.every_key = set()
        self._agreed, self._remembered, self._tries = agreed, set(), Counter()

    def relies_on(self, *questions):
        """The workflow has gone past these questions, or is writing on the strength of them."""
        self.unconsented += [question for question in questions if question not in self._agreed]

    def forget_keys(self):
        self._remembered.clear()

    def places(self, kind, amount):
        return {place for *write, place in self.booked if write == [kind, amount]}

    async def deliver(self, request):
        body, key = json.loads(request.content), request.headers["Idempotency-Key"]
        write = (request.url.path[1:], body["amount"], body["place"])
        self.relies_on(*body.get("guards", ()))
        fault = next(iter(body["faults"][self._tries[write] :]), None)
        self._tries[write] += 1
        if fault == "refused" and key in self._remembered:
            fault = None  # A system that knows the key repeats its answer.
        self.met[fault] += 1
        known = key in self._remembered
        if fault in (None, *AFTER_COMMITTING) and not known:
            self._remembered.add(key)
            self.every_key.add(key)
            self.booked[write] += 1
        return _answer(request, fault, known)


def _answer(request, fault, known):
    if fault == "process died":
        # The leg stops at once and stores nothing more, as when its process is killed.
        raise Unavailable("The leg was cut off.", retry_after=0)
    if fault == "unreachable":
        raise httpx.ConnectError("No route.")
    if fault == "answer lost" or (fault == "still in flight" and not known):
        raise httpx.ReadTimeout("No answer.")
    if fault == "retry in an hour":
        return httpx.Response(429, headers={"Retry-After": "3600"}, request=request)
    status = {None: 200, "still in flight": 409, "refused": 422}.get(fault, 503)
    return httpx.Response(status, json={}, request=request)
