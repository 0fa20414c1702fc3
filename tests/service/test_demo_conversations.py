"""The demo, through the API, as a customer's front end would use it."""

import asyncio
import itertools

import pytest

from plait.dialogue.trace import TurnTrace
from plait.store.conversations import Kind, list_events
from plait.store.traces import list_traces
from tests.support.customer import Customer
from tests.support.server import serve

accounts = (f"load-{number:04}" for number in itertools.count(1))


@pytest.fixture(scope="module")
async def served(tmp_path_factory):
    async with serve(tmp_path_factory.mktemp("data"), pin_attempts_per_address=1000) as served:
        yield served


@pytest.fixture
def account():
    """A copy of c1001's account that no other test touches."""
    return next(accounts)


@pytest.fixture
async def customer(served, account):
    return Customer(served.http, await served.token(account, verified=True))


@pytest.fixture
async def unverified(served, account):
    return Customer(served.http, await served.token(account))


def elsewhere(customer):
    return Customer(customer.http, customer.token)


async def traces_of(served, customer):
    rows = await served.backend.database.read(list_traces, customer.session_id)
    return [TurnTrace.model_validate(row.body) for row in rows]


async def test_one_reply_explains_the_bill_and_offers_plans_and_a_yes_changes_the_plan(customer):
    reply = await customer.say(
        "I want to upgrade my plan and understand why my bill is higher this month"
    )
    for expected in ("$67.50", "$40", "$20", "$7.50", "Premium 50GB", "Unlimited Pro"):
        assert expected in reply
    quote = await customer.chat("Premium 50GB")
    assert "$60" in quote["confirmation"]["text"]
    assert quote["confirmation"]["text"] in quote["response"]
    assert "Basic 10GB" in await elsewhere(customer).say("Which plan am I on?")
    await customer.say("yes")
    assert "Premium 50GB" in await elsewhere(customer).say("Which plan am I on?")


async def test_the_pin_comes_before_the_balance_and_is_never_stored(served, unverified):
    asked = await unverified.say("What is my balance?")
    assert "PIN" in asked
    assert "$" not in asked
    assert "$67.50" in await unverified.say("4821")
    events = await served.backend.database.read(
        list_events, unverified.session_id, public_only=False
    )
    assert [e.text for e in events if e.source == "customer"] == ["What is my balance?", "••••"]
    stored = [line for t in await traces_of(served, unverified) for line in t.messages]
    assert all("4821" not in message.text for message in stored)


async def test_a_pin_sent_before_it_was_asked_for_is_still_masked_and_used(unverified):
    await unverified.open()
    await unverified.post("What is my balance?")
    assert (await unverified.post("4821"))["data"]["message"] == "••••"
    await unverified.until_said("$67.50")


async def test_wrong_pins_lock_the_account_across_conversations(unverified):
    for guess in range(5):
        guesser = elsewhere(unverified)
        await guesser.say("How much do I owe?")
        assert "isn't right" in await guesser.say(f"100{guess}")
    await unverified.say("How much do I owe?")
    locked = await unverified.say("4821")
    assert "too many" in locked
    assert "$" not in locked


async def test_a_visitor_who_identifies_keeps_the_conversation_under_a_new_token(served):
    visitor = Customer(served.http)
    await visitor.say("What do I owe?")
    old = Customer(served.http, visitor.token, visitor.session_id)
    assert "PIN" in await visitor.say("it's 202 555 0102")
    assert "$100" in await visitor.say("7390", message_id="the-pin")
    assert visitor.token != old.token
    assert (
        await served.http.get(f"/sessions/{old.session_id}", headers=old.headers)
    ).status_code == 404
    assert "$100" in await old.say("7390", message_id="the-pin"), "a lost response can be retried"


async def test_a_card_number_is_masked_before_it_is_stored(customer):
    await customer.open()
    event = await customer.post("can I pay with 4111 1111 1111 1111")
    assert event["data"]["message"] == "can I pay with ••••1111"


async def test_a_visitor_is_answered_from_an_article_with_its_source(served):
    reply = await Customer(served.http).chat("How much does roaming cost per day?")
    assert "$10" in reply["response"]
    assert "roaming" in reply["sources"][0]


async def test_three_messages_in_quick_succession_get_one_reply(customer):
    await customer.open()
    for message in ("What is my balance?", "which plan am I on", "When do your shops open?"):
        await customer.post(message)
    (reply,) = await customer.until_said("Saturday")
    assert "$67.50" in reply
    assert "Basic 10GB" in reply


async def test_a_message_sent_again_is_stored_and_answered_once(customer):
    await customer.say("Send $15 to 202-555-0102")
    receipts = await asyncio.gather(*(customer.say("yes", message_id="again") for _ in range(5)))
    assert len(set(receipts)) == 1
    assert len(await customer.events(source="customer")) == 2
    assert "$85" in await customer.say("How much is in my wallet?")


async def test_a_queued_yes_does_not_accept_a_quote_that_was_not_yet_shown(customer):
    await customer.open()
    await customer.post("Send $15 to 202-555-0102")
    await customer.post("yes")
    (reply,) = await customer.replies()
    assert "confirmation" in reply["metadata"]
    assert "$100" in await elsewhere(customer).say("How much is in my wallet?")


async def test_yes_in_one_tab_and_no_in_another_have_one_outcome(customer):
    button = (await customer.chat("Send $15 to 202-555-0102"))["confirmation"]["id"]
    said = await asyncio.gather(*(customer.say(a, confirmation_id=button) for a in ("Yes", "No")))
    wallet = await elsewhere(customer).say("How much is in my wallet?")
    sent = any(
        p["kind"] == "receipt" for e in await customer.replies() for p in e["metadata"]["parts"]
    )
    assert ("$85" if sent else "$100") in wallet, said


async def test_each_button_answers_its_own_confirmation(customer):
    credit = (await customer.chat("Send $15 to 202-555-0102"))["confirmation"]["id"]
    plan = (await customer.chat("Switch me to Premium 50GB"))["confirmation"]["id"]
    await customer.say("Yes", confirmation_id=credit)
    await customer.say("No", confirmation_id=plan)
    assert "no longer open" in await customer.say("Yes", confirmation_id=plan)
    both = await elsewhere(customer).say("What plan am I on? And how much is in my wallet?")
    assert "Basic 10GB" in both
    assert "$85" in both


async def test_a_turn_reports_its_status_and_hides_its_tool_events(served, customer):
    await customer.say("What is my balance?")
    seen = [e["data"].get("status", e["kind"]) for e in await customer.events()]
    assert seen == ["message", "acknowledged", "processing", "message", "ready"]
    stored = await served.backend.database.read(
        list_events, customer.session_id, public_only=False, kinds=[Kind.TOOL]
    )
    assert stored[0].data["tool_calls"][0]["tool_id"] == "workflows:account_balance"


async def test_the_trace_says_what_matched_what_was_overridden_and_what_ran(served, customer):
    await customer.say("I want to upgrade my plan and understand why my bill is higher this month")
    (trace,) = await traces_of(served, customer)
    assert {m.id for m in trace.messages[0].matched} >= {"plan-change", "explain-bill"}
    assert all(0 < m.score <= 1 for m in trace.messages[0].matched)
    assert ("offer-dispute", "overridden", ["plan-change"]) in [
        (dropped.id, dropped.reason, dropped.by) for dropped in trace.dropped
    ]
    assert [step.step for step in trace.steps] == ["options", "choose"]
    bill = next(call for call in trace.calls if call.workflow == "explain_bill")
    assert bill.run["result"]["total"] == "67.50"
    assert trace.milliseconds["turn"] > 0
