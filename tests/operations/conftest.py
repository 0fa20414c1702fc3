import asyncio

import pytest


@pytest.fixture
def eventually():
    async def wait(condition, seconds=60):
        async with asyncio.timeout(seconds):
            while not (result := await condition()):
                await asyncio.sleep(0.1)
        return result

    return wait
