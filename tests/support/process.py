"""Servers as real processes, which a test may kill."""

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


class ServerProcess:
    """Started when `probe` answers."""

    def __init__(self, command, port, probe, log, environment, folder=REPOSITORY):
        self.port, self.url, self.log = port, f"http://127.0.0.1:{port}", log
        self.command, self._probe, self._folder = command, probe, folder
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PLAIT_", "BILLING_", "OTEL_"))
        }
        self.environment = inherited | environment

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        self.kill()

    async def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, cwd=self._folder, stdout=log, stderr=log
            )
        try:
            await self.ready()
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def stop(self):
        """Asks it to, and returns its exit code."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 90)

    async def ready(self):
        async with asyncio.timeout(300), httpx.AsyncClient(base_url=self.url) as http:
            while self.process.poll() is None:
                try:
                    if (await http.get(self._probe)).is_success:
                        return
                except httpx.TransportError:
                    pass
                await asyncio.sleep(0.05)
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")


class PlaitProcess(ServerProcess):
    def __init__(self, data_dir, project=REPOSITORY, **environment):
        port = free_port()
        command = [sys.executable, "-m", "plait", "serve", "--port", str(port)]
        super().__init__(
            [*command, "--project", str(project)],
            port,
            "/readyz",
            data_dir.parent / f"plait-{port}.log",
            {"PLAIT_DATA_DIR": str(data_dir), "PLAIT_IDENTITY_SECRET": SECRET, **environment},
        )
