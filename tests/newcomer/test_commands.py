"""`plait init`, `chat` and `doctor`. `.ci/wheel` runs the starter's own tests, once installed."""

import asyncio
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from plait.cli.app import app

BACKGROUND_WORKFLOW = '''
from plait import Caller, sleep, workflow
from pydantic import BaseModel

class Result(BaseModel):
    message: str

@workflow(background=True, needs_consent=False)
async def wrap_gift(caller: Caller) -> Result:
    """Wrap a gift."""
    sleep(1)
    return Result(message=f"Wrapped for {caller.customer_id}.")
'''
BACKGROUND_GUIDELINE = """
wrapping:
  when: The customer wants a gift wrapped
  examples: [wrap my gift]
  use: [wrap_gift]
  reply: Enjoy.
"""


def plait(*arguments, **environment):
    return CliRunner().invoke(app, list(map(str, arguments)), env=environment)


@pytest.fixture
def project(tmp_path):
    assert plait("init", tmp_path / "shop").exit_code == 0
    return tmp_path / "shop"


async def doctor(project, **environment):
    # In a thread, because it runs an event loop of its own.
    return await asyncio.to_thread(plait, "doctor", "--project", project, **environment)


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_init_makes_a_sound_project(project):
    report = plait("check", "--project", project).output
    assert report.startswith("No faults: 1 guideline, 1 journey, 1 article")


def test_init_writes_nothing_if_one_of_its_files_exists(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/returns.md").write_text("Mine")
    assert "returns.md already exists" in str(plait("init", tmp_path).exception)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["Mine"]


def test_init_keeps_a_gitignore_and_names_a_folder_that_it_cannot_make(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert plait("init", tmp_path).exit_code == 0
    assert (tmp_path / ".gitignore").read_text() == "mine"
    assert "cannot be written" in str(plait("init", tmp_path / ".gitignore").exception)


def test_a_piped_chat_explains_itself_and_waits_for_background_work(project):
    (project / "workflows/wrap_gift.py").write_text(BACKGROUND_WORKFLOW)
    (project / "guidelines/gifts.yaml").write_text(BACKGROUND_GUIDELINE)
    lines = ["please ring me on 202-555-0123 tomorrow", "", "x" * 4001, "yes", "wrap my gift"]
    command = [Path(sys.executable).with_name("plait"), "chat", "--why", "--customer", "ann"]
    chat = subprocess.run(
        command, cwd=project, input="\n".join(lines), capture_output=True, text=True, timeout=240
    )
    assert chat.returncode == 0, chat.stderr
    expected = [
        "you:   please ring me",
        "matched callback",
        "asks for confirmation",
        "agent: That's booked",
        "took it as consent",
        "agent: I'm working on it",
        "agent: Wrapped for ann.",
        "spoke unprompted",
    ]
    assert sorted(expected, key=chat.stdout.index) == expected
    assert "4,000" in chat.stderr
    assert not (project / ".plait").exists()


def test_chat_outside_a_project_points_to_init(tmp_path):
    assert "plait init" in str(plait("chat", "--project", tmp_path).exception)


async def test_the_doctor_passes_a_sound_project_and_stores_nothing(project):
    result = await doctor(project, PLAIT_SHOP_TOKEN="a workflow's own")
    assert result.exit_code == 0, result.output
    assert "PLAIT_SHOP_TOKEN is not a setting" in result.output
    assert not (project / ".plait").exists()


@pytest.mark.parametrize(
    ("name", "value", "explanation"),
    [
        ("PLAIT_DATABSE_URL", "secret", "Did you mean PLAIT_DATABASE_URL?"),
        ("PLAIT_MESSAGES_PER_MINUTE", "many", "PLAIT_MESSAGES_PER_MINUTE: "),
        ("PLAIT_DATABASE_URL", "postgresql://me:secret@127.0.0.1:{port}/plait", "refused"),
        ("PLAIT_DATABASE_URL", "postgresql://me:secret@127.0.0.1:port/plait", "Write PLAIT_"),
        ("PLAIT_ENCODER", "{project}/model", "PLAIT_ENCODER: "),
        ("PLAIT_DATA_DIR", "{project}/.gitignore/data", "Set PLAIT_DATA_DIR"),
    ],
)
async def test_the_doctor_explains_a_fault(project, closed_port, name, value, explanation):
    result = await doctor(project, **{name: value.format(project=project, port=closed_port)})
    assert result.exit_code == 1
    assert explanation in result.output
    assert "secret" not in result.output


async def test_the_doctor_finds_every_fault_in_one_visit(project, closed_port):
    (project / "guidelines/general.yaml").write_text("hours:\n  wen: Asked\n")
    (project / ".plait").mkdir()
    (project / ".plait/plait.sqlite").write_text("This is not a database at all.")
    url = f"http://127.0.0.1:{closed_port}/v1"
    result = await doctor(project, PLAIT_MODEL="openai:any", PLAIT_MODEL_URL=url)
    faulty = [line.split()[1] for line in result.output.splitlines() if line.startswith("fault")]
    assert faulty == ["project", "database", "language"]
    assert "guidelines/general.yaml:2" in result.output


async def test_the_doctor_reaches_postgres(project, postgres):
    result = await doctor(project, PLAIT_DATABASE_URL=postgres.create_database())
    assert result.exit_code == 0
    assert "with pgvector" in result.output


def test_the_version_is_the_packages():
    assert plait("--version").output == f"plait {version('plait')}\n"


def test_every_command_and_option_has_help():
    def unexplained(command, path):
        if not command.help:
            yield path
        yield from (f"{path} {it.name}" for it in command.params if not getattr(it, "help", None))
        for name, child in getattr(command, "commands", {}).items():
            yield from unexplained(child, f"{path} {name}")

    assert list(unexplained(typer.main.get_command(app), "plait")) == []
