"""The demo's showpiece conversations, held on the demo page."""

import re

import httpx
import pytest
from playwright.async_api import expect

from plait.web.app import create_app
from tests.browser.accessibility import serious_violations
from tests.browser.chat import Chat


@pytest.fixture
def arrive(page, stage):
    async def arrive_as(customer=None, *, verified=True):
        await page.goto(stage.url)
        if customer:
            # Otherwise they would come back to the conversation of an earlier test.
            await stage.begin_conversation(customer)
            await page.get_by_role("radio", name=customer).check()
            await page.get_by_label("Arrive already verified").set_checked(verified)
        return await Chat(page).open()

    return arrive_as


async def test_one_reply_explains_the_bill_and_offers_plans_and_yes_changes_the_plan(page, stage):
    await page.goto(stage.url)
    token = await stage.tokens.for_customer(stage.new_customer(), verified=True)
    await page.evaluate("token => Plait.identify(token)", token)
    chat = await Chat(page).open()

    reply = await chat.say(
        "I want to upgrade my plan and understand why my bill is higher this month"
    )
    for words in ("$67.50", "$40", "$20", "$7.50", "Premium 50GB", "Unlimited Pro"):
        await expect(reply).to_contain_text(words)
    quote = await chat.press("Premium 50GB")
    await expect(quote.get_by_role("group", name="Please confirm")).to_contain_text("$60")
    await chat.say("yes")
    await expect(chat.receipts).to_contain_text("Premium 50GB")

    await chat.start_again()
    await expect(await chat.say("Which plan am I on?")).to_contain_text("Premium 50GB")


async def test_the_balance_is_shown_only_after_the_pin(arrive):
    chat = await arrive("c1001", verified=False)
    await expect(await chat.say("What is my balance?")).to_contain_text("PIN")
    await expect(chat.log).not_to_contain_text("$")
    await expect(await chat.give_pin("4821")).to_contain_text("$67.50")
    await expect(chat.log).not_to_contain_text("4821")


async def test_three_questions_in_one_message_are_all_answered(arrive):
    chat = await arrive("c1001")
    reply = await chat.say(
        "I need to return this phone and get a tax invoice. What's the warranty on replacements?"
    )
    for subject in ("30 days", "tax invoice", "one.year"):
        await expect(reply).to_contain_text(re.compile(subject, re.IGNORECASE))


async def test_a_visitor_is_answered_from_an_article_that_they_can_open(arrive, page):
    chat = await arrive()
    reply = await chat.say("How much does roaming cost per day?")
    await expect(reply).to_contain_text("$10")
    async with page.context.expect_page() as opened:
        await reply.get_by_role("link", name=re.compile("Source: .*roaming", re.I)).first.click()
    await expect((await opened.value).locator("body")).to_contain_text("$10")


async def test_credit_is_sent_once_the_amount_is_given_and_confirmed(arrive):
    chat = await arrive("c1001")
    asked = await chat.say("Send some credit to 202-555-0102")
    await expect(asked).to_contain_text("how much", ignore_case=True)
    await expect(await chat.say("Send $15 to 202-555-0102")).to_contain_text("$15")
    await chat.say("yes")
    await expect(await chat.say("How much is in my wallet?")).to_contain_text("$85")


async def test_a_plan_change_is_refused_while_a_bill_is_overdue(arrive):
    chat = await arrive("c1003")
    await expect(await chat.say("Switch me to Basic 10GB")).to_contain_text("overdue")
    await expect(chat.button("Confirm")).to_have_count(0)


async def test_never_mind_changes_nothing(arrive):
    chat = await arrive("c1001")
    await chat.say("Switch me to Premium 50GB")
    await expect(chat.button("Confirm")).to_be_visible()
    await chat.say("never mind")
    await expect(chat.button("Confirm")).to_have_count(0)
    await expect(chat.receipts).to_have_count(0)
    await expect(await chat.say("Which plan am I on?")).to_contain_text("Basic 10GB")


async def test_a_suggestion_is_sent_as_the_chosen_customer_who_lasts_through_a_reload(page, stage):
    await page.goto(stage.url)
    await expect(page.get_by_role("radio")).to_have_count(4)
    assert await serious_violations(page) == []
    await page.get_by_role("radio", name="c1002").check()
    suggestion = page.locator("[data-message]").first
    message = await suggestion.get_attribute("data-message")
    await suggestion.click()
    await expect(Chat(page).replies).not_to_have_count(0)
    assert message in await stage.written_by("c1002")

    await page.reload()
    await expect(Chat(page).sent.last).to_have_text(message)
    await page.get_by_role("radio", name="Visitor").check()
    await expect((await Chat(page).open()).sent).to_have_count(0)


async def sign_in(stage, customer="c1001", *, headers=None, client="127.0.0.1", demo=True):
    transport = httpx.ASGITransport(create_app(stage.backend, demo=demo), client=(client, 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost:8000") as http:
        return await http.post("/demo/sign-in", json={"customer": customer}, headers=headers)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000"])
async def test_the_picker_signs_in_a_sample_customer_unverified(stage, host):
    response = await sign_in(stage, headers={"Host": host, "Origin": f"http://{host}"})
    identity = (await stage.tokens.read(response.json()["token"])).identity
    assert (identity.subject, identity.verified) == ("c1001", False)


@pytest.mark.parametrize(
    ("attempt", "status"),
    [
        ({"customer": "load-0001"}, 404),
        ({"demo": False}, 404),
        ({"client": "192.0.2.7"}, 403),
        ({"headers": {"Host": "localhost.example.com:8000"}}, 403),
        ({"headers": {"X-Forwarded-For": "192.0.2.7"}}, 403),
    ],
)
async def test_the_picker_signs_in_nobody_else_and_from_nowhere_else(stage, attempt, status):
    assert (await sign_in(stage, **attempt)).status_code == status


async def test_a_site_that_may_embed_the_widget_may_not_use_the_picker(stage):
    response = await sign_in(stage, headers={"Origin": stage.site.origin})
    assert response.status_code == 403
    assert "Only the demo page" in response.json()["detail"]
