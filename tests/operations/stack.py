"""docker-compose.yml's services as plain processes: the same commands, at loopback addresses."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.machine import REPOSITORY, free_port, missing
from tests.support.postgres import PostgresServer
from tests.support.process import SECRET, ServerProcess

SECRETS = {"POSTGRES_PASSWORD": "p@ss/word", "PLAIT_IDENTITY_SECRET": SECRET}


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or missing(name)


def compose_config(secrets):
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    environment = {"PATH": os.environ["PATH"], **secrets}
    return subprocess.run(command, cwd=REPOSITORY, env=environment, capture_output=True, text=True)


def dockerfile_commands(instruction):
    """Those in exec form. A health check's is the indented CMD."""
    text = (REPOSITORY / "Dockerfile").read_text()
    return [json.loads(found) for found in re.findall(rf"^{instruction} (\[.*\])$", text, re.M)]


def on_this_machine(command, ports):
    program, *arguments = command
    arguments = [word.replace("0.0.0.0", "127.0.0.1") for word in arguments]
    for inside, outside in ports.items():
        arguments = [word.replace(str(inside), str(outside)) for word in arguments]
    return [str(Path(sys.executable).with_name(program)), *arguments]


@dataclass
class Stack:
    postgres: PostgresServer
    database_url: str
    billing: ServerProcess
    replicas: list[ServerProcess]
    proxy: ServerProcess

    async def mend(self):
        """Starts the replicas that a test has left dead."""
        dead = [replica for replica in self.replicas if replica.process.poll() is not None]
        await asyncio.gather(*(replica.start() for replica in dead))


@asynccontextmanager
async def running_stack(folder, **settings):
    services = json.loads(compose_config(SECRETS).stdout)["services"]
    with PostgresServer() as postgres:
        url, billing_port = postgres.create_database(), free_port()

        def process(name, inside, port, probe):
            here = {
                "postgresql://plait@postgres:5432/plait": url,
                "http://billing:8100": f"http://127.0.0.1:{billing_port}",
                _address(services["proxy"]): "127.0.0.1",
            }
            given = services[name]["environment"]
            environment = {key: here.get(value, value) for key, value in given.items() if value}
            environment |= {"PLAIT_DATA_DIR": str(folder / name), **settings}
            command = services[name]["command"] or dockerfile_commands("CMD")[0]
            command = on_this_machine(command, {inside: port})
            return ServerProcess(command, port, probe, folder / f"{name}.log", environment)

        billing = process("billing", 8100, billing_port, "/plans")
        names = [name for name in services if name.startswith("plait-")]
        replicas = [process(name, 8000, free_port(), "/readyz") for name in names]
        upstreams = {
            f"{_address(services[name])}:8000": f"127.0.0.1:{replica.port}"
            for name, replica in zip(names, replicas, strict=True)
        }
        proxy = _proxy(folder, services["proxy"]["volumes"][0]["source"], upstreams)
        try:
            # Together, on an empty database: they must migrate it once between them.
            await asyncio.gather(*(server.start() for server in (billing, *replicas)))
            await proxy.start()
            try:
                yield Stack(postgres, url, billing, replicas, proxy)
            finally:
                await proxy.stop()
        finally:
            for server in (billing, *replicas):
                server.kill()


def _address(service):
    return service["networks"]["default"]["ipv4_address"]


def _proxy(folder, source, upstreams):
    port, text = free_port(), Path(source).read_text()
    changes = {"/tmp/": f"{folder}/", "listen 8080": f"listen 127.0.0.1:{port}", **upstreams}
    for inside, outside in changes.items():
        assert inside in text
        text = text.replace(inside, outside)
    (folder / "nginx.conf").write_text(text)
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off;"]
    return ServerProcess(command, port, "/readyz", folder / "proxy.log", {})
