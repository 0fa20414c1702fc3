"""`plait teach`, with a scripted model. It proves the wiring, not what a real model would write."""

import re

import pytest
import yaml
from typer.testing import CliRunner

from plait.cli.app import app
from plait.errors import PlaitError
from plait.playbook.check import compile_playbook
from plait.playbook.project import read_project
from plait.runs.catalog import load_catalog
from tests.support.model_server import Fail, ModelServer, teaching

FILES = {
    "knowledge/fines.md": "# Fines\n\n## Overdue\nThe fine is $1 a day.\n\n## Lost\nIt costs $20.",
    "knowledge/rooms.md": "# Rooms\n\nStudy rooms can be reserved for two hours.",
    "guidelines/desk.yaml": "hours:\n  when: They ask about opening\n  then: Say 9 to 5\n",
}


@pytest.fixture
def model():
    with ModelServer(teaching) as server:
        yield server


@pytest.fixture
def plait(tmp_path, model):
    for path, text in FILES.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    env = {f"PLAIT_{name.upper()}": str(value) for name, value in model.settings.items()}

    def plait(*arguments):
        command = [*arguments, "--project", str(tmp_path)]
        return CliRunner().invoke(app, command, env=env, catch_exceptions=False).output

    return plait


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def questions(project, name):
    file = project / "taught/knowledge/fines.md.yaml"
    return yaml.safe_load(file.read_text())[f"fines.md > {name}"]["questions"]


def test_the_estimate_and_the_check_say_what_is_untaught_and_call_no_model(plait, model):
    assert "Untaught passages: 3. Untaught topics: 1." in plait("check")
    assert "`fines.md > Lost` is untaught" in plait("check", "--all")
    assert re.search(r"about [\d,]+ tokens", plait("teach", "--estimate"))
    assert model.requests == []


def test_taught_examples_count_but_a_draft_reply_waits_for_approval(plait, tmp_path):
    assert "Everything is taught" in plait("teach")
    rule = compile_playbook(read_project(tmp_path), load_catalog(tmp_path).workflows).guidelines
    assert (rule["hours"].reply, len(rule["hours"].examples)) == (None, 1)
    assert "draft_reply: A draft." in (tmp_path / "taught/topics.yaml").read_text()
    assert "taught" not in plait("check").lower()


def test_only_what_changed_is_taught_again(plait, model, tmp_path):
    plait("teach")
    edit(tmp_path / "knowledge/fines.md", "$20", "$25")
    assert "`fines.md > Lost` has changed since it was taught" in plait("check")
    model.requests.clear()
    plait("teach")
    [request] = model.requests
    assert "$25" in request.prompt and "a day" not in request.prompt
    assert questions(tmp_path, "Lost") == ["about: It costs $25."]


def test_what_a_person_wrote_is_never_overwritten_or_removed(plait, tmp_path):
    plait("teach")
    edit(tmp_path / "taught/knowledge/fines.md.yaml", "It costs $20.", "the dog ate my book")
    edit(tmp_path / "knowledge/fines.md", "$20", "$25")
    plait("teach")
    assert questions(tmp_path, "Lost") == ["about: the dog ate my book", "about: It costs $25."]
    edit(tmp_path / "knowledge/fines.md", "## Lost", "## Missing")
    (tmp_path / "knowledge/rooms.md").unlink()
    plait("teach")
    assert "about: the dog ate my book" in questions(tmp_path, "Lost")
    assert not (tmp_path / "taught/knowledge/rooms.md.yaml").exists()


def test_teaching_goes_on_from_where_a_failure_stopped_it(plait, model, tmp_path, monkeypatch):
    monkeypatch.setattr("plait.teaching.teacher.CALLS_AT_ONCE", 1)
    model.script(teaching, Fail(400))
    with pytest.raises(PlaitError, match="What was taught is kept"):
        plait("teach")
    model.requests.clear()
    assert "Everything is taught" in plait("teach")
    assert not any("a day" in request.prompt for request in model.requests)
