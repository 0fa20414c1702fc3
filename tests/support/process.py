"""`plait serve` as a real process, which a test may kill."""

import asyncio
import os
import subprocess
import sys
import time

import httpx
import jwt

from tests.support.machine import REPOSITORY, free_port

SECRET = "a-secret-for-tests-that-is-long-enough"


def token_for(customer_id, verified=True):
    claims = {"sub": customer_id, "aud": "plait", "exp": time.time() + 86400, "verified": verified}
    return jwt.encode(claims, SECRET, algorithm="HS256")


class PlaitProcess:
    def __init__(self, data_dir, project=REPOSITORY, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = data_dir.parent / f"plait-{self.port}.log"
        self._command = [sys.executable, "-m", "plait", "serve", "--port", str(self.port)]
        self._command += ["--project", str(project)]
        self._environment = {
            **os.environ,
            "PLAIT_DATA_DIR": str(data_dir),
            "PLAIT_IDENTITY_SECRET": SECRET,
            **environment,
        }

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        self.kill()

    async def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=subprocess.STDOUT
            )
        try:
            await asyncio.wait_for(self._ready(), 300)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def _ready(self):
        async with httpx.AsyncClient(base_url=self.url) as http:
            while self.process.poll() is None:
                try:
                    if (await http.get("/readyz")).is_success:
                        return
                except httpx.TransportError:
                    pass
                await asyncio.sleep(0.05)
        raise AssertionError(f"Plait did not start:\n{self.log.read_text()}")
