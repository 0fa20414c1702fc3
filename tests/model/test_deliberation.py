"""Deliberation, and the advice that it gives staff on a dispute."""

import asyncio

import pytest

from plait import Caller, deliberate
from plait.runs import audit, staff
from plait.store.runs import Status, list_runs
from tests.support.model_server import Fail

REMARKS = ["They say that they never used it.", "The plan was active all month."]


async def refer_a_dispute(talk):
    await talk.say("I want to dispute a charge")
    await talk.say("Basic 10GB plan")
    await talk.say("yes")
    async with asyncio.timeout(30):
        while True:
            [run] = await talk.world.database.read(list_runs)
            if run.status == Status.WAITING_FOR_STAFF:
                return await talk.world.database.read(audit.audit_record, run.id)
            await asyncio.sleep(0.1)


def deliberating(*steps):
    """Conversation calls get no help; the deliberation's calls take these steps."""
    remaining = iter(steps)
    return lambda asked: next(remaining) if "be credited?" in asked.prompt else "[[none]]"


async def test_staff_get_advice_with_its_evidence_and_still_decide(talk, model):
    model.otherwise = deliberating(*REMARKS, {"verdict": "credit"})
    record = await refer_a_dispute(talk)
    shown = [value for _, value in record["question"]["values"]]
    assert shown[2:] == ["Credit the charge", *REMARKS]
    assert await talk.written() == []
    [entry] = [entry for entry in record["entries"] if entry["kind"] == "deliberated"]
    assert len(entry["model_calls"]) == 3
    await talk.world.database.write(staff.approve, record["id"], "Sam")
    while "settled" not in (await talk.chat.next_unprompted(30)).reply.text:
        pass
    assert len(await talk.written()) == 1


async def test_with_no_verdict_staff_get_the_case_without_advice(talk, model):
    model.otherwise = deliberating(*REMARKS, {"verdict": "pay them double"})
    record = await refer_a_dispute(talk)
    labels = [label for label, _ in record["question"]["values"]]
    assert labels == ["Why it needs you", "The customer wrote"]


ROLES = {"buyer": "Argue for it.", "auditor": "Argue against it."}


async def ask(models, **options):
    caller = Caller("c1", http=None, models=models)
    options = {"roles": ROLES, "verdicts": ["buy", "pass"]} | options
    return await deliberate(caller, "Buy it?", {"card": "4111 1111 1111 1111"}, **options)


async def test_roles_take_turns_and_hear_each_other(connect, model):
    model.script("One.", "Two.", "Three.", "Four.", {"verdict": "pass"})
    outcome = await ask(await connect(), rounds=2)
    assert outcome.verdict == "pass"
    assert [role for role, _ in outcome.remarks] == ["buyer", "auditor"] * 2
    assert "Three." in model.requests[3].prompt
    assert not any("4111 1111" in request.prompt for request in model.requests)


@pytest.mark.parametrize("last", [[Fail(400)], ["Two.", {"verdict": "(undecided)"}]])
async def test_a_failure_or_a_doubt_is_no_verdict(connect, model, last):
    model.script("The verdict is: buy.", *last)
    assert (await ask(await connect())).verdict is None


async def test_with_no_model_there_is_no_verdict():
    outcome = await ask(None)
    assert (outcome.verdict, outcome.remarks) == (None, ())


async def test_an_exchange_that_is_too_long_is_refused():
    with pytest.raises(ValueError, match="from 1 to 8"):
        await ask(None, rounds=5)
