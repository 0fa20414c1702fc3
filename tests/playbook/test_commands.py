import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from plait.cli.app import app
from plait.errors import ProjectFaults
from plait.playbook.project import read_project, save
from plait.playbook.releases import Releases
from plait.store.database import Database, database_url

DEMO = Path(__file__).parents[2]
GUARDED = '''
from plait import Caller, workflow
from pydantic import BaseModel

class Result(BaseModel):
    owed: int

@workflow(access="verified", read_only=True)
async def fines(caller: Caller) -> Result:
    """What is owed."""
    return Result(owed=0)
'''


def plait(folder, *arguments):
    command = [*map(str, arguments), "--project", str(folder)]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def test_the_demo_has_no_faults_and_no_warnings():
    result = plait(DEMO, "check")
    assert (result.exit_code, result.output[:10]) == (0, "No faults:"), result.output


def test_an_empty_folder_is_a_project(tmp_path):
    assert plait(tmp_path, "check").exit_code == 0


def test_a_broken_workflow_file_hides_no_other_fault(tmp_path):
    save(tmp_path / "workflows/broken.py", "x = 1\ndef (")
    save(tmp_path / "workflows/fines.py", GUARDED)
    save(tmp_path / "guidelines/a.yaml", "a:\n  when: w\n  use: fines\n  reply: A {{ fines.owd }}")
    save(tmp_path / "knowledge/a.pdf", "not a PDF")
    result = plait(tmp_path, "check")
    places = [line.split(": ")[0] for line in result.output.splitlines()]
    assert result.exit_code == 1
    assert places == [
        "workflows/broken.py:2",
        "knowledge/a.pdf:1",
        "guidelines/a.yaml:4",
        "3 faults.",
    ]


def test_hundreds_of_warnings_stay_short_and_hide_no_other_kind(tmp_path):
    save(tmp_path / "workflows/fines.py", GUARDED)
    silent = "".join(f"g{n}: {{when: w, then: t}}\n" for n in range(300))
    save(tmp_path / "guidelines/a.yaml", silent)
    result = plait(tmp_path, "check")
    assert result.exit_code == 0
    assert len(result.output.splitlines()) < 15
    assert "no PIN check" in result.output
    assert "301 warnings" in result.output
    everything = plait(tmp_path, "check", "--all").output
    assert everything.count("has no `reply`") == everything.count("is untaught") == 300


def test_guidelines_go_out_to_a_spreadsheet_and_come_back_changed(tmp_path):
    file, table = tmp_path / "guidelines/a.yaml", tmp_path / "a.csv"
    save(file, "# Kept\na:\n  when: w\n  reply: old\n")
    plait(tmp_path, "export", table)
    exported = table.read_bytes()
    table.write_bytes(exported.replace(b"old", b"{{ broken"))
    with pytest.raises(ProjectFaults, match=r"a\.csv:2"):
        plait(tmp_path, "import", table)
    table.write_bytes(exported.replace(b"old", b"new"))
    assert plait(tmp_path, "import", table).output == "0 added, 1 changed, 0 unchanged.\n"
    assert file.read_text() == "# Kept\na:\n  when: w\n  reply: new\n"


def test_the_schema_offers_the_projects_workflows(tmp_path):
    save(tmp_path / "workflows/fines.py", GUARDED)
    step = json.loads(plait(tmp_path, "schema", "journey").output)["$defs"]["StepFormat"]
    assert step["properties"]["run"]["anyOf"] == [{"enum": ["fines", "search_help"]}]


async def test_pull_shows_a_conflict_and_fails_until_it_is_settled(sqlite_settings, monkeypatch):
    folder, path = sqlite_settings.project, "knowledge/a.md"
    monkeypatch.setenv("PLAIT_DATA_DIR", str(sqlite_settings.data_dir))
    monkeypatch.delenv("PLAIT_DATABASE_URL", raising=False)
    async with Database(database_url(sqlite_settings)).running() as database:
        releases = Releases(database, {})
        await releases.sync_files({path: "first"})
        await releases.publish({path: "studio"}, "ann", "", 1)
    save(folder / path, "mine")
    result = plait(folder, "pull")
    assert result.exit_code == 1
    assert "-mine\n+studio" in result.output
    assert plait(folder, "pull", "--keep", "live").exit_code == 0
    assert read_project(folder) == {path: "studio"}
