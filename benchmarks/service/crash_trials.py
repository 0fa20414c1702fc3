"""Seeded trials of a confirmed write against the real service, around real `kill -9`s.

    python -m benchmarks.service.crash_trials [--trials 200] [--seed 0] [--postgres]

A start costs seconds, so many trials share each kill, each on an account of its own. The seed
fixes what each trial does; the exact instant of a kill is the machine's.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from benchmarks.service.customers import Persistent, Transcript, connect, load_account
from benchmarks.service.faulty_billing import Billing
from benchmarks.service.trial import Trial, plan_trials
from plait.settings import load_settings
from plait.store.database import Database, database_url
from tests.support.postgres import PostgresServer
from tests.support.process import PlaitProcess

FAULTS = (
    "writes_doubled", "writes_lost", "writes_without_consent", "transcripts_that_disagree",
    "messages_lost", "messages_stored_twice", "messages_unanswered", "messages_answered_twice",
    "trials_stuck",
)  # fmt: skip
STEP_SECONDS = 60


@dataclass
class Findings:
    faults: Counter = field(default_factory=Counter)
    seen: Counter = field(default_factory=Counter)
    recoveries: list = field(default_factory=list)
    """Seconds from ready to the reply, for each message that a kill left unanswered."""
    stuck: set = field(default_factory=set)
    evidence: list = field(default_factory=list)


async def run_trials(folder, plans, at_once, url=None):
    settings = load_settings(folder, data_dir=folder / "data", database_url=url)
    findings = Findings()
    async with Billing(folder) as billing, connect() as http:
        plait = PlaitProcess(
            settings.data_dir, BILLING_URL=billing.url, PLAIT_DATABASE_URL=url or ""
        )
        trials = [
            Trial(plan, Persistent(http, [plait.url], load_account(number)), billing)
            for number, plan in enumerate(plans, 1)
        ]
        async with plait:
            with closing(Database(database_url(settings))) as database:
                for first in range(0, len(trials), at_once):
                    await _round(plait, database, trials[first : first + at_once], findings)
                # Only now, so that a write repeated after a later kill would show.
                for trial in trials:
                    await _judge(trial, database, billing, findings)
    return findings


async def _round(plait, database, trials, findings):
    async def step(trial, work):
        try:
            await asyncio.wait_for(work, STEP_SECONDS)
        except TimeoutError:
            findings.stuck.add(trial)

    await asyncio.gather(*(step(trial, trial.prepare()) for trial in trials))
    trials = [trial for trial in trials if trial not in findings.stuck]
    await asyncio.gather(*(step(trial, trial.enter_write()) for trial in trials))
    racing = [asyncio.create_task(trial.race_the_kill()) for trial in trials]
    await asyncio.sleep(Trial.RACE_SECONDS)
    plait.kill()
    cut_off = [await database.read(_unanswered, trial.customer) for trial in trials]
    await plait.start()
    ready = time.time()
    findings.seen["kills"] += 1

    async def go_on(trial, race, messages):
        await race
        # Nothing more is sent until then: these replies must come unprompted.
        await _answered(database, trial.customer)
        await trial.finish()
        await _answered(database, trial.customer)
        transcript = await database.read(Transcript, trial.customer)
        replies = [reply for message in messages for reply in transcript.replies_to(message)]
        findings.recoveries += [reply.created_at.timestamp() - ready for reply in replies]

    await asyncio.gather(*map(step, trials, map(go_on, trials, racing, cut_off)))


def _unanswered(session, customer):
    transcript = Transcript(session, customer)
    return [message for message in transcript.asked if not transcript.replies_to(message)]


async def _answered(database, customer):
    while await database.read(_unanswered, customer):
        await asyncio.sleep(0.3)


async def _judge(trial, database, billing, findings):
    plan, account = trial.plan, trial.customer.account
    transcript = await database.read(Transcript, trial.customer)
    ledger = await billing.ledger(account)
    faults = transcript.faults() + judge_writes(plan, ledger, transcript)
    faults += Counter(trials_stuck=int(trial in findings.stuck))
    findings.faults += faults
    findings.seen.update(plan.features(), trials=1, writes=len(ledger))
    findings.seen["repeats that billing recognised"] += await billing.repeats(account)
    if faults:
        findings.evidence.append(f"{account} {plan} {dict(faults)}\n{transcript}\n{ledger}")


def judge_writes(plan, ledger, transcript):
    made = Counter(entry["kind"] for entry in ledger)
    as_agreed = all(
        Decimal(entry["request"]["amount"]) == plan.amount
        if plan.amount
        else entry["request"].get("plan") == plan.new_plan
        for entry in ledger
    )
    due = plan.consents is True or (plan.consents is None and bool(made))
    told = transcript.count(plan.receipt)
    denied = any(transcript.count(words) for words in Trial.DENIALS)
    return Counter(
        writes_doubled=sum(count - 1 for count in made.values()),
        writes_lost=sum(due and not made[kind] for kind in plan.writes),
        writes_without_consent=len(ledger) if plan.consents is False or not as_agreed else 0,
        transcripts_that_disagree=int(told != bool(made) or (denied and bool(made))),
    )


def report_faults(faults):
    for name in FAULTS:
        print(f"{faults[name]:5} {name.replace('_', ' ')}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200, choices=range(1, 1001), metavar="N")
    parser.add_argument("--at-once", type=int, default=20, help="trials that share a kill")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    plans = plan_trials(random.Random(options.seed), options.trials)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = options.postgres and stack.enter_context(PostgresServer(durable=True))
        url = server.create_database() if server else None
        findings = asyncio.run(run_trials(folder, plans, options.at_once, url))
    print(*findings.evidence, sep="\n\n")
    for name, count in sorted(findings.seen.items()):
        print(f"{count:5} {name}")
    report_faults(findings.faults)
    slowest = max(findings.recoveries, default=0)
    print(f"{len(findings.recoveries):5} messages cut off; last reply {slowest:.1f} s after ready")
    raise SystemExit(bool(findings.faults) or slowest > 10)


if __name__ == "__main__":
    main()
