"""One Chromium for every browser test, and a fresh profile for each page."""

import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.machine import missing

PATIENCE_MILLISECONDS = 20_000


@pytest.fixture(scope="session")
async def browser():
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    async with async_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(program).exists():
            missing("Chromium")
        browser = await playwright.chromium.launch(executable_path=program)
        yield browser
        await browser.close()


@pytest.fixture
async def new_page(browser):
    """Opens a page in a new profile. An uncaught error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async def open_page(**options):
        context = await browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("console", note_violation)
        contexts.append(context)
        return await context.new_page()

    yield open_page
    for context in contexts:
        await context.close()
    assert faults == []


@pytest.fixture
async def page(new_page):
    return await new_page()
