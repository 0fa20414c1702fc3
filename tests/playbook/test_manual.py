import re
from pathlib import Path

import jsonschema
import yaml

from plait.playbook import formats
from plait.playbook.check import check
from plait.playbook.json_schema import json_schema
from plait.playbook.layout import kind_of
from plait.playbook.model import Playbook
from plait.playbook.templates import known_filters
from tests.playbook.library import WORKFLOWS

MANUAL = (Path(__file__).parents[2] / "docs/playbook.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))


def test_the_examples_make_a_sound_project():
    assert len(FILES) == MANUAL.count("```yaml") > 0
    found = check(FILES, WORKFLOWS)
    assert found.faults == ()
    loans = {"items": [{"book": {"title": "Emma"}, "due": "2026-03-04"}]}
    reply = found.playbook.render(
        found.playbook.guidelines["my-loans"].reply, {"list_loans": loans}
    )
    assert reply == "You have 1 book out.\n\n- Emma, due 4 March 2026"


def test_the_examples_fit_the_json_schemas():
    for path, text in FILES.items():
        jsonschema.validate(yaml.load(text, yaml.BaseLoader), json_schema(kind_of(path), WORKFLOWS))


def test_the_filters_give_what_the_table_says():
    rows = re.findall(r"^\| `(\{\{.*\}\})` \| (.*) \|$", MANUAL, re.MULTILINE)
    assert rows
    for template, shown in rows:
        assert Playbook().render(template.replace("\\|", "|"), {}).split() == shown.split()


def test_every_key_filter_and_signal_is_mentioned():
    models = (formats.GuidelineFormat, formats.StepFormat, formats.VariableFormat)
    keys = [key for model in (*models, formats.AgentFormat) for key in model.model_fields]
    for name in (*keys, *known_filters(), *formats.SIGNALS):
        assert re.search(rf"`{name}`|{name}:|\| {name}\b", MANUAL), name
