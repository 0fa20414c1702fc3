"""A product manager in Chromium, from start to finish."""

import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from plait.web.access import COOKIE
from tests.browser.accessibility import serious_violations
from tests.browser.chat import Chat
from tests.browser.host_site import HostSite
from tests.studio.editor import customer
from tests.support.server import copy_demo, serve
from tests.web.people import hire


class Service:
    def __init__(self, folder, site):
        self.folder, self.site, self.stack = folder, site, AsyncExitStack()

    async def restart(self):
        await self.stack.aclose()
        running = serve(self.folder / "data", self.folder, allowed_origins=[self.site.origin])
        self.served = await self.stack.enter_async_context(running)

    async def studio(self, new_page, path, name="Editor One", **options):
        _, secret = await hire(self.served.backend, "editor", name)
        page = await new_page(base_url=self.served.url, **options)
        await page.context.add_cookies([{"name": COOKIE, "value": secret, "url": self.served.url}])
        await page.goto(path)
        return page

    async def widget(self, new_page):
        page = await new_page()
        await page.goto(self.site.page(self.served.url))
        return await Chat(page).open()


@pytest.fixture(scope="module")
async def service(tmp_path_factory):
    with HostSite() as site:
        service = Service(copy_demo(tmp_path_factory.mktemp("studio")), site)
        async with service.stack:
            await service.restart()
            yield service


async def go(page, section):
    await page.get_by_role("navigation", name="Studio").get_by_role("link", name=section).click()


async def press(scope, name):
    await scope.get_by_role("button", name=name).first.click()


def field(scope, label):
    return scope.get_by_label(re.compile(rf"^\s*{label}")).filter(visible=True).first


async def save(page):
    await press(page, "Save to draft")
    await expect(page.locator("#standing")).to_contain_text("Saved to the draft")


async def publish(page, note, button="Publish to everyone"):
    await go(page, "Review")
    await expect(page.locator("#summary")).to_be_visible()
    await field(page, "What does this release change").fill(note)
    await press(page, button)
    await page.wait_for_url(re.compile("releases|experiments"))


async def test_a_miss_becomes_an_answer_that_survives_a_restart_and_is_rolled_back(
    service, new_page
):
    question, answer = "Can I sponsor a penguin?", "Yes, for $3 a month."
    chat = await service.widget(new_page)
    await expect(await chat.say(question)).not_to_contain_text(answer)

    page = await service.studio(new_page, "/staff")
    await go(page, "Misses")
    await press(page.get_by_role("form", name=question), "Start a guideline")
    await expect(field(page, "Examples")).to_have_value(question)
    await field(page, "Title").fill("Penguins")
    await field(page, "When").fill("The customer wants to sponsor a penguin")
    await field(page, "Reply").fill(f"{answer} Call ")
    await press(page, "Insert a field")
    await press(page.get_by_role("dialog"), "support_number")
    await expect(field(page, "Reply")).to_have_value(f"{answer} Call {{{{ support_number }}}}")
    await save(page)

    await page.get_by_role("link", name="Try it").click()
    await press(page, "Send")
    await expect(page.locator(".explained")).to_contain_text(f"{answer} Call 202-555-0199")
    await expect(page.locator(".why")).to_contain_text(re.compile(r"Matched\s*Penguins"))
    assert await serious_violations(page) == []

    await go(page, "Review")
    await expect(page.locator(".effect")).to_contain_text("Now answered")
    await expect(page.locator(".effect .after")).to_contain_text(answer)
    assert await serious_violations(page) == []
    await publish(page, "Answer about penguins")
    await expect(await chat.say(question)).to_contain_text(answer)

    await chat.page.close()
    await service.restart()
    chat = await service.widget(new_page)
    await expect(await chat.say(question)).to_contain_text(answer)

    page = await service.studio(new_page, "/studio/releases")
    await press(page, "Roll back to this")
    await expect(page.locator("#release-1")).to_contain_text("Live")
    await expect(await chat.say(question)).not_to_contain_text(answer)


async def test_a_step_added_to_a_journey_is_still_live_after_a_restart(service, new_page):
    page = await service.studio(new_page, "/studio/journeys")
    await page.get_by_role("link", name="Fix my signal").click()
    first, added = page.locator(".step").nth(0), page.locator(".step").nth(1)
    await first.locator("summary").click()
    await press(page, "Add a step")
    await field(first.locator(".nested").nth(1), "Go to").select_option("step-7")
    await field(added, "Step name").fill("go-outside")
    await field(added, "This step will").select_option("Ask")
    await field(added, "Reply").fill("Step outside for a moment. Any bars now?")
    for number, (meaning, examples, target) in enumerate(
        [("It works", "yes\nit is back", "fixed"), ("Still nothing", "no\nnothing", "reseat-sim")]
    ):
        await press(added, "Add a branch")
        branch = added.locator(".nested").nth(number)
        await field(branch, "If the answer means").fill(meaning)
        await field(branch, "Examples").fill(examples)
        await field(branch, "Go to").select_option(target)
    await expect(page.locator(".diagram")).to_contain_text("Still nothing")
    assert await serious_violations(page) == []
    await save(page)

    await go(page, "Review")
    await expect(page.locator(".diff")).to_contain_text("go-outside: Reply")
    await expect(page.locator(".diff")).not_to_contain_text("offer-staff: ")
    await publish(page, "Try outside first")
    await service.restart()
    asking = await customer(service.served)
    await asking.say("I have no signal")
    assert "Step outside" in await asking.say("no, nothing changed")
    assert "SIM" in await asking.say("no")


async def test_an_ab_test_is_run_and_its_winner_promoted(service, new_page):
    page = await service.studio(new_page, "/studio/guidelines", color_scheme="dark")
    await page.get_by_label("Search guidelines").fill("terminate")
    await expect(page.locator(".row-link")).to_have_text(["Close my account"])
    await page.locator(".row-link").click()
    await field(page, "Reply").fill("Leaving is free.")
    await page.keyboard.press("Control+s")
    await expect(page.locator("#standing")).to_contain_text("Saved to the draft")
    await publish(page, "A shorter goodbye", "Start an A/B test")

    async def hears_new_wording(number):
        asking = await customer(service.served, f"load-{number:04}")
        return "Leaving is free." in await asking.say("I want to close my account")

    heard = [await hears_new_wording(number) for number in range(1, 11)]
    assert 0 < sum(heard) < 10
    await page.reload()
    counts = [re.compile(f"^{count} customer") for count in (10 - sum(heard), sum(heard))]
    await expect(page.locator("thead small")).to_have_text(counts)
    assert await serious_violations(page) == []
    await press(page, "Promote B")
    await press(page.get_by_role("dialog"), "Promote B")
    await expect(page.get_by_text("B was promoted")).to_be_visible()
    assert await hears_new_wording(heard.index(False) + 1)


async def test_faults_and_a_colleagues_changes_show_beside_the_field(service, new_page):
    address = "/studio/guidelines/edit?name=wallet-balance"
    page = await service.studio(new_page, address)
    other = await service.studio(new_page, address, "Editor Two")
    await field(other, "Reply").fill("Theirs.")
    await save(other)

    await field(page, "Reply").fill("{{ account_balance.walet }}")
    await expect(page.locator(".with-fields .fault")).to_contain_text("Did you mean")
    await field(page, "Reply").fill("Mine.")
    await press(page, "Save to draft")
    await expect(page.locator("#outcome")).to_contain_text("Editor Two changed this")
    await expect(page.locator(".with-fields .theirs")).to_contain_text("Theirs.")
    await expect(field(page, "Reply")).to_have_value("Mine.")
    assert await serious_violations(page) == []
    await save(page)
    await expect(field(page, "Reply")).to_have_value("Mine.")


async def test_the_other_pages_are_accessible_and_fit_a_phone(service, new_page):
    await (await customer(service.served)).say("are you hiring")
    phone = {"width": 390, "height": 800}
    page = await service.studio(new_page, "/studio", viewport=phone, color_scheme="dark")
    for path in ("insights", "misses", "workflows/change_plan"):
        await page.goto(f"/studio/{path}")
        assert await serious_violations(page) == [], path
        assert await page.locator("#content").evaluate("it => it.scrollWidth <= it.clientWidth")
