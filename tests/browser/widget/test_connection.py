"""Slow links, lost answers, outages and many tabs."""

import asyncio
import re
import time

from playwright.async_api import expect

POSTED_EVENTS = re.compile(r"/events$")


async def refuse(route, stage, status, detail, headers=None):
    cors = {"Access-Control-Allow-Origin": stage.site.origin, "Access-Control-Expose-Headers": "*"}
    await route.fulfill(status=status, json={"detail": detail}, headers=cors | (headers or {}))


async def click_five_times(page, button):
    box = await button.bounding_box()
    await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, click_count=5)


async def test_what_was_missed_offline_shows_once_on_return(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await page.context.set_offline(True)
    await expect(chat.notice).to_contain_text("Reconnecting")
    for number in (1, 2, 3):
        await stage.announce(customer, f"Update {number}")
    await stage.staff_reply(customer, "Sam", "I am here now")
    await chat.write("Are you there?")
    await expect(chat.log).not_to_contain_text("Update")

    await page.context.set_offline(False)
    await expect(chat.log.locator(".delivery")).to_have_count(0)
    missed = ["Update 1", "Update 2", "Update 3", "Sam joined", "I am here now", "Are you there?"]
    await expect(chat.log.locator(".row:not(:first-child)")).to_have_text(
        [re.compile(re.escape(words)) for words in missed]
    )
    await expect(chat.notice).to_be_empty()
    await expect(chat.panel).to_contain_text("chatting with Sam")
    await expect(chat.under_way).to_have_count(0)


async def test_five_clicks_on_a_slow_link_make_one_conversation_message_and_receipt(page, stage):
    async def slowly(route):
        if route.request.method == "POST":
            await asyncio.sleep(0.4)
        await route.continue_()

    customer = stage.new_customer()
    chat = await stage.visit(page, customer, greeting="Hello")
    await page.route("**/sessions**", slowly)
    await chat.open()
    await chat.field.fill("Send $15 to 202-555-0102")
    await chat.reply_to(click_five_times(page, chat.button("Send")))
    await chat.button("Confirm").hover()
    await chat.reply_to(click_five_times(page, chat.button("Confirm")))

    await expect(chat.receipts).to_have_count(1)
    assert len(await stage.conversations(customer)) == 1
    assert await stage.written_by(customer) == ["Send $15 to 202-555-0102", "Yes"]
    await expect(await chat.say("How much is in my wallet?")).to_contain_text("$85")


async def test_requests_whose_answers_are_lost_are_repeated_without_doubling(page, stage):
    posted = []

    async def lose_each_first_answer(route):
        request = route.request
        if request.method == "POST":
            posted.append(request.url)
            if posted.count(request.url) == 1:
                await route.fetch()
                return await route.abort()
        # While the widget cannot read, it cannot learn that its request got through.
        if request.method == "GET" and "/events" in request.url and len(posted) < 3:
            return await route.abort()
        return await route.continue_()

    customer = stage.new_customer()
    chat = await stage.chat(page, customer, greeting="Hello")
    await page.route(re.compile("/sessions"), lose_each_first_answer)
    await chat.say("Which plan am I on?")

    assert sum(url.endswith("/events") for url in posted) == 2
    assert len(await stage.conversations(customer)) == 1
    assert await stage.written_by(customer) == ["Which plan am I on?"]
    await expect(chat.sent).to_have_count(1)


async def test_unsent_messages_survive_a_reload_in_order(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await page.route(POSTED_EVENTS, lambda route: route.abort())
    messages = ["Send $15 to 202-555-0102", "and which plan am I on?"]
    for message in messages:
        await chat.write(message)
    await page.reload()
    await expect(chat.sent).to_have_text(messages)
    assert await stage.written_by(customer) == []

    await page.unroute(POSTED_EVENTS)
    await expect(chat.log.locator(".delivery")).to_have_count(0)
    assert await stage.written_by(customer) == messages
    assert "plan" not in await chat.stored()


async def test_a_retry_waits_as_long_as_the_server_asks(page, stage):
    attempts = []

    async def busy_once(route):
        attempts.append(time.monotonic())
        if len(attempts) > 1:
            return await route.continue_()
        return await refuse(route, stage, 429, "Too many messages.", {"Retry-After": "2"})

    chat = await stage.chat(page, stage.new_customer())
    await page.route(POSTED_EVENTS, busy_once)
    await chat.write("Which plan am I on?")
    await expect(chat.notice).to_contain_text("One moment")
    await expect(chat.replies.last).to_contain_text("Basic 10GB")
    first, second = attempts
    assert second - first >= 1.9


async def test_a_message_that_is_too_long_or_refused_is_kept_with_the_reason(page, stage):
    chat = await stage.chat(page, stage.new_customer())
    await chat.write("x" * 4012)
    await expect(chat.panel).to_contain_text("shorten your message by 12 characters")
    await expect(chat.field).to_have_value("x" * 4012)

    await page.route(POSTED_EVENTS, lambda route: refuse(route, stage, 422, "No good."), times=1)
    await chat.write("Which plan am I on?")
    await expect(chat.log.get_by_role("alert")).to_have_text("Not sent. No good.")
    await chat.button("Edit").click()
    await expect(chat.sent).to_have_count(0)
    await expect(await chat.press("Send")).to_contain_text("Basic 10GB")


async def test_yes_in_one_tab_and_no_in_another_have_one_outcome_shown_in_both(page, stage):
    customer = stage.new_customer()
    first = await stage.chat(page, customer)
    await first.say("Send $15 to 202-555-0102")
    second = await stage.chat(await page.context.new_page(), customer)

    release = asyncio.Event()

    async def hold(route):
        await release.wait()
        await route.continue_()

    await page.context.route(POSTED_EVENTS, hold)
    await first.button("Confirm").click()
    await second.button("Cancel").click()
    release.set()
    for chat in (first, second):
        await expect(chat.sent).to_have_count(3)
        await expect(chat.log.locator(".delivery, .turn")).to_have_count(0)

    wallet = await first.say("How much is in my wallet?")
    await expect(wallet).to_contain_text("Your wallet holds")
    # A no that arrives before the yes has been acted on takes it back.
    confirmed = "$100" not in await wallet.text_content()
    if confirmed:
        assert (await stage.written_by(customer))[1] == "Yes"
        await expect(wallet).to_contain_text("$85")
    await expect(second.log).to_have_text(await first.log.text_content())
    await expect(second.receipts).to_have_count(1 if confirmed else 0)


async def test_more_tabs_than_a_browser_has_connections_all_keep_up(page, stage):
    customer = stage.new_customer()
    first = await stage.chat(page, customer)
    others = [await stage.visit(await page.context.new_page(), customer) for _ in range(6)]
    await stage.announce(customer, "Your order has shipped")
    for chat in others:
        await expect(chat.page.locator("plait-chat .log")).to_contain_text("has shipped")
    await first.say("Which plan am I on?")

    # The newest tab holds the stream.
    for chat in others:
        await chat.page.close()
    await expect(await first.say("How much is in my wallet?")).to_contain_text("$100")
