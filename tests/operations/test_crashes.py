"""A short version of the crash trials, and proof that their judge can find fault."""

import random
from types import SimpleNamespace

import pytest

from benchmarks.service.crash_trials import judge_writes, run_trials
from benchmarks.service.trial import Plan, plan_trials

CHOSEN = [
    Plan("one yes", "quote", amount=15, interruption="wait", lead=0.5),
    Plan("one yes", "write committed", amount=16, interruption="wait"),
    Plan("racing yeses", "write sent", new_plan="Premium 50GB", caught_write=1),
    Plan("racing yeses", "quote", amount=17, times_out=True),
]


async def test_no_write_is_doubled_lost_or_unconsented_around_a_kill(tmp_path):
    plans = CHOSEN + plan_trials(random.Random(1), 8)
    findings = await run_trials(tmp_path, plans, at_once=len(plans))
    assert not findings.faults, "\n\n".join(findings.evidence)
    assert findings.recoveries
    assert findings.seen["repeats that billing recognised"] >= 3


def transfer(amount):
    return {"kind": "transfer", "request": {"amount": amount}}


@pytest.mark.parametrize(
    ("answer", "ledger", "said", "fault"),
    [
        ("one yes", [transfer("5"), transfer("5")], "I've sent $5.00", "writes_doubled"),
        ("one yes", [], "", "writes_lost"),
        ("no", [transfer("5")], "I've sent $5.00", "writes_without_consent"),
        ("one yes", [transfer("50")], "I've sent $5.00", "writes_without_consent"),
        ("one yes", [transfer("5")], "", "transcripts_that_disagree"),
        ("yes and no", [], "I've sent $5.00", "transcripts_that_disagree"),
    ],
)
def test_the_judge_finds_each_kind_of_fault(answer, ledger, said, fault):
    transcript = SimpleNamespace(count=said.count)
    assert +judge_writes(Plan(answer, "quote", amount=5), ledger, transcript) == {fault: 1}
