"""Keyboard, screen reader, phone, and axe-core."""

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import serious_violations

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


async def tab_to(page, target, key="Tab"):
    await expect(target).to_be_visible()
    for _ in range(6):
        await page.keyboard.press(key)
        if await target.evaluate("node => node.matches(':focus')"):
            return
    pytest.fail(f"{key} does not reach {target}")


async def test_a_plan_can_be_changed_by_keyboard_alone(page, stage):
    chat = await stage.visit(page, stage.new_customer(), verified=False, greeting="Hello")
    await page.evaluate("addEventListener('keydown', () => (window.keys = (window.keys ?? 0) + 1))")
    await tab_to(page, chat.launcher)
    await page.keyboard.press("Enter")
    await expect(chat.field).to_be_focused()
    keys_seen_by_the_site = await page.evaluate("keys")

    await chat.reply_to(page.keyboard.type("I need a bigger plan\n"))
    await expect(chat.pin).to_be_focused()
    await chat.reply_to(page.keyboard.type("4821\n"))
    await tab_to(page, chat.button("Premium 50GB"), "Shift+Tab")
    await chat.reply_to(page.keyboard.press("Enter"))
    await expect(chat.announcements).to_contain_text("$60")
    await expect(chat.requests).to_contain_text("Waiting for you")
    await tab_to(page, chat.button("Confirm"), "Shift+Tab")
    await page.keyboard.press("Space")
    await expect(chat.receipts).to_contain_text("Premium 50GB")
    await expect(chat.requests).to_contain_text("Done")
    await expect(chat.field).to_be_focused()

    await page.keyboard.press("Escape")
    await expect(chat.panel).to_be_hidden()
    await expect(chat.launcher).to_be_focused()
    assert await page.evaluate("keys") == keys_seen_by_the_site


@pytest.mark.parametrize("device", [{}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"])
async def test_axe_finds_nothing_serious(new_page, stage, device):
    page, customer = await new_page(**device), stage.new_customer()
    chat = await stage.chat(page, customer, verified=False)
    await chat.say("How much does roaming cost per day?")
    await chat.say("Send $15 to 202-555-0102")
    await expect(chat.pin).to_be_visible()
    assert await serious_violations(page) == []

    await chat.give_pin("4821")
    await chat.press("Confirm")
    await chat.say("Switch me to Premium 50GB")
    await chat.requests.get_by_text("Your requests").click()
    assert await serious_violations(page) == []

    await chat.button("Close chat").click()
    await stage.staff_reply(customer, "Sam", "Hello")
    await expect(chat.launcher).to_have_text("1")
    assert await serious_violations(page) == []


async def test_on_a_phone_the_panel_is_a_modal_that_fills_the_screen(new_page, stage):
    page = await new_page(**PHONE, reduced_motion="reduce")
    chat = await stage.chat(page, greeting="Hello " + "x" * 300)
    await expect(chat.panel).to_have_css("animation-name", "none")
    assert await chat.panel.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
    assert await chat.panel.evaluate("panel => panel.matches(':modal')")
    assert await chat.log.evaluate("log => log.scrollWidth") == 360
    await expect(chat.field).not_to_be_focused()
