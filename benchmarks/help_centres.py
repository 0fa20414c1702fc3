"""The projects in questions/, each with its customers' messages. All are model-written."""

import json
import re
import shutil
from pathlib import Path

QUESTIONS = Path(__file__).with_name("questions")
FITTED = (
    "demo",
    "shop",
    "gym",
    "travel",
    "energy",
    "carhire",
    "vet",
    "storage",
    "music",
    "transit",
)


def bare(text):
    return re.sub(r"\W+", " ", text.lower()).strip()


def holds_answer(row, file, text):
    # A table's row is quoted with its column names between the cells.
    return file == row["file"] and all(bare(cell) in bare(text) for cell in row["says"].split("|"))


def read_rows(name):
    """Return the questions: `text`, `history`, and the `file` that answers and what it `says`.

    `or` names a topic that would serve as well.
    """
    return _lines(QUESTIONS / f"{name}.jsonl")


def read_requests(name):
    """Return the messages that want a guideline or a journey: `text` and `topic`."""
    file = QUESTIONS / name / "requests.jsonl"
    return _lines(file) if file.exists() else []


def _lines(file):
    return [*map(json.loads, file.read_text("utf-8").splitlines())]


def copy_project(name, folder, taught):
    project = QUESTIONS.parents[1] if name == "demo" else QUESTIONS / name
    for part in ("knowledge", "guidelines", "journeys", "workflows", *["taught"] * taught):
        if (project / part).exists():
            shutil.copytree(project / part, folder / name / part)
    return folder / name
