"""One customer's request for a write, and what goes wrong around it."""

import asyncio
from dataclasses import dataclass

from benchmarks.service.customers import has_receipt

ANSWERS = ("one yes", "racing yeses", "racing yeses", "yes and no", "no", "silence")
KILLS = ("request", "quote", "answer", "answer", "write sent", "write committed", "receipt")
"""Where the trial is when the process is killed."""
INTERRUPTIONS = (None, None, "wait", "no, stop, cancel that", "What is my balance?")


@dataclass(frozen=True)
class Plan:
    answer: str
    killed_at: str
    amount: int | None = None
    new_plan: str | None = None
    interruption: str | None = None
    """Said while billing holds the write."""
    times_out: bool = False
    """Billing makes the write and never answers."""
    caught_write: int = 0
    lead: float = 0
    """How long before the kill a racing message is sent, as a share of the longest."""

    @property
    def request(self):
        if self.amount:
            return f"Send ${self.amount} of credit to 202-555-0102"
        return f"Switch my plan to {self.new_plan}"

    @property
    def writes(self):
        return ("transfer",) if self.amount else ("plan_charge", "provisioning")

    @property
    def receipt(self):
        return f"I've sent ${self.amount}.00" if self.amount else f"is now on {self.new_plan}"

    @property
    def consents(self):
        """None when a race decides."""
        return None if self.answer == "yes and no" else "yes" in self.answer

    @property
    def killed_in_write(self):
        return self.killed_at.startswith("write")

    def features(self):
        yield f"answered with {self.answer}"
        yield f"killed at the {self.killed_at}"
        if self.interruption:
            yield "with a message mid-write"
        if self.times_out:
            yield "with a time-out after the commit"


def plan_trials(chance, count):
    return [_plan_trial(chance) for _ in range(count)]


def _plan_trial(chance):
    killed_at = chance.choice(KILLS)
    answer = chance.choice(ANSWERS[:3] if killed_at.startswith("write") else ANSWERS)
    catchable = answer in ANSWERS[:3] and killed_at not in ("answer", "receipt")
    sends = chance.random() < 0.5
    return Plan(
        answer,
        killed_at,
        amount=chance.randint(1, 60) if sends else None,
        new_plan=None if sends else chance.choice(("Premium 50GB", "Unlimited Pro")),
        interruption=chance.choice(INTERRUPTIONS) if catchable else None,
        times_out=catchable and killed_at != "write sent" and chance.random() < 0.6,
        caught_write=0 if sends else chance.randint(0, 1),
        lead=chance.random() ** 2,
    )


class Trial:
    RACE_SECONDS = 0.6
    DENIALS = ("went wrong", "I've cancelled", "won't go ahead", "Nothing has", "nothing has")

    def __init__(self, plan, customer, billing):
        self.plan, self.customer, self._billing = plan, customer, billing
        self._account = customer.account

    async def prepare(self):
        await self.customer.open()
        if self.plan.killed_at != "request":
            await self._request()
            await self._await_quote()
        if self.plan.killed_at == "receipt":
            await self._answer()
            await self._await_receipt()

    async def enter_write(self):
        if self.plan.killed_in_write:
            await self._answer_into_trap()

    async def race_the_kill(self):
        await asyncio.sleep(self.RACE_SECONDS * (1 - self.plan.lead))
        if self.plan.killed_at == "request":
            await self._request()
        elif self.plan.killed_at == "answer":
            await self._answer()
        elif self.plan.killed_in_write and self.plan.times_out:
            await self._billing.trap(self._account, committed=True)
        elif self.plan.killed_at == "write committed":
            await self._billing.release(self._account)

    async def finish(self):
        plan = self.plan
        if plan.killed_at == "request":
            await self._await_quote()
        if plan.killed_at in ("request", "quote"):
            await (
                self._answer_into_trap if plan.interruption or plan.times_out else self._answer
            )()
            if plan.interruption and not plan.times_out:
                await asyncio.sleep(plan.lead)
                await self._billing.release(self._account)
        await self._await_receipt()
        if plan.killed_at == "write sent":
            # The dead process's request reaches the books at last, after its own repeat.
            await self._billing.release(self._account)

    async def _request(self):
        self._asked = await self.customer.post(self.plan.request)

    async def _await_quote(self):
        quote = await self.customer.hear(self._asked, lambda r: "confirmation" in r["metadata"])
        self._card = quote["metadata"]["confirmation"]["id"]

    async def _answer(self):
        press, typed = ("Yes", self._card), ("yes please", None)
        messages = {
            "one yes": [typed],
            "racing yeses": [press, typed, press, press],
            "yes and no": [press, ("No", self._card)],
            "no": [("No", self._card)],
            "silence": [],
        }[self.plan.answer]
        await asyncio.gather(*(self.customer.post(*message) for message in messages))

    async def _answer_into_trap(self):
        committed = self.plan.killed_at != "write sent"
        await self._billing.trap(self._account, committed=committed, skip=self.plan.caught_write)
        await self._answer()
        await self._billing.sprung(self._account)
        if self.plan.interruption:
            await self.customer.post(self.plan.interruption)

    async def _await_receipt(self):
        if self.plan.consents is None:
            await asyncio.sleep(1)
        if self.plan.consents or await self._billing.ledger(self._account):
            await self.customer.hear(self._asked, has_receipt)
