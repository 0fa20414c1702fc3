from contextlib import AsyncExitStack

import pytest

from plait.runs import execution
from plait.store.database import Database, database_url
from tests.runs.harness import Bank, serving


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    quick = execution.WRITE_RETRIES._replace(initial_interval=0.001, max_attempts=3)
    monkeypatch.setattr(execution, "WRITE_RETRIES", quick)


@pytest.fixture
def bank():
    return Bank()


@pytest.fixture
async def serve(sqlite_settings, bank):
    """Serves the given workflows on a scratch database until the test ends."""
    async with AsyncExitStack() as stack:
        database = Database(database_url(sqlite_settings))
        await stack.enter_async_context(database.running())

        def serve(*declared, **changed):
            settings = sqlite_settings.model_copy(update=changed)
            return stack.enter_async_context(serving(database, settings, bank, *declared))

        yield serve
