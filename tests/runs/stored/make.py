"""Made the runs in this folder: cut off or paused inside subgraphs and tasks, by version 0.1.0.

PYTHONPATH=<a checkout of 0.1.0>/app python -m tests.runs.stored.make
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from langgraph.runtime import get_runtime
from langgraph.types import interrupt

from plait import confirm
from plait.settings import load_settings
from plait.store.database import Database, database_url
from tests.operations.stored.make import AGES
from tests.runs.harness import BANK, Bank, serving
from tests.runs.shapes import declare, in_task, post, sent, subgraph

HERE = Path(__file__).parent
CUT_OFF = {"node": lambda node: node, "subgraph": subgraph, "task": in_task, "send": sent}
PAUSED = {"confirm": confirm, "interrupt": interrupt}


async def agree(state):
    confirm("Pay?")


def paying(name):
    async def pay(state):
        await get_runtime().context.compensate("POST", f"{BANK}/{name}/refund")
        await post(f"/{name}/fee")
        await post(f"/{name}/charge")

    return pay


def asking(name, ask):
    async def pay(state):
        ask("Fee?")
        await get_runtime().context.compensate("POST", f"{BANK}/{name}/refund")
        await post(f"/{name}/fee")
        ask("Charge?")
        await post(f"/{name}/charge")

    return pay


WORKFLOWS = [
    *(declare(agree, shape(paying(name)), name=name) for name, shape in CUT_OFF.items()),
    *(declare(subgraph(asking(name, ask)), name=name) for name, ask in PAUSED.items()),
    declare(paying("unasked"), name="unasked", needs_consent=False),
]


def settings_in(folder):
    return load_settings(folder, data_dir=folder, database_url=None, confirmation_seconds=AGES)


async def main():
    bank = Bank()
    bank.troubles = {f"/{name}/charge": [asyncio.Event().wait] for name in CUT_OFF}
    with tempfile.TemporaryDirectory() as folder:
        settings = settings_in(Path(folder))
        async with (
            Database(database_url(settings)).running() as database,
            serving(database, settings, bank, *WORKFLOWS, durable=True) as desk,
        ):
            await desk.start("unasked", "unasked")
            await asyncio.gather(*(desk.agree_to(name, name) for name in (*CUT_OFF, *PAUSED)))
        for name in ("plait", "plait.checkpoints"):
            with closing(sqlite3.connect(f"{folder}/{name}.sqlite")) as connection:
                (HERE / f"{name}.sql").write_text("\n".join(connection.iterdump()) + "\n")
    (HERE / "booked.json").write_text(json.dumps(bank.booked, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
