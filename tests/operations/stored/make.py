"""Makes the stored data that every later version must open.

    python -m tests.operations.stored.make

It writes a folder named for this version. Add one at each release that changes what is stored,
and never make an earlier one again.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.customer import Customer
from tests.support.process import SECRET, token_for
from tests.support.server import serve

HERE = Path(__file__).parent
AGES = 100 * 365 * 24 * 3600
SCRIPTS = {
    "ann": ["I want an engraving", "silver"],
    "bob": ["I want an engraving", "brass", "Bobolink Cottage"],
    "cy": ["I want an engraving", "silver", "Cyclamen House", "yes"],
}
"""Half way through the journey; at the confirmation; and waiting for staff after a write."""


def serve_workshop(data_dir, **settings):
    lasting = {"journey_idle_seconds": AGES, "confirmation_seconds": AGES}
    return serve(data_dir, HERE / "project", identity_secret=SECRET, **lasting, **settings)


async def talk(served):
    for name, script in SCRIPTS.items():
        customer = Customer(served.http, token_for(name))
        for words in script:
            reply = await customer.say(words)
        if "working on it" in reply:
            await customer.until_said({"bob": "Engrave", "cy": "team"}[name])


def unpack(version_folder, data_dir):
    data_dir.mkdir()
    for dump in version_folder.glob("*.sql"):
        with closing(sqlite3.connect(data_dir / f"{dump.stem}.sqlite")) as connection:
            connection.executescript(f"PRAGMA synchronous = OFF; {dump.read_text()}")


async def main():
    target = HERE / version("plait")
    target.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        async with serve_workshop(Path(folder)) as served:
            await talk(served)
        for file in Path(folder).glob("*.sqlite"):
            with closing(sqlite3.connect(file)) as connection:
                (target / f"{file.stem}.sql").write_text("\n".join(connection.iterdump()) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
