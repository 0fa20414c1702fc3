"""One running copy of the demo for the studio's tests, put back as it was after each."""

import pytest

from plait.store.columns import metadata
from tests.studio.editor import Editor
from tests.support.server import copy_demo, serve

FORGOTTEN = ("draft_edit", "saved_test", "preview", "file_report", "conversation")


@pytest.fixture(scope="module")
async def served(request, tmp_path_factory):
    on_postgres = getattr(request, "param", None) == "postgres"
    url = request.getfixturevalue("postgres").create_database() if on_postgres else None
    folder = tmp_path_factory.mktemp("studio")
    async with serve(folder / "data", copy_demo(folder / "project"), database_url=url) as served:
        yield served


@pytest.fixture
async def editor(served):
    yield await Editor.hired(served)

    def forget(session):
        for table in FORGOTTEN:
            session.exec(metadata.tables[table].delete())

    await served.backend.database.write(forget)
    await served.backend.releases.roll_back(1, "tests")
