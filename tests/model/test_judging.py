"""`agent_should` in conversation tests."""

import pytest

from plait.conversation.language import connect_models
from plait.settings import load_settings
from plait.testing.scripts import parse_tests
from plait.testing.suite import run_tests
from tests.support.model_server import Fail

TEST = """
a greeting is warm:
  turns:
    - customer: hello
      agent_should: greet the customer by name
"""


@pytest.fixture
def run(demo, model):
    async def run(with_model=True):
        folder, engine, catalog = demo
        settings = load_settings(folder, **model.settings)
        models = await connect_models(settings) if with_model else None
        tests = parse_tests({"greeting.yaml": TEST})
        [verdict] = [each async for each in run_tests(tests, engine, settings, catalog, models)]
        return [str(fault) for fault in verdict.faults], [str(fault) for fault in verdict.skipped]

    return run


async def test_an_expectation_that_the_model_finds_met_passes(run, model):
    model.script({"reason": "It does.", "met": True})
    assert await run() == ([], [])
    assert "greet the customer by name" in model.requests[0].prompt


async def test_one_that_is_not_met_fails_with_the_reason(run, model):
    model.script({"reason": "No name is used.", "met": False})
    failure = "greeting.yaml:5: the agent should greet the customer by name. No name is used."
    assert await run() == ([failure], [])


@pytest.mark.parametrize("steps", [[], [Fail(400)], ["Looks fine to me"]])
async def test_one_that_could_not_be_judged_is_skipped_and_never_passed(run, model, steps):
    model.script(*steps)
    faults, skipped = await run(with_model=bool(steps))
    assert (len(faults), len(skipped)) == (0, 1)
