import asyncio
import signal
import subprocess
import sys

import httpx

from tests.support.customer import Customer
from tests.support.machine import REPOSITORY
from tests.support.process import PlaitProcess, token_for


async def test_a_journey_and_an_accepted_message_outlive_a_kill(tmp_path):
    # The long wait for further messages keeps the accepted one unanswered until the kill.
    plait = PlaitProcess(tmp_path / "data", PLAIT_GATHER_SECONDS="2")
    async with plait, httpx.AsyncClient(base_url=plait.url, timeout=60) as http:
        choosing, waiting = Customer(http, token_for("c1001")), Customer(http, token_for("c1002"))
        assert "Which would you like" in await choosing.say("I need more data")
        await (await waiting.open()).post("What is my balance?")
        assert await waiting.replies(wait=0) == []

        plait.kill()
        await plait.start()

        assert len(await waiting.until_said("$100", timeout=10)) == 1
        assert "$60" in (await choosing.chat("the premium one"))["confirmation"]["text"]

        second = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "plait", "serve", "--port", "0", "--project", REPOSITORY],
            env={"PLAIT_DATA_DIR": str(tmp_path / "data")},
            capture_output=True,
            text=True,
        )
        assert second.returncode == 1
        assert "already serving" in second.stderr

        plait.process.send_signal(signal.SIGTERM)
        assert await asyncio.to_thread(plait.process.wait, 30) == 0
