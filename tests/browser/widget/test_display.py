"""What the widget draws, and how it sits on a site."""

import hashlib

import httpx
from fastapi import FastAPI
from playwright.async_api import expect

from plait.web.widget.routes import SCRIPT, router
from tests.browser.layout import lines_in

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'

MARKDOWN = {
    "**a**, *b*, _c_": "<p><strong>a</strong>, <em>b</em>, <em>c</em></p>",
    "snake_case_name, 2 * 3 * 4, \\*x\\*": "<p>snake_case_name, 2 * 3 * 4, *x*</p>",
    "One\nTwo\n\n`*Three*`": "<p>One<br>Two</p><p><code>*Three*</code></p>",
    "3. a\n   - b": '<ol start="3"><li><p>a</p><ul><li><p>b</p></li></ul></li></ol>',
    "## T\n> q\n```\n<i>\n```": "<h3>T</h3><blockquote><p>q</p></blockquote><pre>&lt;i&gt;</pre>",
    "| a |\n|---|\n| 1 |": (
        '<div class="table" tabindex="0"><table><tr><th>a</th></tr><tr><td>1</td></tr>'
        "</table></div>"
    ),
    "[x](javascript:alert(1)) [y](data:text/html,z) [z](//a.test)": "<p>x y z</p>",
    "(http://a.test/_b_).": '<p>(<a href="http://a.test/_b_">http://a.test/_b_</a>).</p>',
    "On 202-555-0102.": '<p>On <span class="unbroken">202-555-0102</span>.</p>',
    "[call](tel:123)": '<p><a href="tel:123">call</a></p>',
    "![map](https://a.test/m.png)": '<p><a href="https://a.test/m.png">map</a></p>',
    "[![map](https://a.test/m.png)](tel:1)": '<p><a href="tel:1">map</a></p>',
    "Total\n---\n\n    [1]: *soon*": "<p>Total<br>---</p><p>[1]: <em>soon</em></p>",
}


async def test_the_script_is_under_30_kb_gzipped_and_can_be_cached():
    app = FastAPI()
    app.include_router(router)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x") as http:
        zipped = await http.get("/widget.js")
        plain = await http.get("/widget.js", headers={"Accept-Encoding": "identity"})
        again = await http.get("/widget.js", headers={"If-None-Match": zipped.headers["ETag"]})
    assert int(zipped.headers["Content-Length"]) < 30_000 < len(plain.content)
    assert zipped.content == plain.content
    assert again.status_code == 304


def test_the_script_was_built_from_the_sources_as_they_are():
    sources = sorted([*SCRIPT.parent.glob("script/*.js"), *SCRIPT.parent.glob("styles/*.css")])
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    first_line = SCRIPT.read_text().partition("\n")[0]
    assert digest in first_line, "The widget has changed: run `make widget`."


async def test_markdown_is_drawn_and_only_safe_links_are_made(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    for source, expected in MARKDOWN.items():
        reply = await chat.reply_to(stage.announce(customer, source))
        drawn = await reply.locator(".prose").inner_html()
        assert drawn.replace(' target="_blank" rel="noopener noreferrer"', "") == expected


async def test_each_part_of_a_reply_is_formatted(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    kinds = ["text", "text", "receipt", "confirmation"]
    parts = [{"kind": kind, "text": f"**{n}**"} for n, kind in enumerate(kinds)]
    await stage.agent_says(customer, "All four", parts=parts)
    await expect(chat.log.locator("strong")).to_have_text(["0", "1", "2", "3"])


async def test_a_greeting_that_cannot_be_formatted_is_shown_as_written(page, stage):
    await page.route("**/agent/greeting", lambda route: route.abort())
    chat = await stage.chat(page, greeting="**Hola**")
    await expect(chat.log).to_have_text("**Hola**")


async def test_markup_in_a_message_a_name_an_article_or_a_result_is_shown_as_text(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer, title=MARKUP, label_subtitle=MARKUP)
    await chat.say(MARKUP)
    card = {"id": "c", "text": MARKUP, "values": [{"label": MARKUP, "value": MARKUP}]}
    await stage.agent_says(
        customer,
        MARKUP,
        name=MARKUP,
        parts=[
            {"kind": "text", "text": MARKUP},
            {"kind": "receipt", "title": MARKUP, "text": MARKUP},
            {"kind": "confirmation", **card},
        ],
        sources=[{"file": "javascript:alert(1)", "title": MARKUP}],
        related=[{"file": "javascript:alert(2)", "title": MARKUP}],
        choices=[MARKUP],
    )
    request = {"id": "r", "title": MARKUP, "status": "done"}
    await stage.agent_status(customer, "ready", requests=[request])
    places = "h2", ".customer .bubble", ".agent .bubble", ".receipt h3", ".receipt .words", "dt"
    for place in (*places, "dd", ".confirmation .words", ".choices", ".foremost .title"):
        await expect(chat.panel.locator(place).last).to_have_text(MARKUP)
    links = chat.panel.locator(".source")
    await expect(links).to_have_text([MARKUP, f"May help: {MARKUP}"])
    for link in await links.all():
        assert (await link.get_attribute("href")).startswith(f"{stage.url}/articles/")

    await stage.staff_reply(customer, MARKUP, MARKUP)
    for place in (".handover", ".sender", ".staff .bubble", ".names p"):
        await expect(chat.panel.locator(place).last).to_contain_text(MARKUP)
    await expect(page.locator("img")).to_have_count(0)
    await expect(page).to_have_title("Host")


async def test_a_streamed_reply_grows_in_place_and_is_announced_once_whole(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await stage.agent_status(customer, "processing", stage="Looking it up")
    await expect(chat.under_way).to_have_text("Looking it up")
    for so_far in ("It ships", "It ships on **Monday**"):
        await stage.agent_status(customer, "typing", text=so_far)
        await expect(chat.under_way).to_have_text(so_far.replace("*", ""))
    await expect(chat.announcements).not_to_contain_text("ships")

    await stage.agent_says(customer, "It ships on **Monday**.")
    await expect(chat.announcements.get_by_text("ships")).to_have_text("Agent: It ships on Monday.")
    await expect(chat.log.get_by_text("ships")).to_have_count(1)


async def test_requests_show_where_each_stands(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    statuses = ["done", "in_progress", "waiting_for_staff", "waiting_for_you"]
    requests = [{"id": s, "title": f"R{n} ", "status": s} for n, s in enumerate(statuses)]
    await stage.agent_status(customer, "ready", requests=requests)
    await stage.agent_status(customer, "processing", stage="Checking", run_id="in_progress")
    await expect(chat.requests.locator(".foremost")).to_have_text("R3 Waiting for you")
    await chat.requests.get_by_text("Your requests").click()
    await expect(chat.requests.get_by_role("listitem")).to_contain_text(
        ["Done", "CheckingIn progress", "Waiting for staff", "Waiting for you"]
    )
    await expect(chat.under_way).to_have_count(0)


async def test_a_proactive_message_is_unread_until_the_panel_opens(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await page.evaluate(
        """() => {
            window.heard = [];
            for (const name of ["open", "close", "message", "unread"])
                Plait.on(name, (detail) => heard.push([name, detail]));
            Plait.close();
        }"""
    )
    await stage.announce(customer, "Your order has **shipped**")
    await expect(chat.launcher).to_have_accessible_name("Open chat. Unread messages: 1")
    await page.get_by_role("button", name="Your order has shipped").click()
    assert await page.evaluate("heard") == [
        ["close", None],
        ["message", {"author": "agent", "text": "Your order has **shipped**"}],
        ["unread", {"count": 1}],
        ["unread", {"count": 0}],
        ["open", None],
    ]

    await page.evaluate("Plait.close()")
    await stage.announce(customer, "It has arrived")
    await page.reload()
    await expect(chat.launcher).to_have_text("1")


async def test_settings_apply_and_the_sites_styles_do_not(page, stage):
    chat = await stage.chat(
        page,
        title="Ayuda",
        greeting="**Hola**",
        color="gold",
        position="left",
        theme="dark",
        label_placeholder="Escribe…",
    )
    await expect(chat.panel).to_have_accessible_name("Ayuda")
    await expect(chat.field).to_have_attribute("placeholder", "Escribe…")
    await expect(chat.launcher).to_have_css("background-color", "rgb(255, 215, 0)")
    await expect(chat.launcher).to_have_css("color", "rgb(0, 0, 0)")
    await expect(chat.panel).to_have_css("background-color", "rgb(23, 25, 30)")
    assert (await chat.panel.bounding_box())["x"] == 20
    greeting = chat.log.locator("strong")
    await expect(greeting).to_have_text("Hola")
    await expect(greeting).to_have_css("font-size", "15px")
    await expect(greeting).to_have_css("text-transform", "none")

    await page.evaluate("document.body.replaceWith(document.createElement('body'))")
    await expect(greeting).to_be_visible()


async def test_a_new_reply_does_not_pull_someone_away_from_what_they_are_reading(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await stage.announce(customer, "\n\n".join(f"Step {number}." for number in range(60)))
    await expect(chat.log.get_by_text("Step 0.")).to_be_in_viewport()
    await stage.announce(customer, "One more thing")
    await expect(chat.log).to_contain_text("One more thing")
    await expect(chat.log.get_by_text("Step 0.")).to_be_in_viewport()
    await chat.button("Go to the latest message").click()
    await expect(chat.log.get_by_text("One more thing")).to_be_in_viewport()


async def test_a_wide_table_scrolls_and_keeps_its_words_whole(page, stage):
    customer = stage.new_customer()
    chat = await stage.chat(page, customer)
    await stage.agent_says(customer, "| International " * 6 + "|\n" + "|---" * 6 + "|\n| 1 |")
    await expect(chat.log.locator("th").first).to_have_text("International")
    assert await lines_in(chat.log.locator("th").first) == 1
    assert await chat.log.evaluate("log => log.scrollWidth <= log.clientWidth")
