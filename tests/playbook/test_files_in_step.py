import pytest

from plait.errors import ProjectFaults
from plait.playbook.project import read_project, save
from plait.playbook.pull import pull
from plait.playbook.releases import Releases
from plait.store.database import Database, database_url

A, B, C = "knowledge/a.md", "knowledge/b.md", "knowledge/c.md"
FIRST = {A: "a\n1\n", B: "b\n1\n"}


class Project:
    def __init__(self, folder, database):
        self.folder, self.database = folder, database
        self.releases = Releases(database, {})

    def write(self, files):
        for path, text in files.items():
            save(self.folder / path, text)

    def files(self):
        return read_project(self.folder)

    async def start(self, files=None):
        return await self.releases.sync_files(self.files() if files is None else files)

    async def live(self):
        return await self.releases.sources(self.releases.live_id())

    async def edit_in_studio(self, changes):
        sources = {path: text for path, text in (await self.live() | changes).items() if text}
        await self.releases.publish(sources, "ann", "", self.releases.live_id())

    async def pull(self, keep=None):
        return await self.database.write(pull, self.folder, keep)


@pytest.fixture
async def project(sqlite_settings):
    async with Database(database_url(sqlite_settings)).running() as database:
        project = Project(sqlite_settings.project, database)
        project.write(FIRST)
        await project.start()
        yield project


async def test_a_restart_undoes_neither_a_studio_edit_nor_a_rollback(project):
    await project.edit_in_studio({A: "studio", B: None, C: "new"})
    assert (await project.start()).notices() == []
    assert await project.live() == {A: "studio", C: "new"}

    project.write({"knowledge/d.md": "regretted"})
    await project.start()
    await project.releases.roll_back(2, "ann")
    await project.start()
    assert project.releases.live_id() == 2


async def test_a_replica_with_older_files_publishes_nothing_and_says_so(project):
    project.write({A: "a\n2\n", C: "c"})
    await project.start()
    assert (await project.start(FIRST)).outdated == [A, C]
    assert await project.live() == project.files()
    project.write({A: "a\n3\n"})
    assert (await project.start()).changed == [A]


async def test_an_undo_seen_while_serving_is_published(project):
    edited = {**FIRST, A: "a\n2\n", C: "c"}
    await project.releases.sync_files(edited, FIRST)
    await project.releases.sync_files(FIRST, edited)
    assert await project.live() == FIRST


async def test_a_file_can_be_renamed_and_renamed_back(project):
    await project.start({C: FIRST[A], B: FIRST[B]})
    await project.start({A: FIRST[A], B: "b\n2\n"})
    assert await project.live() == {A: FIRST[A], B: "b\n2\n"}


async def test_a_changed_file_merges_with_studio_edits_to_others(project):
    await project.edit_in_studio({A: "studio"})
    await project.start({A: FIRST[A], C: "from files"})
    assert await project.live() == {A: "studio", C: "from files"}


async def test_a_broken_file_never_replaces_the_live_release(project):
    with pytest.raises(ProjectFaults):
        await project.start({**FIRST, A: "a\n2\n", "guidelines/x.yaml": "x: {reply: r}"})
    assert await project.live() == FIRST
    assert (await project.start({**FIRST, A: "a\n2\n"})).changed == [A]


async def test_planning_publishes_nothing(project):
    plan = await project.releases.plan_files({A: "planned"})
    assert (plan.sources, await project.live()) == ({A: "planned"}, FIRST)


async def test_pull_writes_studio_edits_and_keeps_unpublished_ones(project):
    await project.edit_in_studio({A: None, C: "studio"})
    project.write({B: "b\n1\nmine\n"})
    assert (await project.pull()).unpublished == [B]
    assert project.files() == {B: "b\n1\nmine\n", C: "studio"}

    await project.edit_in_studio({C: "studio again"})
    assert (await project.start()).conflicts == []
    assert await project.live() == {B: "b\n1\nmine\n", C: "studio again"}


async def test_a_pulled_file_can_be_edited_further(project):
    await project.edit_in_studio({A: "a\n1\nstudio\n"})
    await project.pull()
    project.write({A: "a\n1\nstudio\nmine\n"})
    assert (await project.start()).changed == [A]


async def test_a_pull_into_one_copy_does_not_let_another_overwrite_the_studio(project):
    await project.edit_in_studio({A: "a\n1\nstudio\n", C: "new"})
    await project.pull()
    assert (await project.start({**FIRST, A: "a\n1\nelsewhere\n"})).conflicts == [A]
    assert await project.live() == project.files()


@pytest.mark.parametrize(("keep", "winner"), [("files", "mine"), ("live", "studio")])
async def test_a_file_changed_on_both_sides_is_a_conflict_until_it_is_settled(
    project, keep, winner
):
    await project.edit_in_studio({A: "studio"})
    project.write({A: "mine", B: "b\n2\n"})
    conflicted = project.files()
    for _ in range(2):
        assert (await project.start()).conflicts == [A]
        assert [change.path for change in (await project.pull()).conflicts] == [A]
    assert (await project.live(), project.files()[A]) == ({A: "studio", B: "b\n2\n"}, "mine")

    await project.pull(keep)
    assert (await project.start()).notices() == []
    assert (await project.live())[A] == project.files()[A] == winner
    if keep == "live":
        assert (project.folder / f"{A}.orig").read_text() == "mine"
    await project.start(conflicted)
    assert (await project.live())[A] == winner


async def test_pull_leaves_html_originals_alone_and_keeps_line_ends(project):
    page = project.folder / "knowledge/page.html"
    page.write_text("<h1>Hours</h1><p>Nine to five.</p>")
    (project.folder / A).write_bytes(b"a\r\n1\r\n")
    await project.start()
    await project.edit_in_studio({"knowledge/page.html": "# Hours\n\nTen.", A: "a\n2\n"})
    assert (await project.pull()).originals == ["knowledge/page.html"]
    assert page.read_text() == "<h1>Hours</h1><p>Nine to five.</p>"
    assert (project.folder / A).read_bytes() == b"a\r\n2\r\n"
    await project.start()
    assert (await project.live())["knowledge/page.html"] == "# Hours\n\nTen."
