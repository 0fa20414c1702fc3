"""Runs axe-core on a page."""

from axe_playwright_python.async_playwright import Axe

# Contrast is measured on what is painted, so a fade must end first.
SETTLE = """() => Promise.allSettled(
    [document, ...[...document.querySelectorAll("*")].map((node) => node.shadowRoot)]
        .flatMap((root) => root?.getAnimations() ?? [])
        .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
        .map((animation) => animation.finished)
).then(() => null)"""


async def serious_violations(page):
    await page.evaluate(SETTLE)
    results = await Axe().run(page)
    return [
        f"{violation['id']}: {node['html']} {node['failureSummary']}"
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
