import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from plait.cli.app import app
from plait.errors import InvalidInput

GUIDELINES = """
track:
  when: The customer asks where their order is
  examples: [where is my parcel, my order has not arrived]
  reply: It is on its way.
"""
JOURNEY = """
title: Reset a password
when: The customer forgot their password
steps:
  - {step: done, finish: Send a link, reply: I have sent you a link.}
"""


@pytest.fixture
def project(tmp_path):
    for path, text in {"guidelines/shop.yaml": GUIDELINES, "journeys/reset.yaml": JOURNEY}.items():
        (tmp_path / path).parent.mkdir()
        (tmp_path / path).write_text(text)
    return str(tmp_path)


def run(project, *arguments, lines=None):
    command = ["match", "--project", project, *arguments]
    return CliRunner().invoke(app, command, input=lines, catch_exceptions=False).stdout


def test_each_line_is_answered_before_the_next_is_sent_and_parlant_is_not_loaded(project):
    script = "import sys; sys.modules['parlant'] = None; from plait.cli.app import main; main()"
    command = [sys.executable, "-c", script, "match", "--json", "--project", project]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cli:

        def ask(text):
            print(json.dumps({"text": text}), file=cli.stdin, flush=True)
            return json.loads(cli.stdout.readline())

        assert ask("I lost my password") == {
            "matched": ["reset"],
            "ranking": ["reset", "track"],
            "consent": False,
        }
        yes = ask("yes please")
        assert (yes["matched"], yes["consent"]) == ([], True)
    assert cli.returncode == 0


def test_a_byte_order_mark_and_windows_line_ends_are_read(project):
    lines = b'\xef\xbb\xbf{"text": "where is my package"}\r\n\r\n{"text": ""}\r\n'
    answers = run(project, "--json", lines=lines).splitlines()
    assert [json.loads(answer)["matched"] for answer in answers] == [["track"], []]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "Line 2 is not JSON"),
        ('{"text": 4}', 'Line 2 needs a "text" string'),
        ('["text"]', 'Line 2 needs a "text" string'),
        (json.dumps({"text": "a" * 4001}), "line 2 is longer than 4,000"),
    ],
    ids=["words", "number", "list", "long"],
)
def test_a_malformed_line_is_named(project, line, cause):
    with pytest.raises(InvalidInput, match=cause):
        run(project, "--json", lines=f'{{"text": "hi"}}\n{line}\n')


def test_a_person_is_told_what_matched_and_what_did_not(project):
    told = run(project, "Where is my package, and are your candles vegan?")
    assert "Matches track" in told
    assert 'covers "are your candles vegan?"' in told
    assert "reset" in told.partition("Nearest others")[2]
